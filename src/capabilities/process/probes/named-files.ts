import { createHash } from 'node:crypto'
import { createReadStream, existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { glob } from 'tinyglobby'

/** gh and twine expand globs by themselves, where no shell has. */
export async function filesNamedBy(patterns: string[], cwd: string): Promise<string[]> {
  const matches = patterns.map(async (pattern) => {
    if (existsSync(resolve(cwd, pattern))) return [resolve(cwd, pattern)]
    const files = await glob(pattern, { cwd, absolute: true, expandDirectories: false })
    if (files.length === 0) throw new Error(`no file here matches ${pattern}`)
    return files.sort()
  })
  return (await Promise.all(matches)).flat()
}

export async function digestOfFile(path: string, algorithm: string): Promise<string> {
  const hash = createHash(algorithm)
  await pipeline(createReadStream(path), hash)
  return hash.digest('hex')
}
