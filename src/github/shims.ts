import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const programs = { agentctl: 'agentctl.js', agctl: 'agctl.js', agt: 'agctl.js' }

/** Writes commands that start the bundled programs with this Node, so that a job needs none of its own. */
export function writeShims(folder: string, distFolder: string): void {
  mkdirSync(folder, { recursive: true })
  for (const [name, program] of Object.entries(programs)) {
    const words = [process.execPath, join(distFolder, program)]
    const forShell = words.map((word) => `'${word.replaceAll("'", String.raw`'\''`)}'`).join(' ')
    writeFileSync(join(folder, name), `#!/bin/sh\nexec ${forShell} "$@"\n`, { mode: 0o755 })
    if (process.platform !== 'win32') continue
    const forCmd = words.map((word) => `"${word.replaceAll('%', '%%')}"`).join(' ')
    writeFileSync(join(folder, `${name}.cmd`), `@${forCmd} %*\r\n`)
  }
}
