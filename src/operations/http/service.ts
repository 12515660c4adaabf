import { type Config, named } from '../../config/config.js'
import { unlessAbsent } from '../../config/locate.js'
import { TaskError } from '../../kernel/failure.js'
import { type JsonObject, mapValues } from '../../kernel/json.js'
import { configError, OperationError } from '../../kernel/operation-error.js'
import type { PlanService } from '../../kernel/plan.js'
import type { SecretReference } from '../../kernel/policy.js'
import { headersVariableOf } from '../../kernel/services.js'
import type { Origin } from '../../kernel/source.js'
import { asText } from '../../matching/params.js'
import { canonicalHost, knownKind } from '../../net/address.js'
import { suggestion } from '../../text/suggest.js'
import type { OperationContext, Task } from '../context.js'
import { isUnder, parseUrl } from './url.js'

export const DEFAULT_TIMEOUT_SECONDS = 10

/** A service of the workflow or of `agctl.yaml`, with its placeholders filled. */
export interface Service {
  name: string
  baseUrl: URL
  healthPath?: string
  timeoutSeconds?: number
  headers: Record<string, string>
  secretHeaders: Record<string, SecretReference>
  /** The file of its contract, from the working directory. */
  openapi?: string
  /** It has `run`, and its address is on this machine. */
  isStartedByRun: boolean
  isEphemeral: boolean
  /** Where the workflow declares it. A service of `agctl.yaml` has none. */
  origin?: Origin
}

export type ServiceSource = Pick<OperationContext, 'config'> & { task?: Pick<Task, 'plan' | 'render'> }

/** The service of that name, or without a name the only one. `at` is the task's argument to blame. */
export async function serviceOf(source: ServiceSource, given?: string, at?: string): Promise<Service> {
  const name = given ?? onlyOf(await serviceNames(source), at)
  const { task } = source
  const declared = task?.plan.services ?? {}
  const own = Object.hasOwn(declared, name) ? declared[name] : undefined
  if (task && own) return ofWorkflow(name, own, task)
  if (Object.keys(declared).length === 0) return ofConfig(name, await source.config(), at)
  const config = await source.config().catch(unlessAbsent)
  if (config && Object.hasOwn(config.services, name)) return ofConfig(name, config, at)
  const known = [...Object.keys(declared), ...Object.keys(config?.services ?? {})]
  const help = suggestion(name, known) ?? `the services are ${known.join(', ')}`
  throw configError(`there is no service "${name}": ${help}`, { at })
}

/** The services that are meant where none is named: the workflow's own, or if it has none, the config's. */
export async function serviceNames(source: ServiceSource): Promise<string[]> {
  const declared = Object.keys(source.task?.plan.services ?? {})
  if (declared.length > 0) return declared
  const config = await (source.task ? source.config().catch(unlessAbsent) : source.config())
  return Object.keys(config?.services ?? {})
}

/** Its default headers, with the values of its secret references. */
export async function headersOfService(
  { headers, secretHeaders }: Service,
  task: Pick<Task, 'resolveSecret'> | undefined,
): Promise<Record<string, string>> {
  const all = { ...headers }
  for (const [name, reference] of Object.entries(secretHeaders))
    if (task) all[name] = await task.resolveSecret(reference, { granted: true })
  return all
}

/** The same for a task's request, which also gets those that read `vars` or `setup`. */
export async function headersOfRequestTo(
  service: Service,
  task: Task | undefined,
): Promise<Record<string, string>> {
  const headers = await headersOfService(service, task)
  const declared = service.origin && task?.plan.services?.[service.name]
  if (!task || !declared?.hasTaskHeaders) return headers
  const path = ['vars', headersVariableOf(service.name)]
  const filled = onLineOf(declared, () => task.render({ headers: { expression: { path } } })) as Settings
  return { ...headers, ...mapValues(filled.headers ?? {}, asText) }
}

/** The one among `names` whose base URL the address lies under. */
export async function serviceAt(
  source: ServiceSource,
  url: URL,
  names: string[],
): Promise<Service | undefined> {
  const services = await Promise.all(names.map((name) => serviceOf(source, name)))
  return services.find(({ baseUrl }) => isUnder(baseUrl, url))
}

function onlyOf(names: string[], at?: string): string {
  const [only, another] = names
  if (only !== undefined && another === undefined) return only
  if (only !== undefined) {
    throw configError(`the path could go to any of the services ${names.join(', ')}`, {
      at,
      hint: 'Name one as "service".',
    })
  }
  throw configError('there is no service for the path to go to', {
    at,
    hint: 'Declare one under "services", or give a whole URL.',
  })
}

function ofConfig(name: string, { services, defaults }: Config, at?: string): Service {
  const service = named(services, name, { noun: 'service', at, detail: { service: name } })
  const baseUrl = parseUrl(service.base_url, `the base_url of "${name}"`)
  return {
    name,
    baseUrl,
    healthPath: service.health_path || undefined,
    timeoutSeconds: service.timeout_seconds ?? defaults.timeout_seconds,
    headers: service.headers ?? {},
    secretHeaders: {},
    openapi: service.openapi,
    ...lifeOf(baseUrl, service),
  }
}

type Settings = JsonObject & Pick<Service, 'timeoutSeconds'> & { headers?: JsonObject; scope?: string }

function ofWorkflow(name: string, service: PlanService, task: Pick<Task, 'render'>): Service {
  const { origin, secretHeaders, run } = service
  const settings = onLineOf(service, () => task.render(service.settings)) as Settings
  const text = (key: string) => (settings[key] === undefined ? undefined : asText(settings[key]))
  const baseUrl = onLineOf(service, () =>
    parseUrl(text('baseUrl') ?? '', `the baseUrl of "${name}"`, 'baseUrl'),
  )
  return {
    name,
    baseUrl,
    healthPath: text('healthPath') || undefined,
    timeoutSeconds: settings.timeoutSeconds,
    headers: mapValues(settings.headers ?? {}, asText),
    secretHeaders,
    openapi: text('openapi'),
    ...lifeOf(baseUrl, { run, scope: settings.scope }),
    origin,
  }
}

/** A fault in what a service says is shown on the service's line, not the task's. */
export function onLineOf<Value>({ origin }: PlanService, fill: () => Value): Value {
  try {
    return fill()
  } catch (error) {
    if (!(error instanceof TaskError || error instanceof OperationError)) throw error
    const findings = error.details.findings?.map((finding) => ({ ...finding, origin }))
    throw configError(error.message, { ...error.details, findings })
  }
}

function lifeOf({ hostname }: URL, { run, scope }: { run?: unknown; scope?: string }) {
  const isStartedByRun = run !== undefined && knownKind(canonicalHost(hostname)) === 'loopback'
  return { isStartedByRun, isEphemeral: isStartedByRun || scope === 'runner' }
}
