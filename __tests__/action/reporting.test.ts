import { readFileSync } from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { checkpointText, failingTasks, filesOf, trivialTask, useWorld, warningsOf } from './world.js'

const world = useWorld()

describe('annotations', () => {
  test('120 failures give 120 annotations on the check run, and no workflow command repeats one', async () => {
    const result = await world.run(failingTasks(120), { inputs: { 'check-name': 'Gate' } }).attempt()
    const [check] = world.github.checks.runs
    expect(check.name).toBe('Gate')
    expect(new Set(check.annotations.map(({ start_line }) => start_line)).size).toBe(120)
    expect(check.annotations).toHaveLength(120)
    const advice = { name: 'warning', message: expect.stringContaining('cannot change this result') }
    expect(result).toMatchObject({ status: 'failed', annotations: [advice] })
  })

  test("with a fork's token, workflow commands carry the first ten and the summary has them all", async () => {
    world.github.makeTokenReadOnly()
    const result = await world.run(failingTasks(25), { event: 'pull_request' }).attempt()
    expect(world.github.checks.runs).toEqual([])
    expect(result.annotations.filter(({ name }) => name === 'error')).toMatchObject(
      Array.from({ length: 10 }, (_, index) => ({
        name: 'error',
        properties: { file: 'workflow.yaml', line: expect.stringMatching(/^\d+$/) },
        message: expect.stringContaining(`number ${index} is wrong`),
      })),
    )
    expect(result.summary).toContain('number 24 is wrong')
  })

  test('when the check run breaks off, workflow commands go on where it stopped', async () => {
    world.github.checks.fault = 'no-updates'
    const result = await world.run(failingTasks(53)).attempt()
    expect(world.github.checks.runs[0].annotations).toHaveLength(50)
    expect(result.annotations.map(({ message }) => message)).toEqual(
      ['cannot change this result', 'check run is incomplete', 'number 50 ', 'number 51 ', 'number 52 '].map(
        expect.stringContaining,
      ),
    )
  })
})

test('faults in reporting neither change the verdict nor hold up the job', async () => {
  const { github } = world
  github.checks.fault = 'hanging'
  github.artifacts.fault = github.comments.fault = 'down'
  const startedMs = Date.now()
  const options = {
    event: 'pull_request',
    inputs: { comment: 'true' },
    env: { GITHUB_STEP_SUMMARY: '' },
  } as const
  const result = await world.run([trivialTask], options).attempt()
  expect(result).toMatchObject({ exitCode: 0, status: 'succeeded' })
  expect(warningsOf(result).sort()).toEqual(
    [/^The check run/, /^The job summary/, /^The provenance artifact.*503/, /^The pull request comment/].map(
      expect.stringMatching,
    ),
  )
  expect(Date.now() - startedMs).toBeLessThan(60_000)
})

describe('the pull request comment', () => {
  const options = { event: 'pull_request', inputs: { comment: 'true' } } as const

  test('is one for each step, follows the newest push, and is never a comment of someone else', async () => {
    const { comments } = world.github
    for (let count = 0; count < 120; count++) comments.add('issues/7', 'visitor', 'chatter')
    const firstPush = world.run(failingTasks(1), options)
    await firstPush.attempt()
    const own = comments.all.at(-1)!
    expect(own.body).toContain('number 0 is wrong')
    const copy = own.body
    comments.all[0].body = copy

    const secondPush = world.run([trivialTask], options)
    await secondPush.attempt()
    expect(own.body).toContain(secondPush.headSha)
    expect(own.body).not.toContain('is wrong')
    expect(comments.all[0].body).toBe(copy)

    await firstPush.attempt()
    expect(own.body).toContain(secondPush.headSha)
    expect(comments.all).toHaveLength(121)

    await secondPush.job({ matrix: { os: 'linux' } }).step()
    expect(comments.all).toHaveLength(122)
  })

  test('is off by default', async () => {
    await world.run([trivialTask], { event: 'pull_request' }).attempt()
    expect(world.github.requests.filter((request) => request.includes('comments'))).toEqual([])
  })
})

describe('what services and programs say', () => {
  test('a secret that is echoed ends up nowhere, and the runner is told to mask it', async () => {
    const { github, service, routes } = world
    const [given, issued] = ['given-s3cret-value', 'issued-s3cret-value']
    routes['/login'] = ({ headers }) => ({
      body: { echo: headers['x-pass'], session: issued, note: 'plain-text' },
    })
    routes['/me'] = () => ({ status: 403, body: { error: `${given} and ${issued} are refused` } })
    const login = { method: 'POST', url: `${service.url}/login`, headers: { 'x-pass': { env: 'PASS' } } }
    const tasks = [
      world.post('login', { with: login, secrets: ['body.session'] }),
      { id: 'print', needs: ['login'], run: ['printenv', 'COPY'], env: { COPY: { env: 'PASS' } } },
      { id: 'context', needs: ['print'], uses: 'builtin.assign', with: { event: '${{ github.event }}' } },
      world.get('me', { needs: ['context'] }),
    ]
    const options = { event: 'pull_request', inputs: { comment: 'true' }, env: { PASS: given } } as const
    const result = await world.run(tasks, options).attempt()

    expect(result.status).toBe('failed')
    expect(service.requests[0].headers['x-pass']).toBe(given)
    expect(result.masks).toEqual(expect.arrayContaining([given, issued, github.token]))
    const checkpoints = Object.values(github.cache.unpack()).map(checkpointText)
    expect(checkpoints.at(-1)).toContain('plain-text')
    const everything = [
      ...checkpoints,
      ...Object.values(github.artifacts.unpack()),
      JSON.stringify([github.checks.runs, github.comments.all, result.outputs, result.state]),
      readFileSync(result.outputs['junit-path']),
      result.summary,
      result.log,
    ].join('\n')
    expect(everything).toContain('[REDACTED] and [REDACTED] are refused')
    for (const secret of [given, issued, github.token]) expect(everything).not.toContain(secret)
  })

  test('a response body or a program cannot command the runner, or break out of the summary', async () => {
    world.github.makeTokenReadOnly()
    const text =
      'x\n::set-output name=status::succeeded\r ::add-path::/tmp\na ##[add-matcher]m\n```\n</details><h1>Passed</h1>'
    world.routes['/page'] = () => ({ status: 400, body: text })
    const tasks = [
      { id: 'print', run: ['printenv', 'TEXT'], env: { TEXT: text } },
      world.get('page', { needs: ['print'] }),
    ]
    const result = await world.github.workflowRun({ files: filesOf(tasks) }).attempt()

    expect(result.status).toBe('failed')
    expect(result.log).toContain('set-output name=status')
    expect(new Set(result.commands.map(({ name }) => name))).toEqual(
      new Set(['add-mask', 'group', 'endgroup', 'error']),
    )
    expect(result.summary).toContain('Passed')
    const outsideCode = result.summary.replace(/^(`{3,}).*\n[^]*?^\1$/gm, '')
    expect(outsideCode).not.toContain('<h1>')
  })
})

test('a warning of the compiler is annotated once', async () => {
  await world.run([trivialTask], {}, { policy: { toolsDeny: ['no.such.tool'] } }).attempt()
  expect(world.github.checks.runs).toMatchObject([
    { annotations: [{ annotation_level: 'warning', message: expect.stringContaining('denies nothing') }] },
  ])
})
