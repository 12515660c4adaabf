import { expect, test } from '@jest/globals'
import { filesOf, useWorld } from '../action/world.js'
import { attemptsOn } from './checkouts.js'
import { remoteWith } from './remote.js'

const world = useWorld()
const uploads = () => world.service.requests.filter(({ url }) => url === '/upload').map(({ body }) => body)
const bump = 'echo 1.1.0 > version'
const commit = `${bump} && git commit -qam Bump`
const keyed = { 'encryption-key': 'right-'.repeat(6) }
const curl = (path: string) => `curl -fsS -X POST ${world.service.url}/${path}`

function release(first: string, inputs: object = {}, hooks: Record<string, string> = {}) {
  const tasks = [
    { id: 'bump', shell: 'bash', once: first },
    { id: 'push', needs: ['bump'], once: 'git push origin main' },
    {
      id: 'build',
      needs: ['push'],
      shell: 'bash',
      run: `${curl('build')} && echo "app $(cat version)" > app`,
    },
    { id: 'upload', needs: ['build'], once: `${curl('upload')} --data @app` },
  ]
  const remote = remoteWith({ version: '1.0.0', ...filesOf(tasks) }, hooks)
  const run = world.github.workflowRun({ files: {}, inputs })
  return async (dies?: Promise<void>, decisions = '') => {
    const job = run.nextAttempt().job()
    remote.checkOut(job.workspace)
    const step = job.start({ inputs: { ...inputs, decisions } })
    void dies?.then(() => step.die())
    const result = await step.finished
    await job.finish()
    return result
  }
}

/** Re-runs, and then once more with each answer. */
async function answering(attempt: ReturnType<typeof release>, ...answers: string[]) {
  let result = await attempt()
  for (const answer of answers) {
    const line = result.pending.find((offered) => offered.startsWith(answer))
    expect(line).toBeDefined()
    result = await attempt(undefined, line)
  }
  return result
}

test.each([
  ['a commit that was not kept', commit, {}, 'blocked', []],
  ['a file that was not committed', bump, keyed, 'blocked', []],
  ['a commit that was kept', commit, keyed, 'succeeded', ['app 1.1.0']],
])('a build after %s never uploads the old version', async (_, first, inputs, status, expected) => {
  world.routes['/build'] = () => ({ status: world.posts('build') > 1 ? 200 : 500, body: {} })
  const attempt = release(first, inputs)
  expect((await attempt()).status).toBe('failed')
  expect([(await attempt()).status, uploads()]).toEqual([status, expected])
})

test('a commit that was pushed survives the death of the runner', async () => {
  const attempt = release(commit, keyed, { 'post-receive': curl('pushed') })
  await attempt(world.hang('pushed'))
  const { status } = await answering(attempt, 'not-applied upload')
  expect([status, uploads()]).toEqual(['succeeded', ['app 1.1.0']])
})

test('a bump that a person vouches for does not let an old build through', async () => {
  const attempt = release(`${commit} && ${curl('bumped')}`, keyed)
  await attempt(world.hang('bumped'))
  const result = await answering(attempt, 'applied bump', 'proceed push', 'not-applied upload')
  expect([result.status, uploads()]).toEqual(['blocked', []])
  expect(result.log).toContain('upload needs refs that bump had')
})

const scripts = (named: object) => ({ 'package.json': `\uFEFF${JSON.stringify({ scripts: named })}` })

test.each([
  ['a file', 'sh "ci/bump it.sh"', {}],
  [
    'a file that another calls',
    'sh ci/release',
    { 'ci/release': '#!/bin/sh\n. "$(dirname "$0")/lib.sh"', 'ci/lib.sh': 'sh "ci/bump it.sh"' },
  ],
  [
    'a package script',
    'npm run bump:all',
    scripts({ 'bump:all': 'true', 'postbump:all': 'sh "ci/bump it.sh"' }),
  ],
  ['a Makefile', 'make bump', { Makefile: 'bump:\n\tsh "ci/bump it.sh"\n' }],
  ['a release tool', 'sh release-it', { 'release-it': 'sh ci/bump*' }],
])('nor does one that was pushed from %s, before a script of unknown reads', async (_, once, more) => {
  const tasks = [
    { id: 'bump', once },
    { id: 'upload', needs: ['bump'], once: 'sh upload.sh' },
  ]
  const files = {
    version: '1.0.0',
    'ci/bump it.sh': `${commit} && git push -q origin main && ${curl('bumped')}`,
    'upload.sh': `${curl('upload')} --data @version`,
  }
  const attempt = attemptsOn(world, remoteWith({ ...files, ...more, ...filesOf(tasks) }, {}))
  await attempt({ dies: world.hang('bumped') })
  await attempt()
  await attempt({ answers: ['applied bump'] })
  const asked = await attempt({ answers: ['not-applied upload'] })
  expect([asked.status, uploads()]).toEqual(['blocked', []])
  expect(asked.log).toContain('upload needs refs that bump had')
})
