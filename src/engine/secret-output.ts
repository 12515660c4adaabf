import { TaskError } from '../kernel/failure.js'
import { type Json, valueAt, withValueAt } from '../kernel/json.js'
import type { PlanTask } from '../kernel/plan.js'
import { REDACTED, type Secrets } from '../kernel/secrets.js'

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

/** A misspelt path would let the secret through, so it fails the task, and none of the output is kept. */
export function missingSecret({ secrets: paths = [] }: PlanTask, output: Json): TaskError | undefined {
  const missing = paths.find((path) => valueAt(output, path) === undefined)
  const message = `secrets names ${missing?.join('.') ?? ''}, which is not in the task's output`
  return missing && new TaskError('error', message, { outcome: 'applied' })
}
