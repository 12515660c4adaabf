import { expect, test } from '@jest/globals'
import { projectWith, startWorld } from '../cli/project.js'
import { outcomeOf } from '../language/workflows.js'
import { ciJob } from '../re-runs/job.js'

const retry = { maxAttempts: 3 }

test('after a 503, retry sends a mutation again only if that is safe', async () => {
  const world = await startWorld()
  for (const path of ['/keyed', '/pay']) world.statuses.set(path, 503)
  const tasks = [
    world.post('keyed', { retry, idempotency: 'keyed', failure: 'continue' }),
    world.post('pay', { retry, always: true }),
  ]
  for (const task of tasks) await projectWith({ policy: world.policy, tasks: [task] }).json('run w.yaml')
  expect(world.posts()).toEqual(['/keyed', '/keyed', '/keyed', '/pay'])
})

test.each([
  [503, 'asks', 1],
  [301, 'asks', 1],
  [302, 'asks', 1],
  [303, 'asks', 1],
  [307, 'sends it again', 2],
])('a POST that gets a %i is red, and a re-run %s', async (status, _, count) => {
  const world = await startWorld()
  world.statuses.set('/pay', status)
  const job = ciJob([world.post('pay')], { policy: world.policy })
  expect((await job.attempt()).exitCode).not.toBe(0)
  world.statuses.clear()
  const { exitCode, pending } = await job.attempt()
  expect([exitCode === 0, pending.length > 0, world.posts().length]).toEqual([
    count === 2,
    count === 1,
    count,
  ])
})

test('a GET that is sent to a login page fails, unless the redirect is expected', async () => {
  const world = await startWorld(() => ({ status: 302, headers: { location: '/login?ticket=t-123456' } }))
  const get = (id, more = {}) => ({ id, uses: 'http.request', with: { url: world.url, ...more } })
  const tasks = [get('plain'), get('status', { status: 302 }), get('match', { match: '.status_code == 302' })]
  const { states, project } = await outcomeOf({ policy: world.policy, tasks })
  expect(states).toEqual({ plain: 'failed', status: 'succeeded', match: 'succeeded' })
  const { stdout } = await project.human('report latest')
  expect(stdout).toContain('A redirect (to /login) is not followed')
  expect(stdout).not.toContain('t-123456')
})

test('a probe that is sent to a login page does not show that the change happened', async () => {
  const world = await startWorld()
  world.statuses.set('/release', 302)
  const tasks = [world.post('publish', { reconcile: world.call('/release', 'GET') })]
  const { exitCode } = await outcomeOf({ policy: world.policy, tasks })
  expect([exitCode, world.posts()]).toEqual([0, ['/publish']])
})
