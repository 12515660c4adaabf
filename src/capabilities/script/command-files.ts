// The files through which a step of a GitHub job hands values to later steps.
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { unlessMissing } from '../../store/disk.js'
import { scriptsSay } from '../process/named-scripts.js'
import { EXPORT_FILES, type Script } from './script.js'

/** Empty files in place of the runner's, so that what is written there can be recorded. */
export function lendCommandFiles({ env, folder }: Script) {
  const own = mkdtempSync(join(folder, 'files-'))
  const names = [...EXPORT_FILES, 'GITHUB_STATE'].filter((name) => env[name])
  for (const name of names) writeFileSync(join(own, name), '')
  const textOf = (name: string) => unlessMissing(() => readFileSync(join(own, name), 'utf8')) ?? ''
  return {
    variables: Object.fromEntries(names.map((name) => [name, join(own, name)])),
    read: () =>
      Object.fromEntries(
        EXPORT_FILES.map((name) => [name, textOf(name)] as const).filter(([, text]) => text),
      ),
  }
}

export function namesCommandFile({ words, env }: Script, workingDirectory: string): boolean {
  return scriptsSay(new RegExp(EXPORT_FILES.join('|')), words, env, {
    cwd: workingDirectory,
    workingDirectory,
  })
}

/** Lines of `NAME=value`, and blocks from `NAME<<END` to `END`. It throws where the runner would fail the step. */
export function pairsIn(text: string): Record<string, string> {
  const lines = text.split(/\r?\n/)
  const pairs = new Map<string, string>()
  for (let index = 0; index < lines.length; index++) {
    if (lines[index] === '') continue
    const [, name, sign, rest = ''] = /^([^=]+?)(=|<<)(.*)$/s.exec(lines[index] ?? '') ?? []
    if (name === undefined) throw new Error(`line ${index + 1} is neither NAME=value nor NAME<<END`)
    const end = sign === '=' ? index : lines.indexOf(rest, index + 1)
    if (end < 0) throw new Error(`the value that starts in line ${index + 1} has no end`)
    pairs.set(name, sign === '=' ? rest : lines.slice(index + 1, end).join('\n'))
    index = end
  }
  return Object.fromEntries(pairs)
}
