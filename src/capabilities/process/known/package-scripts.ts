import { join } from 'node:path'
import { isJsonObject, parseJson, valueAt } from '../../../kernel/json.js'
import { readTextFile } from '../../../text/files.js'

const LARGEST_MANIFEST_MEBIBYTES = 16

export function packageScriptsIn(folder: string): [name: string, command: string][] {
  try {
    const manifest = parseJson(readTextFile(join(folder, 'package.json'), LARGEST_MANIFEST_MEBIBYTES))
    const scripts = valueAt(manifest, ['scripts'])
    return Object.entries(isJsonObject(scripts) ? scripts : {}).map(([name, command]) => [
      name,
      typeof command === 'string' ? command : '',
    ])
  } catch {
    // Without a manifest, a command works on an archive or a folder that its arguments name.
    return []
  }
}

/** Publishing makes no refs by itself, but it runs the package's scripts, and `postpublish` is where people tag. */
export function publishMayMakeRefs(folder: string): boolean {
  return packageScriptsIn(folder).some(
    ([name, command]) =>
      /^(?:post)?publish$/.test(name) ||
      (/^(?:prepublishOnly|prepare|prepack|postpack)$/.test(name) && /\bgit (?:tag|commit)\b/.test(command)),
  )
}
