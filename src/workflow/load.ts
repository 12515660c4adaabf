import { dirname, resolve } from 'node:path'
import { AgentctlError, type Diagnostic } from '../kernel/errors.js'
import { type JsonObject, valueAt } from '../kernel/json.js'
import type { Plan } from '../kernel/plan.js'
import { displayPath, readTextFile, unreadableMessage } from '../text/files.js'
import { parseYaml } from '../yaml/document.js'
import { Catalog } from './catalog.js'
import type { Compilation, LoadOptions } from './compilation.js'
import { compile } from './compile.js'
import { servicesOver } from './definitions/http-services.js'
import { withServices } from './definitions/service-headers.js'
import { checkUserSchemas } from './definitions/user-schemas.js'
import { withDigests } from './digests.js'
import { readDocument } from './document.js'
import { WorkflowEnvironment } from './environment.js'
import { at, Faults } from './faults.js'
import { offerDocuments } from './locate.js'
import { SideFiles } from './side-files.js'
import { screenInputs, type Slip } from './slips.js'
import { bequestOf, type Inheritance, policyOver } from './suite/inheritance.js'
import { checkSelectors } from './tasks/expect-operands.js'
import { type VariableOrigins, Variables } from './variables.js'

export interface LoadedWorkflow {
  plan: Plan
  warnings: Diagnostic[]
  /** Where the policy's roots start. Absolute. */
  base: string
  /** By `workflow`, `agent:NAME`, `task:ID` and `invocation`. */
  variableOrigins: VariableOrigins
  /** By task: where each winning value is written. */
  effectiveOrigins: () => VariableOrigins
  /** The inputs as a new run takes them, and the slips among them and among the caller's variables. */
  screen: (given: JsonObject) => { inputs: JsonObject; slips: Slip[] }
  /** What it declares or reads. */
  names: Record<'input' | 'variable', ReadonlySet<string>>
  /** What it hands down, if it is a set-up. */
  bequest: () => Inheritance
}

/** Compiles a workflow file, or throws one error that holds everything that is wrong with it. */
export async function loadWorkflow(name: string, options: LoadOptions): Promise<LoadedWorkflow> {
  const { compilation, document, text, title } = beginCompilation(name, options)
  const { spec, faults, files, variables, origin, source } = compilation
  const { file } = origin
  const ofPacks =
    spec.packs.length > 0
      ? await (await import('./packs/loading.js')).addPacks(compilation, options)
      : undefined
  const compiled = compile(compilation)
  await checkUserSchemas(compilation)
  variables.checkSetupReads(options.inheritance?.outputs)
  await checkSelectors(compilation)
  if (faults.errorCount > 0 || title === undefined) throw faults.toError()

  const sources = { [file]: text, ...ofPacks?.sources }
  offerDocuments(sources, faults.documents)
  const inherited = options.inheritance?.services
  const services = (inherited ?? compiled.services) && servicesOver(inherited, compiled)
  if (services) Object.assign(compiled, withServices(compiled, services, options.inheritance?.outputs))
  const variableSlips = variables.slipsOfCaller()
  const inputsRead = variables.namesReadIn('inputs')
  const plan = withDigests(
    { name: title, file, ...ofPacks, sources, ...compiled },
    { document, files: Object.fromEntries(files.captured), overrides: variables.overrides },
    options.secretsOf,
  )
  return {
    plan,
    warnings: faults.diagnostics(),
    base: source.root,
    variableOrigins: variables.declaredOrigins(),
    effectiveOrigins: () => variables.effectiveOrigins(),
    names: { input: new Set([...Object.keys(plan.inputs), ...inputsRead]), variable: variables.knownNames() },
    bequest: () => bequestOf(spec, { file, services }, source.root, options.inheritance),
    screen(given) {
      const { inputs, slips } = screenInputs(plan, inputsRead, given)
      return { inputs, slips: [...slips, ...variableSlips] }
    },
  }
}

/** Reads the workflow file and its variables. Its packs are not loaded yet. */
export function beginCompilation(name: string, options: LoadOptions) {
  const { kinds, workingDirectory, workspace, varsFiles = [], vars = {}, inheritance } = options
  const path = resolve(workingDirectory, name)
  const base =
    workspace === undefined ? (inheritance?.base ?? dirname(path)) : resolve(workingDirectory, workspace)
  const file = displayPath(workingDirectory, path)
  const text = options.text ?? readWorkflowText(path, name)
  const faults = new Faults(file)
  const yaml = parseYaml(text, file)
  faults.documents.set(file, yaml)
  const { document, name: title, specOrigin: origin } = readDocument(yaml.value, { file, path: [] }, faults)
  const { spec } = document
  if (!spec) throw faults.toError()

  if (inheritance)
    spec.policy = policyOver(inheritance.policy, spec.policy, valueAt(yaml.value, [...origin.path, 'policy']))
  const source = { folder: dirname(path), root: base, prefix: '', trusted: true }
  const files = new SideFiles(workingDirectory, faults)
  const variables = new Variables(faults, files)
  variables.readWorkflow(spec, origin, source)
  variables.readCaller(varsFiles, vars)
  const catalog = new Catalog(faults)
  for (const section of ['actions', 'agents', 'tools', 'subworkflows'] as const) {
    catalog.add(section, spec[section], at(origin, section), source)
  }
  const compilation: Compilation = {
    kinds,
    faults,
    spec,
    origin,
    source,
    catalog,
    files,
    variables,
    environment: new WorkflowEnvironment(),
    userSchemas: new Map(),
    selectors: [],
  }
  return { compilation, document, text, title }
}

function readWorkflowText(path: string, name: string): string {
  try {
    return readTextFile(path, 4)
  } catch (error) {
    throw new AgentctlError('usage', unreadableMessage(name, error), { cause: error })
  }
}
