// A lost runner leaves no record of what a command did, so what its scripts say is all there is to go by.
import { dirname, join, resolve } from 'node:path'
import type { Environment } from '../../kernel/capability.js'
import { isInside } from '../../kernel/is-inside.js'
import { readTextFile } from '../../text/files.js'
import { packageScriptsIn } from './known/package-scripts.js'
import { type Folders, pathsInWords } from './named-paths.js'

const MOST_SCRIPTS = 50
/** A larger file is a bundle, and nobody's own script. */
const LARGEST_SCRIPT_BYTES = 256 * 1024
const scriptName = /(?:\.(?:(?:ba|z)?sh|[cm]?[jt]s|py|rb|pl|ps1)|\bMakefile)$/

interface Script {
  words: string[]
  folder: string
}

/** Whether `pattern` is in the command, or in a script of the working directory that the command leads to. */
export function scriptsSay(pattern: RegExp, command: string[], env: Environment, folders: Folders): boolean {
  const scripts: Script[] = [{ words: command, folder: folders.cwd }]
  const seen = new Set<string>()
  const isNew = (name: string) => scripts.length < MOST_SCRIPTS && seen.size < seen.add(name).size
  for (const { words, folder } of scripts) {
    const text = words.join(' ').replaceAll('\\\n', ' ')
    if (pattern.test(text)) return true
    const names = new Set([...pathsInWords(words, env), ...text.split(/[\s"';&|()]+/)])
    if (names.has('make')) names.add('Makefile')
    for (const name of names) {
      if (!scriptName.test(name) && !name.includes('/')) continue
      // `"$(dirname "$0")/lib.sh"` leaves `/lib.sh`, which is beside the script.
      for (const path of [resolve(folders.cwd, name), join(folder, name)])
        if (isInside(folders.workingDirectory, path) && isNew(path)) scripts.push(...scriptAt(path))
    }
    if (!['npm', 'pnpm', 'yarn', 'bun'].some((manager) => names.has(manager))) continue
    for (const [name, line] of packageScriptsIn(folders.cwd)) {
      const isCalled = names.has(name) || names.has(name.replace(/^(?:pre|post)/, ''))
      if (isCalled && isNew(name)) scripts.push({ words: [line], folder: folders.cwd })
    }
  }
  return false
}

function scriptAt(path: string): Script[] {
  try {
    const text = readTextFile(path, LARGEST_SCRIPT_BYTES / 2 ** 20)
    if (!scriptName.test(path) && !text.startsWith('#!')) return []
    return [{ words: [text.replace(/^[ \t]*(?:#|\/\/).*/gm, '')], folder: dirname(path) }]
  } catch {
    // Most words name no text file.
    return []
  }
}
