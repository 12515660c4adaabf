import { expect, test } from '@jest/globals'
import { projectWith, startWorld, until } from './project.js'

test('resume waits for a process that outlived its agentctl, and then probes', async () => {
  const world = await startWorld()
  world.statuses.set('/go', 404).set('/look', 404)
  const script = `until curl -sf -o /dev/null "$0/go"; do sleep 0.1; done; curl -s -o /dev/null -d '' "$0/publish"`
  const reconcile = { ...world.call('/look', 'GET'), notApplied: { status: 404 } }
  const project = projectWith({
    policy: world.policy,
    tasks: [{ id: 'publish', once: ['sh', '-c', script, world.url], reconcile }],
  })
  const first = project.start('run w.yaml')
  await until(() => world.count('GET', '/go') > 0)
  first.child.kill('SIGKILL')
  await first.finished

  const resumed = project.start('resume latest')
  let said = ''
  resumed.child.stderr.on('data', (text) => (said += text))
  try {
    await until(() => said.includes('still runs') || world.count('GET', '/look') > 2)
  } finally {
    world.statuses.clear()
  }
  expect([(await resumed.finished).exitCode, world.posts(), world.count('GET', '/look')]).toEqual([
    0,
    ['/publish'],
    3,
  ])
})
