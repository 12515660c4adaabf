import { isJsonObject, type Json, mapValues, stringifyJson } from '../kernel/json.js'
import type { KeyPath, Origin } from '../kernel/source.js'
import type { Condition, Expression, Template, ValuePath } from '../kernel/template.js'
import { checkPath, parseExpression, refuseEveryItem, TemplateFault } from './expression.js'
import { at, type Faults } from './faults.js'

export const OPEN = '${{'
const CLOSE = '}}'

/** One path that a template reads, and where it is written. */
export interface Read {
  path: ValuePath
  origin: Origin
}

export type Rename = (path: ValuePath) => ValuePath

/** Stands for a template at fault, so that nothing more is reported about it. */
const unreadable: Expression = { or: [] }

/** Parses the templates of one task, and notes what they read. */
export class TemplateParser {
  constructor(
    private readonly faults: Faults,
    private readonly rename: Rename = (path) => path,
    readonly reads: Read[] = [],
  ) {}

  /** For what is written outside the task's sub-workflow, such as an action's defaults. */
  withoutRenaming(): TemplateParser {
    return new TemplateParser(this.faults, undefined, this.reads)
  }

  value(value: Json, origin: Origin): Template {
    if (Array.isArray(value)) return listOf(value.map((item, i) => this.value(item, at(origin, i))))
    if (isJsonObject(value)) return mapOf(mapValues(value, (item, key) => this.value(item, at(origin, key))))
    if (typeof value !== 'string' || !value.includes(OPEN)) return { literal: value }
    return (
      this.attempt(origin, () => parseText(value, (path) => this.read(path, origin))) ?? {
        expression: unreadable,
      }
    )
  }

  /** One placeholder, or what would stand inside it. In a loop, `loop.output` is the previous output. */
  condition(source: string, origin: Origin, { inLoop = false } = {}): Condition {
    const resolve: Rename = (path) => {
      refuseEveryItem(path)
      const isPrevious = inLoop && path[0] === 'loop' && path[1] === 'output'
      return this.read(isPrevious ? ['vars', 'loopPrevious', ...path.slice(2)] : path, origin)
    }
    const expression = this.attempt(origin, () => parseExpression(soleExpression(source), resolve))
    return { source, expression: expression ?? unreadable }
  }

  private read(written: ValuePath, origin: Origin): ValuePath {
    checkPath(written)
    const [root, id = '', ...rest] = written
    const path = this.rename(root === 'steps' ? ['tasks', id, 'output', ...rest] : written)
    this.reads.push({ path, origin })
    return path
  }

  private attempt<Parsed>(origin: Origin, parse: () => Parsed): Parsed | undefined {
    try {
      return parse()
    } catch (error) {
      if (!(error instanceof TemplateFault)) throw error
      this.faults.error('invalid_template', origin, error.message, error.help)
      return undefined
    }
  }
}

/** For what does not run after a failure, where `run.failures` could only ever be empty. */
export function refuseFailureReads(reads: Read[], faults: Faults): void {
  for (const { origin } of reads.filter(({ path }) => path[0] === 'run')) {
    const help = 'read it in a task that has "always: true", or in teardown.yaml'
    faults.error('invalid_template', origin, 'run.failures cannot be read here', help)
  }
}

/** For the keys of a map that is never rendered, where a placeholder would silently stay text. */
export function warnOfUnfilled(map: object, origin: Origin, faults: Faults, help: string): void {
  for (const [key, value] of Object.entries(map)) {
    if (!stringifyJson(value).includes(OPEN)) continue
    faults.warn(
      'invalid_template',
      at(origin, key),
      `a placeholder in "${key}" is passed on as it is, unfilled`,
      help,
    )
  }
}

/** Text and the insides of placeholders, in turn: every odd part is a placeholder. */
export function splitPlaceholders(text: string): string[] {
  const parts: string[] = []
  let position = 0
  for (let open = text.indexOf(OPEN); open >= 0; open = text.indexOf(OPEN, position)) {
    const close = text.indexOf(CLOSE, open)
    if (close < 0) throw new TemplateFault('a placeholder is not closed', `end it with ${CLOSE}`)
    parts.push(text.slice(position, open), text.slice(open + OPEN.length, close))
    position = close + CLOSE.length
  }
  return [...parts, text.slice(position)]
}

const keepInside = 'put the whole condition inside one ${{ … }}, with nothing around it'

function soleExpression(source: string): string {
  const [before = '', inside, ...after] = splitPlaceholders(source.trim())
  if (inside === undefined) return before
  if (before === '' && after.length === 1 && after[0] === '') return inside
  throw new TemplateFault('this must be exactly one placeholder', keepInside)
}

function parseText(text: string, resolve: Rename): Template {
  const parts = splitPlaceholders(text)
  const [before, inside = '', after] = parts
  if (parts.length === 3 && before === '' && after === '')
    return { expression: parseExpression(inside, resolve) }
  const parsed = parts.map((part, i) => {
    if (i % 2 === 0) return part
    const expression = parseExpression(part, resolve)
    if ('path' in expression) return expression.path
    throw new TemplateFault('a placeholder inside text must be a plain path', keepInside)
  })
  return { text: parsed.filter((part) => part !== '') }
}

function isLiteral(template: Template): template is { literal: Json } {
  return 'literal' in template
}

export function listOf(items: Template[]): Template {
  return items.every(isLiteral) ? { literal: items.map(({ literal }) => literal) } : { list: items }
}

export function mapOf(fields: Record<string, Template>): Template {
  if (!Object.values(fields).every(isLiteral)) return { map: fields }
  return { literal: mapValues(fields, (field) => literalOf(field) ?? null) }
}

/** The reverse of `mapOf`. */
export function fieldsOf(template: Template | undefined): Record<string, Template> {
  if (template && 'map' in template) return template.map
  const value = literalOf(template)
  return isJsonObject(value) ? mapValues(value, (literal) => ({ literal })) : {}
}

export function literalOf(template: Template | undefined): Json | undefined {
  return template && isLiteral(template) ? template.literal : undefined
}

/** The path of a template that is one placeholder, with no condition and no text around it. */
export function solePathOf(template: Template | undefined): ValuePath | undefined {
  return template && 'expression' in template && 'path' in template.expression
    ? template.expression.path
    : undefined
}

/** The part at `path`, unless that lies inside a literal or a placeholder. */
export function templateAt(template: Template | undefined, [key, ...rest]: KeyPath): Template | undefined {
  if (!template || key === undefined) return template
  if ('list' in template) return templateAt(template.list[Number(key)], rest)
  return 'map' in template ? templateAt(template.map[key], rest) : undefined
}
