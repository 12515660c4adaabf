import { describe, expect, test } from '@jest/globals'
import type { ListedJob } from '../support/github/jobs.js'
import type { WorkflowRun } from '../support/github/workflow-run.js'
import { useWorld } from './world.js'

const world = useWorld()
const matrix = { region: 'eu' }
const deployment = () => world.run([world.post('deploy')], { matrix })

test('attempts that the job sat out raise no question', async () => {
  const run = deployment()
  for (let count = 0; count < 120; count++)
    world.github.jobs.add({ run_id: run.id, run_attempt: 1, name: `other ${count}` })
  run.sitOut('job-skipped')
  run.sitOut('step-skipped')
  // A matrix that is skipped is not expanded.
  run.sitOut('job-skipped', { matrix: undefined })
  expect((await run.attempt()).status).toBe('succeeded')
  run.sitOut('carried-over')
  expect((await run.attempt()).status).toBe('succeeded')
  expect(world.posts('deploy')).toBe(1)
})

describe('any doubt leaves a gap', () => {
  const steps = (run: WorkflowRun) => run.sitOut('step-skipped').steps!
  const ran = { conclusion: 'failure', steps: [] } satisfies Partial<ListedJob>

  test.each<[string, (run: WorkflowRun) => unknown]>([
    ['nothing is listed', (run) => run.nextAttempt()],
    [
      'the runner never reported the step',
      (run) => Object.assign(steps(run)[2], { status: 'queued', conclusion: null }),
    ],
    ['another step has its number', (run) => (steps(run)[2].name = 'other')],
    [
      'a later step ran, which may be ours',
      (run) => steps(run).push({ number: 4, name: 'Post notes', status: 'completed', conclusion: 'success' }),
    ],
    ['a job of the same name ran', (run) => world.github.jobs.add({ ...run.sitOut(), ...ran })],
    [
      'a job ran whose name has changed since',
      (run) => Object.assign(run.sitOut(), { ...ran, name: 'old name' }),
    ],
  ])('%s', async (_, arrange) => {
    const run = deployment()
    arrange(run)
    expect((await run.attempt()).status).toBe('blocked')
    expect(world.posts('deploy')).toBe(0)
  })

  test('without the permission, one hint names it', async () => {
    world.github.grants.actions = false
    const run = deployment()
    run.sitOut()
    run.sitOut()
    const result = await run.attempt()
    expect(result.status).toBe('blocked')
    expect(result.annotations.filter(({ message }) => message.includes('actions: read'))).toHaveLength(1)
  })
})
