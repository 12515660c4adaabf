import { win32 } from 'node:path'
import type { CapabilityDescriptor } from '../kernel/capability.js'
import { isJsonObject, type Json, type JsonObject, stringifyJson, valueAt } from '../kernel/json.js'
import type { SecretReference } from '../kernel/policy.js'
import type { JsonSchema } from '../kernel/schema.js'
import type { Origin } from '../kernel/source.js'
import type { CompilerInput } from './compiler-input.js'
import { schemas } from './document.schema.js'
import validators from './document.validators.cjs'
import { at } from './faults.js'
import { VARIABLE_NAME } from './schema/fields.js'
import { readShape } from './shape.js'
import { OPEN } from './templates.js'

const code = 'invalid_secret_reference'
const sources = ['env', 'file', 'process']
const forms = 'write {env: NAME}, {file: PATH} or {process: {command: NAME}}'

/** Among values that may also be data, only these are meant as references. */
export function looksLikeReference(value: Json): boolean {
  if (!isJsonObject(value)) return false
  const keys = Object.keys(value)
  return keys.length === 1 && keys.every((key) => sources.includes(key))
}

/** How to send a map that only looks like a reference. */
export const asData = 'put the map under "vars", and write ${{ vars.NAME }} in its place'

/** Whether a key of `with` takes any value, as a request's `body` does. */
export function holdsData({ inputSchema, secretValues }: CapabilityDescriptor, key: string): boolean {
  return secretValues?.includes(key) === true && typeAt(inputSchema, key) === undefined
}

export function typeAt(inputSchema: JsonSchema, key: string): Json | undefined {
  return valueAt(inputSchema as JsonObject, ['properties', key, 'type'])
}

/** In a body, a map that could not be a reference is data: `{env: {tier: 1}}`, `{file: '${{ inputs.name }}'}`. */
export function isReferenceAmongData(value: Json): boolean {
  if (!isJsonObject(value) || !looksLikeReference(value) || stringifyJson(value).includes(OPEN)) return false
  const { env, file } = value
  if (typeof env === 'string') return new RegExp(VARIABLE_NAME).test(env)
  return typeof file === 'string' || namesProcess(value)
}

/** At any depth, and also where it would be refused or read as data: a doubt must count against a pack. */
export function holdsProcessReference(value: Json): boolean {
  if (typeof value !== 'object' || value === null) return false
  return namesProcess(value) || Object.values(value).some(holdsProcessReference)
}

function namesProcess(value: Json): boolean {
  return valueAt(value, ['process', 'command']) !== undefined
}

export function readReference(
  written: Json,
  origin: Origin,
  { faults, spec, origin: specOrigin }: CompilerInput,
  { mayBeData = false } = {},
): SecretReference | undefined {
  const orData = mayBeData ? `; if this is data and no secret reference, ${asData}` : ''
  const before = faults.errorCount
  if (!isJsonObject(written) || Object.keys(written).length !== 1) {
    faults.error(code, origin, 'this must be a secret reference with one source', forms)
    return undefined
  }
  if (stringifyJson(written).includes(OPEN)) {
    faults.error(code, origin, 'a secret reference cannot hold a placeholder', 'spell out its source')
    return undefined
  }
  const shape = { schema: schemas.secretReference, validate: validators.secretReference, code } as const
  const reference = readShape(shape, written, origin, faults) as SecretReference
  if (faults.errorCount > before) return undefined
  if (faults.isLost(at(specOrigin, 'policy'))) return reference

  if ('file' in reference && spec.policy.secretFileRoots.length === 0) {
    faults.error(
      code,
      origin,
      'no folder may hold secret files',
      `list its folder in policy.secretFileRoots${orData}`,
    )
  }
  // The Windows rules take both kinds of slash.
  const program = 'process' in reference ? win32.basename(reference.process.command) : undefined
  if (program !== undefined && !spec.policy.secretProcessAllowlist.includes(program)) {
    faults.error(
      code,
      origin,
      `"${program}" may not supply secrets`,
      `add it to policy.secretProcessAllowlist${orData}`,
    )
  }
  return reference
}

export function readReferences(
  written: JsonObject,
  origin: Origin,
  input: CompilerInput,
): Record<string, SecretReference> {
  return Object.fromEntries(
    Object.entries(written).flatMap(([name, value]) => {
      const reference = readReference(value, at(origin, name), input)
      return reference ? [[name, reference] as const] : []
    }),
  )
}
