import { execFileSync } from 'node:child_process'
import { describe, expect, test } from '@jest/globals'
import { filesOf, useWorld } from '../action/world.js'
import { agentctl, folderWith } from '../support/bundle.js'
import { attemptsOn } from './checkouts.js'
import { remoteWith } from './remote.js'

const world = useWorld()
const upload = () => `curl -fsS -X POST ${world.service.url}/upload`
const refuseFirst = () => {
  world.routes['/upload'] = () => ({ status: world.posts('upload') > 1 ? 200 : 500, body: {} })
}
const isTagged = 'git rev-parse -q --verify v1'
const fetchTags = 'git fetch -q --tags origin'
const fetchAll = (cwd: string) => void execFileSync('git', ['fetch', '-q', '--tags', 'origin'], { cwd })
const bump = 'git commit -q --allow-empty -m Release && git tag -am Release v1 && git push -q origin main v1'
const tag = 'git tag v1 && git push -q origin v1'
const tool = (finds: string, makes: string) => `if ${finds}; then exit 0; fi\n${makes} && ${upload()}`

function release(script: string, options: object = {}, task: object = {}) {
  const tasks = [
    { id: 'release', once: 'sh release.sh', ...task },
    world.post('announce', { needs: ['release'] }),
  ]
  const remote = remoteWith({ 'release.sh': script, ...filesOf(tasks) }, {})
  return { remote, attempt: attemptsOn(world, remote, { visibility: 'public', ...options }) }
}

describe.each([
  ['is in the checkout', isTagged, bump, { prepare: fetchAll }],
  ['is fetched with its commit', `${fetchTags} && ${isTagged}`, bump, {}],
  ['is fetched, and has no commit of its own', `${fetchTags} && ${isTagged}`, tag, {}],
])('a tool whose own tag %s', (_, finds, makes, options) => {
  test('is not green after it failed, until a person has finished its work', async () => {
    refuseFirst()
    const { attempt } = release(tool(finds, makes), options)
    await attempt()
    const idle = await attempt({ answers: ['not-applied release'] })
    expect([idle.status, world.posts('announce')]).toEqual(['failed', 0])
    expect(idle.log).toContain('v1')
    const asked = await attempt()
    expect([asked.status, asked.log]).toEqual(['blocked', expect.stringContaining('an earlier try')])
    const { status } = await attempt({ answers: ['reuse release'] })
    expect([status, world.posts('upload'), world.posts('announce')]).toEqual(['succeeded', 1, 1])
  })

  test('is not green after the runner was lost', async () => {
    const { attempt } = release(tool(finds, makes), options)
    await attempt({ dies: world.hang('upload') })
    await attempt()
    expect((await attempt({ answers: ['not-applied release'] })).status).toBe('failed')
  })
})

test('nor is it after the cache has lost the first try', async () => {
  refuseFirst()
  const { attempt } = release(tool(isTagged, bump), { prepare: fetchAll })
  await attempt()
  world.github.cache.evict()
  await attempt()
  for (const answer of ['not-applied release', 'rerun release'])
    expect((await attempt({ answers: [answer] })).status).toBe('failed')
})

test('a tool that only asks the remote stays red until its tag is removed', async () => {
  refuseFirst()
  const { attempt, remote } = release(tool('git ls-remote --exit-code origin v1', tag))
  await attempt()
  expect((await attempt({ answers: ['not-applied release'] })).status).toBe('failed')
  expect((await attempt({ answers: ['rerun release'] })).status).toBe('failed')
  remote.git('tag', '--delete', 'v1')
  const { status } = await attempt({ answers: ['rerun release'] })
  expect([status, world.posts('upload')]).toEqual(['succeeded', 2])
})

test('a once step that pushes, and whose runner was lost, asks and takes the answer', async () => {
  const once = tool('git ls-remote --exit-code origin v1', tag)
  const attempt = attemptsOn(world, remoteWith({ file: '' }, {}), { inputs: { once } })
  await attempt({ dies: world.hang('upload') })
  await attempt()
  expect((await attempt({ answers: ['not-applied'] })).exitCode).toBe(1)
  expect((await attempt({ answers: ['reuse'] })).exitCode).toBe(0)
})

test('so does a script file that only asks the remote', async () => {
  const { attempt } = release(tool('git ls-remote --exit-code origin v1', tag))
  await attempt({ dies: world.hang('upload') })
  await attempt()
  const { status } = await attempt({ answers: ['not-applied release'] })
  expect([status, world.posts('announce')]).toEqual(['failed', 0])
})

test('a probe that holds needs no person', async () => {
  refuseFirst()
  world.routes['/there'] = () => ({ status: world.posts('upload') > 1 ? 200 : 404, body: {} })
  const reconcile = { run: `curl -fsS ${world.service.url}/there`, within: 0 }
  const script = `${fetchTags}; ${isTagged} || { ${tag}; }; ${upload()}`
  const { attempt } = release(script, {}, { reconcile })
  await attempt()
  expect((await attempt({ answers: ['not-applied release'] })).status).toBe('succeeded')
})

test.each([
  ['makes no tag', () => upload()],
  ['fetches a tag that is older than its commit', () => `${fetchTags} && ${upload()}`],
  ['had not pushed its tag', () => `git tag v1 && ${upload()} && git push -q origin v1`],
  ['speaks of a push in a comment', () => `# Run this after git push.\n${upload()}`],
])('a script that %s is asked about only once', async (_, script) => {
  const { attempt, remote } = release(script())
  remote.git('tag', 'v0', 'main^')
  await attempt({ dies: world.hang('upload') })
  await attempt()
  expect((await attempt({ answers: ['not-applied release'] })).status).toBe('succeeded')
})

test.each([
  ['its own tag', () => tool(isTagged, bump), 4],
  ['only a tag that was there before', () => upload(), 0],
])('on one machine, a repeat that finds %s', async (_, script, exitCode) => {
  refuseFirst()
  const cwd = folderWith()
  const files = { 'release.sh': script(), ...filesOf([{ id: 'release', once: 'sh release.sh' }]) }
  remoteWith(files, {}).checkOut(cwd)
  execFileSync('git', ['tag', 'v0'], { cwd })
  const retry = (line: string) =>
    agentctl(['retry', 'workflow.yaml', 'latest', '--failed', '--decision', line], { cwd })
  await agentctl(['run', 'workflow.yaml'], { cwd })
  expect((await retry('not-applied release')).exitCode).toBe(exitCode)
  if (exitCode !== 0) expect((await retry('reuse release')).exitCode).toBe(0)
})
