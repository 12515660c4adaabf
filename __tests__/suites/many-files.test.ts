import { afterEach, beforeEach, describe, expect, test } from '@jest/globals'
import { setTimeout as sleep } from 'node:timers/promises'
import { agentctl, folderWith, launch, runProgram, workflowText } from '../support/bundle.js'
import { type Handler, type HttpServer, startHttpServer } from '../support/http-server.js'

const TOKEN = 'tok-7Hq2LmZx9Rw4Vb8Ns3Kd'
let server: HttpServer
let routes: Record<string, Handler>
beforeEach(async () => {
  routes = { '/login': () => ({ body: { access_token: TOKEN, tenant: 't-1' } }) }
  server = await startHttpServer((request, response) =>
    (
      routes[request.url] ??
      (() => ({ status: request.url.includes('bad') ? 500 : 200, body: { id: request.url } }))
    )(request, response),
  )
})
afterEach(() => server.close())

const policy = { ephemeralHosts: ['127.0.0.1'] }
const get = (id: string, path = id, more: object = {}, args: object = {}) => ({
  id,
  uses: 'http.request',
  with: { url: `${server.url}/${path}`, status: 200, ...args },
  ...more,
})
const post = (id: string, path = id, more: object = {}) => get(id, path, more, { method: 'POST' })
const file = (tasks: object[], spec: object = {}) => workflowText({ policy, tasks, ...spec })
const seen = () => server.requests.splice(0).map(({ url }) => url.slice(1))
const run = (cwd: string, ...args: string[]) => agentctl(['run', ...args], { cwd })
async function statesOf(cwd: string): Promise<Record<string, string>> {
  const { data } = await agentctl(['inspect', 'latest'], { cwd })
  return Object.fromEntries(data.tasks.map(({ taskId, state }) => [taskId, state]))
}

describe('many files are one run', () => {
  test('each keeps its ids, inputs, env, memory and outputs', async () => {
    const own = (name: string) =>
      file(
        [
          { id: 'note', uses: 'builtin.memory.write', with: { key: name, value: 'written' } },
          get('first', '${{ inputs.who }}-${{ env.WHO }}-${{ memory.a }}-${{ inputs.on }}', {
            needs: ['note'],
          }),
          get('next', 'of${{ tasks.first.output.body.id }}/${{ vars.item }}', {
            needs: ['first'],
            foreach: { items: [1] },
          }),
        ],
        {
          inputs: { who: name, on: false, [`only_${name}`]: 1 },
          env: { WHO: name },
          memory: { working: { a: 'default' } },
          outputs: { id: '${{ tasks.first.output.body.id }}' },
        },
      )
    const cwd = folderWith({
      'tests/a.test.yaml': own('a'),
      'tests/in/b.test.yaml': own('b'),
      'tests/other.yaml': '[',
    })
    const { data } = await run(cwd, 'tests', '--input', 'only_b=2', '--input', 'on="true"')
    expect(data.output).toEqual({ 'tests/a:id': '/a-a-written-true', 'tests/in/b:id': '/b-b-default-true' })
    expect(seen()).toHaveLength(4)
    expect(await statesOf(cwd)).toMatchObject({
      'tests/a:first': 'succeeded',
      'tests/in/b:next': 'succeeded',
    })
    const refused = await run(cwd, 'tests/**/*.test.yaml', '--input', 'only_c=2')
    expect(refused.error.message).toContain('no file declares or reads the input "only_c"')
    expect(seen()).toEqual([])
  })

  test("one file's failure, policy or budget stops no other, and a broken one shows on its line", async () => {
    routes['/hangs'] = () => undefined
    const cwd = folderWith({
      'a.test.yaml': file([post('bad'), post('held-back', 'held-back', { needs: ['bad'] })]),
      'b.test.yaml': file([get('denied')], { policy: {} }),
      'c.test.yaml': file([get('hangs'), get('late')], { runtime: { budgets: { maxWallTimeSeconds: 1 } } }),
      'd.test.yaml':
        'apiVersion: agentctl.dev/v1\nkind: Workflow\nmetadata: { name: d }\nspec:\n  tasks:\n    - id: x\n      uses: nope\n',
      'e.test.yaml': file([post('fine')]),
    })
    const { exitCode, stderr } = await runProgram('agentctl', ['run', '.', '--jobs', '1'], { cwd })
    expect([exitCode, seen()]).toEqual([4, ['bad', 'hangs', 'fine']])
    expect(stderr).toContain('d.test.yaml:7:')
    expect(stderr).toContain('agentctl run a.test.yaml b.test.yaml c.test.yaml d.test.yaml')
    expect(await statesOf(cwd)).toMatchObject({
      'b:denied': 'failed',
      'c:late': 'cancelled',
      'd::file': 'failed',
      'e:fine': 'succeeded',
    })
    const checked = await agentctl(['check', '.'], { cwd })
    expect([checked.exitCode, checked.error.message]).toEqual([2, 'd.test.yaml has 1 error'])
    const retried = await agentctl(['retry', '.', 'latest', '--failed'], { cwd })
    expect(retried.error.message).toContain('is a run of many files, which retry cannot go on from')
    for (const [command, name] of Object.entries({ report: 'a.test.yaml › bad', provenance: 'a:bad' }))
      expect((await runProgram('agentctl', [command, 'latest'], { cwd })).stdout).toContain(name)
  })

  test('they run side by side up to --jobs, and an exclusive one runs alone', async () => {
    const open = new Set<string>()
    const company: Record<string, string[]> = {}
    for (const name of 'abcdef') {
      routes[`/${name}`] = async () => {
        open.add(name)
        const partner = { a: 'b', b: 'a', e: 'f', f: 'e' }[name]
        while (partner && !open.has(partner) && !company[partner]) await sleep(5)
        await sleep(50)
        company[name] = [...open]
        open.delete(name)
        return { body: {} }
      }
    }
    const files = [...'abcdef'].map((name) => [
      `${name}.test.yaml`,
      file([get(name)], { exclusive: name === 'd' }),
    ])
    const { exitCode } = await run(folderWith(Object.fromEntries(files)), '.', '--jobs', '2')
    expect([exitCode, company.d, seen()[3]]).toEqual([0, ['d'], 'd'])
    expect(Math.max(...Object.values(company).map(({ length }) => length))).toBe(2)
  })

  test('only a file that failed is compensated, and each has a budget of its own', async () => {
    const compensate = {
      uses: 'http.request',
      with: { method: 'POST', url: `${server.url}/undo\${{ tasks.made.output.body.id }}` },
    }
    const spec = { compensation: { onFailure: 'automatic' }, policy: { ...policy, approval: 'never' } }
    const tasksOf = (name: string) => [
      post('made', name, { scope: 'external', compensate }),
      get('then', `${name}-check`, { needs: ['made'] }),
    ]
    const writes = file([{ id: 'print', run: ['echo', 'twelve bytes'] }], {
      runtime: { budgets: { maxProcessOutputBytes: 20 } },
    })
    const cwd = folderWith({
      'a.yaml': file(tasksOf('a'), spec),
      'b.yaml': file(tasksOf('b'), spec),
      'c.yaml': writes,
      'd.yaml': writes,
    })
    routes['/a-check'] = () => ({ status: 500, body: {} })
    await run(cwd, '*.yaml', '--jobs', '1')
    expect(seen()).toEqual(['a', 'a-check', 'b', 'b-check', 'undo%2Fa'])
    expect(await statesOf(cwd)).toMatchObject({ 'c.yaml:print': 'succeeded', 'd.yaml:print': 'succeeded' })
    const { stdout, stderr } = await runProgram('agentctl', ['run', 'c.yaml', 'd.yaml'], { cwd })
    for (const name of ['c', 'd']) expect(stdout + stderr).toContain(`bytes in ${name}.yaml 13 of 20`)
  })

  test('an approval pauses one file, and resume goes on with it and then the teardown', async () => {
    const cwd = folderWith({
      'setup.yaml': file([post('login', 'login', { idempotency: 'idempotent' })], {
        outputs: { token: '${{ tasks.login.output.body.access_token }}' },
      }),
      'a.test.yaml': file([
        get('gated', 'gated', { approval: 'always' }, { auth: { bearer: '${{ setup.token }}' } }),
      ]),
      'b.test.yaml': file([post('b')]),
      'teardown.yaml': file([post('clean')]),
    })
    expect([(await run(cwd, '.')).data.state, seen()]).toEqual(['paused', ['login', 'b']])
    const resumed = await agentctl(['resume', 'latest', '--decision', 'approve a:gated'], { cwd })
    expect(server.requests[1].headers.authorization).toBe(`Bearer ${TOKEN}`)
    expect([resumed.data.state, seen()]).toEqual(['succeeded', ['login', 'gated', 'clean']])
  })
})

describe('set-up and teardown', () => {
  const call = (id: string, path: string, args: object = {}) => ({
    id,
    uses: 'http.request',
    with: { service: 'app', path, status: 200, ...args },
  })
  const suite = (more: Record<string, string> = {}, last = 'seed') =>
    folderWith({
      'tests/setup.yaml': file([post('login'), post('seed', last, { needs: ['login'] })], {
        inputs: { base: server.url },
        services: { app: { baseUrl: '${{ inputs.base }}' } },
        outputs: {
          token: '${{ tasks.login.output.body.access_token }}',
          tenant: '${{ tasks.login.output.body.tenant }}',
        },
      }),
      'tests/a.test.yaml': workflowText({
        tasks: [call('a', '/a', { auth: { bearer: '${{ setup.token }}' } })],
      }),
      'tests/in/setup.yaml': workflowText({
        tasks: [post('inner')],
        outputs: { inner: 'i-${{ setup.tenant }}' },
      }),
      'tests/in/b.test.yaml': workflowText({
        tasks: [get('b', '${{ setup.inner }}/${{ setup.tenant }}', { always: true })],
      }),
      'tests/in/teardown.yaml': workflowText({ tasks: [post('inner-clean')] }),
      'tests/teardown.yaml': workflowText({ tasks: [post('clean', 'clean-${{ setup.tenant }}')] }),
      ...more,
    })
  const inner = ['inner', 'i-t-1/t-1', 'inner-clean']

  test('go around a folder, a glob that names them, one file and a shard, and the token stays secret', async () => {
    const cwd = suite()
    const { exitCode, stdout, stderr } = await run(cwd, 'tests', '--jobs', '1')
    expect(server.requests[2].headers.authorization).toBe(`Bearer ${TOKEN}`)
    expect([exitCode, seen()]).toEqual([0, ['login', 'seed', 'a', ...inner, 'clean-t-1']])
    expect(stdout + stderr + (await agentctl(['inspect', 'latest'], { cwd })).stdout).not.toContain(TOKEN)
    await run(cwd, 'tests/*.yaml')
    expect(seen()).toEqual(['login', 'seed', 'a', 'clean-t-1'])
    for (const args of [['tests/in/b.test.yaml'], ['tests', '--shard', '2/2'], ['tests', '--only', 'b']]) {
      await run(cwd, ...args)
      expect(seen()).toEqual(['login', 'seed', ...inner, 'clean-t-1'])
    }
  })

  test('a value is a secret from its arrival if another file sends it as a credential', async () => {
    routes['/login'] = () => ({ body: { handle: TOKEN } })
    const cwd = folderWith({
      'setup.yaml': file([post('login')], { outputs: { all: '${{ tasks.login.output.body }}' } }),
      'a.test.yaml': file([
        get('a', 'a', {}, { headers: { Authorization: 'Bearer ${{ setup.all.handle }}' } }),
      ]),
    })
    await run(cwd, '.')
    expect(server.requests[1].headers.authorization).toBe(`Bearer ${TOKEN}`)
    const { stdout } = await agentctl(['inspect', 'latest'], { cwd })
    expect([stdout.includes('handle'), stdout.includes(TOKEN)]).toEqual([true, false])
    expect((await agentctl(['plan', 'a.test.yaml'], { cwd })).exitCode).toBe(0)
  })

  test('after a failed set-up no file runs, and its teardown gets what there is', async () => {
    const cwd = suite({}, 'bad')
    expect([(await run(cwd, 'tests')).exitCode, seen()]).toEqual([4, ['login', 'bad', 'clean-t-1']])
    expect(await statesOf(cwd)).toMatchObject({ 'tests/a:a': 'skipped', 'tests/in/b:b': 'skipped' })
  })

  test('a set-up that does not compile stops only its own folder', async () => {
    const cwd = suite({ 'tests/in/setup.yaml': 'tasks: [' })
    expect([(await run(cwd, 'tests')).exitCode, seen()]).toEqual([4, ['login', 'seed', 'a', 'clean-t-1']])
  })

  test('the teardown runs after a cancel, and stops at a check of its own', async () => {
    const tasks = [
      get('check', 'bad'),
      post('drop', 'drop', { needs: ['check'] }),
      post('clean', 'clean', { always: true }),
    ]
    const arrived = new Promise<void>((resolve) => (routes['/a'] = () => resolve()))
    const cwd = suite({ 'tests/teardown.yaml': workflowText({ tasks }) })
    const { child, finished } = launch('agentctl', ['run', 'tests/a.test.yaml'], { cwd })
    await arrived
    child.kill('SIGINT')
    expect([(await finished).exitCode, seen()]).toEqual([130, ['login', 'seed', 'a', 'bad', 'clean']])
  })

  test('an output that no set-up has is an error on its line', async () => {
    const reads = (name: string) => file([get('x', `\${{ setup.${name} }}`)])
    const cwd = suite({ 'tests/a.test.yaml': reads('tokn'), 'alone.test.yaml': reads('token') })
    const { envelope } = await agentctl(['check', '.'], { cwd })
    expect(envelope.diagnostics).toMatchObject([
      { message: 'setup.token has no set-up to come from' },
      { message: 'unknown set-up output "tokn"', help: 'did you mean "token"?' },
    ])
  })
})

test('asking for what is not there is an error, and nothing runs', async () => {
  const cwd = folderWith({ 'tests/a.test.yaml': file([get('a')]), 'empty/x.yaml': '' })
  const refusals: [string[], string][] = [
    [['tests', 'none/*.yaml'], 'no file matches none/*.yaml'],
    [['tests', 'empty'], 'the folder empty holds no *.test.yaml file'],
    [['tests', 'b.yaml'], 'cannot read b.yaml: there is no such file'],
    [['tests', '--only', 'tests'], 'no task has "tests" in its name or its id'],
    [['tests/a.test.yaml', '--tag', 'smoke'], 'no task has the tag "smoke"'],
    [['tests', '--shard', '2/2'], 'the shard 2/2 has no file to run: there is only 1'],
    [['tests', '--shard', '0/2'], '--shard must be like 2/4, for the second of four'],
  ]
  for (const [args, message] of refusals) {
    const { exitCode, error } = await run(cwd, ...args)
    expect([exitCode, error.message]).toEqual([2, message])
  }
  expect(seen()).toEqual([])
})

test('--only and --tag pick tasks, with what they need, the earlier steps and the always ones', async () => {
  const step = (path: string, more: object = {}) => ({ http: `GET ${server.url}/${path}`, ...more })
  const steps = [
    step('one'),
    step('two', { name: 'Places an order', tags: ['smoke'] }),
    step('three', { id: 'three', tags: ['slow'] }),
    step('undo${{ steps.three.body.id }}', { always: true }),
    step('last', { always: true }),
  ]
  const tasks = [get('base'), get('beside'), get('top', 'top', { needs: ['base'], tags: ['smoke'] })]
  const cwd = folderWith({
    'a.test.yaml': JSON.stringify({
      policy,
      steps,
      runtime: { maxConcurrency: 4 },
      outputs: { id: '${{ steps.three.body.id }}' },
    }),
    'b.test.yaml': file(tasks),
  })
  const picks: [string[], string][] = [
    [['a.test.yaml', '--only', 'an ORDER'], 'one two last'],
    [['.', '--tag', 'smoke'], 'one two last base top'],
    [['.', '--tag', 'smoke,slow', '--only', 'three'], 'one two three undo%2Fthree last'],
    [['.', '--only', 'b:be', '--only', 'top'], 'base beside top'],
  ]
  for (const [args, sent] of picks)
    expect([(await run(cwd, ...args, '--jobs', '1')).exitCode, seen().join(' ')]).toEqual([0, sent])
})
