import { describe, expect, test } from '@jest/globals'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { folderWith } from '../support/bundle.js'
import type { StartedStep } from '../support/github/runner.js'
import { filesOf, useWorld, warningsOf } from './world.js'

const world = useWorld()
const posted = () => world.service.requests.filter(({ method }) => method === 'POST').map(({ url }) => url)
const tasks = (middle: object = world.get('test', { needs: ['create'] })) => [
  world.post('create'),
  middle,
  world.post('join', { needs: ['test'], always: true }),
  world.post('drain', { needs: ['test'], teardown: true }),
  world.post('delete', {
    needs: ['create', 'drain'],
    teardown: true,
    with: { method: 'POST', url: `${world.service.url}/delete-\${{ tasks.create.output.body.id }}` },
  }),
]
const withoutJoin = () => tasks().filter(({ id }: { id?: string }) => id !== 'join')
const tornDown = ['/create', '/drain', '/delete-made-1']

describe('the post step runs the teardowns once, in order', () => {
  const ends: Record<string, (step: StartedStep) => unknown> = {
    'a cancel': ({ child }) => child.kill('SIGINT'),
    'a crash': ({ child }) => child.kill('SIGKILL'),
    'a cancel that sends no signal': (step) => step.abandon(),
  }
  test.each(Object.keys(ends))('after %s', async (end) => {
    const arrived = world.hang('test')
    const job = world.run(tasks(), { visibility: 'private' }).nextAttempt().job()
    const step = job.start()
    await arrived
    ends[end](step)
    await step.finished
    expect([posted(), world.github.checks.runs]).toEqual([['/create'], []])
    const [post] = await job.finish()
    expect([post.status, warningsOf(post), posted()]).toEqual(['cancelled', [], tornDown])
    expect(world.github.checks.runs).toMatchObject([{ conclusion: 'cancelled' }])
  })

  test('with state-url, and the cancelled step names the state that a later job goes on from', async () => {
    const arrived = world.hang('test')
    const inputs = { 'state-url': folderWith() }
    const run = world.run(tasks(), { inputs })
    const step = run.start()
    await arrived
    step.child.kill('SIGINT')
    const { status, outputs, post } = await step.finished
    expect([status, outputs.state, posted()]).toEqual(['cancelled', post!.outputs.state, tornDown])
    await run.job({ job: 'later' }).step({ inputs: { 'resume-from': outputs.state } })
    expect(world.posts('drain')).toBe(1)
  })
})

test('no seal is left that denies a teardown which may still have run', async () => {
  const arrived = world.hang('test')
  const run = world.run(withoutJoin())
  const job = run.nextAttempt().job()
  const step = job.start()
  await arrived
  step.child.kill('SIGINT')
  await step.finished
  world.github.cache.fault = 'denied'
  await job.finish()
  world.github.cache.fault = undefined
  expect([(await run.attempt()).status, posted()]).toEqual(['blocked', tornDown])
})

test('a teardown that was killed is asked about, and the next one runs', async () => {
  const arrived = world.hang('drain')
  const step = world.run(withoutJoin()).start()
  await arrived
  step.child.kill('SIGKILL')
  const { post } = await step.finished
  expect(posted()).toEqual(tornDown)
  expect(post!.pending.filter((line) => line.startsWith('applied drain'))).toHaveLength(1)
})

test.each([
  ['an input', { INPUT_INPUTS: 'target: production' }, 'the input "inputs"'],
  ['a variable', { TARGET: 'production' }, 'TARGET'],
  ['the workflow', undefined, 'the workflow has changed'],
])('when %s has changed, the post step says why it runs none', async (_, changed, cause) => {
  const arrived = world.hang('test')
  const job = world
    .run(tasks(), { env: { TARGET: 'preview' } })
    .nextAttempt()
    .job()
  const step = job.start()
  await arrived
  step.child.kill('SIGINT')
  await step.finished
  if (!changed)
    writeFileSync(join(job.workspace, 'workflow.yaml'), filesOf(tasks().slice(0, 4))['workflow.yaml'])
  const [post] = await job.finish(changed)
  expect([post.status, posted()]).toEqual(['cancelled', ['/create']])
  expect(warningsOf(post)).toEqual(Array(2).fill(expect.stringContaining(cause)))
})

test.each([
  ['idempotent', ['/create', '/delete'], 'delete'],
  [undefined, ['/create'], 'was a secret, and was not kept'],
])(
  'a teardown that reads a secret of the cancelled step: idempotency %s',
  async (idempotency, urls, text) => {
    const arrived = world.hang('test')
    const body = { token: '${{ tasks.create.output.body.id }}' }
    const step = world
      .run([
        world.post('create', { secrets: ['body.id'] }),
        world.get('test', { needs: ['create'] }),
        world.post('delete', {
          ...{ needs: ['create', 'test'], teardown: true, idempotency },
          with: { method: 'POST', url: `${world.service.url}/delete`, body },
        }),
      ])
      .start()
    await arrived
    step.child.kill('SIGINT')
    const { log, post } = await step.finished
    expect([posted(), log + post!.log]).toEqual([urls, expect.stringContaining(text)])
    expect(world.github.checks.runs).toMatchObject([{ conclusion: 'cancelled' }])
  },
)

test('below a task that asks a person to look, neither a teardown runs nor what is merely always', async () => {
  world.routes['/test'] = () => ({ status: 500, body: {} })
  world.routes['/probe'] = () => ({ status: world.posts('test') ? 401 : 404, body: {} })
  const probe = { uses: 'http.request', with: { url: `${world.service.url}/probe`, status: 200 } }
  const reconcile = { ...probe, notApplied: { status: 404 } }
  const { status } = await world.run(tasks(world.post('test', { needs: ['create'], reconcile }))).attempt()
  expect([status, posted()]).toEqual(['blocked', ['/create', '/test']])
})

test('a run that waits for an approval keeps what it has set up', async () => {
  const gated = world.post('test', { needs: ['create'], approval: 'always' })
  const { status } = await world.run(tasks(gated)).attempt()
  expect([status, posted()]).toEqual(['paused', ['/create']])
})
