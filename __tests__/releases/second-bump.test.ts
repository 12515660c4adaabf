import { execFileSync } from 'node:child_process'
import { expect, test } from '@jest/globals'
import { filesOf, useWorld } from '../action/world.js'
import { attemptsOn } from './checkouts.js'
import { remoteWith } from './remote.js'

const world = useWorld()
const uploads = () => world.service.requests.filter(({ url }) => url === '/upload').map(({ body }) => body)
const push = 'git push origin main v1'
const scripts = () => ({
  version: '1.0.0',
  // The id of the process stands for the time, which gives each commit another id.
  'bump.sh': 'echo 1.1.0 > version && git commit -qam "Bump $$" && git tag v1',
  'push.sh': push,
  'publish.sh': `curl -fsS ${world.service.url}/start && curl -fsS ${world.service.url}/upload --data "$(git rev-parse HEAD)"`,
})

/** The runner is lost after the push, and before the upload. */
async function lostRelease(bump: 'once' | 'run', pushes: string, inputs = {}) {
  const tasks = [
    { id: 'bump', [bump]: 'sh bump.sh' },
    { id: 'push', needs: ['bump'], once: pushes },
    { id: 'publish', needs: ['push'], once: 'sh publish.sh' },
  ]
  const remote = remoteWith({ ...scripts(), ...filesOf(tasks) }, {})
  const attempt = attemptsOn(world, remote, { visibility: 'public', inputs })
  await attempt({ dies: world.hang('start') })
  return { remote, attempt }
}

test.each([
  ['run', push, []],
  ['run', 'sh push.sh', []],
  ['once', 'sh push.sh', ['rerun bump']],
] as const)('nothing is published from a second bump: %s, then %s', async (bump, pushes, more) => {
  const { attempt } = await lostRelease(bump, pushes)
  await attempt()
  let result = await attempt({ answers: ['not-applied publish'] })
  for (const answer of more) result = await attempt({ answers: [answer] })
  expect([result.status, uploads()]).toEqual(['blocked', []])
  expect(result.log).toContain('publish needs refs that push had')
  expect([(await attempt({ answers: ['applied publish'] })).status, uploads()]).toEqual(['succeeded', []])
})

test('nor when the cache has lost the record of the push', async () => {
  const { attempt } = await lostRelease('run', 'sh push.sh')
  world.github.cache.evict()
  await attempt()
  await attempt({ answers: ['applied push'] })
  expect([(await attempt({ answers: ['not-applied publish'] })).status, uploads()]).toEqual(['blocked', []])
})

test('a script that bumps and pushes, and that a person vouches for, does not let the old commit through', async () => {
  const tasks = [
    { id: 'bump', shell: 'bash', once: `sh bump.sh && ${push} && curl -fsS ${world.service.url}/pushed` },
    { id: 'publish', needs: ['bump'], once: 'sh publish.sh' },
  ]
  const attempt = attemptsOn(world, remoteWith({ ...scripts(), ...filesOf(tasks) }, {}))
  await attempt({ dies: world.hang('pushed') })
  await attempt()
  await attempt({ answers: ['applied bump'] })
  expect([(await attempt({ answers: ['not-applied publish'] })).status, uploads()]).toEqual(['blocked', []])
})

test('once the first bump is removed, the second is pushed and published', async () => {
  const { attempt, remote } = await lostRelease('run', push)
  await attempt()
  await attempt({ answers: ['not-applied publish'] })
  remote.git('update-ref', 'refs/heads/main', remote.sha)
  remote.git('tag', '--delete', 'v1')
  const { status } = await attempt({ answers: ['rerun push'] })
  expect([status, uploads()]).toEqual(['succeeded', [remote.tags().v1.commit]])
})

test('a bump that was kept raises no such question', async () => {
  const { attempt, remote } = await lostRelease('once', 'sh push.sh', {
    'encryption-key': 'right-'.repeat(6),
  })
  await attempt()
  const { status } = await attempt({ answers: ['not-applied publish'] })
  expect([status, uploads()]).toEqual(['succeeded', [remote.tags().v1.commit]])
})

test('a later once step does not publish from a bump that a plain step has made again', async () => {
  const remote = remoteWith(scripts(), {})
  const run = world.github.workflowRun({ files: {} })
  const attempt = async () => {
    const job = run.nextAttempt().job()
    remote.checkOut(job.workspace)
    execFileSync('sh', ['bump.sh'], { cwd: job.workspace })
    const results = []
    for (const once of [push, 'sh publish.sh'])
      results.push(await job.step({ inputs: { once, 'state-key': once.split(' ')[0] } }))
    await job.finish()
    return results.at(-1)!
  }
  world.routes['/start'] = () => ({ status: 500, body: {} })
  const { pending } = await attempt()
  delete world.routes['/start']
  run.comment(`/agentctl ${pending.find((line) => line.startsWith('not-applied'))}`)
  const { log } = await attempt()
  expect([uploads(), log]).toEqual([[], expect.stringContaining('needs refs that')])
})
