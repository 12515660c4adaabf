import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { sha256 } from '../../src/kernel/digest.js'
import { restoreTree } from '../../src/store/restored-tree.js'
import { startWorld } from '../cli/project.js'
import { outcomeOf } from '../language/workflows.js'
import { agentctl, folderWith } from '../support/bundle.js'
import { ciJob } from './job.js'

const build = (script: string, produces: string[]) => ({ id: 'build', run: ['sh', '-ec', script], produces })
const listing = (cwd: string, ...roots: string[]) =>
  execFileSync('find', [...roots, '-printf', '%p %y %m %l\n'], { cwd, encoding: 'utf8' })
    .trim()
    .split(/ *\n/)
    .sort()

/** The workspaces of a first attempt that fails after the build, and of a second that reuses it. */
async function twoAttempts(task: object) {
  const world = await startWorld()
  const job = ciJob([task, world.get('verify', { needs: ['build'] })], { policy: world.policy })
  world.statuses.set('/verify', 500)
  const first = await job.attempt()
  world.statuses.clear()
  const second = await job.attempt()
  expect([first.exitCode, second.error?.message, second.exitCode]).toEqual([4, undefined, 0])
  expect(await second.report()).toContain('1 reused')
  return [first.cwd, second.cwd]
}

test('links, modes and empty folders come back, and every command copes with them', async () => {
  const outside = folderWith({ 'private.txt': 'not for the checkpoint' })
  const script = `mkdir -p out/empty out/closed out/lib; echo $$ > out/lib/app; echo k > out/closed/key
    chmod 600 out/closed/key; chmod 700 out/closed; chmod 750 out/lib/app
    ln -s lib/app out/latest; ln -s lib out/libs; ln -s gone out/dangling; ln -s . out/self; ln -s '${outside}' out/away`
  const [before, cwd] = await twoAttempts(build(script, ['out']))
  expect(listing(cwd, 'out')).toEqual(listing(before, 'out'))
  expect(listing(cwd, 'out')).toEqual(
    expect.arrayContaining(['out/closed/key f 600', 'out/latest l 777 lib/app']),
  )
  expect(readFileSync(join(cwd, 'out/latest'))).toEqual(readFileSync(join(before, 'out/latest')))

  const command = (...args: string[]) => agentctl(args, { cwd })
  const { references } = (await command('artifacts', 'list')).data
  const byPath = Object.fromEntries(references.map((reference) => [reference.logicalPath, reference]))
  expect(byPath['out/away/private.txt']).toBeUndefined()
  expect(byPath['out/away'].mediaType).toBe('inode/symlink')
  expect((await command('artifacts', 'verify', '--all')).data.valid).toBe(true)
  await command('artifacts', 'export', byPath['out/latest'].digest, 'target.txt')
  expect(readFileSync(join(cwd, 'target.txt'), 'utf8')).toBe('lib/app')
  const folder = await command('artifacts', 'export', byPath['out/empty'].digest, 'folder')
  expect(folder.error.message).toContain('is a folder')
})

test('a run that produced a tree can be replayed, and its manifest verifies', async () => {
  const { project } = await outcomeOf({
    tasks: [build('mkdir -p out/empty; ln -s gone out/link', ['out/**'])],
  })
  const { stdout } = await project.human('provenance latest')
  expect(JSON.parse(stdout).files.map(({ path, type }) => `${path} ${type}`)).toEqual(
    expect.arrayContaining(['out/empty folder', 'out/link link']),
  )
  project.write('manifest.json', stdout)
  expect((await project.json('provenance verify manifest.json')).exitCode).toBe(0)
  expect((await project.json('replay latest')).exitCode).toBe(0)
})

test('a pattern that spells a way through a link keeps the link and what it leads to', async () => {
  const script = 'mkdir -p builds/7; echo a > builds/7/app.js; ln -s builds/7 current; echo n > notes'
  const [before, after] = await twoAttempts(build(script, ['current/*.js', 'notes']))
  expect(listing(after, 'builds', 'current', 'notes')).toEqual(listing(before, 'builds', 'current', 'notes'))
})

test.each([
  ['ln -s "$0" way', 'way/*', 'leads out of the working directory'],
  ['mkdir .git; touch .git/config; ln -s .git way', 'way/config', 'leads into .git'],
  ['mkdir -p out/empty', 'out/**', 'matched no file'],
])('after "%s", %s is refused', async (script, glob, message) => {
  const task = build(script, [glob])
  task.run.push(folderWith({ 'private.txt': 'private' }))
  expect((await outcomeOf({ tasks: [task] })).errors.build).toContain(message)
})

describe('entries that no task produced', () => {
  function restore(
    entries: { path: string; content?: string; [key: string]: unknown }[],
    workingDirectory: string,
  ) {
    const contents = new Map(entries.map(({ content = '' }) => [sha256(content), Buffer.from(content)]))
    const store = { put: () => Promise.reject(new Error('read only')), get: async (key) => contents.get(key) }
    const files = entries.map(({ content = '', ...entry }) => ({
      ...entry,
      digest: sha256(content),
      sizeBytes: 0,
    }))
    return restoreTree(store, files, { workingDirectory, writableRoots: [] })
  }
  const link = (path: string, content: string) => ({ path, content, type: 'link' })

  test('write nothing through a link, or into .git', async () => {
    const outside = folderWith()
    for (const [entries, message] of [
      [[link('a', outside), { path: 'a/new/file' }], 'a link leads out'],
      [[link('a', outside), { path: 'a/new', type: 'folder' }], 'a link leads out'],
      [[link('a', join(outside, 'new')), { path: 'a/file' }], 'leads nowhere'],
      [[link('a', '.git'), { path: 'a/hooks/pre-push' }], 'a link leads into .git'],
      [[link('.GIT', outside)], 'outside the folders'],
      [[{ path: 'a', type: 'folder', mode: 0o777 }, link('a', outside)], 'a folder stands in its place'],
      [[{ path: '.', type: 'folder', mode: 0o777 }], 'leads out'],
    ] as const) {
      const cwd = folderWith()
      mkdirSync(join(cwd, '.git'))
      await expect(restore([...entries], cwd)).rejects.toThrow(message)
      expect([readdirSync(outside), readdirSync(join(cwd, '.git'))]).toEqual([[], []])
    }
  })

  test('replace a link without following it, and never set setuid', async () => {
    const [cwd, outside] = [folderWith(), folderWith()]
    const { mode } = statSync(outside)
    symlinkSync(join(outside, 'file'), join(cwd, 'file'))
    symlinkSync(outside, join(cwd, 'folder'))
    await restore(
      [
        { path: 'file', mode: 0o6755 },
        { path: 'folder', type: 'folder', mode: 0o1777 },
      ],
      cwd,
    )
    expect(listing(cwd, 'file', 'folder')).toEqual(['file f 755', 'folder d 777'])
    expect([existsSync(join(outside, 'file')), statSync(outside).mode]).toEqual([false, mode])
  })
})
