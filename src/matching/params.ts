import type { Call } from '../kernel/call.js'
import {
  isJsonObject,
  type Json,
  type JsonObject,
  mapValues,
  stringifyJson,
  valueAt,
} from '../kernel/json.js'
import { configError, type OperationError } from '../kernel/operation-error.js'
import { didYouMean } from '../text/suggest.js'
import { type Braces, escapeHint, type Generators, generatorToken } from './generators.js'

/** Text on the command line, and any JSON value in a task. */
export type Params = Readonly<JsonObject>

export interface Bindings {
  params?: Params
  generators: Generators
  braces?: Braces
}

/** A generator token, or `{name}` with the name in group 1. `\p{L}` belongs to a regular expression. */
export const placeholder = new RegExp(
  String.raw`${generatorToken.source}|(?<!\\[pPx])\{([A-Za-z_]\w*)\}`,
  'g',
)

export function missingParam(name: string, params: Params, hint?: string): OperationError {
  const closest = didYouMean(name, Object.keys(params))
  return configError(`the parameter "${name}" has no value`, {
    at: 'params',
    detail: { param: name },
    hint: closest ? `"${closest}" is given: did you mean "${name}"?` : hint,
  })
}

/**
 * A param that nothing reads would leave the call wider than its author meant it. A record that one placeholder
 * gives as the params, such as a response's body, may have fields to spare.
 */
export function refuseUnusedParams(
  params: Params | undefined,
  used: readonly string[],
  reader: string,
  call?: Call,
): void {
  const written = call && 'map' in call.input ? call.input.map.params : undefined
  if (written && 'expression' in written && used.length > 0) return
  const name = Object.keys(params ?? {}).find((given) => !used.includes(given))
  if (name === undefined) return
  throw configError(`the parameter "${name}" is not used by ${reader}`, {
    at: 'params',
    detail: { param: name },
    hint: `Remove it, or add a placeholder for it.${used.length > 0 ? ` In use: ${[...new Set(used)].join(', ')}.` : ''}`,
  })
}

/** Null counts as missing: a field that a service left empty must not become the text `null`. */
export function paramValue(name: string, params: Params = {}): Exclude<Json, null> {
  const value = Object.hasOwn(params, name) ? params[name] : undefined
  if (value === undefined) throw missingParam(name, params, escapeHint(`{${name}}`))
  if (value === null) throw missingParam(name, params)
  return value
}

/** A string as it is, and anything else as JSON. */
export function asText(value: Json): string {
  return typeof value === 'string' ? value : stringifyJson(value)
}

/** Replaces half characters, which neither a URL nor jq can carry. */
export function wellFormed(text: string): string {
  return Buffer.from(text).toString()
}

/** One pass, so a value is never searched for placeholders. `encode` makes it fit the place where it lands. */
export function fillText(
  template: string,
  { params, generators, braces }: Bindings,
  encode: (value: string) => string = (value) => value,
): string {
  return template.replace(placeholder, (token, name: string | undefined) =>
    name === undefined ? generators.valueOf(token, braces) : encode(asText(paramValue(name, params))),
  )
}

/** Converts string values at any depth, and never keys. */
export function mapStrings(value: Json, convert: (text: string) => Json): Json {
  if (typeof value === 'string') return convert(value)
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, convert))
  return isJsonObject(value) ? mapValues(value, (item) => mapStrings(item, convert)) : value
}

/** `given` merges over the template. A placeholder in a part that it replaces needs no value. */
export function overTemplate(template: Json | undefined, given: Json | undefined, bindings: Bindings): Json {
  if (given === undefined) return mapStrings(template ?? null, (text) => fillText(text, bindings))
  if (!isJsonObject(template) || !isJsonObject(given)) return given
  return mapValues({ ...template, ...given }, (_, key) =>
    overTemplate(valueAt(template, [key]), valueAt(given, [key]), bindings),
  )
}

export function stringsIn(value: Json | undefined): string[] {
  if (typeof value === 'string') return [value]
  if (Array.isArray(value)) return value.flatMap(stringsIn)
  return isJsonObject(value) ? Object.values(value).flatMap(stringsIn) : []
}

/** The `{name}` placeholders in any string of `value`, sorted. */
export function paramNames(value: Json | undefined): string[] {
  const matches = stringsIn(value).flatMap((text) => [...text.matchAll(placeholder)])
  return [...new Set(matches.flatMap(([, name]) => name ?? []))].sort()
}
