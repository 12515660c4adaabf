import { describe, expect, test } from '@jest/globals'
import { useWorld } from '../action/world.js'
import { folderWith } from '../support/bundle.js'
import type { WorkflowRun } from '../support/github/workflow-run.js'
import { ciJob } from './job.js'

const world = useWorld()
const { post, get, posts } = world

const release = () => [
  post('stage'),
  post('deploy', { needs: ['stage'], approval: 'always' }),
  get('verify', { needs: ['deploy'] }),
  post('announce', { needs: ['verify'] }),
]
const counts = () => ['stage', 'deploy', 'announce'].map(posts)
const prepare = (run: WorkflowRun) => run.attempt({ job: 'prepare' })
async function resume(
  run: WorkflowRun,
  job: string,
  state: string,
  more: object = { decisions: 'approve deploy' },
) {
  const runner = run.job({ job })
  const result = await runner.step({ inputs: { 'resume-from': state, ...more } })
  await runner.finish()
  return result
}

describe.each([
  ['the cache', () => ({})],
  ['the cache of a public repository', () => ({ visibility: 'public' as const })],
  ['a folder', () => ({ inputs: { 'state-url': folderWith() } })],
])('"Re-run all jobs" on %s', (_, options) => {
  test('prepare hands the same state on, and deploy goes on from its failure', async () => {
    world.failFirst('verify')
    const run = world.run(release(), options())
    const first = await prepare(run)
    expect((await resume(run, 'deploy', first.outputs.state)).status).toBe('failed')
    // This would let `prepare` deploy, if it still executed anything.
    run.comment(`/agentctl ${first.pending[0]}`)
    const again = await prepare(run)
    expect([again.status, again.outputs.state]).toEqual(['paused', first.outputs.state])
    expect(again.log).toContain('Nothing was executed')
    expect((await resume(run, 'deploy', again.outputs.state)).status).toBe('succeeded')
    expect(counts()).toEqual([1, 1, 1])
  })

  test('while the approval is pending, before and after deploy has claimed the state', async () => {
    const run = world.run(release(), options())
    await prepare(run)
    run.job({ job: 'deploy' }).listed.conclusion = 'skipped'
    const { state } = (await prepare(run)).outputs
    expect((await resume(run, 'deploy', state, {})).status).toBe('paused')
    expect((await prepare(run)).outputs).toMatchObject({ status: 'paused', state })
    expect((await resume(run, 'deploy', state)).status).toBe('succeeded')
    expect(counts()).toEqual([1, 1, 1])
  })
})

test('a job whose run another has compensated is not green again', async () => {
  const undo = { uses: 'http.request', with: { method: 'POST', url: `${world.service.url}/undo` } }
  const run = world.run([post('deploy', { compensate: undo })])
  await resume(run, 'undo', (await prepare(run)).outputs.state, { command: 'compensate' })
  expect(await prepare(run)).toMatchObject({
    status: 'error',
    log: expect.stringContaining('has claimed this state'),
  })
  expect([posts('deploy'), posts('undo')]).toEqual([1, 1])
})

test('a job whose state was claimed is green again only on the commit that it checked', async () => {
  const job = ciJob([get('verify')])
  const { state } = await job.attempt([], { GIT_COMMIT: 'first' })
  const heir = ciJob([get('verify')], {}, job.stateFolder, 'heir')
  expect((await heir.attempt(['--resume-from', state], { GIT_COMMIT: 'first' })).exitCode).toBe(0)
  expect((await job.attempt([], { GIT_COMMIT: 'first' })).exitCode).toBe(0)
  expect((await job.attempt([], { GIT_COMMIT: 'second' })).error?.message).toContain('has claimed this state')
})

describe('when the cache evicts', () => {
  /** `deploy` has taken the state and deployed. Returns the keys that were there before that. */
  async function deployed() {
    const run = world.run(release())
    const { state } = (await prepare(run)).outputs
    const before = [...world.github.cache.saved]
    expect((await resume(run, 'deploy', state)).status).toBe('succeeded')
    return { run, state, before }
  }

  test('a claim, its first copy and the checkpoints of the job that made it, a rival is still refused', async () => {
    const { run, state, before } = await deployed()
    const { cache } = world.github
    const lastCopy = cache.saved.findLast((key) => key.includes('-heir-'))
    cache.evict(({ key }) => !before.includes(key) && key !== lastCopy)
    expect((await resume(run, 'rival', state)).log).toContain('has claimed this state')
    expect((await prepare(run)).outputs.state).toBe(state)
    expect((await resume(run, 'deploy', state)).status).toBe('blocked')
    expect(counts()).toEqual([1, 1, 1])
  })

  test('every trace of a claim, a rival in a later attempt asks until it is answered', async () => {
    const { run, state, before } = await deployed()
    run.job({ job: 'rival' }).listed.conclusion = 'skipped'
    world.github.cache.evict(({ key }) => !before.includes(key))
    expect((await resume(run.nextAttempt(), 'rival', state)).status).toBe('blocked')
    expect((await resume(run.nextAttempt(), 'rival', state)).pending).toContainEqual(
      expect.stringMatching(/^applied deploy /),
    )
    expect((await resume(run, 'deploy', state)).log).toContain('has claimed this state')
    expect(counts()).toEqual([1, 1, 1])
  })

  test('the state itself, the error says how long entries last, and what lasts longer', async () => {
    const run = world.run(release())
    const { state } = (await prepare(run)).outputs
    world.github.cache.evict()
    expect((await resume(run, 'deploy', state)).log).toMatch(/7 days.*approval can take 30.*state-url/)
    expect(counts()).toEqual([1, 0, 0])
  })
})
