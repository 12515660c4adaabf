import { execFileSync } from 'node:child_process'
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

test('nor does one that a script file pushed, before a script of unknown reads', async () => {
  const tasks = [
    { id: 'bump', shell: 'bash', once: 'cd ci && sh "bump it.sh"' },
    { id: 'upload', needs: ['bump'], once: 'sh upload.sh' },
  ]
  const files = {
    version: '1.0.0',
    'ci/bump it.sh': `cd .. && ${commit} && git push -q origin main && ${curl('bumped')}`,
    'upload.sh': `${curl('upload')} --data @version`,
  }
  const attempt = attemptsOn(world, remoteWith({ ...files, ...filesOf(tasks) }, {}))
  await attempt({ dies: world.hang('bumped') })
  await attempt()
  await attempt({ answers: ['applied bump'] })
  const asked = await attempt({ answers: ['not-applied upload'] })
  expect([asked.status, uploads()]).toEqual(['blocked', []])
  expect(asked.log).toContain('upload needs refs that bump had')
})

test.each([
  ['the bump', 'git push -q origin main', 'true'],
  ['the upload', 'true', 'git push -q origin main'],
])('nor from one once step to the next, if the script of %s pushes', async (_, inBump, inUpload) => {
  const files = {
    version: '1.0.0',
    'bump.sh': `${commit} && ${inBump} && ${curl('bumped')}`,
    'upload.sh': `${inUpload} && ${curl('upload')} --data @version`,
  }
  const remote = remoteWith(files, {})
  const run = world.github.workflowRun({ files: {} })
  const nextJob = () => {
    const job = run.nextAttempt().job()
    remote.checkOut(job.workspace)
    return job
  }
  const [bumping, uploading] = ['bump', 'upload'].map((step) => ({ step, inputs: { once: `sh ${step}.sh` } }))
  const answer = (verb: string, { pending }: { pending: string[] }) =>
    run.comment(`/agentctl ${pending.find((line) => line.startsWith(verb))}`)
  const playBoth = async () => {
    const job = nextJob()
    expect((await job.step(bumping)).exitCode).toBe(0)
    return job.step(uploading)
  }
  const arrived = world.hang('bumped')
  const lost = nextJob().start(bumping)
  await arrived
  lost.die()
  await lost.finished
  answer('applied', await nextJob().step(bumping))
  answer('not-applied', await playBoth())
  expect([(await playBoth()).log, uploads()]).toEqual([expect.stringContaining('needs refs that'), []])
})

test('a push in a script raises no question while the record shows that it made nothing', async () => {
  const tasks = [
    { id: 'deploy', once: 'sh ci.sh deploy' },
    world.get('smoke', { needs: ['deploy'] }),
    { id: 'notify', needs: ['smoke'], once: 'sh ci.sh notify' },
  ]
  const script = `if [ "$1" = tag ]; then git push --tags; else ${curl('$1')}; fi`
  const remote = remoteWith({ 'ci.sh': script, ...filesOf(tasks) }, {})
  let tagged = 'HEAD'
  const prepare = (cwd: string) => {
    execFileSync('git', ['fetch', '-q', '--unshallow'], { cwd })
    execFileSync('git', ['tag', 'nightly', tagged], { cwd })
    tagged = 'HEAD^'
  }
  const attempt = attemptsOn(world, remote, { prepare })
  world.failFirst('smoke')
  await attempt()
  expect([(await attempt()).status, world.posts('deploy'), world.posts('notify')]).toEqual([
    'succeeded',
    1,
    1,
  ])
})
