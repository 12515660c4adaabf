import { resolve } from 'node:path'
import { stringify } from 'yaml'
import { fileDigestOf } from '../../../kernel/digest.js'
import { AgentctlError } from '../../../kernel/errors.js'
import { displayPath, readFileBytes, readTextFile, unreadableMessage } from '../../../text/files.js'
import { plural } from '../../../text/plural.js'
import { Faults } from '../../../workflow/faults.js'
import { beginCompilation } from '../../../workflow/load.js'
import { currentPacks, lockedPacks, lockPathOf } from '../../../workflow/packs/loading.js'
import { lockOf } from '../../../workflow/packs/lock.js'
import { changeOf, MANIFEST_MEBIBYTES, readManifest } from '../../../workflow/packs/manifest.js'
import type { Handler } from '../command.js'
import type { Invocation } from '../invocation.js'
import { loadOptionsOf } from '../source.js'
import { writeUserFile } from '../user-files.js'

export const inspect: Handler = (invocation) => {
  const path = invocation.operand('MANIFEST')
  const bytes = manifestBytes(path)
  const manifest = readManifest(bytes, path, new Faults(path))
  const sections = (['dependencies', 'actions', 'agents', 'tools', 'workflows', 'files'] as const).flatMap(
    (key) => {
      const names = Object.keys(manifest[key])
      return names.length > 0 ? [`${key}: ${names.join(', ')}`] : []
    },
  )
  const text = [
    `${manifest.name} ${manifest.version}`,
    `integrity: ${fileDigestOf(bytes)}`,
    ...sections,
  ].join('\n')
  return { kind: 'PackInspection', data: manifest, text }
}

export const verify: Handler = (invocation) => {
  const path = invocation.operand('MANIFEST')
  const integrity = invocation.required('integrity')
  const change = changeOf(manifestBytes(path), integrity)
  if (change) throw new AgentctlError('usage', `${path} does not match: ${change}`)
  return {
    kind: 'PackVerification',
    data: { path, integrity, valid: true },
    text: `${path} matches ${integrity}`,
  }
}

export const lock: Handler = async (invocation) => {
  const { updated, text, diagnostics, ...data } = await writeLock(invocation)
  return { kind: 'PackLock', data, text, diagnostics }
}

export const update: Handler = async (invocation) => {
  const { text, diagnostics, ...data } = await writeLock(invocation)
  return { kind: 'PackLockUpdate', data, text, diagnostics }
}

export const verifyLock: Handler = async (invocation) => {
  const { compilation, options, path } = open(invocation)
  const packs = await lockedPacks(compilation, { ...options, locked: true })
  const diagnostics = compilation.faults.diagnostics()
  const warnings = diagnostics.map(({ message }) => message)
  return {
    kind: 'PackLockVerification',
    data: { path, valid: true, packs: packs.length, warnings },
    text: `${path} matches ${plural(packs.length, 'pack')}`,
    diagnostics,
  }
}

async function writeLock(invocation: Invocation) {
  const { compilation, options, path } = open(invocation)
  const [only] = invocation.list('pack')
  if (only !== undefined && !compilation.spec.packs.some(({ name }) => name === only))
    invocation.refuse(`${only} is not in the workflow's spec.packs`)
  const packs = await currentPacks(compilation, options)
  const lock = lockOf(packs.map(({ locked }) => locked))
  const content = stringify(lock, { lineWidth: 0, aliasDuplicateObjects: false })
  const updated = !holds(path, content)
  if (updated && options.locked) invocation.refuse(`${path} would change, which --locked forbids`)
  if (updated) await writeUserFile(path, content)
  const lines = lock.packs.map(({ name, version, trust }) => `  ${name} ${version}, ${trust.status}`)
  const text = [updated ? `Wrote ${path}` : `${path} is up to date`, ...lines].join('\n')
  return { path, updated, lock, text, diagnostics: compilation.faults.diagnostics() }
}

/** A lock that cannot be read is one to replace. */
function holds(path: string, content: string): boolean {
  try {
    return readTextFile(path, 1) === content
  } catch {
    return false
  }
}

function open(invocation: Invocation) {
  const { options } = loadOptionsOf(invocation)
  const { compilation } = beginCompilation(resolve(invocation.operand('FILE')), options)
  return { compilation, options, path: displayPath(process.cwd(), lockPathOf(compilation)) }
}

function manifestBytes(path: string): Uint8Array {
  try {
    return readFileBytes(path, MANIFEST_MEBIBYTES)
  } catch (cause) {
    throw new AgentctlError('usage', unreadableMessage(path, cause), { cause })
  }
}
