import { execFileSync } from 'node:child_process'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import {
  agentctl,
  distFolder,
  folderWith,
  type LaunchOptions,
  repositoryRoot,
  runProgram,
  workflowText,
} from '../support/bundle.js'
import { GitHub } from '../support/github/emulator.js'

const secret = 'hunter2-Zq81kkPw0'
const tasks = [{ id: 'a', uses: 'builtin.assign', with: { text: 'words of the user' } }]
const project = () => folderWith({ 'w.yaml': workflowText({ tasks }) })
const codeIn = (base: string) => join(base, 'agentctl', 'code')
const pathsIn = (base: string) => fs.readdirSync(codeIn(base)).map((name) => join(codeIn(base), name))
const entriesIn = (base: string) => pathsIn(base).filter((path) => fs.statSync(path).size > 0)
/** An entry that was of no use is replaced, and so gets a new inode. */
const inodesIn = (base: string) =>
  Object.fromEntries(entriesIn(base).map((path) => [path, fs.statSync(path).ino]))

async function runWith(base: string | undefined, { env, ...options }: LaunchOptions = {}) {
  const { data } = await agentctl(['run', 'w.yaml'], {
    cwd: project(),
    env: { AGENTCTL_CODE_CACHE: base, ...env },
    ...options,
  })
  expect(data.state).toBe('succeeded')
}

test('a run leaves a private cache at home, with nothing of the run in it, which the next one takes', async () => {
  const HOME = folderWith()
  const base = join(HOME, '.cache')
  await runWith(undefined, { env: { HOME, API_TOKEN: secret } })
  const first = inodesIn(base)
  expect(Object.keys(first).length).toBeGreaterThan(0)
  expect([codeIn(base), ...pathsIn(base)].filter((path) => fs.statSync(path).mode & 0o077)).toEqual([])
  const bytes = Buffer.concat(entriesIn(base).map((path) => fs.readFileSync(path)))
  const texts = ['builtin.assign', secret, 'words of the user']
  expect(texts.filter((text) => bytes.includes(text))).toEqual(['builtin.assign'])
  await runWith(undefined, { env: { HOME } })
  expect(inodesIn(base)).toMatchObject(first)
})

test('entries grow when other work calls more of their functions', async () => {
  const base = folderWith()
  await runProgram('agentctl', ['--version'], { cwd: project(), env: { AGENTCTL_CODE_CACHE: base } })
  const sizes = entriesIn(base).map((path) => [path, fs.statSync(path).size] as const)
  await runWith(base)
  expect(sizes.some(([path, size]) => fs.statSync(path).size > size)).toBe(true)
})

test.each<[string, (bytes: Buffer, other: Buffer) => Uint8Array]>([
  ['changed after its header', (bytes) => bytes.map((byte, at) => (at > 64 && at % 7 === 0 ? ~byte : byte))],
  ['cut short', (bytes) => bytes.subarray(0, bytes.length >> 1)],
  ['shorter than its checksum', (bytes) => bytes.subarray(0, 2)],
  ["another chunk's", (_, other) => other],
])('an entry that is %s is replaced', async (_, damage) => {
  const base = folderWith()
  await runWith(base)
  const paths = entriesIn(base)
  const sound = paths.map((path) => fs.readFileSync(path))
  const damaged = sound.map((bytes, at) => damage(bytes, sound.at(at - 1)))
  paths.forEach((path, at) => fs.writeFileSync(path, damaged[at]))
  await runWith(base)
  expect(paths.filter((path, at) => fs.readFileSync(path).equals(damaged[at]))).toEqual([])
})

test('a chunk that changed but kept its length runs as it now is', async () => {
  const [dist, env] = [folderWith(), { AGENTCTL_CODE_CACHE: folderWith() }]
  fs.cpSync(distFolder, dist, { recursive: true })
  const options = { cwd: project(), env }
  const version = () =>
    execFileSync(process.execPath, [join(dist, 'agctl.js'), '--version'], options).toString()
  expect(version()).toMatch(/^agctl /)
  const chunk = join(dist, 'chunks', 'agctl.js')
  fs.writeFileSync(chunk, fs.readFileSync(chunk, 'utf8').replaceAll('`agctl ${', '`AGCTL ${'))
  expect(version()).toMatch(/^AGCTL /)
})

test('runs at once, another Node and other flags share one folder, and none spoils what another stored', async () => {
  const base = folderWith()
  const others = [{ node: join(repositoryRoot, '.tools', 'bin', 'node') }, { nodeArguments: ['--no-opt'] }]
  const all = () => Promise.all([{}, {}, ...others].map((options) => runWith(base, options)))
  await all()
  const first = inodesIn(base)
  await all()
  expect(inodesIn(base)).toMatchObject(first)
})

test('a cache that cannot be read or written is no fault', async () => {
  await runWith(join(folderWith({ file: '' }), 'file'))
  const base = folderWith()
  await runWith(base)
  // Unlike a mode, this also stops root.
  for (const path of entriesIn(base)) {
    fs.rmSync(path)
    fs.mkdirSync(path)
  }
  const before = pathsIn(base)
  await runWith(base)
  expect(pathsIn(base)).toEqual(before)
})

test('the oldest entries go when there are over 64 MiB', async () => {
  const base = folderWith()
  fs.mkdirSync(codeIn(base), { recursive: true, mode: 0o700 })
  const [older, newer] = [1, 2].map((seconds) => {
    const path = join(codeIn(base), `old-${seconds}`)
    fs.writeFileSync(path, '')
    fs.truncateSync(path, 40 * 1024 * 1024)
    fs.utimesSync(path, seconds, seconds)
    return path
  })
  await runWith(base)
  expect([older, newer].filter(fs.existsSync)).toEqual([newer])
})

test('nothing is kept when it is off, in the workspace, or where others can write', async () => {
  const [HOME, cwd, checkout, shared, open, links] = [
    folderWith(),
    project(),
    ...[1, 2, 3, 4].map(() => folderWith()),
  ]
  fs.chmodSync(shared, 0o777)
  fs.mkdirSync(codeIn(open), { recursive: true })
  fs.chmodSync(codeIn(open), 0o1777)
  fs.symlinkSync(checkout, join(links, 'cache'))
  await Promise.all([
    runWith('off', { cwd, env: { HOME } }),
    runWith(join(links, 'cache'), { env: { GITHUB_WORKSPACE: checkout } }),
    runWith(shared),
    runWith(open),
  ])
  await runWith(join(cwd, 'cache'), { cwd })
  expect([HOME, checkout, shared, codeIn(open)].flatMap((path) => fs.readdirSync(path))).toEqual([])
  expect(fs.readdirSync(cwd).sort()).toEqual(['.agentctl', 'w.yaml'])
})

test('nothing is kept in the folder of --workspace, or in a checkout that no variable names', async () => {
  const [workspace, checkout] = [project(), folderWith({ '.git/HEAD': '' })]
  const { data } = await agentctl(['run', join(workspace, 'w.yaml'), '--workspace', workspace], {
    cwd: folderWith(),
    env: { AGENTCTL_CODE_CACHE: workspace },
  })
  await runWith(undefined, { env: { HOME: checkout } })
  expect([data.state, fs.existsSync(codeIn(workspace))]).toEqual(['succeeded', false])
  expect(fs.readdirSync(checkout)).toEqual(['.git'])
})

test("the Action's second process keeps nothing in the job's workspace either", async () => {
  const github = await GitHub.start()
  const files = { 'workflow.yaml': workflowText({ tasks }) }
  const job = github.workflowRun({ files }).nextAttempt().job()
  const env = { AGENTCTL_CODE_CACHE: job.workspace }
  const { status } = await job.step({ env }).finally(() => github.close())
  expect([status, github.cache.saved.length]).toEqual(['succeeded', 1])
  expect(fs.existsSync(codeIn(job.workspace))).toBe(false)
})
