import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { agentctl, folderWith, workflowText } from '../support/bundle.js'
import { cloneOf, commit, git, repositoryWith, writeFiles } from '../support/git-checkout.js'
import { startGitServer } from '../support/git-server.js'
import { GitHub } from '../support/github/emulator.js'

const commits = { fork: '', head: '', base: '', merge: '' }
let origin: string
let github: GitHub
let server: Awaited<ReturnType<typeof startGitServer>>

beforeAll(async () => {
  origin = repositoryWith({ 'a.txt': 'one\n' })
  git(origin, 'config', 'uploadpack.allowFilter', 'true')
  commits.fork = git(origin, 'rev-parse', 'HEAD')
  git(origin, 'checkout', '--quiet', '--detach')
  commit(origin, { 'a.txt': 'one\ntwo\n' })
  commits.head = commit(origin, { 'b.txt': 'new\n' })
  git(origin, 'checkout', '--quiet', 'main')
  commits.base = commit(origin, { 'later.txt': 'on main\n' })
  git(origin, 'checkout', '--quiet', '--detach')
  git(origin, 'merge', '--quiet', '--no-edit', commits.head)
  commits.merge = git(origin, 'rev-parse', 'HEAD')
  git(origin, 'update-ref', 'refs/pull/7/merge', commits.merge)
  github = await GitHub.start()
  server = await startGitServer(origin, github.token)
})
afterAll(() => Promise.all([server.close(), github.close()]))

const text =
  '=== "a.txt" (modified)\n@@ -1 +1,2 @@\n1:  one\n2: +two\n=== "b.txt" (added)\n@@ -0,0 +1 @@\n1: +new'
const pullRequest = () => ({ number: 7, head: { sha: commits.head }, base: { sha: commits.base } })
const serverEnv = () => ({
  GITHUB_SERVER_URL: new URL(server.url).origin,
  GITHUB_REPOSITORY: 'acme/shop',
  CA: server.authority,
})

/** It passes only if the diff is the pull request's own. */
function workflow(base: string, { networkAllowlist = ['localhost'], input = {} } = {}): string {
  const network = { allowPrivate: true, customCa: { env: 'CA' } }
  return workflowText({
    policy: { networkAllowlist, network, environmentAllowlist: ['CA'] },
    tasks: [{ id: 'diff', uses: 'repo.diff', with: input, expect: { base, text } }],
  })
}

/** The commands of actions/checkout. */
function checkOut(sha: string, { folder = folderWith(), depth = 1 } = {}): string {
  git(folder, 'init', '--quiet')
  git(folder, 'fetch', '--quiet', '--no-tags', `--depth=${depth}`, pathToFileURL(origin).href, sha)
  git(folder, 'checkout', '--quiet', '--force', sha)
  return folder
}

function run(cwd: string, file: string, env = {}, event: object = { pull_request: pullRequest() }) {
  const folder = folderWith({ 'w.yaml': file, 'event.json': JSON.stringify(event) })
  server.requests.length = 0
  return agentctl(['run', join(folder, 'w.yaml')], {
    cwd,
    env: { ...serverEnv(), GITHUB_EVENT_PATH: join(folder, 'event.json'), ...env },
  })
}

test.each([
  ['merge', 'base'],
  ['head', 'fork'],
] as const)(
  'the Action fetches the base of a %s commit with its token, and leaves the checkout as it is',
  async (at, base) => {
    const runner = github
      .workflowRun({ event: 'pull_request', payload: { pull_request: pullRequest() } })
      .nextAttempt()
      .job()
    checkOut(commits[at], { folder: runner.workspace })
    writeFiles(runner.workspace, { 'workflow.yaml': workflow(commits[base]) })
    const before = git(runner.workspace, 'count-objects', '-v')
    const step = await runner.start({ env: serverEnv() }).finished
    await runner.finish()
    expect(step).toMatchObject({ exitCode: 0 })
    expect(git(runner.workspace, 'count-objects', '-v')).toBe(before)
  },
)

test('the command uses the credentials that the checkout kept, and says when there are none', async () => {
  const cwd = checkOut(commits.merge)
  expect((await run(cwd, workflow(commits.base))).error.message).toContain('it cannot be fetched')
  const basic = Buffer.from(`x-access-token:${github.token}`).toString('base64')
  git(cwd, 'config', `http.${serverEnv().GITHUB_SERVER_URL}/.extraheader`, `AUTHORIZATION: basic ${basic}`)
  expect((await run(cwd, workflow(commits.base))).error).toBeUndefined()
})

test('a push is compared with what was there before, or with a given branch', async () => {
  const cwd = checkOut(commits.head)
  const env = { GITHUB_TOKEN: github.token }
  expect((await run(cwd, workflow(commits.fork), env, { before: commits.fork })).error).toBeUndefined()
  expect((await run(cwd, workflow(commits.fork, { input: { base: 'main' } }), env, {})).error).toBeUndefined()
})

test("a partial clone has the base's commit, and its files are fetched", async () => {
  const cwd = cloneOf(origin, ['--filter=blob:none'])
  expect((await run(cwd, workflow(commits.base), { GITHUB_TOKEN: github.token })).error).toBeUndefined()
  expect(server.requests).not.toEqual([])
})

test('a sparse checkout lacks changed files of its own commit, which are fetched', async () => {
  const cwd = cloneOf(origin, ['--filter=blob:none', '--no-checkout'])
  git(cwd, 'sparse-checkout', 'set', '--no-cone', '/later.txt')
  git(cwd, 'checkout', '--quiet', commits.merge)
  expect((await run(cwd, workflow(commits.base), { GITHUB_TOKEN: github.token })).error).toBeUndefined()
})

test('the policy must allow the fetch, and a checkout two commits deep needs none', async () => {
  const closed = workflow(commits.base, { networkAllowlist: [] })
  const denied = await run(checkOut(commits.merge), closed)
  expect([denied.exitCode, server.requests]).toEqual([3, []])
  expect(denied.error.message).toContain('policy.networkAllowlist')
  const deeper = await run(checkOut(commits.merge, { depth: 2 }), closed)
  expect([deeper.error, server.requests]).toEqual([undefined, []])
})

test('a checkout of the base, as on pull_request_target, does not pass for an empty change', async () => {
  const { error } = await run(checkOut(commits.base), workflow(commits.base))
  expect(error.message).toContain("neither the pull request's head nor its merge")
})
