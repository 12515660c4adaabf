import { posix } from 'node:path'
import picomatch from 'picomatch'
import { imageOfEntry, isRefEntry, type Reads } from '../kernel/workspace.js'

/**
 * The entries that globs name, from the working directory. A folder covers what is below it, and `!GLOB` takes
 * entries out again. Refs count only under `.git`, and an image only as `image NAME`, so `**` means the files.
 */
export function readsOfGlobs(globs: string[]): Reads {
  const images = globs.flatMap((glob) => imageOfEntry(glob) ?? [])
  const ofPaths = globs.filter((glob) => glob !== '' && imageOfEntry(glob) === undefined)
  const isExclusion = (glob: string) => /^![^(]/.test(glob)
  const wanted = ofPaths.filter((glob) => !isExclusion(glob)).map(matcherOf)
  const excluded = ofPaths.filter(isExclusion).map((glob) => matcherOf(glob.slice(1)))
  if (wanted.length === 0 && excluded.length > 0) wanted.push(matcherOf('.'))
  return {
    names(entry) {
      const image = imageOfEntry(entry)
      if (image !== undefined) return images.includes(image)
      return wanted.some((matches) => matches(entry)) && !excluded.some((matches) => matches(entry))
    },
    ...(images.length > 0 && { images }),
  }
}

function matcherOf(written: string): (entry: string) => boolean {
  const glob = posix.normalize(written).replace(/(?<=.)\/$/, '')
  if (glob === '.') return (entry) => !isRefEntry(entry)
  const meansRefs = isRefEntry(`${glob}/`)
  const matches = picomatch(glob, { dot: true })
  return (entry) => {
    if (isRefEntry(entry) !== meansRefs) return false
    for (let path = entry; path !== '.' && path !== '/'; path = posix.dirname(path)) {
      if (matches(path)) return true
    }
    return false
  }
}
