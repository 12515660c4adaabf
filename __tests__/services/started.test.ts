import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { startWorld, until } from '../cli/project.js'
import { app, appFiles, green, project, tracesIn } from './project.js'

const withApp = async (steps: object[], settings = {}, spec = {}) =>
  project({ 'w.yaml': { services: { app: await app(settings) }, steps, ...spec } })

describe('when it starts', () => {
  test('before the first step, whatever its kind, and it needs no policy and no approval', async () => {
    const suite = await withApp([{ run: 'test -f pids' }, { http: 'POST /items' }], { run: 'npm start' })
    expect(await suite.run()).toEqual(green)
    expect([suite.started(), suite.running(), suite.requests()]).toEqual([1, [], ['POST /items']])
  })

  test('at check.ready, if that is its first use', async () => {
    const steps = [{ run: 'touch built' }, { uses: 'check.ready' }, { http: 'GET /items' }]
    expect(await (await withApp(steps, { env: { MODE: 'built' } })).run()).toEqual(green)
  })

  test('for a file that sends no request, and for one that gives its whole URL', async () => {
    const service = await app({ healthPath: undefined })
    const suite = project({
      'w.yaml': { services: { service }, steps: [{ run: 'test -f pids' }] },
      'url.yaml': { services: { service }, steps: [{ http: `POST ${service.baseUrl}/items` }] },
    })
    expect([await suite.run(), await suite.run('run url.yaml'), suite.started()]).toEqual([green, green, 2])
  })

  test('not under --check, not unless a task uses it, and not for an address elsewhere', async () => {
    const world = await startWorld()
    const services = { app: await app(), other: { baseUrl: world.url } }
    const suite = project({
      'w.yaml': { services, steps: [{ http: 'GET /items', with: { service: 'app' } }] },
      'unused.yaml': { services, steps: [{ http: 'GET /items', with: { service: 'other' } }] },
      'staging.yaml': {
        services: { app: await app({ baseUrl: 'https://staging.test' }) },
        steps: [{ run: 'true' }],
      },
    })
    for (const args of ['run w.yaml --check', 'run unused.yaml', 'run staging.yaml'])
      expect(await suite.run(args)).toEqual(green)
    expect(suite.started()).toBe(0)
  })

  test('only once it is approved, where everything needs that, and not if processes are denied', async () => {
    const steps = [{ http: 'GET /items' }]
    const asks = await withApp(steps, {}, { policy: { approval: 'always' } })
    expect((await asks.run()).text).toContain('start the service app: node app.mjs')
    const denies = await withApp(steps, {}, { policy: { toolsDeny: ['process.exec'] } })
    expect((await denies.run()).text).toContain('policy.toolsDeny')
    expect([asks.started(), denies.started()]).toEqual([0, 0])
  })

  test('from agctl.yaml, in its own folder', async () => {
    const { baseUrl, env } = await app()
    const service = { base_url: baseUrl, health_path: '/health', run: 'node app.mjs', cwd: 'server', env }
    const { run, cwd } = project({
      'server/app.mjs': appFiles['app.mjs'],
      'agctl.yaml': {
        version: '3',
        services: { app: service },
        templates: { add: { method: 'POST', service: 'app', path: '/items' } },
      },
      'w.yaml': { steps: [{ run: 'test -f server/pids' }, { uses: 'http.call', with: { template: 'add' } }] },
    })
    expect(await run()).toEqual(green)
    const { requests, running } = tracesIn(join(cwd, 'server'))
    expect([requests(), running()]).toEqual([['POST /items'], []])
  })

  test('with the variables that a run: would get', async () => {
    const match =
      '.body.env | [.PLAIN, .SHARED, .DEPLOY_TOKEN, (.API_TOKEN | length)] == ["a", "b", null, 15]'
    const suite = await withApp(
      [{ http: 'GET /echo', with: { match } }],
      { env: { API_TOKEN: { env: 'GIVEN' } }, run: 'exec node "$SCRIPT"', shell: 'bash' },
      { env: { SHARED: 'b' } },
    )
    const env = {
      PLAIN: 'a',
      DEPLOY_TOKEN: 'not-for-the-service',
      GIVEN: 'for-the-service',
      SCRIPT: 'app.mjs',
    }
    expect(await suite.run('run w.yaml', env)).toEqual(green)
  })
})

describe('many files', () => {
  const post = [{ http: 'POST /items' }]

  test('a set-up builds first, and its service starts once for all files, with or without a request', async () => {
    const suite = project({
      'tests/setup.yaml': {
        services: { app: await app({ env: { MODE: 'built' } }) },
        steps: [{ run: 'touch built' }],
      },
      'tests/a.test.yaml': { steps: [{ run: 'test -f pids' }] },
      'tests/b.test.yaml': { steps: post },
      'tests/c.test.yaml': { steps: post },
    })
    expect(await suite.run('run tests')).toEqual(green)
    expect([suite.started(), suite.requests().length, suite.running()]).toEqual([1, 2, []])
  })

  test('declared alike it starts once, and declared differently it is an error', async () => {
    const service = await app()
    const suite = project({
      'a.test.yaml': { services: { app: service }, steps: post },
      'b.test.yaml': { services: { api: service }, steps: post },
      'c.test.yaml': { services: { app: { ...service, run: 'npm start' } }, steps: post },
    })
    const { exitCode, text } = await suite.run('run . --jobs 1')
    expect([exitCode, suite.started(), suite.requests().length]).toEqual([4, 1, 2])
    expect(text).toContain('where a.test.yaml runs app with another command')
    expect(text).toContain(suite.lineOf('baseUrl', 'c.test.yaml'))
  })

  test('it does not start if no picked task uses it', async () => {
    const suite = await withApp([{ run: 'true', tags: ['lint'] }, ...post])
    expect([await suite.run('run w.yaml --tag lint'), suite.started()]).toEqual([green, 0])
  })
})

describe('what goes wrong', () => {
  test('a failure shows what was logged meanwhile, and no secret', async () => {
    const suite = await withApp([{ http: 'GET /items' }, { run: 'sleep 0.1' }, { http: 'GET /fail' }], {
      env: { API_TOKEN: { env: 'GIVEN' } },
    })
    const { text } = await suite.run('run w.yaml', { GIVEN: 'plain words' })
    expect(text).toMatch(/app logged[^]*TypeError: no price, with \[REDACTED\]/)
    expect(text).not.toMatch(/plain words|starting up|saw \/items/)
    expect(suite.running()).toEqual([])
  })

  test('of a flood, only the end is shown', async () => {
    const { text } = await (await withApp([{ http: 'GET /flood' }])).run()
    expect(text).toContain('the last line')
    expect(text.length).toBeLessThan(20_000)
  })

  test('one that will not start fails on its own line, with its output, and a clean-up still runs', async () => {
    const suite = await withApp(
      [{ http: 'GET /items' }, { run: 'test -f pids', always: true, id: 'clean' }],
      {
        env: { MODE: 'broken' },
      },
    )
    const { exitCode, text } = await suite.run('run w.yaml', { DB_PASSWORD: 'kept-from-it' })
    expect(exitCode).toBe(4)
    expect(text).toContain('the service app did not start: node exited with code 3')
    expect(text).toContain(suite.lineOf('run: node app.mjs'))
    expect(text).toMatch(/cannot find module "left-pad"[^]*held back +DB_PASSWORD/)
    expect(text).toMatch(/✓ +clean/)
  })

  test('a missing program in agctl.yaml names its line there', async () => {
    const { run, lineOf } = project({
      'agctl.yaml': {
        version: '3',
        services: { app: { base_url: (await app()).baseUrl, run: 'no-such-server' } },
      },
      'w.yaml': { steps: [{ http: 'GET /items' }] },
    })
    const { text } = await run()
    expect(text).toContain('no-such-server could not start')
    expect(text).toContain(lineOf('run:', 'agctl.yaml'))
  })

  test('a port that already answers is an error, and what listens there gets no request', async () => {
    const world = await startWorld()
    const suite = await withApp([{ http: 'POST /items' }], { baseUrl: world.url })
    const { exitCode, text } = await suite.run()
    expect([exitCode, suite.started(), world.requests]).toEqual([4, 0, []])
    expect(text).toContain('already answers')
    expect(text).toContain(suite.lineOf('baseUrl'))
  })

  test('one that dies is named in the failure', async () => {
    const { text } = await (await withApp([{ http: 'GET /crash' }])).run()
    expect(text).toMatch(/the service app died: node exited with code 7[^]*out of luck/)
  })

  test('one that dies unnoticed makes the run red, and nothing more is released', async () => {
    const world = await startWorld()
    const steps = [{ http: 'GET /items' }, { run: 'kill "$(cat pids)"; sleep 1', shell: 'bash' }]
    const last = await withApp(steps)
    expect(await last.run()).toEqual({
      exitCode: 4,
      text: expect.stringContaining('died: node was ended by SIGTERM'),
    })
    const release = await withApp([...steps, world.post('release')], {}, { policy: world.policy })
    expect([(await release.run()).exitCode, world.posts()]).toEqual([4, []])
  })
})

describe('no process is left', () => {
  test('after Ctrl-C, although the service ignores SIGTERM and has a daemon', async () => {
    const suite = await withApp([{ http: 'GET /hang' }], { run: 'npm start', env: { MODE: 'stubborn' } })
    const { child, finished } = suite.start()
    await until(() => suite.requests().length)
    expect(suite.running()).toHaveLength(2)
    child.kill('SIGINT')
    await finished
    await until(() => suite.running().length === 0)
  })

  test('after agentctl is killed', async () => {
    const suite = await withApp([{ http: 'GET /hang' }], { run: 'npm start' })
    const { child } = suite.start()
    await until(() => suite.requests().length)
    expect(suite.running()).toHaveLength(1)
    child.kill('SIGKILL')
    await until(() => suite.running().length === 0)
  })
})

describe('a run that goes on finds the service empty, and fills it again', () => {
  const fill = [
    { id: 'add', http: 'POST /items' },
    { id: 'kept', uses: 'builtin.assign', with: { id: '${{ steps.add.body.id }}' } },
  ]
  const count = { id: 'count', http: 'GET /items', with: { match: '.body | length == 1' } }

  test('resume', async () => {
    const world = await startWorld()
    const steps = [...fill, world.post('first'), world.post('second', { approval: 'always' }), count]
    const suite = await withApp(steps, {}, { policy: world.policy })
    const { runId, state } = (await suite.json('run w.yaml')).data
    expect([state, suite.running()]).toEqual(['paused', []])
    const [{ approvalId }] = (await suite.json(`approvals list ${runId}`)).data
    await suite.json(`approvals approve ${approvalId} --reason fine`)
    expect(await suite.run(`resume ${runId}`)).toEqual(green)
    expect(suite.requests()).toEqual(['POST /items', 'POST /items', 'GET /items'])
    expect([world.posts(), suite.running()]).toEqual([['/first', '/second'], []])
  })

  test('retry', async () => {
    const world = await startWorld()
    const steps = [...fill, world.post('first'), { run: 'test -f fixed' }, count]
    const suite = await withApp(steps, {}, { policy: world.policy })
    const { runId } = (await suite.json('run w.yaml')).error
    writeFileSync(join(suite.cwd, 'fixed'), '')
    expect(await suite.run(`retry w.yaml ${runId} --failed`)).toEqual(green)
    expect(suite.requests().filter((line) => line.startsWith('POST'))).toHaveLength(2)
    expect(world.posts()).toEqual(['/first'])
  })
})
