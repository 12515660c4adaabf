import { expect, test } from '@jest/globals'
import { setTimeout as sleep } from 'node:timers/promises'
import { filesOf, useWorld } from '../action/world.js'
import { agentctl, folderWith, launch } from '../support/bundle.js'

const world = useWorld()
const posted = () => world.service.requests.filter(({ method }) => method === 'POST').map(({ url }) => url)
const tornDown = ['/create', '/drain', '/delete']

function project(spec: object = {}, middle: object = world.get('test', { needs: ['create'] })) {
  const tasks = [
    world.post('create'),
    middle,
    world.post('join', { needs: ['test'], always: true }),
    world.post('delete', { needs: ['drain'], teardown: true }),
    world.post('drain', { needs: ['test'], teardown: true }),
  ]
  return { cwd: folderWith(filesOf(tasks, spec)) }
}

test.each(['SIGINT', 'SIGTERM', 'cancel'] as const)('teardowns run after %s', async (how) => {
  const arrived = world.hang('test')
  const options = project()
  const { child, finished } = launch('agentctl', ['run', 'workflow.yaml'], options)
  await arrived
  if (how === 'cancel') await agentctl(['cancel', 'latest'], options)
  else child.kill(how)
  expect([(await finished).exitCode, posted()]).toEqual([130, tornDown])
})

test.each([
  ['--timeout-seconds', ['--timeout-seconds', '3'], {}],
  ['the wall-time budget', [], { runtime: { budgets: { maxWallTimeSeconds: 2 } } }],
])('teardowns run after %s', async (_, flags, spec) => {
  void world.hang('test')
  const { exitCode } = await agentctl(['run', 'workflow.yaml', ...flags], project(spec))
  expect(exitCode).not.toBe(0)
  expect(posted().filter((url) => url !== '/create')).toEqual(['/drain', '/delete'])
})

test('the first signal lets a running teardown finish', async () => {
  const { child, finished } = launch('agentctl', ['run', 'workflow.yaml'], project())
  let wasAnswered = false
  world.routes['/drain'] = (_, response) => {
    child.kill('SIGINT')
    setTimeout(() => {
      wasAnswered = !response.destroyed
      response.end('{}')
    }, 300)
  }
  expect([(await finished).exitCode, wasAnswered, world.posts('delete')]).toEqual([130, true, 1])
})

test('a second signal stops the teardowns', async () => {
  const [testing, draining] = [world.hang('test'), world.hang('drain')]
  const { child, finished } = launch('agentctl', ['run', 'workflow.yaml'], project())
  await testing
  child.kill('SIGINT')
  await draining
  await sleep(600)
  child.kill('SIGINT')
  const { exitCode, stdout, stderr } = await finished
  expect([exitCode, posted()]).toEqual([130, ['/create', '/drain']])
  expect(stdout + stderr).toContain('The teardown delete did not run')
})

test('a blocked run keeps what it has set up, and a cancel of it says that no teardown ran', async () => {
  const arrived = world.hang('test')
  const options = project({}, world.post('test', { needs: ['create'] }))
  const { child, finished } = launch('agentctl', ['run', 'workflow.yaml'], options)
  await arrived
  child.kill('SIGKILL')
  await finished
  const { stdout, stderr } = await launch('agentctl', ['resume', 'latest'], options).finished
  expect(stdout + stderr).toMatch(/blocked/i)
  await agentctl(['cancel', 'latest'], options)
  const shown = await launch('agentctl', ['inspect', 'latest'], options).finished
  expect(shown.stdout).toMatch(/drain .* this teardown did not run/)
  expect(posted()).toEqual(['/create', '/test'])
})
