import { describe, expect, test } from '@jest/globals'
import { stringify } from 'yaml'
import { lineWith, useWorld, warningsOf } from '../action/world.js'
import { until } from '../cli/project.js'
import type { StartedStep } from '../support/github/runner.js'
import { app, appFiles, tracesIn } from './project.js'

const world = useWorld()

/** The service runs below npm, ignores SIGTERM, and has a daemon outside its session. */
async function jobWith(steps: object[], MODE = 'stubborn') {
  const text = stringify({ services: { app: await app({ run: 'npm start', env: { MODE } }) }, steps })
  const files = { ...appFiles, 'w.yaml': text }
  const job = world.github
    .workflowRun({ files, inputs: { workflow: 'w.yaml' } })
    .nextAttempt()
    .job()
  return { job, text, ...tracesIn(job.workspace) }
}

describe('no service is left running', () => {
  test.each([
    ['succeeded', '/items'],
    ['failed', '/fail'],
  ])('when the step has %s', async (status, path) => {
    const { job, started, running } = await jobWith([{ http: `GET ${path}` }])
    expect([(await job.step()).status, started(), running()]).toEqual([status, 2, []])
    const annotations = JSON.stringify(world.github.checks.runs[0].annotations)
    expect(annotations.includes('TypeError: no price')).toBe(status === 'failed')
  })

  const ends: Record<string, (step: StartedStep) => unknown> = {
    'a cancel': ({ child }) => child.kill('SIGINT'),
    'a SIGKILL': ({ child }) => child.kill('SIGKILL'),
    'a cancel that sends no signal': (step) => step.abandon(),
  }
  test.each(Object.keys(ends))('after %s and the post step', async (end) => {
    const { job, running, requests } = await jobWith([{ http: 'GET /hang', with: { timeout: 120 } }])
    const step = job.start()
    await until(() => requests().length)
    expect(running()).toHaveLength(2)
    ends[end](step)
    await step.finished
    expect(running().length > 0).toBe(end !== 'a cancel')
    const [post] = await job.finish()
    expect([running(), warningsOf(post)]).toEqual([[], []])
    expect(world.github.checks.runs).toMatchObject([{ conclusion: 'cancelled' }])
  })

  test('after a teardown in the post step, for which it is started again', async () => {
    const steps = [{ http: 'GET /hang' }, { http: 'POST /items', teardown: true }]
    const { job, running, requests } = await jobWith(steps)
    const step = job.start()
    await until(() => requests().length)
    step.child.kill('SIGKILL')
    await step.finished
    await job.finish()
    expect([requests(), running()]).toEqual([['GET /hang', 'POST /items'], []])
  })
})

test('a service that will not start is annotated on its own line, with the end of its output', async () => {
  const { job, text } = await jobWith([{ http: 'GET /items' }, { http: 'GET /echo' }], 'broken')
  await job.step()
  expect(world.github.checks.runs[0].annotations).toMatchObject([
    { start_line: lineWith(text, 'npm start'), message: expect.stringContaining('left-pad') },
  ])
})
