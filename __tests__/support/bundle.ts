import { spawn, type ChildProcess } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const repositoryRoot = fileURLToPath(new URL('../..', import.meta.url))

/** `npm test` points this at a copy of `dist/` that has no `node_modules` above it. */
export const distFolder = process.env.AGENTCTL_TEST_DIST ?? join(repositoryRoot, 'dist')

/** One cache for all tests, whatever their `HOME`, and none in the real one. Also for programs that inherit all. */
export const codeCache = {
  AGENTCTL_CODE_CACHE: (process.env.AGENTCTL_CODE_CACHE ??= join(
    tmpdir(),
    `agentctl-tests-${process.getuid()}`,
  )),
}

export type Program = 'agentctl' | 'agctl' | 'action' | 'post'

export interface Finished {
  exitCode: number | null
  signal: NodeJS.Signals | null
  stdout: string
  stderr: string
}

export interface LaunchOptions {
  cwd?: string
  /** Added to `PATH`, `HOME`, `TMPDIR` and the code cache. Nothing else is inherited. */
  env?: Record<string, string | undefined>
  stdin?: string
  /** Default: the Node that runs the tests. */
  node?: string
  nodeArguments?: string[]
}

/** Starts one of the bundle's programs. Use `child` to signal it, and `finished` for its output. */
export function launch(
  program: Program,
  args: string[],
  { cwd, env, stdin = '', node = process.execPath, nodeArguments = [] }: LaunchOptions = {},
): { child: ChildProcess; finished: Promise<Finished> } {
  const child = spawn(node, [...nodeArguments, join(distFolder, `${program}.js`), ...args], {
    cwd,
    env: { PATH: process.env.PATH, HOME: process.env.HOME, TMPDIR: tmpdir(), ...codeCache, ...env },
  })
  // A program that exits without reading its input closes the pipe.
  child.stdin.on('error', () => undefined).end(stdin)
  const output = { stdout: '', stderr: '' }
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text))
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text))
  const finished = new Promise<Finished>((resolve, reject) => {
    child.on('error', reject).on('close', (exitCode, signal) => resolve({ exitCode, signal, ...output }))
  })
  return { child, finished }
}

export function runProgram(program: Program, args: string[], options?: LaunchOptions): Promise<Finished> {
  return launch(program, args, options).finished
}

/** Runs `agentctl … --output json`. `envelope` comes from stdout, or from stderr for an error. */
export async function agentctl(args: string[], options?: LaunchOptions) {
  const finished = await runProgram('agentctl', [...args, '--output', 'json'], options)
  const line = (finished.stdout.trim() || finished.stderr.trim()).split('\n').at(-1)!
  if (!line.startsWith('{'))
    throw new Error(`agentctl printed no envelope:\n${finished.stdout}${finished.stderr}`)
  const envelope = JSON.parse(line)
  return { ...finished, envelope, data: envelope.data, error: envelope.error }
}

let scratchRoot: string | undefined

/** A new folder that holds `files`. Its name has a space, as users' folders do. */
export function folderWith(files: Record<string, string | Uint8Array> = {}): string {
  scratchRoot ??= realpathSync(mkdtempSync(join(tmpdir(), 'agentctl-test-')))
  const folder = mkdtempSync(join(scratchRoot, 'a b-'))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

export function removeFolders(): void {
  if (scratchRoot) rmSync(scratchRoot, { recursive: true, force: true })
  scratchRoot = undefined
}

/** The text of a workflow file. JSON is YAML, so a test that needs no line numbers can pass plain data. */
export function workflowText(spec: object, name = 'test'): string {
  return JSON.stringify(
    { apiVersion: 'agentctl.dev/v1', kind: 'Workflow', metadata: { name }, spec },
    null,
    2,
  )
}
