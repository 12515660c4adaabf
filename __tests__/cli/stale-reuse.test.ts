import { expect, test } from '@jest/globals'
import { projectWith, startWorld, suggested } from './project.js'

const rulesOf = ({ data }) => data.blockedReuse.map(({ rule }) => rule)

test.each([
  ['outputSchema', { type: 'object', required: ['nope'] }, { type: 'object' }],
  ['produces', ['missing.tgz'], ['w.yaml']],
])('an applied task that failed its %s is reused only once that holds', async (key, wrong, right) => {
  const world = await startWorld()
  const spec = (value) => ({ policy: world.policy, tasks: [world.post('create', { [key]: value })] })
  const project = projectWith(spec(wrong))
  expect((await project.json('run w.yaml')).exitCode).toBe(4)
  const retried = await project.json('retry w.yaml latest --failed')
  expect([retried.exitCode, rulesOf(retried)]).toEqual([3, ['output_contract_validation']])
  project.rewrite(spec(right))
  expect((await project.json('repair w.yaml latest --from create')).exitCode).toBe(0)
  expect(world.posts()).toEqual(['/create'])
})

test('a task whose compensation is uncertain, or was settled by a person, is not reused', async () => {
  const world = await startWorld()
  world.statuses.set('/verify', 404).set('/undo', 500)
  const create = world.post('create', { compensate: world.call('/undo') })
  const tasks = [create, world.get('verify', { needs: ['create'] })]
  const project = projectWith({ policy: world.policy, tasks })
  const { runId } = (await project.json('run w.yaml')).error
  await project.json(`compensate ${runId}`)
  world.statuses.clear()
  const retry = `retry w.yaml ${runId} --failed`
  const inDoubt = await project.human(retry)
  expect(inDoubt.stdout).toContain('unreconciled_compensation_effect')
  await project.json(suggested(inDoubt.stdout, 'happened'))
  const undone = await project.human(retry)
  expect(undone.stdout).toContain('unresolved_reused_effect')
  expect((await project.json(suggested(undone.stdout, 'Try'))).exitCode).toBe(0)
  expect(world.posts()).toEqual(['/create', '/undo', '/create'])
})

test('a repair does not repeat an effect whose task was renamed, or whose item has moved', async () => {
  const world = await startWorld()
  world.statuses.set('/gate', 404)
  const spec = (id, items) => ({
    policy: world.policy,
    tasks: [
      world.get('gate', { failure: 'warn' }),
      world.post('tag', { id, needs: ['gate'] }),
      world.post('${{ vars.item }}', { id: 'each', needs: ['gate'], foreach: { items } }),
    ],
  })
  const project = projectWith(spec('tag', ['x']))
  await project.json('run w.yaml')
  project.rewrite(spec('label', ['w', 'x']))
  const { exitCode, stdout } = await project.human('repair w.yaml latest --from gate')
  expect([exitCode, stdout.match(/^Blocked: .*?,/gm)]).toEqual([
    3,
    ['Blocked: label: it has already run as tag,', 'Blocked: each[x]: it was applied,'],
  ])
  expect((await project.json(suggested(stdout, 'To keep'))).exitCode).toBe(0)
  expect(world.posts()).toEqual(['/tag', '/x', '/w'])
})

test('a repair does not reuse what read a value of working memory that has changed', async () => {
  const spec = (n) => ({
    memory: { working: { n, same: 1 } },
    tasks: [
      { id: 'read', uses: 'builtin.memory.read', with: { key: 'n' } },
      { id: 'guarded', uses: 'builtin.assign', when: 'memory.n == 1' },
      { id: 'other', uses: 'builtin.memory.read', with: { key: 'same' } },
      { id: 'last', uses: 'builtin.assert', with: { that: false } },
    ],
  })
  const project = projectWith(spec(1))
  await project.json('run w.yaml')
  project.rewrite(spec(2))
  const { data } = await project.json('repair w.yaml latest --from last')
  expect(data.blockedReuse.map(({ taskId }) => taskId)).toEqual(['read', 'guarded'])
})

test('compensating a retry that never came to a task names the run that holds its effect', async () => {
  const world = await startWorld()
  const undoable = { needs: ['gate'], idempotency: 'idempotent', compensate: world.call('/undo') }
  const project = projectWith({
    policy: world.policy,
    tasks: [world.get('gate'), world.post('set', undoable)],
  })
  const first = (await project.json('run w.yaml')).data.runId
  world.statuses.set('/gate', 404)
  const retry = (await project.json('retry w.yaml latest --from gate --restart-successful')).error.runId
  const { exitCode, data } = await project.json(`compensate ${retry}`)
  expect([exitCode, data.blocked[0].message]).toEqual([3, expect.stringContaining(first)])
  await project.json(`compensate ${first}`)
  expect((await project.json(`compensate ${retry}`)).data.complete).toBe(true)
  expect(world.posts()).toEqual(['/set', '/undo'])
})

test('a repair asks before a new mutation that may be a removed one, renamed and edited', async () => {
  const world = await startWorld()
  const spec = (...tasks) => ({ policy: world.policy, tasks })
  const project = projectWith(spec(world.post('tag'), world.post('old', { needs: ['tag'] })))
  const { runId } = (await project.json('run w.yaml')).data
  const plan = async (from, ...tasks) => {
    project.rewrite(spec(world.post('tag'), ...tasks))
    return rulesOf(await project.json(`repair w.yaml ${runId} --from ${from} --plan`))
  }
  expect(await plan('new', world.post('old', { needs: ['tag'] }), world.post('new'))).toEqual([])
  expect(await plan('new', world.get('new'))).toEqual([])
  expect(await plan('new', { id: 'new', once: 'node -v' })).toEqual([])
  expect(await plan('new', world.post('new', { idempotency: 'idempotent' }))).toEqual([])
  expect(await plan('new', world.post('new'))).toEqual(['possibly_renamed_effect'])

  const blocked = await project.human(`repair w.yaml ${runId} --from new`)
  expect([blocked.exitCode, world.posts()]).toEqual([3, ['/tag', '/old']])
  expect((await project.json(suggested(blocked.stdout, 'once more'))).exitCode).toBe(0)
  expect(world.posts()).toEqual(['/tag', '/old', '/new'])
  project.rewrite(spec(world.post('tag'), world.post('newer')))
  expect((await project.json('repair w.yaml latest --from newer --restart-successful')).exitCode).toBe(0)
  expect(world.posts().slice(3)).toEqual(['/newer'])
})

test('--restart-successful for one root does not pay for an edited item again', async () => {
  const world = await startWorld()
  const spec = (amount) => ({
    policy: world.policy,
    tasks: [{ ...world.post('pay'), ...world.call('/pay/${{ vars.item }}'), foreach: { items: [amount] } }],
  })
  const project = projectWith(spec(1))
  await project.json('run w.yaml')
  project.rewrite(spec(2))
  const planned = await project.json('repair w.yaml latest --from pay[2] --from pay --restart-successful')
  expect([rulesOf(planned), world.posts()]).toEqual([['possibly_renamed_effect'], ['/pay/1']])
})

test('every retry of a run sends one idempotency key, until the task is undone or asked for', async () => {
  const world = await startWorld()
  const pay = world.post('pay', { needs: ['gate'], idempotency: 'keyed', compensate: world.call('/undo') })
  const project = projectWith({ policy: world.policy, tasks: [world.get('gate'), pay] })
  const keyCount = async (command) => {
    expect((await project.json(command)).exitCode).toBe(0)
    const sent = world.requests.filter(({ url }) => url === '/pay')
    return [sent.length, new Set(sent.map(({ headers }) => headers['idempotency-key'])).size]
  }
  world.statuses.set('/gate', 404)
  const { runId } = (await project.json('run w.yaml')).error
  world.statuses.clear()
  world.statuses.set('/pay', 500)
  await project.json(`retry w.yaml ${runId} --failed`)
  world.statuses.clear()
  expect(await keyCount(`retry w.yaml ${runId} --failed`)).toEqual([2, 1])
  expect(await keyCount('retry w.yaml latest --from gate --restart-successful')).toEqual([3, 1])
  expect(await keyCount('retry w.yaml latest --from pay --restart-successful')).toEqual([4, 2])
  await project.json('compensate latest')
  expect(await keyCount(`retry w.yaml ${runId} --failed`)).toEqual([5, 3])
})

test('an answer to resume cannot stand in for an assertion', async () => {
  const world = await startWorld()
  const check = { id: 'check', needs: ['deploy'], uses: 'builtin.assert', with: { that: false } }
  const project = projectWith({
    policy: world.policy,
    tasks: [world.post('deploy', { approval: 'always' }), check],
  })
  await project.json('run w.yaml')
  const { exitCode, error } = await project.json([
    'resume',
    'latest',
    '--decision',
    'approve deploy',
    '--decision',
    'reuse check',
  ])
  expect([exitCode, error?.message, world.posts()]).toEqual([2, expect.stringContaining('did not ask'), []])
})

test('a preview does not report an assertion that it left out as held', async () => {
  const world = await startWorld()
  const look = world.get('look')
  look.with.status = 200
  const pure = { id: 'pure', uses: 'builtin.assert', with: { that: true } }
  const project = projectWith({ policy: world.policy, tasks: [look, pure] })
  expect((await project.human('run w.yaml --check')).stdout).toContain(
    '1 assertion held, 1 assertion not checked',
  )
  const { assertions } = JSON.parse((await project.human('provenance latest')).stdout)
  expect(assertions.map(({ result }) => result)).toEqual(['not_checked', 'held'])
})

test('produces leaves out the repository and the history, which could not be put back', async () => {
  const tasks = [{ id: 'build', run: 'node -v', produces: ['**'] }]
  const project = projectWith({ tasks }, { '.git/config': 'token', 'lib/.git': 'link', '.npmignore': '' })
  await project.json('run w.yaml')
  const { references } = (await project.json('artifacts list')).data
  expect(references.map(({ logicalPath }) => logicalPath).sort()).toEqual(['.npmignore', 'lib', 'w.yaml'])
})

test('a keyed teardown that follows a second go gets a new key', async () => {
  const world = await startWorld()
  const down = world.post('down', { needs: ['up'], always: true, idempotency: 'keyed' })
  const project = projectWith({
    policy: world.policy,
    tasks: [world.post('up', { idempotency: 'idempotent' }), down],
  })
  await project.json('run w.yaml')
  expect((await project.json('retry w.yaml latest --from up --restart-successful')).exitCode).toBe(0)
  const keys = world.requests.flatMap(({ headers }) => headers['idempotency-key'] ?? [])
  expect([world.posts(), new Set(keys).size]).toEqual([['/up', '/down', '/up', '/down'], 2])
})

test.each(['z@q', 'z@q-and-more'])(
  'a task that sent the secret %s of another is reused, unless the rest of its request changed',
  async (pin) => {
    const world = await startWorld(({ url }) => ({ status: url === '/last' ? 404 : 200, body: { pin } }))
    const path = '/use?pin=${{ tasks.login.output.body.pin }}'
    const use = { uses: 'http.request', with: { service: 'shop', method: 'POST', path } }
    const config = (version) => `version: '3'\nservices: { shop: { base_url: '${world.url}/${version}' } }\n`
    const tasks = [
      world.post('login', { secrets: ['body.pin'] }),
      world.post('use', { ...use, needs: ['login'] }),
      world.post('last', { needs: ['use'] }),
    ]
    const project = projectWith({ policy: world.policy, tasks }, { 'agctl.yaml': config('v1') })
    await project.json('run w.yaml')
    expect(rulesOf(await project.json('retry w.yaml latest --failed --plan'))).toEqual([])
    project.write('agctl.yaml', config('v2'))
    expect(rulesOf(await project.json('retry w.yaml latest --failed --plan'))).toEqual([
      'resolved_input_digest_mismatch',
    ])
  },
)
