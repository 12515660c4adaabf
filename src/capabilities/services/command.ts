import { readLayer } from '../../config/layer.js'
import type { Call } from '../../kernel/call.js'
import type { TaskContext } from '../../kernel/capability.js'
import { TaskError, type TaskErrorDetails } from '../../kernel/failure.js'
import { canonicalJson, type Json, type JsonObject, withValueAt } from '../../kernel/json.js'
import { configError } from '../../kernel/operation-error.js'
import type { PlanService } from '../../kernel/plan.js'
import { BASH_WORDS } from '../../kernel/script.js'
import type { Origin } from '../../kernel/source.js'
import { onLineOf, type Service } from '../../operations/http/service.js'
import { TemplateFault } from '../../workflow/expression.js'
import { checkInput } from '../../workflow/input.js'
import { splitWords } from '../../workflow/tasks/command.js'
import { fieldsOf } from '../../workflow/templates.js'
import type { Launch } from '../process/child.js'
import { type CommandInput, heldBackFrom, launchOf, shownCommand } from '../process/command.js'
import { configOf } from '../run-config.js'

/** How a service is started. */
export interface ServiceCommand {
  launch: Launch
  shown: string
  heldBack: string[]
  signature: string
  /** Its place in a workflow, or a text such as `agctl.yaml:12:5`, since that file's lines are never shown. */
  declaredAt: Origin | string
}

type Declaration = Pick<ServiceCommand, 'declaredAt'> & { input: JsonObject; trusted: boolean }

export async function commandOf({ name, origin }: Service, context: TaskContext): Promise<ServiceCommand> {
  const own = origin && context.plan.services?.[name]
  const declaration = await (own?.run ? inWorkflow(own, own.run, context) : inConfig(name, context))
  const input = declaration.input as CommandInput
  const asItsOwn = { ...context, call: { ...context.call, trusted: declaration.trusted } }
  const launch = launchOf(input, asItsOwn)
  context.secrets.learn(input)
  return {
    launch,
    shown: shownCommand(input),
    heldBack: heldBackFrom(input, asItsOwn),
    signature: canonicalJson([input.command.map(String), launch.cwd, { ...launch.env } as JsonObject]),
    declaredAt: declaration.declaredAt,
  }
}

/** `key` is the field of the declaration to point at. */
export function faultOf(
  { declaredAt }: Pick<ServiceCommand, 'declaredAt'>,
  key: string,
  message: string,
  details: TaskErrorDetails = {},
): TaskError {
  const place: TaskErrorDetails =
    typeof declaredAt === 'string'
      ? { context: [['declared at', declaredAt], ...(details.context ?? [])] }
      : { findings: [{ message, origin: declaredAt, at: [key] }] }
  return new TaskError('error', message, { ...details, ...place, outcome: 'not_applied' })
}

async function inWorkflow(service: PlanService, run: Call, context: TaskContext): Promise<Declaration> {
  const declaredAt = service.origin
  let filled: Json = onLineOf(service, () => context.render(fieldsOf(run.input)))
  for (const { at, reference } of run.references) {
    const value = await context.resolveSecret(reference, { granted: run.trusted }).catch((error: unknown) => {
      const { message, details } = TaskError.from(error)
      throw faultOf({ declaredAt }, 'env', message, details)
    })
    filled = withValueAt(filled, at, value)
  }
  const kind = context.kinds.get(run.kind)
  const input = filled as JsonObject
  return {
    input: kind ? onLineOf(service, () => checkInput(kind, input, run.input, {})) : input,
    trusted: run.trusted,
    declaredAt,
  }
}

async function inConfig(name: string, context: TaskContext): Promise<Declaration> {
  const { services, file } = await configOf(context)
  const { run = [], shell, cwd = '.', env = {} } = services[name] ?? {}
  const declaredAt = readLayer(file).placeOf(['services', name, 'run'])
  try {
    if (shell && typeof run !== 'string')
      throw new TemplateFault('with "shell", the command is a script and not a list')
    const command = typeof run !== 'string' ? run : shell ? [...BASH_WORDS, run] : splitWords(run)
    return { input: { command, cwd, env, ...(shell && { shell }) }, trusted: true, declaredAt }
  } catch (error) {
    if (!(error instanceof TemplateFault)) throw error
    throw configError(`${declaredAt}: ${error.message}`, { hint: error.help })
  }
}
