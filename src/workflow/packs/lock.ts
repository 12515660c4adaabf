import { existsSync } from 'node:fs'
import { canonicalJson } from '../../kernel/json.js'
import type { Origin } from '../../kernel/source.js'
import { readFileBytes, unreadableMessage } from '../../text/files.js'
import { at, type Faults } from '../faults.js'
import type { PackSyntax } from '../syntax.js'
import { changeOf, readPackFile } from './manifest.js'
import { LOCK_VERSION } from './pack.schema.js'
import { type PackSource, sourceOf } from './source.js'
import type { Trust } from './trust.js'
import { FORMAT_LEVEL } from './versions.js'

export const LOCK_NAME = 'agentctl.pack.lock'

export interface LockedPack {
  name: string
  version: string
  source: PackSource
  integrity: string
  compatibility: string
  dependencies: Record<string, string>
  signature?: PackSyntax['signature']
  trust: Trust
}

export function lockOf(packs: LockedPack[]) {
  const sorted = packs.toSorted((left, right) => (left.name < right.name ? -1 : 1))
  return { apiVersion: LOCK_VERSION, agentctl: FORMAT_LEVEL, packs: sorted }
}

/** A lock file, held against each pack as it is read. The first difference is fatal. */
export class Lock {
  private readonly entries = new Map<string, { entry: LockedPack; origin: Origin }>()

  /** `help` says how to accept a change. */
  private constructor(
    private readonly faults: Faults,
    private readonly help: string,
  ) {}

  static read(path: string, file: string, faults: Faults, help: string): Lock | undefined {
    if (!existsSync(path)) return undefined
    const lock = new Lock(faults, help)
    const origin = { file, path: ['packs'] }
    let bytes
    try {
      bytes = readFileBytes(path, 1)
    } catch (error) {
      return faults.fatal('missing_reference', origin, unreadableMessage(file, error))
    }
    const { packs } = readPackFile('lock', bytes, file, faults) as { packs: LockedPack[] }
    for (const [i, entry] of packs.entries()) {
      if (lock.entries.has(entry.name)) lock.drift(at(origin, i), `${entry.name} is locked twice`)
      const source = sourceOf({ source: entry.source }, at(origin, i), faults)
      lock.entries.set(entry.name, { entry: { ...entry, source }, origin: at(origin, i) })
    }
    return lock
  }

  /** Before anything is fetched. */
  checkSource(name: string, source: PackSource, usedAt: Origin): void {
    const locked = this.entries.get(name)?.entry
    if (!locked) this.drift(usedAt, `the pack ${name} is not in ${LOCK_NAME}`)
    if (canonicalJson(locked.source) !== canonicalJson(source))
      this.drift(usedAt, `the source of the pack ${name} is not the one in ${LOCK_NAME}`)
  }

  /** Before the manifest is parsed. */
  checkContent(name: string, bytes: Uint8Array, usedAt: Origin): void {
    const change = changeOf(bytes, this.entries.get(name)?.entry.integrity ?? '')
    if (change) this.drift(usedAt, `the pack ${name} has changed since it was locked: ${change}`)
  }

  checkAll(packs: LockedPack[]): void {
    for (const [name, { entry, origin }] of this.entries) {
      const found = packs.find((pack) => pack.name === name)
      if (!found) this.drift(origin, `${name} is locked, and this workflow does not load it`)
      for (const key of ['version', 'compatibility', 'dependencies', 'signature', 'trust'] as const) {
        if (canonicalJson(entry[key]) !== canonicalJson(found[key]))
          this.drift(at(origin, key), `the pack ${name} now has the ${key} ${canonicalJson(found[key])}`)
      }
    }
  }

  private drift(origin: Origin, message: string): never {
    return this.faults.fatal('incompatible_state', origin, message, this.help)
  }
}
