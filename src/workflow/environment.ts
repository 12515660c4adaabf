import { isJsonObject, type JsonObject } from '../kernel/json.js'
import type { Plan } from '../kernel/plan.js'
import type { SecretReference } from '../kernel/policy.js'
import type { Template } from '../kernel/template.js'
import type { CompilerInput } from './compiler-input.js'
import { at } from './faults.js'
import { readReference } from './secret-references.js'
import { type Read, TemplateParser } from './templates.js'
import { readsOf, templatesOf } from './variables.js'

/** What the runner gives the Action: its inputs, and the tokens of the cache, artifact and OIDC services. */
const ofTheAction = /^(?:INPUT|ACTIONS)_/i

/** `spec.env`, and who may read which variable as `env.NAME`. */
export class WorkflowEnvironment {
  private readonly values = new Map<string, Template>()
  private readonly references = new Map<string, SecretReference>()
  private vars: Record<string, Template> = {}
  private readonly outerNames = new Set<string>()
  private packFiles = new Set<string>()

  /** Call it once the packs are loaded, and before any task is compiled. */
  declare(input: CompilerInput): void {
    const { spec, faults, variables, catalog } = input
    const packItems = Object.values(catalog.items)
      .flatMap((items) => [...items.values()])
      .filter(({ source }) => !source.trusted)
    const listed = [...new Set(packItems.map(({ source }) => source))].flatMap(({ listedFiles }) => [
      ...(listedFiles?.values() ?? []),
    ])
    this.packFiles = new Set([...packItems.map(({ origin }) => origin), ...listed].map(({ file }) => file))

    const declared: JsonObject = spec.env ?? {}
    for (const [name, written] of Object.entries(declared)) {
      const origin = at(input.origin, 'env', name)
      if (isJsonObject(written)) {
        const reference = readReference(written, origin, input)
        if (reference) this.references.set(name, reference)
        continue
      }
      const parser = new TemplateParser(faults)
      this.values.set(name, parser.value(written, origin))
      const selected = variables.select(parser.reads)
      this.vars = { ...this.vars, ...templatesOf(selected) }
      for (const read of [...parser.reads, ...readsOf(selected)]) {
        const [root, other = ''] = read.path
        if (root === 'tasks' || root === 'memory' || root === 'run') {
          const message = `spec.env is set before any task runs, so ${name} cannot read ${root}`
          faults.error('invalid_template', origin, message, `set ${name} in the "env" of the task`)
        } else if (root === 'env' && other !== name && Object.hasOwn(declared, other)) {
          const message = `${name} cannot read ${other}, another variable of spec.env`
          faults.error('invalid_template', origin, message, 'put what they share under "vars"')
        } else if (root === 'env') this.noteOuter(read, input)
      }
    }
  }

  /** A run is given only the variables that were noted here. */
  note(reads: Read[], input: CompilerInput): void {
    const { faults, spec } = input
    for (const read of reads.filter(({ path }) => path[0] === 'env')) {
      const [, name = ''] = read.path
      const reference = this.references.get(name)
      if (this.packFiles.has(read.origin.file) && !spec.policy.environmentAllowlist.includes(name)) {
        const message = `a pack reads env.${name}, and ${name} is not in policy.environmentAllowlist`
        faults.error('invalid_template', read.origin, message, `add ${name} to that list to allow it`)
      } else if (reference && !('env' in reference && reference.env === name)) {
        const message = `${name} is a secret reference in spec.env, which only processes get`
        faults.error('invalid_template', read.origin, message, 'write the same reference here')
      } else if (!this.values.has(name)) this.noteOuter(read, input)
    }
  }

  /** The part of `spec.env` that a process gets: all of it, or what an allowlist names. */
  sharedWith(allowlist?: string[]): { names: string[]; references: [string, SecretReference][] } {
    const isShared = (name: string) => allowlist?.includes(name) ?? true
    return {
      names: [...this.values.keys()].filter(isShared),
      references: [...this.references].filter(([name]) => isShared(name)),
    }
  }

  toPlan(): Pick<Plan, 'env'> {
    if (this.values.size === 0 && this.outerNames.size === 0) return {}
    const { values, vars, outerNames } = this
    return { env: { values: Object.fromEntries(values), vars, reads: [...outerNames].sort() } }
  }

  private noteOuter({ path: [, name = ''], origin }: Read, { faults }: CompilerInput): void {
    if (!ofTheAction.test(name)) return void this.outerNames.add(name)
    const help = /^INPUT_/i.test(name)
      ? `pass the value in the Action's "inputs", or in a variable of another name`
      : `to hand it to a process, write env: { ${name}: { env: ${name} } }`
    faults.error('invalid_template', origin, `env.${name} cannot be read: it is the Action's own`, help)
  }
}
