import { digestOf } from '../kernel/digest.js'
import { TaskError } from '../kernel/failure.js'
import { isJsonObject, type Json, stringifyJson, valueAt, withValueAt } from '../kernel/json.js'
import { perObject } from '../kernel/memo.js'
import type { PlanTask } from '../kernel/plan.js'
import { REDACTED, type Secrets } from '../kernel/secrets.js'
import type { Template, ValuePath } from '../kernel/template.js'
import { callsOf } from '../kernel/calls-of-task.js'
import { type TaskGraph } from '../recovery/graph.js'
import { isCredentialName } from '../secrets/names.js'
import { fieldsOf } from '../workflow/templates.js'
import type { LiveAttempt } from './live-attempt.js'

/** A digest would let its reader confirm a guess at a shorter secret. */
const SHORTEST_COMPARED_SECRET = 18

/** Learns the parts of an output that the task's `secrets:` names, and returns it with them masked. */
export function maskOutput({ secrets: paths = [], work }: PlanTask, output: Json, secrets: Secrets): Json {
  // A process's `json` is its `stdout` again, in another spelling.
  const isTwofold =
    work.type === 'call' &&
    work.call.kind.startsWith('process.') &&
    (valueAt(output, ['json']) ?? null) !== null
  const namesStdout = paths.some(([field]) => field === 'stdout')
  const named = isTwofold && namesStdout ? [...paths, ['json']] : paths
  const masked = named.reduce((masked, path) => {
    const secret = valueAt(output, path)
    secrets.addAll(secret)
    return secret === undefined ? masked : withValueAt(masked, path, REDACTED)
  }, output)
  const namesJson = paths.some(([field]) => field === 'json')
  return isTwofold && namesJson ? withValueAt(masked, ['stdout'], REDACTED) : masked
}

/**
 * `maskOutput`, once the parts that fill another task's credential are secrets too. Digests leave those fields out, so
 * nothing else would tell that a task on the runner gave a new value. Any other output must stay whole, to be reused.
 */
export function maskNewOutput({ graph, ledger, subjects }: LiveAttempt, task: PlanTask, output: Json): Json {
  const reads = subjects.get(task.id)?.nature === 'runner' ? graph.readsOf(task.id) : []
  const fields = reads.flatMap(({ reader }) => (reader ? credentialFieldsVia(graph, reader) : []))
  for (const [name, path] of fields) {
    const value = valueAt({ tasks: { [task.id]: { output } } }, path)
    if (typeof value === 'string') ledger.secrets.learn({ [name]: value })
  }
  return maskOutput(task, output, ledger.secrets)
}

type Field = [name: string, path: ValuePath]

/** A set-up's outputs pass values on, so the fields that those fill in other files count too. */
function credentialFieldsVia(graph: TaskGraph, reader: PlanTask): Field[] {
  if (reader.work.type !== 'file_boundary') return credentialFieldsOf(reader)
  const outputs = fieldsOf(reader.work.outputs)
  const readers = new Set(graph.readsOf(reader.id).flatMap((read) => read.reader ?? []))
  const passedOn = [...readers]
    .flatMap((each) => credentialFieldsVia(graph, each))
    .flatMap(([name, [, id, , output = '', ...rest]]) =>
      credentialFieldsIn((id === reader.id ? outputs[output] : undefined) ?? { literal: null }, name).map(
        ([, path]): Field => [name, [...path, ...rest]],
      ),
    )
  return [...credentialFieldsIn(reader.work.outputs), ...passedOn]
}

const credentialFieldsOf = perObject((task: PlanTask): Field[] =>
  [{ map: task.vars }, ...callsOf(task).map(({ input }) => input)].flatMap((each) =>
    credentialFieldsIn(each),
  ),
)

/** The fields that are named like a credential, and that one placeholder fills, after a scheme at most. */
function credentialFieldsIn(template: Template, name = ''): Field[] {
  if ('map' in template)
    return Object.entries(template.map).flatMap(([key, part]) =>
      credentialFieldsIn(part, name === 'auth' && key === 'bearer' ? 'token' : key),
    )
  if ('list' in template) return template.list.flatMap((part) => credentialFieldsIn(part, name))
  if ('literal' in template || !isCredentialName(name)) return []
  if ('expression' in template) return 'path' in template.expression ? [[name, template.expression.path]] : []
  const [path, ...more] = template.text.filter((part) => typeof part !== 'string' || !/^\w+ $/.test(part))
  return typeof path === 'object' && more.length === 0 ? [[name, path]] : []
}

/** A misspelt path would let the secret through, so it fails the task, and none of the output is kept. */
export function missingSecret({ secrets: paths = [] }: PlanTask, output: Json): TaskError | undefined {
  const missing = paths.find((path) => valueAt(output, path) === undefined)
  const message = `secrets names ${missing?.join('.') ?? ''}, which is not in the task's output`
  return missing && new TaskError('error', message, { outcome: 'applied' })
}

interface HiddenPart {
  text: string
  hiddenLength: number
}

/** The secrets in those parts of an output that other tasks read. `masked` is what `maskOutput` made of it. */
export function secretsGivenBy(
  { graph, ledger }: LiveAttempt,
  task: PlanTask,
  output?: Json,
  masked?: Json,
): HiddenPart[] {
  const reads = graph.readsOf(task.id)
  if (masked === undefined || reads.length === 0) return []
  const safe = ledger.secrets.redact(masked)
  return safe === output
    ? []
    : reads.flatMap(({ path }) => hiddenParts(valueAt(output, path), valueAt(safe, path)))
}

function hiddenParts(live: Json | undefined, safe: Json | undefined): HiddenPart[] {
  if (live === safe || live === undefined) return []
  if (Array.isArray(safe) || isJsonObject(safe))
    return Object.keys(safe).flatMap((key) => hiddenParts(valueAt(live, [key]), valueAt(safe, [key])))
  const text = typeof live === 'string' ? live : stringifyJson(live)
  const shown = typeof safe === 'string' ? safe.replaceAll(REDACTED, '') : ''
  return [{ text, hiddenLength: text.length - shown.length }]
}

export function secretsDigestOf(keySeed: string, parts: HiddenPart[]): string | undefined {
  const isHardToGuess =
    parts.length > 0 && parts.every(({ hiddenLength }) => hiddenLength >= SHORTEST_COMPARED_SECRET)
  return isHardToGuess ? digestOf([keySeed, parts.map(({ text }) => text)]) : undefined
}

export function lostSecretError(giverId: string): TaskError {
  return new TaskError('error', `it reads a part of ${giverId}'s output that was a secret, and was not kept`)
}
