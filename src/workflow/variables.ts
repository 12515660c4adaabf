import { fieldsFrom, type Json, type JsonObject, stringifyJson } from '../kernel/json.js'
import type { Origin } from '../kernel/source.js'
import type { Template } from '../kernel/template.js'
import { formatPath } from '../schema/violations.js'
import { didYouMean } from '../text/suggest.js'
import { BOOLEAN_HINT, fitBooleans } from './booleans.js'
import type { Source } from './catalog.js'
import { at, type Faults } from './faults.js'
import { withGenerators } from './generated.js'
import type { SideFiles } from './side-files.js'
import { type Slip, unknownName } from './slips.js'
import type { VariablesSyntax } from './syntax.js'
import { literalOf, OPEN, type Read, type Rename, TemplateParser } from './templates.js'

export const reservedNames = ['loopIndex', 'loopPrevious', 'foreachIndex', 'matrix', 'matrixIndex']

export interface Variable {
  template: Template
  reads: Read[]
  origin: Origin
}

export type Layer = ReadonlyMap<string, Variable>

/** Scope, then variable, then where its value is written. */
export type VariableOrigins = Record<string, Record<string, string>>

const noVariables: Layer = new Map()

/** The layers of variables. Lowest first: the workflow's, the agent's, the task's, the caller's. */
export class Variables {
  /** What the caller set, for the workflow's digest. */
  overrides: JsonObject = {}
  private workflow: Layer = new Map()
  private caller: Layer = new Map()
  /** A name that is not found may be set after all, so it is not reported. */
  private isIncomplete = false
  private readonly declared = new Map<string, Layer>()
  private readonly tasks = new Map<string, Layer>()
  /** The names that templates read, by what holds them: `inputs`, `vars`, or `tasks.ID` for an output's fields. */
  private readonly read = new Map<string, Set<string>>()
  private readonly setupReads = new Set<Read>()
  private readonly misfits: Slip[] = []

  constructor(
    private readonly faults: Faults,
    private readonly files: SideFiles,
  ) {}

  /** For sub-workflows that nothing uses: their variables are for a workflow that does use them to set. */
  forUnused(): Variables {
    const variables = new Variables(this.faults, this.files)
    variables.isIncomplete = true
    return variables
  }

  readWorkflow(syntax: VariablesSyntax, origin: Origin, source: Source): void {
    this.workflow = this.layer('workflow', syntax, origin, source)
  }

  readCaller(varsFiles: readonly string[], vars: JsonObject): void {
    const maps = varsFiles.map((name) => this.files.variables(name, { file: '--vars-file', path: [] }))
    maps.push({ values: vars, origin: { file: '--var', path: [] } })
    this.overrides = Object.fromEntries(maps.flatMap((map) => Object.entries(map?.values ?? {})))
    const defaults = fieldsFrom(this.workflow, ({ template }) => literalOf(template) ?? null)
    const fitted = maps.map((map) => {
      if (!map) return undefined
      const { values, misfits } = fitBooleans(defaults, map.values, 'vars')
      for (const { path, value, message } of misfits) {
        const isOverridden = this.overrides[path[0] ?? ''] !== map.values[path[0] ?? '']
        if (isOverridden || stringifyJson(value).includes(OPEN)) continue
        this.faults.warn('schema_violation', at(map.origin, ...path), message, BOOLEAN_HINT)
        this.misfits.push({ message, help: BOOLEAN_HINT })
      }
      return { ...map, values }
    })
    this.caller = this.merge('invocation', fitted)
  }

  /**
   * Call it when all is compiled. These are only warnings here, since a stored run needs the variables that it had.
   * A file may serve several workflows, so a name in it is suspect only if it is nearly a known one.
   */
  slipsOfCaller(): Slip[] {
    const known = this.knownNames()
    const slips = [...this.misfits]
    for (const [name, { origin }] of this.caller) {
      const isDirect = origin.file === '--var'
      if (known.has(name) || !(isDirect || didYouMean(name, known))) continue
      const slip = unknownName('variable', name, known)
      this.faults.warn('missing_reference', origin, slip.message, slip.help)
      if (isDirect) slips.push(slip)
    }
    return slips
  }

  knownNames(): ReadonlySet<string> {
    const layers = [...this.declared.values()].filter((layer) => layer !== this.caller)
    return new Set([...layers.flatMap((layer) => [...layer.keys()]), ...this.namesReadIn('vars')])
  }

  /** Call it when all is compiled. `outputs` are those of the set-ups above the file, if it has any. */
  checkSetupReads(outputs?: string[]): void {
    for (const { path, origin } of this.setupReads) {
      const [, name = ''] = path
      if (!outputs) {
        const help = 'only *.test.yaml files and teardown.yaml read the setup.yaml in or above their folder'
        this.faults.error('missing_reference', origin, `setup.${name} has no set-up to come from`, help)
      } else if (!outputs.includes(name))
        this.faults.unknown('set-up output', name, origin, outputs, 'add it to "outputs" in setup.yaml')
    }
  }

  namesReadIn(holder: string): ReadonlySet<string> {
    return this.read.get(holder) ?? new Set()
  }

  private noteReads(reads: Read[]): void {
    for (const read of reads) {
      const [root = '', name = '', , field] = read.path
      if (root === 'setup') this.setupReads.add(read)
      const [holder, key] = root === 'tasks' ? [`tasks.${name}`, field] : [root, name]
      if (key !== undefined) this.read.set(holder, (this.read.get(holder) ?? new Set<string>()).add(key))
    }
  }

  layer(scope: string, syntax: VariablesSyntax, origin: Origin, source: Source, rename?: Rename): Layer {
    const { varsFiles = [], vars } = syntax
    if (!vars && varsFiles.length === 0 && !this.faults.isLost(origin)) return noVariables
    const maps = varsFiles.map((name, i) => this.files.variables(name, at(origin, 'varsFiles', i), source))
    if (vars) maps.push({ values: vars, origin: at(origin, 'vars') })
    if (this.faults.isLost(at(origin, 'vars')) || this.faults.isLost(at(origin, 'varsFiles')))
      maps.push(undefined)
    return this.merge(scope, maps, rename)
  }

  /** A variable's value, or what an expansion binds. */
  parse(value: Json, origin: Origin, rename?: Rename): Variable {
    const parser = new TemplateParser(this.faults, rename)
    const template = parser.value(value, origin)
    for (const read of parser.reads.filter(({ path }) => path[0] === 'vars')) {
      this.faults.error('invalid_template', read.origin, 'a variable cannot read another variable')
    }
    this.noteReads(parser.reads)
    return { template, reads: parser.reads, origin }
  }

  find(name: string, own: Layer): Variable | undefined {
    return this.caller.get(name) ?? own.get(name) ?? this.workflow.get(name)
  }

  /** The winners among a task's `own` variables and the others that it reads. `bound` come from its expansion. */
  select(reads: Read[], own: Layer = new Map(), bound: string[] = []): Map<string, Variable> {
    this.noteReads(reads)
    const selected = new Map([...own].map(([name, variable]) => [name, this.caller.get(name) ?? variable]))
    for (const { path, origin } of reads) {
      const [root, name = ''] = path
      if (root !== 'vars' || bound.includes(name)) continue
      const variable = this.find(name, own)
      if (variable) selected.set(name, variable)
      else if (!this.isIncomplete) {
        const known = new Set([...bound, ...own.keys(), ...this.workflow.keys(), ...this.caller.keys()])
        this.faults.unknown('variable', name, origin, known, 'set it under "vars", or pass --var')
      }
    }
    return selected
  }

  noteTask(id: string, own: Layer): void {
    this.tasks.set(id, own)
  }

  declaredOrigins(): VariableOrigins {
    return Object.fromEntries([...this.declared].map(([scope, layer]) => [scope, originsOf(layer)]))
  }

  effectiveOrigins(): VariableOrigins {
    const shared = originsOf([...this.workflow, ...this.caller])
    return Object.fromEntries(
      [...this.tasks].map(([id, own]) => [
        id,
        own.size === 0 ? shared : originsOf([...this.workflow, ...own, ...this.caller]),
      ]),
    )
  }

  private merge(
    scope: string,
    maps: ({ values: JsonObject; origin: Origin } | undefined)[],
    rename?: Rename,
  ): Layer {
    const layer = new Map<string, Variable>()
    for (const map of maps) {
      if (!map) {
        this.isIncomplete = true
        continue
      }
      for (const [name, value] of Object.entries(map.values)) {
        const origin = at(map.origin, name)
        if (reservedNames.includes(name)) {
          this.faults.invalid(origin, `the variable "${name}" is reserved for foreach, matrix and loop`)
          continue
        }
        const variable = this.parse(value, origin, rename)
        // What the caller gives is data.
        if (scope !== 'invocation')
          variable.template = withGenerators(variable.template, name, scope, origin, this.faults)
        layer.set(name, variable)
      }
    }
    if (layer.size > 0) this.declared.set(scope, layer)
    return layer
  }
}

function originsOf(variables: Iterable<[string, Variable]>): Record<string, string> {
  return Object.fromEntries(
    [...variables].map(([name, { origin }]) => [
      name,
      origin.path.length > 1 ? `${origin.file}#${formatPath(origin.path.slice(0, -1))}` : origin.file,
    ]),
  )
}

export function templatesOf(variables: Layer): Record<string, Template> {
  return fieldsFrom(variables, ({ template }) => template)
}

export function readsOf(variables: Layer): Read[] {
  return [...variables.values()].flatMap(({ reads }) => reads)
}
