import { AgentctlError } from '../kernel/errors.js'
import { isJsonNumber, type Json, jsonEqual, type JsonObject, jsonType, valueAt } from '../kernel/json.js'
import type { Plan } from '../kernel/plan.js'
import type { Expression } from '../kernel/template.js'
import { suggestion } from '../text/suggest.js'
import { BOOLEAN_HINT, fitBooleans } from './booleans.js'

/** A value from the caller that the workflow would ignore or misread. */
export interface Slip {
  message: string
  help?: string
  /** The value does nothing, so a run that began with it can go on. */
  isInert?: boolean
  /** The workflow has no use for the name. Another file of the run may. */
  isUnknown?: true
}

/** The inputs as the run takes them, and what is wrong with them. `read` are the names that templates read. */
export function screenInputs(plan: Plan, read: Iterable<string>, given: JsonObject) {
  const known = new Set([...Object.keys(plan.inputs), ...read])
  const { values: inputs, misfits } = fitBooleans(plan.inputs, given, 'inputs')
  const slips: Slip[] = [
    ...Object.keys(given).flatMap((name) => (known.has(name) ? [] : unknownName('input', name, known))),
    ...misfits.map(({ message, value }) => ({
      message,
      help: BOOLEAN_HINT,
      isInert: value === null || value === '',
    })),
    ...mistypedInputs(plan, inputs),
  ]
  return { inputs, slips }
}

export function unknownName(
  noun: 'input' | 'variable',
  name: string,
  known: ReadonlySet<string>,
  nobodyUses = 'the workflow neither declares nor reads',
): Slip {
  // Anything but a name may be a stray line of a secret.
  const shown = /^[\w.-]{1,60}$/.test(name) ? `the ${noun} "${name}"` : `one ${noun}, whose name is no word`
  const [outer = ''] = name.split('.')
  const help = known.has(outer)
    ? `give "${outer}" as a whole map`
    : (suggestion(name, known) ??
      `remove it, or declare it under spec.${noun === 'input' ? 'inputs' : 'vars'}`)
  return { message: `${nobodyUses} ${shown}`, help, isInert: true, isUnknown: true }
}

/** `version: 1.10` is a number, so `when: inputs.version == '1.10'` would silently never hold. */
function mistypedInputs({ tasks }: Plan, inputs: JsonObject): Slip[] {
  const compared = new Map<string, Json[]>()
  for (const when of new Set(tasks.map((task) => task.when))) {
    for (const { left, right } of when ? comparisonsIn(when.expression) : []) {
      const name = left.join('.')
      if (left[0] === 'inputs') compared.set(name, [...(compared.get(name) ?? []), right])
    }
  }
  return [...compared].flatMap(([name, literals]) => {
    const value = valueAt({ inputs }, name.split('.'))
    if (value === undefined || literals.some((literal) => jsonEqual(literal, value))) return []
    const twin = literals.find(
      (literal) => textOf(literal) !== undefined && textOf(literal) === textOf(value),
    )
    if (twin === undefined) return []
    return {
      message: `${name} is a ${jsonType(value)}, and a condition compares it with a ${jsonType(twin)} that reads the same`,
      help: 'write both in quotes, or neither',
    }
  })
}

function textOf(value: Json): string | undefined {
  if (typeof value === 'string') return value
  return typeof value === 'boolean' || isJsonNumber(value) ? String(value) : undefined
}

function comparisonsIn(node: Expression): Extract<Expression, { left: unknown }>[] {
  if ('left' in node) return [node]
  if ('path' in node) return []
  return ('not' in node ? [node.not] : 'and' in node ? node.and : node.or).flatMap(comparisonsIn)
}

export function refuseSlips(slips: readonly Slip[]): void {
  if (slips.length > 0) throw refusalOf(slips)
}

/** A job's re-run cannot change its inputs, so the inert slips stop only a run that has yet to begin. */
export function refusalOfNewRun(slips: readonly Slip[]): AgentctlError | undefined {
  if (slips.some(({ isInert }) => !isInert)) throw refusalOf(slips)
  return slips.length > 0 ? refusalOf(slips) : undefined
}

const MOST_SHOWN = 5

function refusalOf(slips: readonly Slip[]): AgentctlError {
  const shown = slips
    .slice(0, MOST_SHOWN)
    .map(({ message, help }) => (help ? `${message} (${help})` : message))
  if (slips.length > MOST_SHOWN) shown.push(`and ${slips.length - MOST_SHOWN} more`)
  return new AgentctlError('usage', shown.join('; '))
}
