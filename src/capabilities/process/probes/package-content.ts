import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { list } from 'tar'
import type { JsonObject } from '../../../kernel/json.js'
import { jsonIn, mapIn } from './lookout.js'

/** A package as it lies here, in a folder or in an archive. */
export interface LocalPackage {
  manifest: JsonObject
  folder?: string
  /** The digest of one of its files, or `undefined` if it has no such file. */
  digestOf(path: string): Promise<string | undefined>
}

const digestOfBytes = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex')
const manifestIn = (bytes: Buffer | undefined) => mapIn(jsonIn(String(bytes).replace(/^\uFEFF/, '')))

export async function packageAt(path: string): Promise<LocalPackage> {
  if (/\.(?:tgz|tar|tar\.gz)$/.test(path)) {
    const { digests, manifest } = await readArchive(path)
    return { manifest, digestOf: (file) => Promise.resolve(digests.get(file)) }
  }
  return {
    manifest: manifestIn(await readFile(join(path, 'package.json'))),
    folder: path,
    digestOf: (file) => readFile(join(path, file)).then(digestOfBytes, () => undefined),
  }
}

/** The first file of a published archive that the package here lacks, or has with other content. */
export async function firstDifference(archive: string, local: LocalPackage): Promise<string | undefined> {
  const { digests, manifest } = await readArchive(archive)
  // The tools rewrite the manifest as they pack, and pnpm adds the workspace's licence.
  const needs = ({ dependencies }: JsonObject) => Object.keys(mapIn(dependencies)).sort().join()
  if (needs(manifest) !== needs(local.manifest)) return 'package.json'
  for (const [path, digest] of digests) {
    const own = await local.digestOf(path)
    if (own !== digest && path !== 'package.json' && (own || !/^LICEN[SC]E[^/]*$/i.test(path))) return path
  }
  return undefined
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
