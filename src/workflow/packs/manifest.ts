import valid from 'semver/functions/valid.js'
import { fileDigestOf } from '../../kernel/digest.js'
import { isJsonObject, type Json } from '../../kernel/json.js'
import { decodeText, unreadableMessage } from '../../text/files.js'
import { parseYaml } from '../../yaml/document.js'
import type { Faults } from '../faults.js'
import { readShape } from '../shape.js'
import type { ItemsSyntax, PackSyntax } from '../syntax.js'
import { schemas } from './pack.schema.js'
import validators from './pack.validators.cjs'
import { FORMAT_LEVEL, mismatchOf } from './versions.js'

export const MANIFEST_MEBIBYTES = 1
export const FILE_MEBIBYTES = 16

export interface Manifest extends Omit<ItemsSyntax, 'subworkflows'> {
  name: string
  version: string
  agentctl: string
  dependencies: Record<string, Omit<PackSyntax, 'name'>>
  workflows: ItemsSyntax['subworkflows']
  files: Record<string, string>
}

/** How the content differs from what `expected` pins, if it does. */
export function changeOf(bytes: Uint8Array, expected: string): string | undefined {
  const actual = fileDigestOf(bytes)
  if (actual === expected) return undefined
  const withLf = Buffer.from(Buffer.from(bytes).toString('latin1').replaceAll('\r\n', '\n'), 'latin1')
  if (fileDigestOf(withLf) !== expected) return `its digest is ${actual}, not ${expected}`
  return 'its line ends were turned into CRLF, which "-text" in .gitattributes prevents'
}

/** Throws with every fault of the manifest. */
export function readManifest(bytes: Uint8Array, file: string, faults: Faults): Manifest {
  const manifest = readPackFile('manifest', bytes, file, faults) as Manifest
  if (valid(manifest.version) !== manifest.version.replace(/\+.*/, ''))
    faults.invalid({ file, path: ['version'] }, `"${manifest.version}" is not a version, such as 1.2.0`)
  const mismatch = mismatchOf("this agentctl's format level", FORMAT_LEVEL, manifest.agentctl)
  if (mismatch) faults.error('unsupported_version', { file, path: ['agentctl'] }, mismatch)
  faults.throwIfAny()
  return manifest
}

export function readPackFile(
  kind: keyof typeof schemas,
  bytes: Uint8Array,
  file: string,
  faults: Faults,
): unknown {
  const origin = { file, path: [] }
  const yaml = parseYaml(textOf(bytes, file, faults), file)
  faults.documents.set(file, yaml)
  const written: Json = yaml.value
  if (!isJsonObject(written))
    faults.fatal('schema_violation', origin, `this is not a pack ${kind}: it holds no map`)
  const value = readShape({ schema: schemas[kind], validate: validators[kind] }, written, origin, faults)
  faults.throwIfAny()
  return value
}

function textOf(bytes: Uint8Array, file: string, faults: Faults): string {
  try {
    return decodeText(bytes)
  } catch (error) {
    return faults.fatal('schema_violation', { file, path: [] }, unreadableMessage(file, error))
  }
}
