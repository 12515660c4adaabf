// A contract's schemas, rewritten as plain JSON Schema 2020-12 for what a response may hold.
import { isJsonNumber, isJsonObject, type Json, type JsonObject } from '../../../kernel/json.js'
import { withSuggestion } from '../../../text/suggest.js'
import type { Part } from './part.js'

const typeNames = ['null', 'boolean', 'object', 'array', 'number', 'integer', 'string']
const words = (text: string) => new Set(text.split(' '))
const holdsSchema = words(
  'items contains not if then else additionalProperties propertyNames unevaluatedItems unevaluatedProperties',
)
const holdsSchemas = words('allOf anyOf oneOf prefixItems')
const namesSchemas = words('properties patternProperties dependentSchemas')
const holdsNumber = words(
  'minimum maximum multipleOf minLength maxLength minItems maxItems minContains maxContains minProperties maxProperties',
)
const bounds = { exclusiveMinimum: 'minimum', exclusiveMaximum: 'maximum' }

/** Contracts are written for many engines, and escape characters that the `u` flag allows no escape for. */
export function regExpOf(pattern: string): RegExp {
  try {
    return new RegExp(pattern, 'u')
  } catch {
    return new RegExp(pattern)
  }
}

export class Schemas {
  /** What each `$ref` of a rewritten schema stands for. */
  readonly referenced = new Map<string, JsonObject>()
  /** Where each rewritten schema is written. */
  readonly parts = new WeakMap<object, Part>()
  private readonly ids = new Map<string, string>()

  /** In OpenAPI 3.0, `nullable` counts, and nothing beside a `$ref` does. */
  constructor(private readonly isVersion30: boolean) {}

  /** Throws if it is broken. `unsent` names the properties that an enclosing schema makes write-only. */
  rewrite(part: Part, unsent: string[] = [], isBase = false): JsonObject {
    const schema = this.keywordsOf(part, unsent, isBase)
    this.parts.set(schema, part)
    const isNullable = this.isVersion30 && part.at('nullable').value === true && !part.at('$ref').exists
    return isNullable ? { if: { type: 'null' }, else: schema } : schema
  }

  private keywordsOf(part: Part, inherited: string[], isBase: boolean): JsonObject {
    if (typeof part.value === 'boolean') return part.value ? {} : { not: {} }
    if (!isJsonObject(part.value)) throw part.mustBe('a schema')
    const target = part.target()
    const schema: JsonObject = target ? { $ref: this.idOf(target, isBase) } : {}
    if (target && this.isVersion30) return schema
    const unsent = [...inherited, ...writeOnlyIn(part)]
    for (const [keyword, child] of part.entries()) {
      // A parent that lists its children is in each child's `allOf` too, and would be checked for ever.
      if (isBase && /^(?:one|any)Of$/.test(keyword) && part.at('discriminator').exists) continue
      const value = this.valueOf(keyword, child, unsent)
      if (value !== undefined) schema[keyword] = value
    }
    for (const [exclusive, inclusive] of Object.entries(bounds)) {
      const value = part.at(exclusive).exact
      const bound = value === true ? schema[inclusive] : value
      if (isJsonNumber(bound)) schema[exclusive] = bound
      else if (value !== undefined && typeof value !== 'boolean') throw part.at(exclusive).mustBe('a number')
    }
    return schema
  }

  /** Undefined for a keyword that checks nothing, such as `example`. */
  private valueOf(keyword: string, part: Part, unsent: string[]): Json | undefined {
    const { value } = part
    if (holdsSchema.has(keyword)) return typeof value === 'boolean' ? value : this.rewrite(part)
    if (holdsSchemas.has(keyword)) {
      if (part.items().length === 0) throw part.mustBe('a list of at least one schema')
      return part
        .items()
        .map((item) => this.rewrite(item, keyword === 'prefixItems' ? [] : unsent, keyword === 'allOf'))
    }
    if (namesSchemas.has(keyword)) {
      if (keyword === 'patternProperties') for (const [name, child] of part.entries()) patternOf(name, child)
      return Object.fromEntries(part.entries().map(([name, child]) => [name, this.propertyOf(child)]))
    }
    if (holdsNumber.has(keyword) && typeof value !== 'number') throw part.mustBe('a number')
    switch (keyword) {
      case 'type':
        return (Array.isArray(value) ? part.items() : [part]).map(typeOf)
      case 'required':
        return namesIn(part).filter((name) => !unsent.includes(name))
      case 'dependentRequired':
        return Object.fromEntries(part.entries().map(([name, names]) => [name, namesIn(names)]))
      case 'enum':
        if (part.items().length === 0) throw part.mustBe('a list of at least one value')
        return part.exact
      case 'pattern':
        return patternOf(textOf(part), part)
      case 'format':
        return textOf(part)
      case 'uniqueItems':
        if (typeof value !== 'boolean') throw part.mustBe('true or false')
        return value
      case '$dynamicRef':
        throw part.fault('"$dynamicRef" is not supported')
      default:
        return keyword === 'const' || holdsNumber.has(keyword) ? part.exact : undefined
    }
  }

  private propertyOf(part: Part): JsonObject {
    if (!isWriteOnly(part)) return this.rewrite(part)
    const never = { not: {}, writeOnly: true }
    this.parts.set(never, part)
    return never
  }

  private idOf(target: Part, isBase: boolean): string {
    const isVariant = target.resolved().at('discriminator').exists && isBase
    const key = `${target.identity} ${String(isVariant)}`
    const known = this.ids.get(key)
    if (known !== undefined) return known
    const id = `schema-${this.ids.size}`
    this.ids.set(key, id)
    this.referenced.set(id, this.rewrite(target, [], isVariant))
    return id
  }
}

/** A schema, with all that it refers to or is `allOf`. */
export function layersOf(schema: Part): Part[] {
  const layers = new Map([[schema.identity, schema]])
  for (const layer of layers.values())
    for (const next of [layer.target() ?? [], layer.at('allOf').items()].flat())
      layers.set(next.identity, next)
  return [...layers.values()]
}

/** The keyword, in the first layer that has it. */
export function keywordOf(schema: Part, keyword: string): Part {
  return (layersOf(schema).find((layer) => layer.at(keyword).exists) ?? schema).at(keyword)
}

export function propertiesOf(schema: Part): [name: string, schema: Part][] {
  return layersOf(schema).flatMap((layer) => layer.at('properties').entries())
}

function isWriteOnly(schema: Part): boolean {
  return keywordOf(schema, 'writeOnly').value === true
}

function writeOnlyIn(schema: Part): string[] {
  return propertiesOf(schema).flatMap(([name, property]) => (isWriteOnly(property) ? name : []))
}

function textOf(part: Part): string {
  if (part.text === undefined) throw part.mustBe('text')
  return part.text
}

function namesIn(part: Part): string[] {
  if (!Array.isArray(part.value)) throw part.mustBe('a list of names')
  return part.items().map(textOf)
}

function typeOf(part: Part): string {
  const name = part.value === null ? 'null' : textOf(part)
  if (typeNames.includes(name)) return name
  throw part.fault(withSuggestion(`"${name}" is not a type`, name, typeNames))
}

function patternOf(pattern: string, part: Part): string {
  try {
    regExpOf(pattern)
    return pattern
  } catch {
    throw part.fault(`"${pattern}" is not a regular expression that JavaScript reads`)
  }
}
