import { isJsonObject, mapValues } from '../../kernel/json.js'
import type { Plan } from '../../kernel/plan.js'
import { isHttpCall } from '../../kernel/services.js'
import type { Origin } from '../../kernel/source.js'
import type { Compilation } from '../compilation.js'
import { at } from '../faults.js'
import { readReferences } from '../secret-references.js'
import type { ServiceSyntax } from '../syntax.js'
import { closeCall, openCommand } from '../tasks/call.js'
import { rootScope } from '../tasks/scope.js'
import { fieldsOf, mapOf, OPEN, TemplateParser } from '../templates.js'
import type { DeclaredService, DeclaredServices } from './declared-service.js'
import { compileHeaders } from './service-headers.js'

/** What is known before any task has run, and is the same for all of them. */
const readable = ['inputs', 'env', 'github']

export function compileHttpServices(compilation: Compilation): { services?: DeclaredServices } {
  const services = mapValues(compilation.spec.services ?? {}, (syntax, name) =>
    compileService(name, syntax, at(compilation.origin, 'services', name), compilation),
  )
  return Object.keys(services).length > 0 ? { services } : {}
}

/** A file's own services over those of its set-up. */
export function servicesOver(
  inherited: DeclaredServices | undefined,
  { services, tasks }: Pick<Plan, 'tasks'> & { services?: DeclaredServices },
) {
  const isForEveryTask = !tasks.some(({ work }) => work.type === 'call' && isHttpCall(work.call)) || undefined
  return mapValues({ ...inherited, ...services }, (service): DeclaredService => ({
    ...service,
    isForEveryTask,
  }))
}

function compileService(
  name: string,
  syntax: ServiceSyntax,
  origin: Origin,
  compilation: Compilation,
): DeclaredService {
  const { faults, variables, environment, source } = compilation
  const { run, shell, env, cwd, headers = {}, ...plain } = syntax
  const parser = new TemplateParser(faults)
  const headersThat = (areSecret: boolean) =>
    Object.fromEntries(Object.entries(headers).filter(([, value]) => isJsonObject(value) === areSecret))
  const {
    fixed,
    vars,
    reads: ofHeaders,
  } = compileHeaders(name, headersThat(false), at(origin, 'headers'), compilation)
  const settings = { ...fieldsOf(parser.value(plain, origin)), headers: mapOf(fixed) }
  const secretHeaders = readReferences(headersThat(true), at(origin, 'headers'), compilation)
  const site = { origin, parser, scope: rootScope(source), compilation }
  const command = run === undefined ? undefined : openCommand('run', { run, shell, env, cwd }, site)
  checkService(syntax, origin, compilation)

  const reads = [...parser.reads, ...ofHeaders].filter(({ path: [root = ''], origin: place }) => {
    const message = `a service is set up before any task runs, so it cannot read ${root}`
    if (!readable.includes(root))
      faults.error(
        'invalid_template',
        place,
        message,
        'read an input, or env. A header may also read vars and setup',
      )
    return readable.includes(root)
  })
  variables.select(reads)
  environment?.note(reads, compilation)
  return {
    origin,
    settings,
    secretHeaders,
    ...(vars && { vars }),
    ...(command && { run: closeCall(command) }),
  }
}

function checkService(syntax: ServiceSyntax, origin: Origin, { faults }: Compilation): void {
  const { baseUrl = OPEN, run } = syntax
  if (!baseUrl.includes(OPEN) && !(/^https?:\/\//i.test(baseUrl) && URL.canParse(baseUrl))) {
    const help = 'for example, http://localhost:3000'
    faults.invalid(at(origin, 'baseUrl'), '"baseUrl" must be an http:// or https:// URL', help)
  }
  if (run !== undefined || faults.isLost(at(origin, 'run'))) return
  faults.refuseKeys(origin, syntax, ['shell', 'env', 'cwd'], 'belongs to "run", and this service has none')
}
