import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { poll } from '../../src/kernel/poll.js'
import { folderWith } from '../support/bundle.js'
import { filesOf, useWorld, warningsOf } from './world.js'

const world = useWorld()
const release = () => [world.post('deploy'), world.get('verify', { needs: ['deploy'] })]

test('a re-run repeats what lived on the old runner, and no external POST', async () => {
  world.failFirst('verify')
  const run = world.run([
    { id: 'build', run: 'touch built.txt' },
    world.post('deploy', { needs: ['build'] }),
    world.post('announce', { needs: ['deploy'] }),
    world.get('verify', { needs: ['announce'] }),
  ])
  const first = await run.attempt()
  expect(first.status).toBe('failed')
  expect(first.log).toMatch(/::group::Whose state this is\n[^]*workflow run +1001\n[^]*::endgroup::/)
  expect(world.github.cache.saved.length).toBeLessThanOrEqual(2 + 2)

  const second = await run.attempt()
  expect(second).toMatchObject({
    exitCode: 0,
    outputs: { 'run-id': first.outputs['run-id'] },
    annotations: [],
  })
  expect(existsSync(join(second.workspace, 'built.txt'))).toBe(true)
  expect([world.posts('deploy'), world.posts('announce')]).toEqual([1, 1])
  expect(second.summary).toMatch(/reused/i)
  expect(world.github.artifacts.uploaded.map(({ name }) => name.slice(-9))).toEqual([
    'attempt-1',
    'attempt-2',
  ])
})

describe('an attempt that ends early', () => {
  test('a runner that dies in the middle of a POST leaves the next attempt blocked', async () => {
    const arrived = world.hang('deploy')
    const run = world.run(release())
    const first = run.start()
    await arrived
    first.die()
    expect(await first.finished).toMatchObject({ status: 'error', post: undefined })

    const second = await run.attempt()
    expect(second).toMatchObject({ exitCode: 1, status: 'blocked' })
    expect(second.pending).toEqual(expect.arrayContaining([expect.stringMatching(/^applied deploy \S+$/)]))
    expect(second.summary).toContain(`/agentctl ${second.pending[0]}`)
    expect(world.github.checks.runs.at(-1)!.conclusion).toBe('action_required')
    expect(world.posts('deploy')).toBe(1)
  })

  // Without a seal, the re-run would have to ask whether `announce` had started.
  const threeSteps = () => [...release(), world.post('announce', { needs: ['verify'] })]

  test.each(['SIGINT', 'SIGTERM'] as const)(
    '%s saves the seal in time, before any report',
    async (signal) => {
      const { github } = world
      const arrived = world.hang('verify')
      const run = world.run(threeSteps())
      const first = run.start()
      await arrived
      const signalledMs = Date.now()
      let seal = { afterMs: Infinity, checkRuns: -1 }
      github.cache.onSaved = () =>
        (seal = { afterMs: Date.now() - signalledMs, checkRuns: github.checks.runs.length })
      first.child.kill(signal)
      expect(await first.finished).toMatchObject({ exitCode: 1, status: 'cancelled', post: { log: '' } })
      expect(seal.afterMs).toBeLessThan(7500)
      expect(seal.checkRuns).toBe(0)
      expect(github.checks.runs).toMatchObject([{ conclusion: 'cancelled' }])

      expect((await run.attempt()).status).toBe('succeeded')
      expect([world.posts('deploy'), world.posts('announce')]).toEqual([1, 1])
    },
  )

  test('after a crash, the post step seals and reports', async () => {
    const arrived = world.hang('verify')
    const run = world.run(threeSteps())
    const first = run.start()
    await arrived
    first.child.kill('SIGKILL')
    const { post } = await first.finished
    expect(post).toMatchObject({ exitCode: 0, summary: expect.stringContaining('deploy') })
    expect(world.github.artifacts.uploaded).toHaveLength(1)
    expect(world.github.checks.runs.map(({ conclusion }) => conclusion === 'success')).toEqual([false])

    expect((await run.attempt()).status).toBe('succeeded')
    expect([world.posts('deploy'), world.posts('announce')]).toEqual([1, 1])
  })

  test('when the step is killed while it reports, the post step reports for it', async () => {
    const { checks } = world.github
    checks.fault = 'hanging'
    const step = world.run(release()).start()
    for (let log = ''; !log.includes('Provenance artifact');) log += await once(step.child.stdout!, 'data')
    checks.fault = undefined
    step.child.kill('SIGKILL')
    const { post } = await step.finished
    expect(checks.runs).toHaveLength(1)
    expect(warningsOf(post!)).toEqual([])
  })
})

describe('the runner evaluates the inputs anew for the post step', () => {
  const inputs = { 'encryption-key': 'right-'.repeat(8) }
  async function postStepWith(env: Record<string, string>) {
    const arrived = world.hang('verify')
    const job = world.run(release(), { inputs }).nextAttempt().job()
    const step = job.start()
    await arrived
    step.child.kill('SIGKILL')
    expect(JSON.stringify((await step.finished).state)).not.toContain('right-')
    return (await job.finish(env))[0]
  }

  test('it seals by the inputs that the step had', async () => {
    const post = await postStepWith({ INPUT_WORKFLOW: '', 'INPUT_RESUME-FROM': '' })
    expect([post.status, warningsOf(post), world.github.cache.saved.length]).toEqual(['cancelled', [], 2])
  })

  test('it saves nothing without the key', async () => {
    const post = await postStepWith({ 'INPUT_ENCRYPTION-KEY': '' })
    expect(warningsOf(post)).toEqual([expect.stringContaining('another state-url or encryption-key')])
    expect(world.github.cache.saved).toHaveLength(1)
  })
})

test('a database that a task damages gets a clear error, and the re-run has lost nothing', async () => {
  const spoil = 'for f in "$RUNNER_TEMP"/agentctl-*/state; do echo "$JUNK" > "$f/runtime.db"; done'
  const task = { id: 'spoil', needs: ['deploy'], run: ['sh', '-c', `test -e skip || ${spoil}`] }
  const tasks = [world.post('deploy'), { ...task, env: { JUNK: 'no database '.repeat(20) } }]
  const run = world.run(tasks)
  const first = await run.attempt()
  expect(first).toMatchObject({
    status: 'error',
    log: expect.stringMatching(/db is damaged[^]*is sealed in/),
    outputs: { state: expect.stringMatching(/\.1$/), 'run-id': expect.stringMatching(/^run-/) },
  })
  expect([world.github.artifacts.uploaded.length, warningsOf(first.post!)]).toEqual([1, []])
  expect((await run.attempt({ files: { ...filesOf(tasks), skip: '' } })).status).toBe('succeeded')
  expect(world.posts('deploy')).toBe(1)
})

describe('whose state it is', () => {
  test('a state folder that dies with the runner is refused', async () => {
    const job = world.run(release()).nextAttempt().job()
    for (const [step, folder] of Object.entries({ one: '.', two: job.temp })) {
      const { log } = await job.step({ step, inputs: { 'state-url': folder } })
      expect(log).toContain('does not outlive the job')
    }
    expect(world.posts('deploy')).toBe(0)
  })

  test('jobs, matrix legs, steps, state keys and workflow runs each have their own', async () => {
    const run = world.run([world.post('deploy')]).nextAttempt()
    const job = run.job()
    const results = [
      await job.step(),
      await job.step({ step: '__acme_agentctl-action_2' }),
      await job.step({ inputs: { 'state-key': 'eu' } }),
      await run.job({ job: 'other' }).step(),
      await run.job({ matrix: { region: 'eu' } }).step(),
      await run.job({ matrix: { region: 'us' } }).step(),
      await world.run([world.post('deploy')]).attempt(),
    ]
    expect(results.map(({ status }) => status)).toEqual(Array(7).fill('succeeded'))
    expect(world.posts('deploy')).toBe(7)
    expect(new Set(world.github.checks.runs.slice(0, 6).map(({ name }) => name)).size).toBe(6)

    // As two calls of one composite action may look.
    expect(await job.step()).toMatchObject({ status: 'error', log: expect.stringContaining('state-key') })
    expect((await run.attempt({ matrix: { region: 'us' } })).status).toBe('succeeded')
    expect(world.posts('deploy')).toBe(7)
  })

  test('a reusable workflow changes nothing outside until it has a state-key', async () => {
    const run = world.run([world.post('deploy')], { calledBy: 'release' })
    expect(await run.attempt()).toMatchObject({
      exitCode: 1,
      log: expect.stringMatching(/reusable[^]*state-key/),
    })
    expect(world.posts('deploy')).toBe(0)

    const keyed = world.run([world.post('deploy')], { calledBy: 'release', inputs: { 'state-key': 'eu' } })
    expect([(await keyed.attempt()).status, (await keyed.attempt()).status]).toEqual([
      'succeeded',
      'succeeded',
    ])
    expect(world.posts('deploy')).toBe(1)
  })
})

describe('continuing elsewhere', () => {
  test('a later job approves, and goes on from the state of the job that paused', async () => {
    const run = world.run([
      world.post('stage'),
      world.post('deploy', { needs: ['stage'], approval: 'always' }),
    ])
    const paused = await run.attempt()
    expect(paused).toMatchObject({ exitCode: 1, status: 'paused' })

    const inputs = { 'resume-from': paused.outputs.state, decisions: '\n/agentctl approve deploy\r\n' }
    expect((await run.job({ job: 'production' }).step({ inputs })).status).toBe('succeeded')
    expect((await run.job({ job: 'rival' }).step({ inputs })).exitCode).toBe(1)
    expect([world.posts('stage'), world.posts('deploy')]).toEqual([1, 1])
  })

  test('a claim outwaits a rate limit', async () => {
    const { cache, requests } = world.github
    const run = world.run([world.post('deploy', { approval: 'always' })])
    const inputs = { 'resume-from': (await run.attempt()).outputs.state, decisions: 'approve deploy' }
    cache.fault = 'rate-limited'
    requests.length = 0
    const resumed = run.job({ job: 'production' }).step({ inputs })
    const refusals = async () => requests.filter((request) => request.includes('CreateCacheEntry')).length
    await poll(refusals, (count) => count > 3, { withinSeconds: 60 })
    cache.fault = undefined
    expect([(await resumed).status, world.posts('deploy')]).toEqual(['succeeded', 1])
  })

  test('a resume-from that is empty, as after a crash, does not start from nothing', async () => {
    const arrived = world.hang('verify')
    const run = world.run(release())
    const first = run.start()
    await arrived
    first.child.kill('SIGKILL')
    const inputs = { 'resume-from': (await first.finished).outputs.state }
    expect(await run.job({ job: 'production' }).step({ inputs })).toMatchObject({
      status: 'error',
      log: expect.stringContaining('resume-from is empty'),
    })
    expect(world.posts('deploy')).toBe(1)
  })

  test('with state-url, later workflow runs repair a run and compensate it', async () => {
    const undo = { uses: 'http.request', with: { method: 'POST', url: `${world.service.url}/undo` } }
    const deploy = world.post('deploy', { compensate: undo })
    const stateUrl = { 'state-url': folderWith() }
    world.failFirst('verify', Infinity)
    const failed = await world
      .run([deploy, world.get('verify', { needs: ['deploy'] })], { inputs: stateUrl })
      .attempt()
    expect(failed.status).toBe('failed')

    const files = filesOf([deploy, world.get('health', { id: 'verify', needs: ['deploy'] })])
    const next = (command: string, state: string) =>
      world.github.workflowRun({ files, inputs: { ...stateUrl, command, 'resume-from': state } }).attempt()
    const repaired = await next('repair', failed.outputs.state)
    expect(repaired.status).toBe('succeeded')
    expect((await next('compensate', repaired.outputs.state)).status).toBe('succeeded')
    expect([world.posts('deploy'), world.posts('undo')]).toEqual([1, 1])
    expect(world.github.cache.saved).toEqual([])
  })
})
