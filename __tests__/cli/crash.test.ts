import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, test } from '@jest/globals'
import { distFolder, repositoryRoot } from '../support/bundle.js'
import { projectWith, startWorld } from './project.js'

const killer = ['--require', join(repositoryRoot, '__tests__/cli/journal-killer.cjs')]

test('a run killed at any journal write ends, with each effect done exactly once', async () => {
  const world = await startWorld()
  const answers = []
  let moment = 1
  for (; ; moment++) {
    world.requests.length = 0
    const project = projectWith({
      policy: world.policy,
      tasks: [
        world.post('a'),
        { id: 'pure', needs: ['a'], uses: 'builtin.assign', with: { n: 1 } },
        world.get('look', { needs: ['pure'] }),
        world.post('b', { needs: ['look'] }),
      ],
    })
    const killed = await project.start('run w.yaml', { nodeArguments: killer, env: { KILL_AT: `${moment}` } })
      .finished
    if (killed.exitCode === 0) break
    expect(killed.signal).toBe('SIGKILL')
    expect({ moment, state: await finish(project, world, answers) }).toEqual({ moment, state: 'succeeded' })
    expect({ moment, posts: world.posts() }).toEqual({ moment, posts: ['/a', '/b'] })
  }
  expect(moment).toBeGreaterThan(8)
  expect(answers).toEqual(expect.arrayContaining(['applied', 'not-applied']))
}, 300_000)

async function finish(project, world, answers, again = 'run w.yaml') {
  const resumed = await project.json('resume latest')
  if (
    /there is no run|no record of how it started|before it started|has ended as failed/.test(
      resumed.error?.message ?? '',
    )
  ) {
    expect(world.requests).toEqual([])
    await project.json('cancel latest')
    return (await project.json(again)).data.state
  }
  if (resumed.exitCode !== 3)
    return resumed.data?.state ?? /has ended as (\w+)/.exec(resumed.error.message)?.[1]
  const { effects } = (await project.json('effects list latest')).data
  const { id, taskId } = effects.findLast(({ status }) => status === 'started').request
  const answer = world.count('POST', `/${taskId}`) > 0 ? 'applied' : 'not-applied'
  answers.push(answer)
  expect((await project.json(`effects reconcile ${id} --status ${answer} --reason counted`)).exitCode).toBe(0)
  return (await project.json('resume latest')).data?.state
}

test('a disk that takes no more stops the run before its next effect, and loses nothing', async () => {
  const world = await startWorld(() => ({ body: { filler: 'x'.repeat(600_000) } }))
  const project = projectWith({
    policy: world.policy,
    tasks: [world.post('a'), world.post('b', { needs: ['a'] })],
  })
  const command = [process.execPath, join(distFolder, 'agentctl.js'), 'run', 'w.yaml']
  const child = spawn('sh', ['-c', 'ulimit -f 256; exec "$@"', 'sh', ...command], { cwd: project.cwd })
  const [stderr, [exitCode]] = await Promise.all([text(child.stderr), once(child, 'close')])
  expect({ exitCode, stderr }).toEqual({ exitCode: 5, stderr: expect.stringContaining('cannot write') })
  expect(world.posts()).toEqual(['/a'])

  const answers = []
  expect(await finish(project, world, answers)).toBe('succeeded')
  expect(world.posts()).toEqual(['/a', '/b'])
})

test('a retry killed at any journal write repeats nothing that it reuses', async () => {
  const world = await startWorld()
  const tasks = [world.post('a', { failure: 'continue' }), world.post('b')]
  const failed = projectWith({ policy: world.policy, tasks })
  world.statuses.set('/a', 422)
  const { runId } = (await failed.json('run w.yaml')).data
  world.statuses.clear()
  const database = readFileSync(join(failed.cwd, '.agentctl/runtime.db'))
  for (let moment = 1; ; moment++) {
    world.requests.length = 0
    rmSync(join(failed.cwd, '.agentctl'), { recursive: true })
    mkdirSync(join(failed.cwd, '.agentctl'))
    failed.write('.agentctl/runtime.db', database)
    const retry = `retry w.yaml ${runId} --failed`
    const killed = await failed.start(retry, { nodeArguments: killer, env: { KILL_AT: `${moment}` } })
      .finished
    if (killed.exitCode === 0) break
    expect(await finish(failed, world, [], retry)).toBe('succeeded')
    expect({ moment, posts: world.posts() }).toEqual({ moment, posts: ['/a'] })
  }
}, 300_000)
