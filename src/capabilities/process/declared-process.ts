import type { Execution, TaskContext } from '../../kernel/capability.js'
import type { ActionDefinition } from '../../kernel/definitions.js'
import { TaskError, withDetails } from '../../kernel/failure.js'
import type { JsonObject } from '../../kernel/json.js'
import { grantedPath } from '../workspace/paths.js'
import type { Launch } from './child.js'
import { inContainer } from './container.js'
import type { Invocation } from './footprint.js'
import { requireListed, requireProcessGrants } from './grants.js'
import { locateProgram } from './program.js'
import { commandLineOf, type Exited, runTaskProcess } from './task-process.js'

/** Where a container sees `cwd`. */
const mountPoint = /(?<![\w./-])\/workspace(?![\w.-])/g

/** One start of a declared process. An extension's has a further argument, a request and a reply. */
type Start = (request?: { argument: string; stdin?: string }) => Promise<Exited>

/** The process of an entry in `spec.actions`, once the policy has allowed it. */
export interface DeclaredProcess {
  action: ActionDefinition
  command: string
  commandLine: string
  /** Its paths are those of this machine, also for a container. */
  invocation: Invocation
  /** What an approval covers. It holds the secrets' references, not their values. */
  settings: JsonObject
  /** Reads the secrets. Nothing has started if it fails. */
  open(execution: Execution): Promise<Start>
}

export async function declaredProcess(context: TaskContext): Promise<DeclaredProcess> {
  const { call, plan, place } = context
  const action = call.name === undefined ? undefined : plan.definitions.actions[call.name]
  if (action?.command === undefined) {
    throw new TaskError('error', `${call.kind} needs a command`, {
      hint: 'Declare it under spec.actions and use action:NAME, or write run: or once: on the task.',
    })
  }
  const { command, args, container } = action
  requireProcessGrants(plan.policy, command, Object.keys(action.env))
  for (const reference of Object.values(action.env)) {
    if ('env' in reference) requireListed(plan.policy, 'environmentAllowlist', reference.env)
  }
  const cwd = action.cwd === undefined ? place.base : await grantedPath(action.cwd, 'workspaceRoot', context)
  const shared = Object.fromEntries((action.sharedEnv ?? []).map((name) => [name, context.variable(name)]))
  const commandLine = commandLineOf([command, ...args])
  const timeoutSeconds = action.timeoutSeconds ?? context.timeoutSeconds ?? plan.runtime.defaultTimeoutSeconds

  function start(launch: Launch, replies: boolean, execution: Execution): Promise<Exited> {
    const run = (actual: Launch) =>
      runTaskProcess(actual, { commandLine, timeoutSeconds, limits: action, replies }, context, execution)
    if (container) return inContainer(container, launch, { hostEnv: context.env, execution }, run)
    return run({ ...launch, program: locateProgram(command, { ...context.env, ...launch.env }) })
  }

  return {
    action,
    command,
    commandLine,
    invocation: {
      words: [command, ...args].map((word) => (container ? word.replace(mountPoint, '.') : word)),
      env: shared,
      cwd,
      workingDirectory: place.workingDirectory,
    },
    settings: {
      command,
      args,
      cwd: action.cwd ?? null,
      env: { ...shared, ...action.env },
      image: container?.image ?? null,
    },
    async open(execution) {
      const env = { ...shared, ...(await environmentOf(action, context)) }
      return (request) => {
        const allArgs = request ? [...args, request.argument] : args
        return start(
          { program: command, args: allArgs, cwd, env, stdin: request?.stdin },
          !!request,
          execution,
        )
      }
    },
  }
}

async function environmentOf(
  action: ActionDefinition,
  context: TaskContext,
): Promise<Record<string, string>> {
  const env: Record<string, string> = {}
  try {
    for (const [name, reference] of Object.entries(action.env))
      env[name] = await context.resolveSecret(reference)
  } catch (error) {
    throw withDetails(error, { outcome: 'not_applied' })
  }
  return env
}
