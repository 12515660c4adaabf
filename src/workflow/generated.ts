// A generator in `vars` becomes a placeholder for a value that the engine draws.
import { type Json, mapValues, isJsonObject } from '../kernel/json.js'
import { OperationError } from '../kernel/operation-error.js'
import type { KeyPath, Origin } from '../kernel/source.js'
import type { Template, ValuePath } from '../kernel/template.js'
import { Generators, generatorToken } from '../matching/generators.js'
import { formatPath } from '../schema/violations.js'
import { namesCredential } from '../secrets/names.js'
import { at, type Faults } from './faults.js'
import { listOf, mapOf } from './templates.js'

/** One token in one text of a variable. */
export interface Generator {
  /** The file, the scope and the path of that text. No other text in the run has the same. */
  place: string
  /** Such as `vars.user.email`. */
  name: string
  token: string
  isSecret: boolean
}

/** No file can spell this root. */
const ROOT = 'generated'

export function generatorAt([root, place = '', name = '', token = '', secret]: ValuePath):
  Generator | undefined {
  return root === ROOT ? { place, name, token, isSecret: secret !== undefined } : undefined
}

/** The template of the variable `name`, with its generator tokens as placeholders. */
export function withGenerators(
  variable: Template,
  name: string,
  scope: string,
  origin: Origin,
  faults: Faults,
) {
  function convert(template: Template, keys: KeyPath): Template {
    if ('expression' in template) return template
    if ('list' in template) return listOf(template.list.map((item, i) => convert(item, [...keys, i])))
    if ('map' in template) return mapOf(mapValues(template.map, (item, key) => convert(item, [...keys, key])))
    const opened = 'text' in template ? template : openedUp(template.literal)
    if (!opened) return template
    if (!('text' in opened)) return convert(opened, keys)
    const text = opened.text.flatMap((part) => (typeof part === 'string' ? split(part, keys) : [part]))
    return text.every((part) => typeof part === 'string') ? { literal: text.join('') } : { text }
  }

  function split(text: string, keys: KeyPath): (string | ValuePath)[] {
    const label = formatPath(['vars', name, ...keys])
    const secret = [name, ...keys].some((key) => namesCredential(String(key))) ? ['secret'] : []
    const parts = text.split(new RegExp(`(${generatorToken.source})`)).map((part, i) => {
      const isToken = i % 2 === 1
      const sample = isToken ? sampleOf(part, at(origin, ...keys), faults) : part
      const isDrawn = sample !== part && !part.startsWith('{{raw:')
      return isDrawn ? [ROOT, `${origin.file} ${scope} ${label}`, label, part, ...secret] : sample
    })
    return parts.filter((part) => part !== '')
  }

  return convert(variable, [])
}

/** A literal as a template one level deep, unless it cannot hold a token. */
function openedUp(value: Json): Exclude<Template, { literal: Json }> | undefined {
  if (typeof value === 'string') return value.includes('{{') ? { text: [value] } : undefined
  if (Array.isArray(value)) return { list: value.map((literal) => ({ literal })) }
  return isJsonObject(value) ? { map: mapValues(value, (literal) => ({ literal })) } : undefined
}

/** As in a body, a token that resembles no generator is text, and a slip of one is a fault. */
function sampleOf(token: string, origin: Origin, faults: Faults): string {
  try {
    return new Generators().valueOf(token, 'content')
  } catch (error) {
    if (!(error instanceof OperationError)) throw error
    faults.error('invalid_template', origin, error.message, error.details.hint)
    return token
  }
}
