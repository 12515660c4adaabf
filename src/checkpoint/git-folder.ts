import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** The `.git` of the checkout that `folder` is in, found without starting git. */
export function gitFolderOf(folder: string): string | undefined {
  const candidate = join(folder, '.git')
  if (existsSync(candidate)) return candidate
  return dirname(folder) === folder ? undefined : gitFolderOf(dirname(folder))
}
