import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import type { StepResult } from '../support/github/step-result.js'
import type { WorkflowRunOptions } from '../support/github/workflow-run.js'
import { remoteWith } from '../releases/remote.js'
import { checkpointText, useWorld } from './world.js'

const world = useWorld()
const KEY = 'a-key-of-at-least-thirty-two-characters'
const post = (id: string) => `curl -fsS -o /dev/null -X POST ${world.service.url}/${id}`
const runOf = (once: string, { inputs = {}, ...more }: WorkflowRunOptions = {}) =>
  world.github.workflowRun({ inputs: { once, ...inputs }, ...more })
const answer = ({ pending }: StepResult, verb: string) =>
  `/agentctl ${pending.find((line) => line.startsWith(`${verb} `))}`
const manifestOf = ({ outputs }: StepResult) => readFileSync(outputs['provenance-path'], 'utf8')

test('it runs as a bash step would, says one line, and is not repeated', async () => {
  const script = [
    post('publish'),
    'echo "::group::Plain"; echo \'${{ inputs.x }} ${\'; echo "::endgroup::"; echo "::add-mask::hush"',
    'echo "$NODE_AUTH_TOKEN $ACTIONS_ID_TOKEN_REQUEST_URL $ACTIONS_ID_TOKEN_REQUEST_TOKEN $INPUT_FILE" > seen',
    "env | grep -E '^(INPUT_|ACTIONS_R)' | cut -d= -f1",
    'printf last',
  ].join('\n')
  const env = {
    NODE_AUTH_TOKEN: 'first-token-1234',
    ACTIONS_ID_TOKEN_REQUEST_URL: 'oidc',
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'oidc-token-1234',
    INPUT_FILE: 'a',
  }
  const run = runOf(script, { env })
  const first = await run.attempt()
  expect(first.log).toBe(
    '::group::Plain\n${{ inputs.x }} ${\n::endgroup::\nINPUT_FILE\nlast\nThe script is done. A re-run of this job will not repeat it.\n',
  )
  expect(first).toMatchObject({ exitCode: 0, summary: '', path: [], masks: expect.arrayContaining(['hush']) })
  expect(readFileSync(`${first.workspace}/seen`, 'utf8')).toBe('first-token-1234 oidc oidc-token-1234 a\n')
  const second = await run.attempt({ env: { ...env, NODE_AUTH_TOKEN: 'rotated-token-5678' } })
  expect(second.log).toBe('The script was not run again: its work was done in attempt 1.\n')
  expect([second.exitCode, world.posts('publish'), world.github.checks.runs]).toEqual([0, 1, []])
})

test.each(['private', 'public'])(
  '%s: a failure asks, and shows no text of the script',
  async (visibility) => {
    const script = `echo "printed-$((6*7))"; : opensesame; ${post('publish')}; false | true; ${post('never')}`
    const [run, twin] = [script, script.replace('opensesame', 'another')].map((each) =>
      runOf(each, { visibility }),
    )
    const failed = await run.attempt()
    const blocked = await run.attempt()
    expect([failed.status, blocked.status, world.posts('never')]).toEqual(['failed', 'blocked', 0])
    expect(failed.log).toContain('The script failed: it exited with code 1')
    expect(blocked.summary).toContain('The script may already have done its work')
    expect(blocked.summary + failed.summary).not.toMatch(/task|reconcile|workflow/i)
    const stored = [failed, blocked].flatMap((each) => [
      each.summary,
      manifestOf(each),
      JSON.stringify([each.outputs, each.annotations]),
      readFileSync(each.outputs['junit-path'], 'utf8'),
    ])
    const saved = Object.values(world.github.cache.unpack()).map(checkpointText).join()
    expect(saved).toContain('effect.started')
    expect(stored.join() + saved).not.toMatch(/opensesame|printed-/)
    expect(stored.join()).not.toContain('nonce')
    run.comment(answer(blocked, 'applied'))
    expect([(await run.attempt()).status, world.posts('publish')]).toEqual(['succeeded', 1])

    // A public digest does not depend on the secret, and a private one depends on more than the script.
    const digestOf = (result: StepResult) => /inputDigest\W+(\w+)/.exec(manifestOf(result))![1]
    const other = await (visibility === 'public' ? twin : runOf(script)).attempt()
    expect(digestOf(other) === digestOf(failed)).toBe(visibility === 'public')
  },
)

test.each([
  ['private', 'beta', 'latest'],
  ['public', 'v1.2.3', 'v1.2.4'],
])('%s: a script that has changed asks', async (visibility, before, after) => {
  const run = runOf(`: ${before}`, { visibility })
  await run.attempt()
  expect((await run.attempt({ inputs: { once: `: ${after}` } })).summary).toContain(
    'has changed since it ran',
  )
})

describe('what it sets for later steps', () => {
  const script = () =>
    `${post('publish')}; printf 'url=a=b\\nnotes<<E\\none\\ntwo\\nE\\n' >> "$GITHUB_OUTPUT"; echo A=1 >> "$GITHUB_ENV"; echo /opt/x >> "$GITHUB_PATH"`
  const set = {
    exitCode: 0,
    outputs: expect.objectContaining({ url: 'a=b', outputs: '{"url":"a=b","notes":"one\\ntwo"}' }),
    exported: 'A=1\n',
    path: ['/opt/x'],
  }

  test.each([{}, { visibility: 'public', inputs: { 'encryption-key': KEY } }])(
    'is set again: %j',
    async (more) => {
      const run = runOf(script(), more)
      for (let attempt = 0; attempt < 3; attempt++) expect(await run.attempt()).toMatchObject(set)
      expect(world.posts('publish')).toBe(1)
    },
  )

  test('asks if that was withheld, and names the key', async () => {
    const run = runOf(script(), { visibility: 'public' })
    expect(await run.attempt()).toMatchObject(set)
    const blocked = await run.attempt()
    expect([blocked.status, blocked.summary]).toEqual(['blocked', expect.stringContaining('encryption-key')])
    run.comment(answer(blocked, 'reuse'))
    const last = await run.attempt()
    expect([last.status, last.exported, world.posts('publish')]).toEqual(['succeeded', '', 1])
    expect(last.log).toContain('Later steps go without')
  })

  test('asks if a program that it called wrote them, and only a probe shows that it is done', async () => {
    const url = `${world.service.url}/state`
    world.routes['/state'] = () => ({ status: world.posts('publish') > 0 ? 200 : 404 })
    const run = runOf('sh release.sh', {
      files: { 'release.sh': `${post('publish')}; echo A=1 >> "$GITHUB_ENV"; exit 1` },
      inputs: { probe: `curl -fsS ${url}`, 'not-applied': 'error: 404' },
    })
    const blocked = await run.attempt()
    expect(blocked.summary).toContain('what it set for later steps was not kept')
    // A script stands in no file of ours.
    expect(new Set(blocked.annotations.map(({ properties }) => properties.file))).toEqual(
      new Set([undefined]),
    )
    run.comment(answer(blocked, 'reuse'))
    const last = await run.attempt()
    expect([last.exitCode, world.posts('publish')]).toEqual([0, 1])
    expect(last.log).toContain('Later steps go without')
  })

  test('asks if a script file would have written them, and its runner was lost', async () => {
    world.routes['/state'] = () => ({ status: world.posts('publish') > 0 ? 200 : 404 })
    const run = runOf('sh release.sh', {
      files: { 'release.sh': `${post('publish')}; echo A=1 >> "$GITHUB_ENV"` },
      inputs: { probe: `curl -fsS ${world.service.url}/state`, 'not-applied': 'error: 404' },
    })
    const arrived = world.hang('publish')
    const first = run.start()
    await arrived
    first.die()
    await first.finished
    const { status, summary } = await run.attempt()
    expect([status, world.posts('publish')]).toEqual(['blocked', 1])
    expect(summary).toContain('what it set for later steps was not kept')
  })

  test('is not stored if the script has masked it', async () => {
    const run = runOf('v=made-$((6*7))-up; echo "::add-mask::$v"; echo "V=$v" >> "$GITHUB_ENV"')
    expect((await run.attempt()).exported).toBe('V=made-42-up\n')
    expect(await run.attempt()).toMatchObject({ status: 'blocked', exported: '' })
  })
})

describe('several in one job', () => {
  test('keep their states apart, with one script, in a matrix, and past a skipped step', async () => {
    const run = runOf(post('same'))
    const play = async (os: string, steps: string[]) => {
      const job = run.job({ matrix: { os } })
      for (const step of steps) expect((await job.step({ step: `__acme_agentctl${step}` })).exitCode).toBe(0)
      return world.posts('same')
    }
    run.nextAttempt()
    expect([await play('a', ['', '_2', '_3']), await play('b', [''])]).toEqual([3, 4])
    run.nextAttempt()
    expect(await play('a', ['', '_3'])).toBe(4)
  })

  test('a later one asks before it reads a second build, and the offered answer mends that', async () => {
    const run = runOf('')
    const upload = (name: string) => ({
      step: name,
      inputs: { once: `curl -fsS -o /dev/null --data-binary @${name} ${world.service.url}/${name}` },
    })
    const build = async (content: string) => {
      const job = run.nextAttempt().job({ files: { archive: content, sums: `sum of ${content}` } })
      expect((await job.step(upload('archive'))).exitCode).toBe(0)
      return job
    }
    const skipSums = async () => {
      const job = await build('first')
      const steps = job.listed.steps!
      steps.push({ number: 4, name: 'sums', status: 'completed', conclusion: 'skipped' })
      steps.push({ number: 5, name: 'Complete job', status: 'completed', conclusion: 'success' })
      await job.finish()
    }
    await skipSums()
    const blocked = await (await build('second')).step(upload('sums'))
    expect([blocked.summary, world.posts('sums')]).toEqual([
      expect.stringMatching(/differ.*archive, sums/),
      0,
    ])
    run.comment(answer(blocked, 'rerun'))
    const last = await (await build('third')).step(upload('sums'))
    expect([last.status, last.annotations, world.posts('archive'), world.posts('sums')]).toEqual([
      'succeeded',
      [],
      2,
      1,
    ])
  })

  test('tags are back for the later steps', async () => {
    const remote = remoteWith({ file: '' }, {})
    const run = runOf('git -c user.name=A -c user.email=a@example.com tag -m One v1', {
      visibility: 'public',
    })
    const tagAfterStep = async () => {
      const job = run.nextAttempt().job()
      remote.checkOut(job.workspace)
      const { log } = await job.step()
      return [log, execFileSync('git', ['rev-parse', 'v1'], { cwd: job.workspace, encoding: 'utf8' })]
    }
    const [, tag] = await tagAfterStep()
    expect(await tagAfterStep()).toEqual([expect.stringContaining('not run again'), tag])
  })
})

test.each([
  ['git tag v1; false', 'It made tags or commits'],
  [`git tag v1; PUBLISH`, 'It may have made tags or commits'],
  ['false', undefined],
])('the question after "%s" warns of its own tag: %s', async (script, warning) => {
  const remote = remoteWith({ file: '' }, {})
  const run = runOf(script.replace('PUBLISH', post('publish')), { visibility: 'public' })
  const arrived = world.hang('publish')
  const attempt = async () => {
    const job = run.nextAttempt().job()
    remote.checkOut(job.workspace)
    const step = job.start()
    if (run.attemptNumber === 1) void arrived.then(() => step.die())
    const result = await step.finished
    await job.finish()
    return result
  }
  await attempt()
  const { status, log } = await attempt()
  expect(status).toBe('blocked')
  expect(/(It [a-z ]+ tags or commits)\. If they were pushed, remove them/.exec(log)?.[1]).toBe(warning)
})

test.each([
  ['private', 'its probe then showed that its work was not there'],
  ['public', 'its probe or one of its checks then failed'],
])('%s: the question after an idle repeat names the probe', async (visibility, cause) => {
  const inputs = { probe: 'cat uploaded', 'not-applied': 'No such file' }
  const run = runOf('test "$GITHUB_RUN_ATTEMPT" != 1', { inputs, visibility })
  await run.attempt()
  await run.attempt()
  expect((await run.attempt()).log).toContain(`Attempt 2 applied it, but ${cause}.`)
})

test.each(['dies', 'is cancelled'])('a probe settles a step that %s', async (how) => {
  const url = `${world.service.url}/state`
  world.routes['/state'] = () => ({ status: world.posts('publish') > 0 ? 200 : 404 })
  const run = runOf(post('publish'), { inputs: { probe: `curl -fsS ${url}`, 'not-applied': 'error: 404' } })
  const arrived = world.hang('publish')
  const first = run.start()
  await arrived
  if (how === 'dies') first.die()
  else first.child.kill('SIGINT')
  await first.finished
  const second = await run.attempt()
  expect([second.log, world.posts('publish')]).toEqual([
    expect.stringMatching(/^The script was not run again/m),
    1,
  ])
})

test.each([
  [{ once: 'true', workflow: 'a.yaml' }, '"workflow" cannot be given together with "once"'],
  [{ workflow: '' }, '"workflow" is required, unless "once" is given'],
  [{ probe: 'true' }, '"probe" needs the input "once"'],
  [{ once: 'true', 'not-applied': 'x' }, '"not-applied" needs the input "probe"'],
  [{ once: 'true', command: 'preview' }, '"command" cannot be given together with "once"'],
  [{ once: 'echo oops >> "$GITHUB_OUTPUT"' }, 'line 1 is neither NAME=value nor NAME<<END'],
])('%j is an error', async (inputs, message) => {
  const { exitCode, log } = await world.github.workflowRun({ inputs }).attempt()
  expect([exitCode, log]).toEqual([1, expect.stringContaining(message)])
})
