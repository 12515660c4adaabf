import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { projectWith, startWorld } from './project.js'

const secret = 'a-value-that-must-not-show'

test.each([`--var api_token=${secret}`, '--vars-file vars.yaml'])(
  'a credential given with %s reaches the server, and neither the output nor the history',
  async (flag) => {
    const world = await startWorld(({ body }) => ({ body: { echo: body } }))
    const send = world.post('send', { approval: 'always' })
    send.with.body = 'token ${{ vars.api_token }}'
    const spec = { policy: world.policy, vars: { api_token: '' }, tasks: [send] }
    const project = projectWith(spec, { 'vars.yaml': `api_token: ${secret}\n` })
    const paused = await project.human(`run w.yaml ${flag}`)
    const [{ approvalId }] = (await project.json('approvals list latest')).data
    await project.json(`approvals approve ${approvalId} --reason reviewed`)
    const resumed = await project.json(`resume latest ${flag}`)

    expect([resumed.exitCode, world.requests.map(({ body }) => body)]).toEqual([
      0,
      [expect.stringContaining(secret)],
    ])
    const history = readFileSync(join(project.cwd, '.agentctl/runtime.db'), 'latin1')
    expect(
      [paused.stdout, paused.stderr, resumed.stdout, history].filter((text) => text.includes(secret)).length,
    ).toBe(0)
  },
)

const historyOf = ({ cwd }) => readFileSync(join(cwd, '.agentctl/runtime.db'), 'latin1')

describe('a password variable of a tool', () => {
  test.each([
    [{ PGPASSWORD: secret }, false],
    [{ MYSQL_PWD: secret }, false],
    [{ SMTP_PASS: secret }, false],
    [{ OLDPWD: secret }, true],
    [{ PGPASSWORD: secret, PGUSER: secret }, true],
  ])('with %j, an echo of it is stored: %s', async (env, isStored) => {
    const world = await startWorld(() => ({ body: { echo: secret } }))
    const project = projectWith({ policy: world.policy, tasks: [world.get('read')] })
    expect((await project.json('run w.yaml', { env })).exitCode).toBe(0)
    expect(historyOf(project).includes(secret)).toBe(isStored)
  })

  test('that is part of an input is given again, and the approval holds', async () => {
    const world = await startWorld()
    const send = world.post('send', { approval: 'always' })
    send.with.body = '${{ inputs.dsn }}'
    const project = projectWith({ policy: world.policy, inputs: { dsn: '' }, tasks: [send] })
    const input = `--input dsn=app/${secret}`
    await project.json(`run w.yaml ${input}`, { env: { PGPASSWORD: secret } })
    const [{ approvalId }] = (await project.json('approvals list latest')).data
    await project.json(`approvals approve ${approvalId} --reason reviewed`)
    const resumed = await project.json(`resume latest ${input}`, { env: { PGPASSWORD: secret } })
    expect([resumed.exitCode, world.posts()]).toEqual([0, ['/send']])
  })
})

describe('a credential in a request body', () => {
  test.each([
    ['a list', (user) => [user]],
    ['a list in a map', (user) => ({ users: [user] })],
  ])('that is %s is sent, and not stored', async (_, bodyWith) => {
    const world = await startWorld(() => ({ status: 400, body: {} }))
    const send = world.post('send', { approval: 'always' })
    send.with.body = bodyWith({ password: '${{ inputs.first }}-${{ inputs.second }}' })
    const project = projectWith({
      policy: world.policy,
      inputs: { first: 'one', second: 'two' },
      tasks: [send],
    })
    const paused = await project.human('run w.yaml')
    const [{ approvalId }] = (await project.json('approvals list latest')).data
    await project.json(`approvals approve ${approvalId} --reason reviewed`)
    const resumed = await project.human('resume latest')
    expect(world.requests.map(({ body }) => body)).toEqual([expect.stringContaining('one-two')])
    expect(
      [paused.stdout, resumed.stdout, resumed.stderr, historyOf(project)].join().includes('one-two'),
    ).toBe(false)
  })
})

describe.each([
  ['a short input', 'inputs', '--input', 'z@q'],
  ['a short variable', 'vars', '--var', 'z@q'],
  ['a long variable', 'vars', '--var', 'z@q-and-more'],
])('%s that is named like a credential', (_, root, flag, value) => {
  const password = `\${{ ${root}.db_password }}`
  const given = `${flag} db_password=${value}`

  /** Runs commands, and keeps all that they print and store. */
  function watched(spec: object) {
    const project = projectWith({ [root]: { db_password: '' }, ...spec })
    const printed: string[] = []
    return {
      ...project,
      async run(line: string) {
        const { exitCode, stdout, stderr } = await project.human(line)
        printed.push(stdout, stderr)
        return exitCode
      },
      leaks: () =>
        [...printed, readFileSync(join(project.cwd, '.agentctl/runtime.db'), 'latin1')].flatMap(
          (text) => text.match(/[ -~]{0,40}z(?:@|%40)q/g) ?? [],
        ),
    }
  }

  test('is sent, by a sub-workflow and a retry too, and is neither printed nor stored', async () => {
    let status = 404
    const world = await startWorld(({ url }) => ({ status: url === '/last' ? status : 200, body: {} }))
    const send = (id, value) => ({
      ...world.post(id),
      with: { ...world.call(`/${id}`).with, body: `-p${value}` },
    })
    const inner = {
      version: '1.0.0',
      inputSchema: { type: 'object' },
      outputSchema: { type: 'object' },
      tasks: [send('inner', '${{ inputs.pass }}')],
    }
    const project = watched({
      policy: world.policy,
      subworkflows: { inner },
      tasks: [
        { id: 'query', ...world.call(`/query?p=${password}`, 'GET') },
        { id: 'sub', uses: 'workflow:inner', with: { pass: password } },
        { ...send('last', password), needs: ['sub'] },
      ],
      outputs: { dsn: `user:${password}@host` },
    })
    expect(await project.run(`run w.yaml ${given}`)).toBe(4)
    status = 200
    expect(await project.run(`retry w.yaml latest --failed ${given}`)).toBe(0)
    expect(world.requests.map(({ body }) => body)).toEqual(['', ...Array(3).fill(`"-p${value}"`)])
    expect(project.leaks()).toEqual([])
  })

  test('reaches a compensation that waited for approval, and is not stored with it', async () => {
    const world = await startWorld()
    const compensate = world.call('/undo')
    compensate.with.body = `\${{ tasks.create.output.body.path }} ${password}`
    const project = watched({
      policy: world.policy,
      compensation: { approval: 'always' },
      tasks: [world.post('create', { compensate })],
    })
    await project.run(`run w.yaml ${given}`)
    expect(await project.run(`compensate latest ${given}`)).toBe(3)
    const [{ approvalId }] = (await project.json('approvals list latest')).data
    await project.run(`approvals approve ${approvalId} --reason reviewed`)
    expect(await project.run('resume latest')).toBe(2)
    expect(await project.run(`resume latest ${given}`)).toBe(0)
    expect(await project.run(`fork latest ${given}`)).toBe(4)
    expect(world.requests.at(-1).body).toBe(`"/create ${value}"`)
    expect(project.leaks()).toEqual([])
  })
})

test('a short credential garbles no longer word, and a default need not be given again', async () => {
  const world = await startWorld()
  const project = projectWith({
    policy: world.policy,
    inputs: { password: '', token: 'abc' },
    tasks: [
      world.post('happy/${{ inputs.password }}', { id: 'reader' }),
      world.post('app', { approval: 'always' }),
    ],
  })
  await project.json('run w.yaml --input password=app')
  const resumed = await project.human([
    'resume',
    'latest',
    '--input',
    'password=app',
    '--decision',
    'approve app',
  ])
  const { effects } = (await project.json('effects list latest')).data
  expect([resumed.exitCode, effects.map(({ request }) => request.input.url.slice(world.url.length))]).toEqual(
    [0, ['/happy/[REDACTED]', '/[REDACTED]']],
  )
})

test("a short secret in an output stays out of its foreach's record, and out of its reader's", async () => {
  const world = await startWorld(({ url }) => ({ body: url === '/login' ? { pin: 'z@q' } : {} }))
  const login = (id, more?) => world.get('login', { id, secrets: ['body.pin'], ...more })
  const use = world.post('use?pin=${{ tasks.one.output.body.pin }}', { id: 'use', needs: ['one'] })
  const tasks = [login('each', { foreach: { items: [1, 2] } }), login('one'), use]
  const project = projectWith({ policy: world.policy, tasks })
  expect((await project.json('run w.yaml')).exitCode).toBe(0)
  expect(world.posts()).toEqual(['/use?pin=z%40q'])
  expect(readFileSync(join(project.cwd, '.agentctl/runtime.db'), 'latin1').match(/z(?:@|%40)q/g)).toBeNull()
})

test('a short secret is stored by no task that only passes it on, and is masked in their readers', async () => {
  let status = 404
  const world = await startWorld(({ url }) => ({
    status: url === '/last' ? status : 200,
    body: url === '/login' ? { pin: 'z@q' } : {},
  }))
  const login = (id, more?) => world.get('login', { id, secrets: ['body.pin'], ...more })
  const use = (id, path) =>
    world.post(`use?pin=\${{ tasks.${id}.output.${path} }}`, { id: `use-${id}`, needs: [id] })
  const inner = {
    version: '1.0.0',
    inputSchema: { type: 'object' },
    outputSchema: { type: 'object' },
    tasks: [login('login')],
    outputs: { pin: '${{ tasks.login.output.body.pin }}' },
  }
  const project = projectWith({
    policy: world.policy,
    inputs: { password: '' },
    subworkflows: { inner },
    tasks: [
      world.get('look?p=${{ inputs.password }}', { id: 'look', foreach: { items: [1] } }),
      login('each', { foreach: { items: [1, 2] } }),
      { id: 'sub', uses: 'workflow:inner', with: {} },
      use('each', 'items.1.output.body.pin'),
      use('sub', 'pin'),
      world.post('last', { needs: ['look', 'use-each', 'use-sub'] }),
    ],
  })
  expect((await project.json('run w.yaml --input password=y@q')).exitCode).toBe(4)
  status = 200
  expect((await project.json('retry w.yaml latest --failed --input password=y@q')).exitCode).toBe(0)
  expect(world.posts()).toEqual(['/use?pin=z%40q', '/use?pin=z%40q', '/last', '/last'])
  const history = readFileSync(join(project.cwd, '.agentctl/runtime.db'), 'latin1')
  expect(history.match(/[ -~]{0,40}[yz](?:@|%40)q/g)).toBeNull()
})

test('a repair sees an edit to a short value that is only named like a credential', async () => {
  const world = await startWorld()
  const check = world.get('price')
  const spec = (token) => ({
    policy: world.policy,
    vars: { token },
    tasks: [
      { ...check, when: 'vars.token != "BTC"' },
      { id: 'fail', uses: 'builtin.assert', with: { that: token === 'BTC' } },
    ],
  })
  const project = projectWith(spec('ETH'))
  await project.json('run w.yaml')
  project.rewrite(spec('BTC'))
  const { data } = await project.json('repair w.yaml latest --from fail --plan')
  expect(data.blockedReuse.map(({ rule }) => rule)).toEqual(['definition_fingerprint_mismatch'])
})

test('the items of a foreach or a matrix that the file lists are not masked', async () => {
  const world = await startWorld()
  const project = projectWith({
    policy: world.policy,
    tasks: [
      world.post('a/${{ vars.token }}', { id: 'a', foreach: { items: ['ETH', 'BTC'], as: 'token' } }),
      world.post('b/${{ vars.matrix.token }}', { id: 'b', matrix: { axes: { token: ['SOL'] } } }),
    ],
  })
  expect((await project.json('run w.yaml')).exitCode).toBe(0)
  const { effects } = (await project.json('effects list latest')).data
  expect(effects.map(({ request }) => request.input.url.slice(world.url.length))).toEqual(world.posts())
})
