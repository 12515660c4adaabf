import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { distFolder } from '../support/bundle.js'
import { projectWith, startWorld, suggested, until } from './project.js'

async function hangingProject() {
  const world = await startWorld()
  world.statuses.set('/a', 'hang')
  const project = projectWith({
    policy: world.policy,
    tasks: [world.post('a'), world.post('b', { needs: ['a'] })],
  })
  return { world, project, sent: () => until(() => world.count('POST', '/a')) }
}

test('eight runs at once on one database lose nothing', async () => {
  const world = await startWorld()
  const project = projectWith({
    policy: world.policy,
    tasks: [world.post('a'), world.post('b', { needs: ['a'] })],
  })
  const runs = await Promise.all(Array.from({ length: 8 }, () => project.json('run w.yaml')))
  const listed = (await project.json('runs list')).data.runs
  expect(listed.map(({ runId }) => runId).sort()).toEqual(runs.map(({ data }) => data.runId).sort())
  expect(listed.map(({ state }) => state)).toEqual(Array(8).fill('succeeded'))
  expect(world.posts()).toHaveLength(16)
})

test('a live run refuses other writers, and cancel reaches it', async () => {
  const { world, project, sent } = await hangingProject()
  const running = project.start('run w.yaml')
  await sent()
  const { effects } = (await project.json('effects list latest')).data
  const refusals = await Promise.all([
    project.json('resume latest'),
    project.json('retry w.yaml latest --failed'),
    project.json('replay latest'),
    project.json(`effects reconcile ${effects[0].request.id} --status not-applied --reason guess`),
  ])
  expect(refusals.map(({ exitCode }) => exitCode)).toEqual([4, 4, 4, 5])

  expect((await project.json('cancel latest')).data.requested).toBe(true)
  const { exitCode, stdout } = await running.finished
  expect([exitCode, JSON.parse(stdout).data.state]).toEqual([130, 'cancelled'])
  expect(world.posts()).toEqual(['/a'])
  expect((await project.json('cancel latest')).exitCode).toBe(5)
})

test.each(['SIGINT', 'SIGTERM'])('%s cancels, and leaves the effect in flight uncertain', async (signal) => {
  const { project, sent } = await hangingProject()
  const running = project.start('run w.yaml')
  await sent()
  running.child.kill(signal)
  expect((await running.finished).exitCode).toBe(130)
  const { run, effects } = (await project.json('inspect latest')).data
  expect([run.state, effects[0].status]).toEqual(['cancelled', 'uncertain'])
})

test('--timeout-seconds cancels', async () => {
  const { project } = await hangingProject()
  const { exitCode, data } = await project.json('run w.yaml --timeout-seconds 1')
  expect([exitCode, data.state]).toEqual([130, 'cancelled'])
})

test('a dead run shows as interrupted; once cancelled, a retry still asks about its effect', async () => {
  const { world, project, sent } = await hangingProject()
  const running = project.start('run w.yaml')
  await sent()
  running.child.kill('SIGKILL')
  await running.finished
  expect((await project.human('runs list')).stdout).toContain('interrupted')
  await project.json('cancel latest')
  const { run, tasks } = (await project.json('inspect latest')).data
  expect([run.state, ...tasks.map(({ state }) => state)]).toEqual(['cancelled', 'cancelled', 'cancelled'])

  const blocked = await project.human('retry w.yaml latest --failed')
  expect(blocked.exitCode).toBe(3)
  expect((await project.json(suggested(blocked.stdout, 'If a happened'))).exitCode).toBe(0)
  expect((await project.json('retry w.yaml latest --failed')).data.state).toBe('succeeded')
  expect(world.posts()).toEqual(['/a', '/b'])
})

test('a paused run prints commands that work as they stand, and each approval is given once', async () => {
  const world = await startWorld()
  const project = projectWith({
    policy: { ...world.policy, approval: 'mutations' },
    tasks: [world.post('a')],
  })
  const paused = await project.human('--db other.db run w.yaml')
  expect([paused.exitCode, world.posts()]).toEqual([3, []])
  const approve = suggested(paused.stdout, 'Approve a')
  const twice = await Promise.all([project.json(approve), project.json(approve)])
  expect(twice.map(({ exitCode }) => exitCode).sort()).toEqual([0, 5])
  expect((await project.json(suggested(paused.stdout, 'Then'))).data.state).toBe('succeeded')
  expect(world.posts()).toEqual(['/a'])
})

test('cancelling a paused run ends it, and its approval with it', async () => {
  const world = await startWorld()
  const project = projectWith({ policy: world.policy, tasks: [world.post('a', { approval: 'always' })] })
  await project.json('run w.yaml')
  const [{ approvalId }] = (await project.json('approvals list latest')).data
  await project.json('cancel latest')
  expect((await project.json(`approvals approve ${approvalId} --reason late`)).exitCode).toBe(5)
  expect((await project.json('resume latest')).error.message).toContain('has ended as cancelled')
  expect(world.posts()).toEqual([])
})

test('an approval reaches a run that is still busy with other work', async () => {
  const { promise: released, release } = deferred()
  const world = await startWorld(async ({ url }) => (url === '/slow' ? released : { body: {} }))
  const project = projectWith({
    policy: world.policy,
    runtime: { maxConcurrency: 2 },
    tasks: [world.post('a', { approval: 'always' }), world.get('slow')],
  })
  const running = project.start('run w.yaml')
  const { approvalId } = await until(async () => (await project.json('approvals list latest')).data?.[0])
  expect((await project.json(`approvals approve ${approvalId} --reason fine`)).exitCode).toBe(0)
  release({ body: {} })
  expect((await running.finished).exitCode).toBe(0)
  expect(world.posts()).toEqual(['/a'])
})

function deferred() {
  let release
  return { promise: new Promise((resolve) => (release = resolve)), release }
}

// util-linux's `script` gives the command a real terminal.
test.each([
  ['y\n', 0, ['/a']],
  ['\n', 4, []],
  ['\x03', 130, []],
])('--interactive takes the answer %j', async (answer, expected, posts) => {
  const world = await startWorld()
  const project = projectWith({ policy: world.policy, tasks: [world.post('a', { approval: 'always' })] })
  const env = { PATH: process.env.PATH, NODE: process.execPath, MAIN: join(distFolder, 'agentctl.js') }
  const command = 'exec "$NODE" "$MAIN" run w.yaml --interactive'
  const child = spawn('script', ['-qec', command, '/dev/null'], { cwd: project.cwd, env })
  let screen = ''
  child.stdout.on('data', (chunk) => (screen += chunk))
  const closed = once(child, 'close')
  await until(() => screen.includes('Approve?') || child.exitCode !== null)
  child.stdin.write(answer)
  expect([(await closed)[0], world.posts()]).toEqual([expected, posts])
  expect(screen).toContain('\x1b[')
})

test('--interactive without a terminal is refused before anything runs', async () => {
  const { world, project } = await hangingProject()
  expect((await project.json('run w.yaml --interactive')).exitCode).toBe(3)
  expect(world.requests).toEqual([])
})
