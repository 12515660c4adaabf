// A lost runner leaves no record of what a command did, so what its scripts say is all there is to go by.
import { dirname, join, resolve } from 'node:path'
import type { Environment } from '../../kernel/capability.js'
import { isInside } from '../../kernel/is-inside.js'
import { readFileBytes } from '../../text/files.js'
import { packageScriptsIn } from './known/package-scripts.js'
import { type Folders, pathsInWords } from './named-paths.js'

const MOST_SCRIPTS = 50
const MOST_FOLDERS = 8
/** A larger file is a bundle, and nobody's own script. */
const LARGEST_SCRIPT_BYTES = 256 * 1024

const scriptEnding = /\.(?:(?:ba|z)?sh|[cm]?[jt]s|py|rb|pl|ps1)$/
/** What is run or imported needs no ending. The name is only looked ahead at, since it may be the next interpreter. */
const interpreted =
  /(?:\b(?:(?:ba|z)?sh|source|node|tsx)\s+(?:-\S+\s+){0,4}|\b(?:require\(|from |import )["'])(?=([\w./-]+))/g
const folderChange =
  /(?:\b(?:cd|pushd)|\s-[Cw]|\s--(?:prefix|dir|cwd|workspace))[ =]+(?:"([^"\n]+)"|([\w./@-]+))/g
const packageManagerCall = /\b(?:npm|pnpm|yarn|bun|run-[sp])\b([^\n;&|]*)/g
const makeCall = /(?:\bmake\b|\$\(MAKE\))([^\n;&|]*)/g
/** Its targets, what they need, and the recipe. */
const makeRule = /^([\w-][\w./ -]*):(?!=)(.*)((?:\n\t.*|\n(?=\n))*)/gm

interface Script {
  /** It is read once, however many others name it. */
  id: string
  words: string[]
  /** Where its paths may start. */
  folders: string[]
}

/** Whether `pattern` is in the command, or in a script of the working directory that the command leads to. */
export function scriptsSay(
  pattern: RegExp,
  command: string[],
  env: Environment,
  { cwd, workingDirectory }: Folders,
): boolean {
  const isOwn = (path: string) => isInside(workingDirectory, path)
  const scripts = new Map<string, Script>([['', { id: '', words: command, folders: [cwd] }]])
  for (const { words, folders: given } of scripts.values()) {
    const text = words.join(' ').replaceAll('\\\n', ' ')
    if (pattern.test(text)) return true
    const entered = capturesOf(folderChange, text).flatMap((name) => given.map((from) => resolve(from, name)))
    const folders = [...new Set([...given, ...entered])].filter(isOwn).slice(0, MOST_FOLDERS)
    const files = filesNamed(words, env).flatMap((name) =>
      folders.flatMap((from) => [resolve(from, name), join(from, name)]),
    )
    const found = [
      ...[...new Set(files)]
        .filter((path) => isOwn(path) && !scripts.has(path))
        .flatMap((path) => scriptAt(path, folders)),
      ...folders.flatMap((folder) => [...packageScriptsCalled(text, folder), ...rulesCalled(text, folder)]),
    ]
    for (const script of found)
      if (scripts.size < MOST_SCRIPTS && !scripts.has(script.id)) scripts.set(script.id, script)
  }
  return false
}

function filesNamed(words: string[], env: Environment): string[] {
  const paths = pathsInWords(words, env).filter((path) => scriptEnding.test(path) || path.includes('/'))
  return [
    // Of `"$DIR/lib.sh"` and `"$(dirname "$0")/lib.sh"`, `/lib.sh` is looked for beside the script.
    ...paths.map((path) => path.slice(path.lastIndexOf('*') + 1)),
    ...capturesOf(interpreted, words.join(' ')).flatMap((name) => [
      name,
      `${name}.js`,
      name.replace(/\.js$/, '.ts'),
    ]),
  ]
}

function scriptAt(path: string, folders: string[]): Script[] {
  const text = textAt(path)
  const isScript = scriptEnding.test(path) || text.startsWith('#!') || !/\.\w+$/.test(path)
  return text && isScript
    ? [{ id: path, words: [withoutComments(text)], folders: [dirname(path), ...folders] }]
    : []
}

function packageScriptsCalled(text: string, folder: string): Script[] {
  const names = argumentsOf(packageManagerCall, text)
  return (names.length > 0 ? packageScriptsIn(folder) : [])
    .filter(([name]) => names.includes(name) || names.includes(name.replace(/^(?:pre|post)/, '')))
    .map(([name, line]) => ({ id: `${folder} run ${name}`, words: [line], folders: [folder] }))
}

function rulesCalled(text: string, folder: string): Script[] {
  const names = argumentsOf(makeCall, text)
  if (names.length === 0) return []
  const makefile = ['GNUmakefile', 'makefile', 'Makefile']
    .map((name) => textAt(join(folder, name)))
    .find(Boolean)
  return [...withoutComments(makefile ?? '').matchAll(makeRule)]
    .filter(([, targets = '']) => targets.split(' ').some((name) => names.includes(name)))
    .map(([, targets = '', needs = '', recipe = '']) => ({
      id: `${folder} make ${targets}${needs}`,
      words: [`make ${needs}${recipe}`],
      folders: [folder],
    }))
}

function capturesOf(pattern: RegExp, text: string): string[] {
  return [...text.matchAll(pattern)].map(([, first, second]) => first ?? second ?? '')
}

function argumentsOf(call: RegExp, text: string): string[] {
  return capturesOf(call, text).flatMap((rest) => rest.match(/[^\s"'(),]+/g) ?? [])
}

function withoutComments(text: string): string {
  return text.replace(/^[ \t]*(?:#|\/\/|\/?\*[* ]).*/gm, '')
}

function textAt(path: string): string {
  try {
    return new TextDecoder()
      .decode(readFileBytes(path, LARGEST_SCRIPT_BYTES / 2 ** 20))
      .replaceAll('\r\n', '\n')
  } catch {
    // Most words name no file.
    return ''
  }
}
