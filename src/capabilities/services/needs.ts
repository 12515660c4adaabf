// Which services a task needs before it starts.
import type { Call } from '../../kernel/call.js'
import type { TaskContext } from '../../kernel/capability.js'
import { type JsonObject, mapValues } from '../../kernel/json.js'
import { isGrpcCall, isHttpCall, isLogCall, READY_KIND, serviceCallsOf } from '../../kernel/services.js'
import { isNamedAs } from '../../kernel/suite.js'
import type { Template } from '../../kernel/template.js'
import { canonicalHost, knownKind, portOf } from '../../net/address.js'
import { type Service, serviceNames } from '../../operations/http/service.js'
import { isAbsolute } from '../../operations/http/url.js'
import { pathsOf } from '../../workflow/render.js'
import { fieldsOf } from '../../workflow/templates.js'
import { configOf } from '../run-config.js'
import { grpcAddressesOf } from './grpc-addresses.js'
import { knownServices, leftToTasks, sourceOf } from './known.js'
import { logCallsOf } from './mentions.js'

const newCell = (): { services?: Promise<Service[]> } => ({})

/** Of the services that the run starts: those that the task goes to, and those that its whole file needs. */
export async function servicesNeeded(context: TaskContext, input: JsonObject, onlyItsOwn: boolean) {
  const startable = (await knownServices(context)).filter(({ isStartedByRun }) => isStartedByRun)
  if (startable.length === 0) return []
  const own = await targetsOf(context.call, input, startable, context)
  const ofFile = onlyItsOwn
    ? []
    : await (context.shared(newCell).services ??= neededByFile(startable, context))
  return startable.filter((service) => own.includes(service) || ofFile.includes(service))
}

/**
 * Any task may depend on a service, such as one that reads its database, so they start before the file's first.
 * A set-up builds and seeds first, and so may any file that marks the moment with `check.ready`. A teardown has to
 * run even if they will not start.
 */
async function neededByFile(startable: Service[], context: TaskContext): Promise<Service[]> {
  const { plan } = context
  if (isNamedAs('setup', plan.file) || isNamedAs('teardown', plan.file)) return []
  const firstUses = new Map<Service, Call>()
  // The children of a list share their input.
  const calls = new Map(
    plan.tasks.flatMap((task) => serviceCallsOf(plan, task)).map((call) => [call.input, call]),
  )
  for (const call of [...calls.values(), ...logCallsOf(plan)]) {
    for (const service of await targetsOf(call, foreseenTarget(call, context), startable, context))
      if (!firstUses.has(service)) firstUses.set(service, call)
  }
  return startable.filter((service) => {
    const first = firstUses.get(service)
    return first ? first.kind !== READY_KIND : plan.services?.[service.name]?.isForEveryTask === true
  })
}

async function targetsOf(call: Call, input: JsonObject, among: Service[], context: TaskContext) {
  if (isGrpcCall(call)) {
    const addresses = (await grpcAddressesOf(call, input, context).catch(leftToTasks)) ?? []
    return among.filter(({ baseUrl }) => addresses.some((address) => isAt(`http://${address}`, baseUrl)))
  }
  if (isLogCall(call)) return among.filter(({ name }) => name === input.service)
  if (!isHttpCall(call)) return []
  const {
    path,
    service,
    url = service === undefined && typeof path === 'string' && isAbsolute(path) ? path : undefined,
  } = input
  if (url !== undefined) return among.filter(({ baseUrl }) => typeof url === 'string' && isAt(url, baseUrl))
  const names = (await namesIn(call, input, context).catch(leftToTasks)) ?? []
  return among.filter(({ name }) => names.includes(name))
}

async function namesIn({ kind }: Call, { service, template }: JsonObject, context: TaskContext) {
  if (typeof template === 'string') return [(await configOf(context)).templates[template]?.service]
  if (service !== undefined || template !== undefined) return [service]
  const all = await serviceNames(sourceOf(context))
  return kind === READY_KIND || all.length === 1 ? all : []
}

function isAt(text: string, baseUrl: URL): boolean {
  const url = URL.parse(text)
  return !!url && portOf(url) === portOf(baseUrl) && knownKind(canonicalHost(url.hostname)) === 'loopback'
}

/** The arguments that say where another task's call goes, as far as they are known now. */
export function foreseenTarget({ input }: Call, context: TaskContext): JsonObject {
  const isKnown = (template: Template) =>
    pathsOf(template).every(([root]) => root === 'inputs' || root === 'env')
  const fields = Object.entries(fieldsOf(input)).filter(([key]) =>
    ['url', 'service', 'template', 'address', 'target', 'source', 'file'].includes(key),
  )
  return mapValues(Object.fromEntries(fields), (field) => {
    const end = 'text' in field ? field.text.findIndex((part) => !isKnown({ text: [part] })) : -1
    const start = 'text' in field && end >= 0 ? { text: field.text.slice(0, end) } : field
    try {
      return isKnown(start) ? (context.render({ start }).start ?? null) : null
    } catch (error) {
      leftToTasks(error)
      return null
    }
  })
}
