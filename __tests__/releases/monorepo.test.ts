import { execFileSync } from 'node:child_process'
import { beforeEach, describe, expect, test } from '@jest/globals'
import { globSync } from 'tinyglobby'
import { repositoryRoot } from '../support/bundle.js'
import { around, type Case, casesOf, faultsAt } from './faults.js'
import { useNpm } from './npm.js'
import { onLoopback } from './recipes.js'
import { remoteWith } from './remote.js'
import { example, type Release, useStage } from './stage.js'

const stage = useStage()
const npm = useNpm(stage, 'in the listing')
const { world } = stage
const tags = ['@acme/core@1.1.0', '@acme/cli@2.0.0']

/** The receiver's announcements, by their idempotency key. */
let announced: Map<unknown, string>

beforeEach(() => {
  announced = new Map()
  world.routes['/releases'] = ({ headers, body }, response) => {
    const step = `announcement ${announced.size + 1}`
    if (announced.has(headers['idempotency-key'])) return {}
    if (!stage.moments.pass(`before ${step}`, response)) return
    announced.set(headers['idempotency-key'], JSON.parse(String(body)).text)
    return stage.moments.pass(`after ${step}`, response) ? {} : undefined
  }
})

/** The example as it is, but for the webhook's address. */
function project(): Record<string, string> {
  const names = globSync('**', { cwd: `${repositoryRoot}/examples/monorepo` })
  return {
    ...Object.fromEntries(names.map((name) => [name, example(`monorepo/${name}`)])),
    'workflow.yaml': onLoopback(example('monorepo/workflow.yaml'), world.service.url),
  }
}

/** A hook of git's that reports `WHEN STEP 1` for the first package's tag, and `WHEN STEP 2` for the second's. */
function hookFor(moment: string): string {
  const cases = tags.map((tag, index) => `*${tag}*) ${stage.reach(`${moment} ${index + 1}`)} ;;`)
  return `case "$(cat)" in ${cases.join(' ')} esac`
}

function prepare(workspace: string): void {
  const env = { PATH: process.env.PATH, ...npm.env }
  execFileSync('npm', ['install', '--offline', '--no-audit'], { cwd: workspace, env })
}

function play(fault: Case, more: Partial<Release> = {}) {
  const hooks = { 'pre-receive': hookFor('before push'), 'post-receive': hookFor('after push') }
  return stage.play({ files: project(), env: npm.env, hooks, prepare, ...more }, fault)
}

async function expectWholeRelease(fault: Case) {
  const { remote, attempts } = await play(fault)
  expect(attempts.flatMap(({ pending }) => pending)).toEqual([])
  expect(attempts.length).toBeLessThanOrEqual(2)
  expect(npm.uploads).toEqual(['@acme/core', '@acme/cli'])
  for (const [name, version] of tags.map((tag) => tag.split(/\b@/)))
    expect(Object.keys(await npm.versionsOf(name))).toEqual([version])
  expect(remote.tags()).toEqual(
    Object.fromEntries(tags.map((tag) => [tag, { id: remote.sha, commit: remote.sha }])),
  )
  expect([...announced.values()]).toEqual(tags.map((tag) => `${tag} is out`))
  // Only an announcement that got no good answer is sent again.
  expect(world.service.count('POST', '/releases')).toBe(fault.moment.includes('announcement') ? 3 : 2)
  const pushes = stage.moments.reached.filter((moment) => moment.startsWith('after push'))
  expect(pushes).toEqual(['after push 1', 'after push 2'])
}

const onPublic = (faults: ReturnType<typeof faultsAt>) =>
  faults.map((fault): Case => ({ ...fault, visibility: 'public' }))
const stepsOf = (n: number) => around(`upload ${n}`, `push ${n}`, `announcement ${n}`)

describe('each package is published, tagged and announced once, in order, with no key and no question', () => {
  test.each(
    casesOf(
      onPublic([
        ...faultsAt(
          [
            'in the listing',
            'after upload 1',
            'after announcement 1',
            'before upload 2',
            'before push 2',
            'before announcement 2',
          ],
          ['it fails'],
        ),
        ...faultsAt(['after upload 2'], ['the runner dies']),
      ]),
      onPublic([
        ...faultsAt(['in the listing'], ['it fails', 'the step is killed', 'the job is cancelled']),
        ...faultsAt([...stepsOf(1), ...stepsOf(2)]),
      ]),
    ),
  )('%s', async (_, fault) => {
    await expectWholeRelease(fault)
  })
})

test('a later run finds nothing to release, also among restricted packages', async () => {
  npm.isRestricted = true
  const { remote, attempts } = await play({
    visibility: 'public',
    mishap: 'it fails',
    moment: 'before push 2',
  })
  expect(attempts[0].summary).toContain('release[acme/cli]--tag')

  const job = world.github.workflowRun({ visibility: 'public', env: npm.env }).nextAttempt().job()
  remote.checkOut(job.workspace)
  const { status } = await job.start().finished
  await job.finish()
  expect([status, npm.uploads.length, world.service.count('POST', '/releases')]).toEqual(['succeeded', 2, 2])
})

test('with the cache evicted, a re-run asks, and does not pass over the package that has no tag yet', async () => {
  const run = world.github.workflowRun({ visibility: 'public', env: npm.env })
  const remote = remoteWith(project(), { 'pre-receive': 'exit 1' })
  Object.assign(run, { sha: remote.sha, headSha: remote.sha })
  async function attempt() {
    const job = run.nextAttempt().job()
    remote.checkOut(job.workspace)
    const result = await job.start().finished
    await job.finish()
    return result
  }
  await attempt()
  world.github.cache.evict()
  const { pending } = await attempt()
  expect(pending).toContainEqual(expect.stringMatching(/^proceed release /))
  expect(npm.uploads).toEqual(['@acme/core'])
})

test('a runner that dies before the first checkpoint looks like an evicted cache, so the re-run asks once', async () => {
  const fault = { visibility: 'public', mishap: 'the runner dies', moment: 'in the listing' } as const
  const { answers, remote } = await play(fault, { harmless: ['release'] })
  expect(answers).toEqual([expect.stringMatching(/^proceed release /)])
  expect([npm.uploads, Object.keys(remote.tags()).length]).toEqual([['@acme/core', '@acme/cli'], 2])
  expect([...announced.values()]).toEqual(tags.map((tag) => `${tag} is out`))
})
