import { beforeEach, describe, expect, test } from '@jest/globals'
import { readFileSync } from 'node:fs'
import { useWorld } from '../action/world.js'
import { agentctl, folderWith } from '../support/bundle.js'

const world = useWorld()
const policy = { approval: 'never', networkAllowlist: ['127.0.0.1'], network: { allowPrivate: true } }
const file = (...steps: object[]) => JSON.stringify({ policy, steps })
const idempotent = { idempotency: 'idempotent' }
const wipe = (more: object = {}) => world.post('wipe', { ...idempotent, ...more })
const steps = (more: object = {}) => [
  world.post('create', more),
  world.post('delete', more),
  { id: 'gone', http: `GET ${world.service.url}/record`, expect: { status: 404 } },
]
const suite = (more?: object) => ({
  'tests/a.test.yaml': file(...steps(more)),
  'tests/teardown.yaml': file(wipe()),
})
const runOf = (files: Record<string, string>) =>
  world.github.workflowRun({ files, inputs: { workflow: 'tests' } })
const questionsIn = (pending: string[]) => pending.map((line) => line.replace(/ \S+$/, ''))

describe('a check that only the clean-up would make true', () => {
  let deleteWorks: boolean
  beforeEach(() => {
    let exists = (deleteWorks = false)
    const setting = (value: () => boolean) => () => ((exists = value()), { body: {} })
    world.routes = {
      '/create': setting(() => true),
      '/delete': setting(() => !deleteWorks),
      '/wipe': setting(() => false),
      '/record': () => ({ status: exists ? 200 : 404, body: {} }),
    }
  })

  test('is asked about, and start-over gives the true verdict', async () => {
    const run = runOf(suite())
    const first = await run.attempt()
    expect(first.status).toBe('failed')
    expect(questionsIn(first.pending)).toEqual(
      expect.arrayContaining(['rerun tests/a:create', 'rerun tests/a:delete', 'start-over']),
    )
    const second = await run.attempt()
    expect([second.status, world.posts('create')]).toEqual(['blocked', 1])
    expect(second.log).toContain('may have been undone by a clean-up')
    const decisions = second.pending.find((line) => line.startsWith('start-over'))!
    expect((await run.attempt({ inputs: { workflow: 'tests', decisions } })).status).toBe('failed')
    expect(world.posts('create')).toBe(2)
  })

  test('gets what is idempotent made again, and stays red until the service is mended', async () => {
    const run = runOf(suite(idempotent))
    expect([(await run.attempt()).status, (await run.attempt()).status]).toEqual(['failed', 'failed'])
    deleteWorks = true
    expect([(await run.attempt()).status, world.posts('create')]).toEqual(['succeeded', 3])
  })

  test.each([
    ['idempotent', idempotent, 2],
    ['not safe to repeat', {}, 1],
  ])('does not pass in a retry after an "always" step: %s', async (_, more, creates) => {
    const cwd = folderWith({ 'a.yaml': file(...steps(more), wipe({ always: true })) })
    const first = await agentctl(['run', 'a.yaml'], { cwd })
    const [runId] = /run-[\w-]+/.exec(first.stdout + first.stderr)!
    const retry = await agentctl(['retry', 'a.yaml', runId, '--failed'], { cwd })
    expect(retry.stdout + retry.stderr).toContain(creates === 1 ? 'before a clean-up' : 'status should be')
    expect([retry.code === 0, world.posts('create')]).toEqual([false, creates])
  })
})

test('a mutation whose checks have held is reused after a teardown', async () => {
  world.failFirst('other')
  const run = runOf({
    'tests/a.test.yaml': file(world.post('create'), world.get('seen')),
    'tests/b.test.yaml': file(world.get('other')),
    'tests/teardown.yaml': file(wipe()),
  })
  await run.attempt()
  expect([(await run.attempt()).status, world.posts('create')]).toEqual(['succeeded', 1])
})

test('an expectation that a person waived is never reported as held', async () => {
  const run = runOf({
    'tests/a.test.yaml': file(world.post('put', { expect: { 'body.id': 'other' } }), world.post('next')),
  })
  const { pending } = await run.attempt()
  const decisions = pending.find((line) => line.startsWith('reuse'))!
  for (const answer of [{ decisions }, {}]) {
    const { status, outputs, summary } = await run.attempt({ inputs: { workflow: 'tests', ...answer } })
    expect(status).toBe('succeeded')
    expect(summary).toContain('1 assertion not checked')
    expect(summary).not.toContain('held earlier')
    expect(JSON.parse(readFileSync(outputs['provenance-path'], 'utf8')).assertions).toEqual([
      { task_id: 'tests/a:put', result: 'not_checked' },
    ])
    expect(readFileSync(outputs['junit-path'], 'utf8')).toContain('skipped="1"')
  }
})
