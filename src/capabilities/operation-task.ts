import { dirname, resolve } from 'node:path'
import type { Capability, RunContext, TaskContext } from '../kernel/capability.js'
import { TaskError } from '../kernel/failure.js'
import { isJsonObject, type JsonObject, stringifyJson, withValueAt } from '../kernel/json.js'
import { OperationError } from '../kernel/operation-error.js'
import { REDACTED } from '../kernel/secrets.js'
import { Generators, generatorToken } from '../matching/generators.js'
import { mapStrings } from '../matching/params.js'
import type { OperationContext, Task } from '../operations/context.js'
import type { Prepare } from '../operations/operation.js'
import { connectorOf } from './run-connector.js'
import { grantedPath } from './workspace/paths.js'

/**
 * Makes a task of an operation. `prepare` is called twice. The first call gives the effect: there generator
 * tokens stay as written and secret arguments are masked, so that it is the same in every attempt and safe to
 * record. The second gets the real values and the execution's signal, and is the one that runs.
 */
export function taskOf(prepare: Prepare<JsonObject>): Capability {
  return {
    async prepare(input, context) {
      context.secrets.learn(input)
      const { kind } = context.call
      const task = withFiles(context)
      const prepareWith = async (values: JsonObject, generators: Generators, signal: AbortSignal) => {
        const prepared = await prepare(values, contextOf(task, generators, signal))
        return { prepared, effect: { ...(await prepared.effect(task)), operation: kind, policyName: kind } }
      }
      const { effect } = await prepareWith(
        masked(input, context),
        Generators.off,
        new AbortController().signal,
      ).catch(failBeforeSending)
      return {
        effect,
        async execute(execution) {
          const generators = new Generators(execution.idempotencyKey)
          const prepareForReal = async () =>
            prepareWith(generated(input, generators, context), generators, execution.signal)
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

function withFiles(context: TaskContext): Task {
  const { workingDirectory } = context.place
  return {
    ...context,
    async checkReadable(path) {
      if (!context.call.trusted) await grantedPath(path, 'workspaceRoot', context)
    },
    async readsOf(paths) {
      const { pathMatcher } = await import('./process/named-paths.js')
      return { names: pathMatcher(() => paths, { cwd: workingDirectory, workingDirectory }) }
    },
  }
}

function contextOf(task: Task, generators: Generators, signal: AbortSignal): OperationContext {
  return {
    config: () => task.shared(loadRunConfig),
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

async function loadRunConfig({ plan, place: { workingDirectory, agctlConfig }, env, secrets }: RunContext) {
  const { loadConfig } = await import('../config/load.js')
  const startDirectory = dirname(resolve(workingDirectory, plan.file))
  return (await loadConfig({ env, secrets, workingDirectory, startDirectory, file: agctlConfig })).config
}

function masked(input: JsonObject, { call, secrets }: TaskContext): JsonObject {
  let result = { ...input }
  for (const key of ['params', 'form']) if (isJsonObject(input[key])) result[key] = secrets.redact(input[key])
  // The policy has to see where a request goes. Its effect shows the reference's name.
  for (const { at } of call.references)
    if (at[0] !== 'url') result = withValueAt(result, at, REDACTED) as JsonObject
  return result
}

/** Only a token that the task itself spells is filled. One that arrives in another task's output is data. */
function generated(input: JsonObject, generators: Generators, { call }: TaskContext): JsonObject {
  const written = new Set(stringifyJson(call.input).match(generatorToken))
  if (written.size === 0) return input
  return mapStrings(input, (text) =>
    text.replace(generatorToken, (token) => (written.has(token) ? generators.valueOf(token) : token)),
  ) as JsonObject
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
