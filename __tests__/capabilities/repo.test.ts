import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { agentProject, call } from '../agents/project.js'
import { agentctl, folderWith, workflowText } from '../support/bundle.js'
import { cloneOf, commit, git, repositoryWith, writeFiles } from '../support/git-checkout.js'

const tools = ['repo.list', 'repo.search', 'repo.read', 'repo.diff']
const numbers = (count: number, word = 'line') =>
  Array.from({ length: count }, (_, i) => `${word} ${i + 1}\n`).join('')

/** What a model is told when it makes these calls in `cwd`, under the default approval. */
async function told(cwd: string, calls: [string, object][], env = {}) {
  const project = await agentProject(
    [{ calls: calls.flatMap(([name, input]) => call(`repo_${name}`, input).calls) }, { text: 'Done.' }],
    {
      agent: { tools, maxToolCalls: 64 },
      spec: { policy: { networkAllowlist: ['127.0.0.1'], network: { allowPrivate: true } } },
      env,
    },
  )
  const run = await project.json(['run', join(project.cwd, 'w.yaml')], { cwd })
  expect(run.error).toBeUndefined()
  return project.results()
}

describe('listing, searching and reading', () => {
  const repository = () =>
    repositoryWith({
      'README.md': 'A needle\n',
      'app/[id]/é x.ts': 'one\r\nconst needle = "a.b"\r\n',
      'app/long.txt': numbers(1000),
      'app/wide.js': `${'x'.repeat(290)}s3cr3t-of-the-deploy-job${'y'.repeat(5000)}\n`,
      'app/z/-e': '--help\n',
      'image.bin': 'needle\0',
    })

  test('give files and numbered lines, and say what they left out', async () => {
    const results = await told(
      repository(),
      [
        ['list', { limit: 2 }],
        ['list', { path: './app/[id]/', glob: '*.ts' }],
        ['search', { pattern: 'NEEDLE', ignoreCase: true }],
        ['search', { pattern: '^line [0-9]+$', limit: 1 }],
        ['search', { pattern: '--help', literal: true }],
        ['search', { pattern: 'xxx' }],
        ['read', { path: 'app/[id]/é x.ts' }],
        ['read', { path: 'app/long.txt', startLine: 11 }],
        ['read', { path: 'app/long.txt', startLine: 999, endLine: 2000 }],
      ],
      { DEPLOY_TOKEN: 's3cr3t-of-the-deploy-job' },
    )
    const file = 'app/[id]/é x.ts'
    expect(results).toMatchObject([
      {
        files: ['README.md', file],
        total: 6,
        folders: { 'app/': 3 },
        leftOut: expect.stringMatching(/^4 more.*offset 2/),
      },
      { files: [file], leftOut: null },
      {
        matches: [
          { file: 'README.md', line: 1 },
          { file, line: 2, text: 'const needle = "a.b"' },
        ],
        total: 2,
        leftOut: null,
      },
      { matches: [{ line: 1 }], total: 1000, leftOut: expect.stringMatching(/^999 more/) },
      { matches: [{ file: 'app/z/-e', text: '--help' }] },
      { matches: [{ text: `${'x'.repeat(290)}[REDACTED] [5000 more characters]` }] },
      { text: '1: one\n2: const needle = "a.b"', totalLines: 2, leftOut: null },
      { endLine: 410, leftOut: 'Lines 411 to 1000. Go on with startLine 411.' },
      { text: '999: line 999\n1000: line 1000', leftOut: null },
    ])
  })

  test('name what is wrong with a call', async () => {
    const cases: [string, object, string][] = [
      ['search', { pattern: '(' }, 'git grep failed'],
      ['search', { pattern: '\\d+' }, 'write [0-9]'],
      ['search', { pattern: 'a', path: 'ap' }, 'git tracks no file at ap'],
      ['read', { path: 'app' }, 'app is a folder'],
      ['read', { path: 'image.bin' }, 'binary'],
      ['read', { path: 'README.md', startLine: 2 }, 'has only 1 lines'],
      ['diff', {}, 'give base'],
      ['diff', { base: 'mian' }, 'no history in common with mian'],
    ]
    const results = await told(
      repository(),
      cases.map(([name, input]) => [name, input]),
    )
    expect(results.map(({ error }) => error)).toEqual(cases.map((each) => expect.stringContaining(each[2])))
  })

  test('are tasks too, and fail outside a checkout', async () => {
    const tasks = [{ id: 'todo', uses: 'repo.search', with: { pattern: 'needle' }, expect: { total: 2 } }]
    const workflow = join(folderWith({ 'w.yaml': workflowText({ tasks }) }), 'w.yaml')
    expect((await agentctl(['run', workflow], { cwd: repository() })).exitCode).toBe(0)
    expect((await agentctl(['run', workflow], { cwd: folderWith() })).error.message).toContain(
      'git finds no checkout',
    )
  })
})

test('nothing untracked, linked or above the working directory can be asked for', async () => {
  const outside = folderWith({ 'key.txt': 'hidden-outside\n' })
  const top = repositoryWith({
    'above.txt': 'hidden-above\n',
    'app/a.txt': 'a\n',
    'app/swapped/key.txt': 'a\n',
  })
  const cwd = join(top, 'app')
  symlinkSync(join(outside, 'key.txt'), join(cwd, 'out'))
  symlinkSync(outside, join(cwd, 'folder'))
  symlinkSync('.env', join(cwd, 'env'))
  symlinkSync('../.git/config', join(cwd, 'config'))
  commit(top, { 'above.txt': 'hidden-above, changed\n' })
  writeFiles(cwd, { '.env': 'hidden-env\n' })
  git(top, 'config', 'user.name', 'hidden-config')
  rmSync(join(cwd, 'swapped'), { recursive: true })
  symlinkSync(outside, join(cwd, 'swapped'))

  const untracked = [
    '.env',
    '.git/config',
    '../.git/config',
    '../above.txt',
    join(outside, 'key.txt'),
    'folder/key.txt',
  ]
  const magic = [':/above.txt', ':(top)above.txt', ':!a.txt', '*', '--no-index', '--untracked']
  const refused: [string, object][] = [
    ...[...untracked, ...magic].flatMap((path): [string, object][] => [
      ['read', { path }],
      ['search', { pattern: 'hid', path }],
    ]),
    ...['out', 'env', 'config', 'swapped/key.txt'].map((path): [string, object] => ['read', { path }]),
    ...['../*', '.env', ':/*'].map((glob): [string, object] => ['list', { glob }]),
    ...['--output=made', 'HEAD:above.txt', 'HEAD~1..HEAD'].map((base): [string, object] => [
      'diff',
      { base },
    ]),
    ['diff', { base: 'HEAD~1', path: ':/above.txt' }],
  ]
  const [search, diff, ...errors] = await told(cwd, [
    ['search', { pattern: 'hid' }],
    ['diff', { base: 'HEAD~1' }],
    ...refused,
  ])
  expect(search).toEqual({ matches: [], total: 0, leftOut: null })
  expect(diff).toMatchObject({ total: 4, leftOut: '1 changed files are outside the working directory.' })
  expect(errors).toEqual(refused.map(() => ({ error: expect.any(String), output: null })))
  expect(JSON.stringify([diff, errors])).not.toContain('hidden')
})

test("the repository's attributes and configuration run no program, and hide no change", async () => {
  const cwd = repositoryWith({ 'a.txt': 'old\n', 'b.js': 'old\n' })
  commit(cwd, {
    '.gitattributes': '*.txt diff=own filter=own\n*.js -diff\n',
    'a.txt': 'new\n',
    'b.js': 'new\n',
  })
  const mark = join(folderWith(), 'ran')
  const programs = [
    'diff.external',
    'diff.own.command',
    'diff.own.textconv',
    'filter.own.clean',
    'filter.own.smudge',
    'core.fsmonitor',
    'core.pager',
  ]
  for (const key of programs) git(cwd, 'config', key, `touch '${mark}'; cat`)
  for (const key of ['grep.column', 'grep.fullName', 'diff.noprefix']) git(cwd, 'config', key, 'true')
  git(cwd, 'config', 'color.ui', 'always')
  writeFiles(cwd, { 'a.txt': 'new\n' })
  const results = await told(cwd, [
    ['list', {}],
    ['search', { pattern: 'new' }],
    ['read', { path: 'a.txt' }],
    ['diff', { base: 'HEAD~1' }],
  ])
  expect(results).toMatchObject([
    { total: 3 },
    { matches: [{ file: 'a.txt', line: 1, text: 'new' }] },
    { text: '1: new' },
    { text: expect.stringContaining('=== "b.js" (modified)\n@@ -1 +1 @@\n   -old\n1: +new') },
  ])
  expect(existsSync(mark)).toBe(false)
})

describe('a diff against a given base', () => {
  test("starts where the branch left it, and numbers the new file's lines", async () => {
    const origin = repositoryWith({
      'a.txt': numbers(20),
      gone: 'x\n',
      link: 'x y\n',
      'old.txt': numbers(9, 'kept'),
    })
    git(origin, 'checkout', '--quiet', '-b', 'topic')
    for (const name of ['gone', 'link', 'old.txt']) rmSync(join(origin, name))
    symlinkSync('a.txt', join(origin, 'link'))
    mkdirSync(join(origin, 'new'))
    commit(origin, {
      'a.txt': numbers(20).replace('line 12\n', 'diff --git a/x b/x\n@@ -1 +99 @@\n'),
      'logo.png': '\0',
      'new/name.txt': numbers(9, 'kept'),
    })
    git(origin, 'checkout', '--quiet', 'main')
    commit(origin, { 'later.txt': 'on main\n' })
    const cwd = cloneOf(origin, ['--branch=topic'])
    const [whole, renamed] = await told(cwd, [
      ['diff', { base: 'main' }],
      ['diff', { base: 'main', path: 'new' }],
    ])
    expect(whole.files.map(({ file, status }) => `${status} ${file}`)).toEqual([
      'modified a.txt',
      'deleted gone',
      'modified link',
      'added logo.png',
      'renamed new/name.txt',
    ])
    expect(whole.text).toContain(
      '11:  line 11\n    -line 12\n12: +diff --git a/x b/x\n13: +@@ -1 +99 @@\n14:  line 13',
    )
    expect(whole.text).toContain('=== "logo.png" (added)\nA binary file')
    expect(whole.leftOut).toBeNull()
    expect(renamed.text).toBe('=== "new/name.txt" (renamed from "old.txt")')
  })

  test('says what it left out of a large change, and gives the rest when asked', async () => {
    const cwd = repositoryWith()
    const many = Object.fromEntries(Array.from({ length: 205 }, (_, i) => [`src/${i}.txt`, `file ${i}\n`]))
    commit(cwd, { 'lock.txt': numbers(5000), ...many })
    const base = 'HEAD~1'
    const [first, second, lock] = await told(cwd, [
      ['diff', { base }],
      ['diff', { base, offset: 200 }],
      ['diff', { base, path: 'lock.txt' }],
    ])
    expect(first.files.filter(({ shown }) => !shown)).toEqual([
      { file: 'lock.txt', status: 'added', shown: false },
    ])
    expect(first.leftOut).toMatch(/did not fit \(1\).* 6 more changed files.*offset 200/)
    expect([first.total, second.files.length, second.leftOut]).toEqual([206, 6, null])
    expect(lock.text.length).toBeLessThanOrEqual(60_000)
    const offset = Number(/offset (\d+)/.exec(lock.leftOut)[1])
    const [rest] = await told(cwd, [['diff', { base, path: 'lock.txt', offset }]])
    expect(`${lock.text}\n${rest.text}`.match(/^(\d+): \+line \1$/gm)).toHaveLength(5000)
  })

  test('is not for a model to choose on a pull request', async () => {
    const cwd = repositoryWith({ 'a.txt': 'a\n' })
    const event = JSON.stringify({ pull_request: { head: { sha: git(cwd, 'rev-parse', 'HEAD') } } })
    const GITHUB_EVENT_PATH = join(folderWith({ event }), 'event')
    const [{ error }] = await told(cwd, [['diff', { base: 'HEAD~1' }]], { GITHUB_EVENT_PATH })
    expect(error).toBe('the pull request sets the base: leave it out')
  })
})
