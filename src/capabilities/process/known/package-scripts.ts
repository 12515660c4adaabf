import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isJsonObject, parseJson, valueAt } from '../../../kernel/json.js'

export function packageScriptsIn(folder: string): [name: string, command: string][] {
  try {
    const manifest = parseJson(new TextDecoder().decode(readFileSync(join(folder, 'package.json'))))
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
