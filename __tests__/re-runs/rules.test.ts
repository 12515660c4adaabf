import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { useWorld } from '../action/world.js'
import { ciJob } from './job.js'

const world = useWorld()
const { post, get, posts } = world
const url = (path: string) => `${world.service.url}/${path}`
const gets = (path: string) => world.service.count('GET', `/${path}`)

/** A job whose first attempt fails after all of `tasks`. */
function failingOnce(tasks, spec?) {
  world.failFirst('verify')
  return ciJob(
    [...tasks, get('verify', { needs: tasks.filter(({ always }) => !always).map(({ id }) => id) })],
    spec,
  )
}

describe('what a later attempt does', () => {
  test('a task with produces is reused with its files, until the commit changes', async () => {
    const job = failingOnce([
      {
        id: 'build',
        run: ['sh', '-c', 'mkdir out && echo $$ > out/app && chmod +x out/app'],
        produces: ['out/**'],
      },
    ])
    const built = async (commit: string) =>
      readFileSync(join((await job.attempt([], { CI_COMMIT_SHA: commit })).cwd, 'out/app'), 'utf8')
    const first = await built('a')
    expect(await built('a')).toBe(first)
    expect(await built('b')).not.toBe(first)
  })

  test('an observation executes again, unless an applied mutation depends on it', async () => {
    const job = failingOnce([get('unpublished'), post('publish', { needs: ['unpublished'] }), get('other')])
    await job.attempt()
    expect((await job.attempt()).exitCode).toBe(0)
    expect([gets('unpublished'), gets('other'), posts('publish')]).toEqual([1, 2, 1])
  })

  test('a mutation on an ephemeral host is repeated', async () => {
    const job = failingOnce([post('seed', { scope: undefined })], {
      policy: { ephemeralHosts: ['localhost'] },
    })
    await job.attempt()
    expect([(await job.attempt()).exitCode, posts('seed')]).toEqual([0, 2])
  })

  test('a mutation that was refused is executed', async () => {
    world.routes['/deploy'] = () => ({ status: posts('deploy') === 1 ? 429 : 200 })
    const job = ciJob([post('deploy')])
    expect([(await job.attempt()).exitCode, (await job.attempt()).exitCode, posts('deploy')]).toEqual([
      4, 0, 2,
    ])
  })

  test('a keyed mutation is repeated under its key, and gets a new one from rerun', async () => {
    world.routes['/pay'] = () => ({ status: posts('pay') === 1 ? 500 : 200 })
    const job = failingOnce([post('pay', { idempotency: 'keyed' })])
    await job.attempt()
    await job.attempt()
    const third = await job.attempt()
    expect(third.exitCode).toBe(0)
    await job.attempt(['--decision', `rerun pay ${third.state.slice(0, 6)}-3`])
    const keys = world.service.requests
      .filter(({ method }) => method === 'POST')
      .map(({ headers }) => headers['idempotency-key'])
    expect(keys.map((key) => key === keys[0])).toEqual([true, true, false])
  })

  test('compensation voids the reuse, each time', async () => {
    world.failFirst('verify', 2)
    const compensate = { uses: 'http.request', with: { method: 'POST', url: url('undo') } }
    const job = ciJob([post('deploy', { compensate }), get('verify', { needs: ['deploy'] })], {
      compensation: { onFailure: 'automatic' },
    })
    expect([
      (await job.attempt()).exitCode,
      (await job.attempt()).exitCode,
      (await job.attempt()).exitCode,
    ]).toEqual([4, 4, 0])
    expect([posts('deploy'), posts('undo')]).toEqual([3, 2])
  })
})

describe('when it asks', () => {
  const withBody = () =>
    post('deploy', { with: { method: 'POST', url: url('deploy'), body: '${{ inputs.version }}' } })

  test.each([
    ['reuse', 1],
    ['rerun', 2],
  ])('about a changed input, %s is followed once', async (verb, count) => {
    const job = ciJob([withBody()], { inputs: { version: 'one' } })
    await job.attempt()
    const asked = await job.attempt(['--input', 'version=two'])
    expect([asked.exitCode, posts('deploy')]).toEqual([3, 1])
    const flags = ['--input', 'version=two', ...asked.answer(`${verb} deploy`)]
    expect([
      (await job.attempt(flags)).exitCode,
      (await job.attempt(flags)).exitCode,
      posts('deploy'),
    ]).toEqual([0, 0, count])
  })

  test('a mutation whose expectation failed never turns green by itself', async () => {
    const job = ciJob([
      post('deploy', { with: { method: 'POST', url: url('deploy'), jqPath: '.id', equals: 'other' } }),
    ])
    const first = await job.attempt()
    expect([first.exitCode, (await job.attempt()).exitCode, posts('deploy')]).toEqual([4, 3, 1])
    expect(first.pending.map((line) => line.split(' ')[0])).toEqual(['reuse', 'rerun'])
  })

  test('a mutation on loopback with no scope is neither repeated nor built on', async () => {
    const job = failingOnce([post('deploy', { scope: undefined })])
    await job.attempt()
    expect([(await job.attempt()).exitCode, posts('deploy'), gets('verify')]).toEqual([3, 1, 1])
  })

  test("a probe that holds beforehand is not taken for this run's effect", async () => {
    const reconcile = {
      uses: 'http.request',
      with: { url: url('deploy'), status: 200 },
      notApplied: { status: 404 },
    }
    const job = ciJob([post('deploy', { reconcile })])
    const asked = await job.attempt()
    expect([
      asked.exitCode,
      (await job.attempt(asked.answer('applied deploy'))).exitCode,
      posts('deploy'),
    ]).toEqual([3, 0, 0])
  })

  test('start-over executes everything again, once', async () => {
    world.failFirst('verify', 2)
    const job = ciJob([post('deploy'), get('verify', { needs: ['deploy'] })])
    await job.attempt()
    const flags = (await job.attempt()).answer('start-over')
    expect([
      (await job.attempt(flags)).exitCode,
      (await job.attempt(flags)).exitCode,
      posts('deploy'),
    ]).toEqual([0, 0, 2])
  })

  test('an approval covers one input', async () => {
    const job = ciJob([{ ...withBody(), approval: 'always' }], { inputs: { version: 'one' } })
    const approval = (await job.attempt()).answer('approve deploy')
    expect([(await job.attempt([...approval, '--input', 'version=two'])).exitCode, posts('deploy')]).toEqual([
      3, 0,
    ])
    expect([(await job.attempt(approval)).exitCode, posts('deploy')]).toEqual([0, 1])
  })
})

test('decisions that do not apply are reported, and cause no effect', async () => {
  world.routes['/deploy'] = () => ({ status: 500 })
  const job = ciJob([post('deploy'), get('verify', { needs: ['deploy'] })])
  const first = await job.attempt()
  const id = first.state.slice(0, 6)
  await job.attempt(['--decision', `rerun deploy ${id}-1`])
  const reasons = {
    [`not-applied deploy ${id}-1`]: 'it is stale',
    [`not-applied deploy ${id}-9`]: 'which has not ended',
    'not-applied deploy 000000-2': 'another job or workflow run',
    'not-applied deploy': 'the id of its question',
    [`applied verify ${id}-2`]: 'asked no such question',
    [`rerun deplyo ${id}-2`]: 'Did you mean deploy',
  }
  const third = await job.attempt(Object.keys(reasons).flatMap((line) => ['--decision', line]))
  const report = await third.report()
  for (const reason of Object.values(reasons)) expect(report).toContain(reason)
  expect([third.exitCode, posts('deploy'), gets('verify')]).toEqual([3, 2, 0])
})
