import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from '@jest/globals'
import { verifyManifestText } from '../../src/report/provenance/verification.js'
import { agentctl, folderWith, repositoryRoot } from '../support/bundle.js'
import { check, ranIn, releaseAttempts, reportIn } from './runs.js'

let cwd: string
let manifest
beforeAll(async () => {
  cwd = await releaseAttempts()
  await agentctl(['provenance', 'latest', '--write', 'p.json'], { cwd })
  manifest = JSON.parse(readFileSync(join(cwd, 'p.json'), 'utf8'))
})

const verify = (text: string, ...flags: string[]) =>
  agentctl(['provenance', 'verify', 'm.json', ...flags], { cwd: folderWith({ 'm.json': text }) })

test("events are the newest runner's, in the form that existing readers take, and the rest is in further keys", () => {
  expect(manifest.event_count).toBe(manifest.events.length)
  expect(
    manifest.events.map(({ task_id, event, detail }) => [task_id, event, detail].join(' ').trim()),
  ).toEqual([
    'build task.completed reused',
    'lint task.started',
    'lint task.completed what it did lived on the earlier runner',
    'publish task.completed reused',
    'verify task.started',
    'verify task.failed assertion',
    'diagnose task.completed reused',
  ])
  for (const event of manifest.events) {
    const keys = ['event', 'task_id', 'run_id', 'capability', 'state', 'detail', 'timestamp']
    expect(Object.keys(event)).toEqual(event.event === 'task.started' ? keys : [...keys, 'usage'])
    expect(event.run_id).toBe(manifest.run_id)
  }
  expect(manifest).toMatchObject({
    status: 'blocked',
    commit: 'c0ffee',
    attempts: [{ status: 'failed' }, { status: 'blocked' }],
    assertions: [
      { task_id: 'verify', result: 'failed' },
      { task_id: 'row', result: 'not_checked' },
    ],
    decisions: [{ decision: 'approve', task_id: 'announce', attempt: 1 }],
    files: [{ path: 'out.txt', size_bytes: 5 }],
  })
  expect(manifest.effects.find(({ task_id }) => task_id === 'announce').outcome).toBe('uncertain')
  expect(JSON.stringify(manifest)).not.toMatch(/private-words|stock is gone/)
})

test('it verifies against the head that the report prints, however it is laid out, and against no other', async () => {
  const [, head] = /Head digest `(\w+)`/.exec(await reportIn(cwd, 'markdown'))!
  const reordered = JSON.stringify(Object.fromEntries(Object.entries(manifest).reverse()), null, '\t')
  const saved = `\uFEFF${reordered.replaceAll('\n', '\r\n')}`
  expect((await verify(saved, '--head', head)).data).toMatchObject({ valid: true, status: 'blocked' })
  const other = (
    await agentctl(['provenance', 'latest'], { cwd: await ranIn({ tasks: [check('a', true)] }) })
  ).data
  const { error } = await verify(JSON.stringify(other), '--head', head)
  expect(error).toMatchObject({ exitCode: 4, message: expect.stringContaining('head digest') })
})

/** Every copy of `value` that differs from it by one edit. */
function* editsOf(value): Generator<unknown> {
  yield value === null ? 'x' : null
  if (typeof value === 'string' || typeof value === 'number') yield (value as string) + 1
  if (typeof value === 'number') yield String(value)
  if (Array.isArray(value)) {
    yield [...value, value[0] ?? 1]
    for (const [index, item] of value.entries()) {
      yield value.toSpliced(index, 1)
      if (index > 0) yield value.toSpliced(index - 1, 2, item, value[index - 1])
      for (const edited of editsOf(item)) yield value.with(index, edited)
    }
  } else if (typeof value === 'object' && value !== null) {
    yield { ...value, added: 1 }
    for (const key of Object.keys(value)) {
      yield Object.fromEntries(Object.entries(value).filter(([other]) => other !== key))
      for (const edited of editsOf(value[key])) yield { ...value, [key]: edited }
    }
  }
}

test('no single edit, drop, addition or swap, anywhere in it, verifies', () => {
  const edits = [...editsOf(manifest)]
  expect(verifyManifestText(JSON.stringify(manifest)).valid).toBe(true)
  expect(edits.length).toBeGreaterThan(1000)
  expect(edits.findIndex((edited) => verifyManifestText(JSON.stringify(edited)).valid)).toBe(-1)
})

test.each<[string, number, (text: string) => string]>([
  [
    'nested more than 100',
    4,
    (text) => text.replace('{', `{"x":${'['.repeat(50_000)}${']'.repeat(50_000)},`),
  ],
  ['.events[5].event is not', 4, (text) => text.replace('"task.failed"', '"task.completed"')],
  ['link 2 of its hash chain', 4, (text) => text.replace('\\"name\\":\\"release', '\\"name\\":\\"other')],
  ['"schema"', 4, () => '[]'],
  ['not valid JSON', 4, (text) => text.slice(0, -9)],
  ['"status" twice', 4, (text) => text.replace('{', '{"status":"succeeded",')],
])('the command names the fault: %s', async (message, exitCode, edit) => {
  const { error } = await verify(edit(JSON.stringify(manifest)))
  expect(error).toMatchObject({ exitCode, message: expect.stringContaining(message) })
})

test('a manifest that an earlier build wrote still verifies', async () => {
  const text = readFileSync(join(repositoryRoot, '__tests__', 'report', 'golden', 'provenance.json'), 'utf8')
  expect((await verify(text)).exitCode).toBe(0)
})

test.each([
  ['task.denied', { tasks: [{ id: 'a', uses: 'builtin.read', with: { path: '../outside' } }] }],
  [
    'task.budget_exhausted',
    { runtime: { budgets: { maxProcessOutputBytes: 1 } }, tasks: [{ id: 'a', run: 'echo hello' }] },
  ],
])('a run can end in %s', async (event, spec) => {
  const { data } = await agentctl(['provenance', 'latest'], { cwd: await ranIn(spec) })
  expect(data.events.at(-1).event).toBe(event)
})
