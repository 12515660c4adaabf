import type { Capability, TaskContext } from '../kernel/capability.js'
import { TaskError } from '../kernel/failure.js'
import {
  isJsonObject,
  type Json,
  type JsonObject,
  jsonEqual,
  mapValues,
  valueAt,
  withValueAt,
} from '../kernel/json.js'
import { OperationError } from '../kernel/operation-error.js'
import { REDACTED } from '../kernel/secrets.js'
import type { Template } from '../kernel/template.js'
import { Generators } from '../matching/generators.js'
import { mapStrings } from '../matching/params.js'
import type { Arguments } from '../operations/argument.js'
import type { OperationContext, Task } from '../operations/context.js'
import type { Prepare } from '../operations/operation.js'
import { fieldsOf, literalOf } from '../workflow/templates.js'
import { configOf } from './run-config.js'
import { connectorOf } from './run-connector.js'
import { pathForUntrustedReader } from './workspace/paths.js'

const neverAborted = new AbortController().signal

/**
 * Makes a task of an operation. `prepare` is called twice. The first call gives the effect: there generator
 * tokens stay as written and secret arguments are masked, so that it is the same in every attempt and safe to
 * record. The second gets the real values and the execution's signal, and is the one that runs.
 */
export function taskOf(prepare: Prepare<JsonObject>, table: Arguments): Capability {
  return {
    async prepare(input, context) {
      context.secrets.learn(input)
      const { kind } = context.call
      const task = taskFor(context)
      const prepareWith = async (
        seenAs: Task,
        values: JsonObject,
        generators: Generators,
        signal: AbortSignal,
      ) => {
        const prepared = await prepare(values, { ...contextOf(task, generators, signal), task: seenAs })
        return { prepared, effect: { ...(await prepared.effect(seenAs)), operation: kind, policyName: kind } }
      }
      const { effect } = await prepareWith(
        { ...task, resolveSecret: () => Promise.resolve(REDACTED) },
        masked(input, context),
        Generators.off,
        neverAborted,
      ).catch(failBeforeSending)
      return {
        effect,
        async execute(execution) {
          const generators = new Generators(execution.idempotencyKey)
          const prepareForReal = async () =>
            prepareWith(task, generated(input, generators, table, context), generators, execution.signal)
          const { prepared } = await prepareForReal().catch(failBeforeSending)
          try {
            return await prepared.run(execution)
          } catch (error) {
            if (!(error instanceof OperationError)) execution.signal.throwIfAborted()
            throw taskErrorOf(error)
          }
        },
      }
    },
  }
}

function taskFor(context: TaskContext): Task {
  const { workingDirectory } = context.place
  return {
    ...context,
    async checkReadable(path) {
      if (!context.call.trusted) await pathForUntrustedReader(path, context)
    },
    writtenText(key) {
      const written = fieldsOf(context.call.input)[key]
      const parts = written && 'text' in written ? written.text : [literalOf(written)]
      return parts.map((part) => (typeof part === 'string' ? part : 'x')).join('')
    },
    async readsOf(paths) {
      const { pathMatcher } = await import('./process/named-paths.js')
      return { names: pathMatcher(() => paths, { cwd: workingDirectory, workingDirectory }) }
    },
  }
}

/** The config and the connector last for the run, so they come from the task that can read secrets. */
function contextOf(task: Task, generators: Generators, signal: AbortSignal): OperationContext {
  return {
    config: () => configOf(task),
    connector: () => connectorOf(task),
    shared: (create, close) => task.shared(create, close),
    generators,
    secrets: task.secrets,
    env: task.env,
    workingDirectory: task.place.workingDirectory,
    signal,
    task,
  }
}

function masked(input: JsonObject, { call, secrets }: TaskContext): JsonObject {
  let result = { ...input }
  for (const key of ['params', 'form']) if (isJsonObject(input[key])) result[key] = secrets.redact(input[key])
  // The policy has to see where a request goes. Its effect shows the reference's name.
  for (const { at } of call.references)
    if (at[0] !== 'url') result = withValueAt(result, at, REDACTED) as JsonObject
  return result
}

/**
 * Only a token that the task itself spells is filled, so that happens before the placeholders are. One that arrives
 * in a placeholder's value, in a secret or from a model is data.
 */
function generated(
  input: JsonObject,
  generators: Generators,
  table: Arguments,
  context: TaskContext,
): JsonObject {
  const written = fieldsOf(context.call.input)
  const filled = mapValues(written, (field, key) =>
    mapWritten(field, (text) => generators.fill(text, table[key]?.braces)),
  )
  if (jsonEqual(filled, written)) return input
  return withChanges(input, context.render(written), context.render(filled)) as JsonObject
}

/** Takes over each text that changed, unless `value` has another in its place, such as a secret. */
function withChanges(value: Json, before: Json | undefined, after: Json | undefined): Json {
  const inner = (item: Json, key: string | number) =>
    withChanges(item, valueAt(before, [key]), valueAt(after, [key]))
  if (Array.isArray(value)) return value.map(inner)
  if (isJsonObject(value)) return mapValues(value, inner)
  return value === before ? (after ?? value) : value
}

function mapWritten(template: Template, convert: (text: string) => string): Template {
  if ('literal' in template) return { literal: mapStrings(template.literal, convert) }
  if ('list' in template) return { list: template.list.map((item) => mapWritten(item, convert)) }
  if ('map' in template) return { map: mapValues(template.map, (item) => mapWritten(item, convert)) }
  if ('expression' in template) return template
  return { text: template.text.map((part) => (typeof part === 'string' ? convert(part) : part)) }
}

function failBeforeSending(error: unknown): never {
  const { kind, message, details } = taskErrorOf(error)
  throw new TaskError(kind, message, { ...details, outcome: 'not_applied' })
}

function taskErrorOf(error: unknown): TaskError {
  if (error instanceof TaskError) return error
  const { type, message, details } = OperationError.from(error)
  const kind = type === 'AssertionError' ? 'assertion' : type === 'TimeoutError' ? 'timeout' : 'error'
  return new TaskError(kind, message, details)
}
