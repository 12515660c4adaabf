import { chmodSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { folderWith } from '../support/bundle.js'
import { independent, runWorkflow } from './process-workflow.js'

const read = (id: string, path: string) => ({ id, uses: 'builtin.read', with: { path } })
const write = (id: string, path: string, content = 'new') => ({
  id,
  uses: 'builtin.write',
  with: { path, content },
})
const policy = { writableRoots: ['out'], approval: 'never' }

test('assign, assert and working memory give their documented outputs', async () => {
  const { exitCode, tasks } = await runWorkflow({
    memory: { working: { count: 1 } },
    tasks: [
      { id: 'name', uses: 'builtin.assign', with: { n: 2 } },
      {
        id: 'ok',
        needs: ['name'],
        uses: 'builtin.assert',
        with: { that: '${{ tasks.name.output.output.n == 2 }}' },
      },
      { id: 'same', uses: 'builtin.memory.write', with: { key: 'count', value: 1 } },
      {
        id: 'set',
        needs: ['same'],
        uses: 'builtin.long_term_memory.promote',
        with: { key: 'count', value: [3] },
      },
      { id: 'get', needs: ['set'], uses: 'builtin.memory.read', with: { key: 'count' } },
      { id: 'blank', uses: 'builtin.memory.write', with: { key: 'other' } },
    ],
  })
  const unchanged = { status: 'unchanged', changed: false }
  expect(exitCode).toBe(0)
  expect(tasks.name.output).toEqual({
    ...unchanged,
    before: null,
    after: { n: 2 },
    diff: null,
    output: { n: 2 },
    predictability: 'fully_predictable',
  })
  expect(tasks.ok.output).toEqual({ ...unchanged, passed: true })
  expect(tasks.same.output).toEqual({ ...unchanged, before: 1, after: 1, key: 'count' })
  expect(tasks.set.output).toEqual({ status: 'changed', changed: true, before: 1, after: [3], key: 'count' })
  expect(tasks.get.output).toEqual({ ...unchanged, value: [3] })
  expect(tasks.blank.output).toMatchObject({ changed: true, before: null, after: null })
})

test('only true passes an assertion, and a missing memory key fails', async () => {
  const { exitCode, tasks } = await runWorkflow({
    inputs: { word: 'true' },
    tasks: independent([
      { id: 'no', uses: 'builtin.assert', with: { that: false, message: 'not ready' } },
      { id: 'text', uses: 'builtin.assert', with: { that: '${{ inputs.word }}' } },
      { id: 'key', uses: 'builtin.memory.read', with: { key: 'constructor' } },
    ]),
  })
  expect(exitCode).toBe(4)
  expect(tasks.no.error).toContain('not ready')
  expect(tasks.text.state).toBe('failed')
  expect(tasks.key.error).toContain('no key "constructor"')
})

test('a diff shows the line that changed, with three on each side', async () => {
  const lines = (fifth: string) => `1\n2\n3\n4\n${fifth}\n6\n7\n8\n9\n10\n`
  const folder = folderWith({ 'out/list': lines('old') })
  const tasks = [write('list', 'out/list', lines('new'))]
  const preview = await runWorkflow({ policy, tasks }, { folder, args: ['--check', '--diff'] })
  expect(preview.tasks.list.output.diff).toBe(
    '--- before\n+++ after\n 1\n 2\n 3\n 4\n-old\n+new\n 6\n 7\n 8\n@@ 2 unchanged lines @@',
  )
})

test('a write is previewed, then made, then needs no approval to stay as it is', async () => {
  const folder = folderWith({ 'out/run.sh': 'a\nb' })
  chmodSync(join(folder, 'out/run.sh'), 0o775)
  const tasks = [write('old', 'out/run.sh', 'a\nc'), write('fresh', 'out/deep/é.txt')]

  const preview = await runWorkflow({ policy, tasks }, { folder, args: ['--check', '--diff'] })
  expect(preview.tasks.old.output.diff).toBe('--- before\n+++ after\n a\n-b\n+c')
  expect(preview.tasks.fresh.output.diff).toBe('--- before\n+++ after\n+new')
  expect(readdirSync(join(folder, 'out'))).toEqual(['run.sh'])

  const gated = { policy: { writableRoots: ['out'] }, tasks }
  expect((await runWorkflow(gated, { folder })).exitCode).toBe(3)
  expect(readFileSync(join(folder, 'out/run.sh'), 'utf8')).toBe('a\nb')

  const made = await runWorkflow({ policy, tasks }, { folder })
  expect(made.tasks.old.output).toMatchObject({ changed: true, before: 'a\nb', after: 'a\nc', diff: null })
  expect(made.inspection.data.budget.usage.artifactBytes).toBe(6)
  expect(readFileSync(join(folder, 'out/deep/é.txt'), 'utf8')).toBe('new')
  expect(statSync(join(folder, 'out/run.sh')).mode & 0o777).toBe(0o775)
  expect(readdirSync(join(folder, 'out'))).toEqual(['deep', 'run.sh'])

  const again = await runWorkflow(gated, { folder, args: ['--diff'] })
  expect(again.exitCode).toBe(0)
  expect(again.tasks.old.output).toMatchObject({ status: 'unchanged', diff: '' })
  expect(again.effects).toEqual({})
  expect(again.inspection.data.artifacts).toHaveLength(2)
})

test('no path leaves its root', async () => {
  const outside = folderWith({ 'private.txt': 'private' })
  const folder = folderWith({ 'out/kept.txt': '', 'outer/x': '', '..data/x': 'dots' })
  symlinkSync(outside, join(folder, 'out/away'))
  symlinkSync(outside, join(folder, 'linked-root'))
  symlinkSync(join(outside, 'not-yet.txt'), join(folder, 'out/dangling'))
  symlinkSync('dangling', join(folder, 'out/chain'))
  symlinkSync('later.txt', join(folder, 'out/inward'))
  const refused = [
    [read('dots', 'out/../out/kept.txt'), '".."'],
    [read('absolute', join(outside, 'private.txt')), 'policy.workspaceRoot'],
    [read('through', 'out/away/private.txt'), 'policy.workspaceRoot'],
    [write('prefix', 'outer/x'), 'policy.writableRoots'],
    [write('folder', 'out/away/new/x'), 'policy.writableRoots'],
    [write('dangling', 'out/dangling'), 'symbolic link'],
    [write('chain', 'out/chain'), 'symbolic link'],
    [write('root', 'linked-root/x'), 'symbolic link'],
  ] as const
  const { exitCode, tasks } = await runWorkflow(
    {
      policy: { ...policy, writableRoots: ['out', 'linked-root'] },
      tasks: independent([
        ...refused.map(([task]) => task),
        write('inward', 'out/inward'),
        read('name', '..data/x'),
      ]),
    },
    { folder },
  )
  expect(exitCode).toBe(3)
  for (const [{ id }, words] of refused)
    expect([id, tasks[id].error]).toEqual([id, expect.stringContaining(words)])
  expect(readdirSync(outside)).toEqual(['private.txt'])
  expect(readFileSync(join(folder, 'out/later.txt'), 'utf8')).toBe('new')
  expect(tasks.name.output.content).toBe('dots')
})

test('a file that is not ordinary text gets a clear error and is left alone', async () => {
  const latin1 = Buffer.from('café', 'latin1')
  const folder = folderWith({
    'bom.txt': '\uFEFFa\r\n',
    'out/latin1.txt': latin1,
    big: 'x'.repeat(2 ** 20 + 1),
  })
  symlinkSync('gone/../loop', join(folder, 'out/loop'))
  const { tasks } = await runWorkflow(
    {
      policy,
      tasks: independent([
        read('bom', 'bom.txt'),
        read('missing', 'nothing.txt'),
        read('folder', 'out'),
        read('big', 'big'),
        write('latin1', 'out/latin1.txt'),
        write('loop', 'out/loop'),
      ]),
    },
    { folder },
  )
  expect(tasks.bom.output.content).toBe('a\r\n')
  expect(tasks.missing.error).toContain('nothing.txt does not exist')
  expect(tasks.folder.error).toContain('out is not a regular file')
  expect(tasks.big.error).toContain('the limit is 1048576')
  expect(tasks.latin1.error).toContain('not UTF-8')
  expect(tasks.loop.error).toContain('too many symbolic links')
  expect(readFileSync(join(folder, 'out/latin1.txt'))).toEqual(latin1)
})

test('a write past the artifact budget does not happen', async () => {
  const { exitCode, folder } = await runWorkflow({
    policy,
    runtime: { budgets: { maxArtifactBytes: 3 } },
    tasks: [write('fits', 'out/a'), { ...write('over', 'out/b', 'x'), needs: ['fits'] }],
  })
  expect(exitCode).toBe(4)
  expect([existsSync(join(folder, 'out/a')), existsSync(join(folder, 'out/b'))]).toEqual([true, false])
})
