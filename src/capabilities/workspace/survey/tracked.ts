import type { Checkout } from './checkout.js'

/** What git knows of the paths below a folder. */
export interface Tracked {
  files: Set<string>
  folders: Set<string>
  /** The files that may differ from the commit. */
  changed: Set<string>
}

export const nothingTracked: Tracked = { files: new Set(), folders: new Set(), changed: new Set() }

export async function trackedIn(checkout: Checkout): Promise<Tracked> {
  const [index, status] = await Promise.all([
    checkout.lines(['ls-files', '-z', '-v']),
    checkout.lines([
      ...['status', '-z', '--porcelain', '--no-renames'],
      ...['--untracked-files=no', '--ignore-submodules=all', '--', '.'],
    ]),
  ])
  if (!index || !status) return nothingTracked
  const changed = new Set(status.map((line) => line.slice('XY '.length + checkout.prefix.length)))
  const tracked = { files: new Set<string>(), folders: new Set<string>(), changed }
  for (const line of index) {
    const path = line.slice('H '.length)
    tracked.files.add(path)
    // A small letter marks a file that git was told to assume unchanged.
    if (line.startsWith('h')) changed.add(path)
    for (let end = path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1)) {
      const folder = path.slice(0, end)
      if (tracked.folders.has(folder)) break
      tracked.folders.add(folder)
    }
  }
  return tracked
}
