import { join } from 'node:path'
import { digestOf, fileDigestOf } from '../../kernel/digest.js'
import type { Plan } from '../../kernel/plan.js'
import { displayPath } from '../../text/files.js'
import type { Compilation, LoadOptions } from '../compilation.js'
import { at } from '../faults.js'
import { Lock, LOCK_NAME } from './lock.js'
import { type Pack, PackResolver } from './resolver.js'
import { processesIn } from './trust.js'

export function lockPathOf({ source }: Compilation): string {
  return join(source.folder, LOCK_NAME)
}

/** The workflow's packs as they are now, whatever a lock file says. */
export function currentPacks(compilation: Compilation, options: LoadOptions, lock?: Lock): Promise<Pack[]> {
  // A part of `policy` or `packTrust` that was dropped for a fault would count as its default.
  compilation.faults.throwIfAny()
  return new PackResolver(compilation, options, lock).resolve()
}

/** The workflow's packs, which must be the ones in its lock file. */
export async function lockedPacks(compilation: Compilation, options: LoadOptions): Promise<Pack[]> {
  const { faults, spec } = compilation
  faults.throwIfAny()
  const origin = at(compilation.origin, 'packs')
  const path = lockPathOf(compilation)
  const update = `review the change, then run: agentctl packs update ${origin.file}`
  const lock = Lock.read(path, displayPath(options.workingDirectory, path), faults, update)
  if (lock) return currentPacks(compilation, options, lock)

  const missing = `there is no ${LOCK_NAME} beside this workflow`
  const help = `run: agentctl packs lock ${origin.file}`
  const pinsItself = spec.packs.every(({ source, signature }) => !source && !signature)
  if (options.locked === true || !pinsItself) faults.fatal('missing_reference', origin, missing, help)
  const packs = await currentPacks(compilation, options)
  // Nothing but a lock pins what a pack depends on.
  if (packs.some(({ manifest }) => Object.keys(manifest.dependencies).length > 0))
    faults.fatal('missing_reference', origin, missing, help)
  faults.warn('missing_reference', origin, missing, help)
  return packs
}

/** Adds the packs' items to the catalog, and returns what the plan keeps of the packs. */
export async function addPacks(
  compilation: Compilation,
  options: LoadOptions,
): Promise<Pick<Plan, 'sources' | 'packFiles'>> {
  const { catalog, files } = compilation
  const packs = await lockedPacks(compilation, options)
  for (const { manifest, file, files: listedFiles } of packs) {
    const source = { ...compilation.source, prefix: `${manifest.name}.`, trusted: false, listedFiles }
    for (const section of ['actions', 'agents', 'tools'] as const)
      catalog.add(section, manifest[section], { file, path: [section] }, source)
    catalog.add('subworkflows', manifest.workflows, { file, path: ['workflows'] }, source)
    files.captured.set(`pack ${manifest.name}`, digestOf(manifest))
  }
  const scripts = packs.flatMap(possibleScriptsOf)
  return {
    sources: Object.fromEntries(packs.map(({ file, text }) => [file, text])),
    ...(scripts.length > 0 && { packFiles: Object.fromEntries(scripts) }),
  }
}

/** Only a `path` pack is on the disk, and only a process reads its files after the compiler has. */
function possibleScriptsOf({ locked, manifest, file, files }: Pack): [file: string, integrity: string][] {
  const [process] = processesIn(manifest, { file, path: [] })
  if (!process || !('path' in locked.source)) return []
  return [...files.values()].map((listed) => [listed.file, fileDigestOf(listed.bytes)])
}
