import { expect, test } from '@jest/globals'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { poll } from '../../src/kernel/poll.js'
import { unlessMissing } from '../../src/store/disk.js'
import { folderWith } from '../support/bundle.js'
import { useWorld, warningsOf } from './world.js'

const world = useWorld()
const conclusions = () => world.github.checks.runs.map(({ conclusion }) => conclusion)
const release = () => [
  world.post('deploy'),
  world.get('verify', { needs: ['deploy'] }),
  world.post('announce', { needs: ['verify'] }),
]

/** Resolves when `/ID` is asked for, to what answers it. */
function held(id: string): Promise<() => void> {
  return new Promise((arrived) => {
    world.routes[`/${id}`] = (_, response) => {
      delete world.routes[`/${id}`]
      arrived(() => response.end('{}'))
    }
  })
}

const isRunning = (pid: number) =>
  /\) [^Z] /.test(unlessMissing(() => readFileSync(`/proc/${pid}/stat`, 'utf8')) ?? '')

test('the post step stops a step that got no signal, and seals what it did', async () => {
  const arrived = held('verify')
  const run = world.run(release())
  const first = run.start()
  const exited = once(first.child, 'exit')
  const answer = await arrived
  first.abandon()
  const { post } = await first.finished
  answer()
  await exited
  expect([world.posts('announce'), conclusions()]).toEqual([0, ['cancelled']])
  expect([warningsOf(post!), post!.summary]).toEqual([[], expect.stringContaining('deploy')])

  expect((await run.attempt()).status).toBe('succeeded')
  expect(['deploy', 'announce'].map(world.posts)).toEqual([1, 1])
})

test.each(['answers', 'hangs'])('what the step started ends with it, if it %s', async (how) => {
  const tasks = [{ id: 'work', run: ['sh', '-c', 'echo $$ > pid; exec sleep 60'] }]
  const job = world.run(tasks).nextAttempt().job()
  const step = job.start()
  const readPid = async () => Number(unlessMissing(() => readFileSync(join(job.workspace, 'pid'), 'utf8')))
  const { result: pid } = await poll(readPid, Boolean, { withinSeconds: 30 })
  if (how === 'hangs') step.child.kill('SIGSTOP')
  step.abandon()
  await step.finished
  expect(isRunning(pid)).toBe(true)
  const [post] = await job.finish()
  expect([isRunning(pid), isRunning(step.child.pid!)]).toEqual([false, false])
  expect([post.status, conclusions()]).toEqual(['cancelled', ['cancelled']])
})

test('a step that got to its end before the post step began does not keep its green check', async () => {
  const arrived = held('verify')
  const job = world.run(release()).nextAttempt().job()
  const step = job.start()
  const answer = await arrived
  step.abandon()
  await step.finished
  answer()
  await once(step.child, 'exit')
  await job.finish()
  expect(conclusions()).toEqual(['success', 'cancelled'])
})

test("a process that has since got the step's pid is left alone", async () => {
  const arrived = world.hang('verify')
  const job = world.run(release()).nextAttempt().job()
  const step = job.start()
  await arrived
  step.child.kill('SIGKILL')
  const { state } = await step.finished
  const stranger = spawn('sleep', ['60'])
  const unfinished = JSON.stringify({ ...JSON.parse(state.unfinished), pid: stranger.pid })
  const [post] = await job.finish({ STATE_unfinished: unfinished })
  const survived = isRunning(stranger.pid!)
  stranger.kill()
  expect([survived, post.status]).toEqual([true, 'cancelled'])
})

test('the step is stopped although the container has got another address since it began', async () => {
  const arrived = world.hang('verify')
  const job = world.run(release()).nextAttempt().job()
  const step = job.start()
  await arrived
  step.abandon()
  await step.finished
  const vpn = `require('os').networkInterfaces = () => ({ tun0: [{ family: 'IPv4', address: '192.0.2.1' }] })
    require('module').syncBuiltinESMExports()`
  const [post] = await job.finish({
    NODE_OPTIONS: `--require "${join(folderWith({ 'vpn.cjs': vpn }), 'vpn.cjs')}"`,
  })
  const survived = isRunning(step.child.pid!)
  step.child.kill('SIGKILL')
  expect([survived, post.status]).toEqual([false, 'cancelled'])
})
