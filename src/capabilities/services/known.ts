import type { TaskContext } from '../../kernel/capability.js'
import { TaskError } from '../../kernel/failure.js'
import { OperationError } from '../../kernel/operation-error.js'
import { portOf } from '../../net/address.js'
import type { ServiceGrant } from '../../net/rules.js'
import { type Service, serviceOf, type ServiceSource } from '../../operations/http/service.js'
import { configOf } from '../run-config.js'
import { mayNameConfigured } from './mentions.js'

const newCell = (): { services?: Promise<Service[]> } => ({})

export function sourceOf(context: TaskContext): ServiceSource {
  return { config: () => configOf(context), task: context }
}

/**
 * The services that the task's file declares, and those of `agctl.yaml` if a task may name one. One that cannot be
 * read is left out: the tasks that name it report why.
 */
export function knownServices(context: TaskContext): Promise<Service[]> {
  return (context.shared(newCell).services ??= findServices(context))
}

async function findServices(context: TaskContext): Promise<Service[]> {
  const { plan } = context
  const config = mayNameConfigured(plan) ? await configOf(context).catch(leftToTasks) : undefined
  const names = Object.keys({ ...plan.services, ...config?.services })
  const found = await Promise.all(names.map((name) => serviceOf(sourceOf(context), name).catch(leftToTasks)))
  return found.filter((service) => service !== undefined)
}

export function leftToTasks(error: unknown): undefined {
  if (!(error instanceof OperationError || error instanceof TaskError)) throw error
}

/** An address in `agctl.yaml` can be changed by a variable, so it grants nothing unless the run starts it. */
export async function serviceGrants(context: TaskContext): Promise<ServiceGrant[]> {
  return (await knownServices(context)).map(({ baseUrl, origin, isStartedByRun, isEphemeral }) => ({
    host: baseUrl.hostname,
    port: portOf(baseUrl),
    isAllowed: origin !== undefined || isStartedByRun,
    isEphemeral,
  }))
}
