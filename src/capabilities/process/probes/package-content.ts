import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join, posix } from 'node:path'
import { list } from 'tar'
import { sha256 } from '../../../kernel/digest.js'
import type { JsonObject } from '../../../kernel/json.js'
import { jsonIn, mapIn, textIn } from './lookout.js'

/** A package as it lies here, in a folder or in an archive. */
export interface LocalPackage {
  manifest: JsonObject
  folder?: string
  /** Files and folders that a published copy cannot lack, given that copy's manifest. */
  essentials(published: JsonObject): string[]
  /** The digest of one of its files, or `undefined` if it has no such file. */
  digestOf(path: string): Promise<string | undefined>
}

const manifestIn = (bytes: Buffer | undefined) => mapIn(jsonIn(String(bytes).replace(/^\uFEFF/, '')))

export async function packageAt(path: string): Promise<LocalPackage> {
  if (/\.(?:tgz|tar|tar\.gz)$/.test(path)) {
    const { digests, manifest } = await readArchive(path)
    return {
      manifest,
      essentials: () => [...digests.keys()],
      digestOf: (file) => Promise.resolve(digests.get(file)),
    }
  }
  return {
    manifest: manifestIn(await readFile(join(path, 'package.json'))),
    folder: path,
    // Each tool has its own rules for what else it packs.
    essentials: ({ main, files }) =>
      [main, files]
        .flat()
        .flatMap((entry) => textIn(entry) ?? [])
        .map((entry) => posix.join('.', entry).replace(/\/$/, ''))
        .filter((entry) => !entry.startsWith('.') && existsSync(join(path, entry))),
    digestOf: (file) => readFile(join(path, file)).then(sha256, () => undefined),
  }
}

/** The first file that only one of a published archive and the package here has, or that differs between them. */
export async function firstDifference(archive: string, local: LocalPackage): Promise<string | undefined> {
  const { digests, manifest } = await readArchive(archive)
  // The tools rewrite the manifest as they pack, and pnpm adds the workspace's licence.
  if (!needsTheSame(manifest, local.manifest)) return 'package.json'
  for (const [path, digest] of digests) {
    const own = await local.digestOf(path)
    if (own !== digest && path !== 'package.json' && (own || !/^LICEN[SC]E[^/]*$/i.test(path))) return path
  }
  const paths = [...digests.keys()]
  return local
    .essentials(manifest)
    .find((entry) => !digests.has(entry) && !paths.some((path) => path.startsWith(`${entry}/`)))
}

function needsTheSame(published: JsonObject, own: JsonObject): boolean {
  const needs = (manifest: JsonObject) => ({
    ...mapIn(manifest.peerDependencies),
    ...mapIn(manifest.dependencies),
    ...mapIn(manifest.optionalDependencies),
  })
  const [theirs, ours] = [needs(published), needs(own)]
  const isFilledIn = (name: string) => /^(?:workspace|catalog|jsr|patch):/.test(textIn(ours[name]) ?? '')
  return Object.keys({ ...theirs, ...ours }).every(
    (name) => theirs[name] === ours[name] || (name in theirs && isFilledIn(name)),
  )
}

async function readArchive(file: string) {
  const digests = new Map<string, string>()
  const manifestParts: Buffer[] = []
  await list({
    file,
    strict: true,
    onReadEntry(entry) {
      if (entry.type !== 'File') return
      const path = entry.path.replace(/^[^/]*\//, '')
      const hash = createHash('sha256')
      entry.on('data', (chunk: Buffer) => {
        hash.update(chunk)
        if (path === 'package.json') manifestParts.push(chunk)
      })
      entry.on('end', () => digests.set(path, hash.digest('hex')))
    },
  })
  return { digests, manifest: manifestIn(Buffer.concat(manifestParts)) }
}
