import { fitting } from './bounds.js'
import { relativePath, type Selection, trackedFiles } from './paths.js'
import { repoKind } from './repo-kind.js'

const MOST_FOLDERS = 100

export const list = repoKind<Selection & { offset?: number; limit?: number }>(
  ({ path = '.' }) => `list ${path}`,
  async ({ offset = 0, limit = 200, ...selection }, repo) => {
    const all = await trackedFiles(selection, repo)
    const files = fitting(all.slice(offset, offset + limit), (file) => file.length)
    const next = offset + files.length
    const rest = all.slice(next)
    return {
      files,
      total: all.length,
      folders: largestFolders(rest, relativePath(selection.path)),
      leftOut:
        rest.length > 0
          ? `${rest.length} more files. "folders" counts them in the largest folders. Give one as path, or go on with offset ${next}.`
          : null,
    }
  },
)

/** The first page of a large repository may be all one folder, so this shows what else there is. */
function largestFolders(files: string[], start: string): Record<string, number> {
  const counts = new Map<string, number>()
  for (const file of files) {
    const folder = file.slice(0, file.indexOf('/', start.length + 1) + 1)
    if (folder) counts.set(folder, (counts.get(folder) ?? 0) + 1)
  }
  return Object.fromEntries([...counts].sort(([, one], [, other]) => other - one).slice(0, MOST_FOLDERS))
}
