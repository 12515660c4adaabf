import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isJsonObject, parseJson } from '../../../kernel/json.js'

/** Publishing makes no refs by itself, but it runs the package's scripts, and `postpublish` is where people tag. */
export function publishMayMakeRefs(folder: string): boolean {
  try {
    const manifest = parseJson(readFileSync(join(folder, 'package.json'), 'utf8'))
    const scripts = isJsonObject(manifest) && isJsonObject(manifest.scripts) ? manifest.scripts : {}
    return Object.entries(scripts).some(
      ([name, script]) =>
        /^(?:post)?publish$/.test(name) ||
        (/^(?:prepublishOnly|prepare|prepack|postpack)$/.test(name) &&
          typeof script === 'string' &&
          /\bgit (?:tag|commit)\b/.test(script)),
    )
  } catch {
    // Without a manifest, it publishes an archive or a folder that its arguments name.
    return false
  }
}
