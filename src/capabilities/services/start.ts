import { once } from 'node:events'
import type { TaskContext } from '../../kernel/capability.js'
import { TaskError } from '../../kernel/failure.js'
import type { JsonObject } from '../../kernel/json.js'
import { OperationError } from '../../kernel/operation-error.js'
import { type ServiceDemand, type StartedService, startedServices } from '../../kernel/services.js'
import { portOf } from '../../net/address.js'
import type { Service } from '../../operations/http/service.js'
import { PROCESS_POLICY_NAME, runTraits } from '../process/traits.js'
import { assertsOnMocks } from './mentions.js'
import { startMocks } from './mocks.js'
import { servicesNeeded } from './needs.js'

const newCell = () => new Map<Service, StartedService>()

/** Starts what the task needs, in the order of the declarations, since one service may need the one before it. */
export async function startServices(context: TaskContext, input: JsonObject, demand: ServiceDemand) {
  const ofFile = context.shared(newCell)
  const needed = await servicesNeeded(context, input, demand.onlyItsOwn)
  // A service may call a mock as it starts. A teardown has to run even if the mocks will not.
  if (needed.length > 0 || (!demand.onlyItsOwn && context.sharedByAllFiles(assertsOnMocks)))
    await startMocks(context, demand).catch(asTaskError)
  for (const service of needed) {
    const started = ofFile.get(service) ?? (await startOnce(service, context, demand).catch(asTaskError))
    ofFile.set(service, started)
    if (started.readyAtMs === undefined) await unlessAborted(started.settled, demand.signal)
    if (started.fault) throw started.fault
  }
}

async function startOnce(service: Service, context: TaskContext, { admit }: ServiceDemand) {
  const [{ commandOf, faultOf }, { ServiceProcess }] = await Promise.all([
    import('./command.js'),
    import('./service-process.js'),
  ])
  const command = await commandOf(service, context)
  const port = portOf(service.baseUrl)
  const all = startedServices(context)
  if (!all.has(port)) {
    const summary = `start the service ${service.name}: ${command.shown}`
    await admit({ ...runTraits, operation: 'process.run', policyName: PROCESS_POLICY_NAME, summary })
  }
  const started = all.get(port) ?? new ServiceProcess(service, command, context)
  all.set(port, started)
  if (started.signature === command.signature) return started
  const message = `the service ${service.name} is to run on port ${port}, where ${started.file} runs ${started.name} with another command, folder or variables`
  throw faultOf(command, 'baseUrl', message, {
    hint: 'Give each its own port, or declare the service once, in setup.yaml or agctl.yaml.',
  })
}

function asTaskError(error: unknown): never {
  throw error instanceof OperationError ? new TaskError('error', error.message, error.details) : error
}

async function unlessAborted(wait: Promise<void>, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted()
  const over = new AbortController()
  await Promise.race([wait, once(signal, 'abort', { signal: over.signal })]).finally(() => over.abort())
  signal.throwIfAborted()
}
