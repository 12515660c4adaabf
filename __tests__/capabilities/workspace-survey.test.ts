import { execFileSync } from 'node:child_process'
import { chmodSync, rmSync, symlinkSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, jest, test } from '@jest/globals'
import { isRefEntry, type Survey } from '../../src/kernel/workspace.js'
import { folderWith } from '../support/bundle.js'
import { cloneOf, commit, git, repositoryWith, writeFiles } from '../support/git-checkout.js'
import { TOKEN, workspaceIn } from './opened-workspace.js'
import { Masker } from '../../src/secrets/masker.js'

const surveyOf = async (...args: Parameters<typeof workspaceIn>) => (await workspaceIn(...args)).survey()
const filesIn = (survey: Survey) => [...survey.keys()].filter((entry) => !isRefEntry(entry))
const filesNamed = (paths: string[]) => Object.fromEntries(paths.map((path) => [path, path]))

describe('the files of a survey', () => {
  test('are what is modified, deleted, staged, untracked or ignored, and equal on two runners', async () => {
    const origin = repositoryWith({
      '.gitignore': 'dist\n',
      ...filesNamed(['same', 'edited', 'gone', 'hidden']),
    })
    const [first, second] = await Promise.all(
      [cloneOf(origin), cloneOf(origin)].map((folder) => {
        git(folder, 'update-index', '--assume-unchanged', 'hidden')
        writeFiles(folder, {
          edited: '2',
          hidden: '2',
          staged: '',
          'né w\n"x".txt': '',
          'dist/a/b.js': '',
          same: 'same',
        })
        git(folder, 'add', 'staged')
        rmSync(join(folder, 'gone'))
        symlinkSync('a', join(folder, 'dist/latest'))
        execFileSync('mkfifo', [join(folder, 'pipe')])
        return surveyOf(folder)
      }),
    )
    expect(filesIn(first)).toEqual([
      'dist/a/b.js',
      'dist/latest',
      'edited',
      'gone',
      'hidden',
      'né w\n"x".txt',
      'staged',
    ])
    for (const file of filesIn(first)) expect(first.get(file)).toMatch(/^[\da-f]{16}$/)
    expect(second).toEqual(first)
  })

  test('leave out dependencies, caches, logs and credentials, but not build output of like names', async () => {
    const folder = repositoryWith(filesNamed(['src/logs/index.js', 'packages/a/package.json']))
    const counted = [
      'build/app',
      'dist/logs/x.js',
      'dist/vendor/x.js',
      'src/logs/made.js',
      'target/release/app',
    ]
    const skipped = `node_modules/a/x packages/a/node_modules/x packages/a/coverage/x vendor/x env/pyvenv.cfg env/bin/x
      .next/cache/x target/release/deps/x target/release/.fingerprint/x server.log logs/x .npmrc .env.local
      .agentctl/runtime.db state/agentctl-${'a'.repeat(24)}/x db/runs.db db/runs.db.live/x db/artifacts/sha256/x`
    writeFiles(folder, filesNamed([...counted, ...skipped.split(/\s+/)]))
    expect(filesIn(await surveyOf(folder, { databasePath: join(folder, 'db/runs.db') }))).toEqual(counted)
  })

  test('leave out a small file that holds a secret, and compare a large one without it', async () => {
    const large = (text: string) =>
      Buffer.concat([Buffer.alloc(2 ** 21 - 5), Buffer.from(text), Buffer.alloc(2 ** 20)])
    const folder = folderWith({
      settings: `token=${TOKEN}`,
      [`${TOKEN}.txt`]: '',
      across: large(TOKEN),
      encoded: large(Buffer.from(TOKEN).toString('base64')),
      other: large(`${TOKEN}!`),
    })
    symlinkSync(TOKEN, join(folder, 'link'))
    const survey = await surveyOf(folder)
    expect(filesIn(survey)).toEqual(['across', 'encoded', 'other'])
    expect(['encoded', 'other'].map((name) => survey.get(name) === survey.get('across'))).toEqual([
      true,
      false,
    ])
  })

  test('change with the last byte, the mode and the target of a link, even under the old time', async () => {
    const large = (last: number) => Buffer.concat([Buffer.alloc(3 * 2 ** 20), Buffer.from([last])])
    const folder = folderWith({ large: large(1), tool: '', quiet: '' })
    symlinkSync('large', join(folder, 'link'))
    utimesSync(join(folder, 'large'), 1, 1)
    await sleep(100)
    const workspace = await workspaceIn(folder)
    const before = await workspace.survey()
    writeFiles(folder, { large: large(2) })
    utimesSync(join(folder, 'large'), 1, 1)
    chmodSync(join(folder, 'tool'), 0o755)
    rmSync(join(folder, 'link'))
    symlinkSync('tool', join(folder, 'link'))
    const after = await workspace.survey()
    expect(filesIn(after).filter((file) => after.get(file) !== before.get(file))).toEqual([
      'large',
      'link',
      'tool',
    ])
  })

  test('are not read again while they stay as they are', async () => {
    const workspace = await workspaceIn(folderWith(filesNamed(['a', 'b'])))
    await sleep(100)
    const searches = jest.spyOn(Masker.prototype, 'occurInBytes')
    expect(await workspace.survey()).toEqual(await workspace.survey())
    expect(searches).toHaveBeenCalledTimes(2)
    searches.mockRestore()
  })

  test('start at a working directory inside the checkout', async () => {
    const folder = repositoryWith(filesNamed(['app/same', 'app/edited', 'other']))
    writeFiles(folder, { 'app/edited': '', 'app/new': '', other: '', outside: '' })
    const survey = await surveyOf(join(folder, 'app'))
    expect([...survey.keys()]).toEqual(['.git/HEAD', '.git/refs/heads/main', 'edited', 'new'])
  })

  test('cover a submodule and a clone by their commit and what they hold beyond it', async () => {
    const library = repositoryWith(filesNamed(['same', 'edited']))
    const folder = repositoryWith()
    git(folder, '-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', library, 'lib')
    commit(folder)
    git(folder, 'clone', '--quiet', library, 'tap')
    writeFiles(folder, { 'lib/edited': '', 'lib/new': '' })
    const head = commit(join(folder, 'tap'), { formula: '' })
    const survey = await surveyOf(folder)
    expect(filesIn(survey)).toEqual(['lib/.git/HEAD', 'lib/edited', 'lib/new', 'tap/.git/HEAD'])
    expect(survey.get('tap/.git/HEAD')).toBe(head)
  })

  test('are all files where git cannot be asked, and a new tag still shows', async () => {
    expect([...(await surveyOf(folderWith(filesNamed(['a', 'node_modules/b'])))).keys()]).toEqual(['a'])
    const folder = repositoryWith({ a: '' })
    git(folder, 'tag', 'v1')
    const survey = await surveyOf(folder, { env: { PATH: folderWith() } })
    expect([...survey.keys()]).toEqual(['.git/HEAD', '.git/refs/heads/main', '.git/refs/tags/v1', 'a'])
  })

  test("in another user's checkout come from git only if that is the runner's own", async () => {
    const folder = repositoryWith({ a: '' })
    const realGit = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim()
    const PATH = folderWith({ git: `#!/bin/sh\nGIT_TEST_ASSUME_DIFFERENT_OWNER=1 exec '${realGit}' "$@"` })
    chmodSync(join(PATH, 'git'), 0o755)
    expect(filesIn(await surveyOf(folder, { env: { PATH } }))).toEqual(['a'])
    expect(filesIn(await surveyOf(folder, { env: { PATH, GITHUB_WORKSPACE: folder } }))).toEqual([])
  })
})

test('a survey has HEAD, branches and tags, by the commit that they lead to', async () => {
  const folder = repositoryWith()
  git(folder, 'tag', '-m', 'One', '@scope/a@1.0.0')
  git(folder, 'tag', '-m', 'Major', 'v1', '@scope/a@1.0.0')
  git(folder, 'update-ref', 'refs/remotes/origin/main', 'HEAD')
  const head = git(folder, 'rev-parse', 'HEAD')
  const refs = ['HEAD', 'refs/heads/main', 'refs/tags/@scope/a@1.0.0', 'refs/tags/v1']
  expect([...(await surveyOf(folder))]).toEqual(refs.map((ref) => [`.git/${ref}`, head]))
})

test('a survey has the images that were ever asked for, if the engine has them', async () => {
  const PATH = folderWith({
    docker:
      '#!/bin/sh\n[ "$1 $2 $3 $4 $5" = "image inspect --format {{.Id}} --" ] && read id < "${0%/*}/$6" && echo "$id"',
    'app:1': 'sha256:aa\n',
  })
  chmodSync(join(PATH, 'docker'), 0o755)
  const workspace = await workspaceIn(folderWith(), { env: { PATH } })
  const before = await workspace.survey(['app:1', 'absent'])
  writeFiles(PATH, { 'app:1': 'sha256:bb\n' })
  const after = await workspace.survey()
  expect([[...before.keys()], [...after.keys()]]).toEqual([['image app:1'], ['image app:1']])
  expect(after).not.toEqual(before)
  rmSync(join(PATH, 'docker'))
  expect((await workspace.survey()).size).toBe(0)
})
