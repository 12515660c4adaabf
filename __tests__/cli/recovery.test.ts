import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { projectWith, startWorld, suggested } from './project.js'

const object = { type: 'object' }

/** A matrix, then a loop, then a sub-workflow whose second task fails until the world or the file is mended. */
function story(world, announcePath = '/announce') {
  const post = (path) => ({ ...world.call(path), scope: 'external', compensate: world.call(`/undo${path}`) })
  return {
    policy: world.policy,
    subworkflows: {
      release: {
        version: '1.0.0',
        inputSchema: object,
        outputSchema: object,
        outputs: { at: '${{ tasks.announce.output.body.path }}' },
        tasks: [
          { id: 'publish', ...post('/publish/${{ inputs.pages }}') },
          { id: 'announce', needs: ['publish'], ...post(announcePath) },
        ],
      },
    },
    outputs: { at: '${{ tasks.ship.output.at }}' },
    tasks: [
      { id: 'build', matrix: { axes: { os: ['linux', 'mac'] } }, ...post('/build/${{ vars.matrix.os }}') },
      {
        id: 'page',
        needs: ['build'],
        loop: { maxIterations: 3, while: '${{ vars.loopIndex < 2 }}' },
        ...post('/page/${{ vars.loopIndex }}'),
      },
      {
        id: 'ship',
        needs: ['page'],
        uses: 'workflow:release',
        with: { pages: '${{ tasks.page.output.iterations }}' },
      },
    ],
  }
}

const firstPosts = ['/build/linux', '/build/mac', '/page/0', '/page/1', '/publish/2']

async function failedStory() {
  const world = await startWorld()
  world.statuses.set('/announce', 422)
  const project = projectWith(story(world))
  const { exitCode, error } = await project.json('run w.yaml')
  expect([exitCode, world.posts()]).toEqual([4, [...firstPosts, '/announce']])
  world.requests.length = 0
  return { world, project, runId: error.runId, hint: error.hint }
}

const rulesOf = ({ data }) => data.blockedReuse.map(({ taskId, rule }) => `${taskId.slice(0, 14)} ${rule}`)

test('retry --failed executes what its plan said, and a replay of it executes nothing', async () => {
  const { world, project, hint } = await failedStory()
  const planned = await project.json('retry w.yaml latest --failed --plan')
  expect(planned.data).toMatchObject({
    compatible: true,
    retryRoots: ['ship--announce'],
    rerunTasks: ['ship--announce', 'ship'],
  })
  expect(world.requests).toEqual([])

  world.statuses.clear()
  const { envelope, data } = await project.json(suggested(hint, 'Try'))
  expect([envelope.kind, data.output, world.posts()]).toEqual([
    'RetryOutcome',
    { at: '/announce' },
    ['/announce'],
  ])
  expect([data.reusedTasks, data.executedTasks]).toEqual([planned.data.reusedTasks, planned.data.rerunTasks])
  expect((await project.json('replay latest')).data.output).toEqual(data.output)
  expect(world.requests).toHaveLength(1)
  expect(rulesOf(await project.json('retry w.yaml latest --from ship --restart-successful'))).toEqual([
    '$workflow recorded_replay_has_no_direct_effect_history',
  ])
})

test('an edited file cannot be retried, and the repair that is offered executes only the edit', async () => {
  const { world, project } = await failedStory()
  project.rewrite(story(world, '/tell'))
  const refused = await project.human('retry w.yaml latest --failed')
  expect([refused.exitCode, refused.stdout]).toEqual([
    3,
    expect.stringContaining('retry_workflow_definition_mismatch'),
  ])
  const repair = suggested(refused.stdout, 'Try')
  expect((await project.json([...repair, '--plan'])).data.changedTasks).toEqual(['ship--announce'])
  expect((await project.json(repair)).data).toMatchObject({ state: 'succeeded', output: { at: '/tell' } })
  expect(world.posts()).toEqual(['/tell'])
})

test('compensate undoes what was applied, last first and once, and nothing undone is reused', async () => {
  const { world, project, runId } = await failedStory()
  const { tasks } = (await project.json('compensate latest --plan')).data
  expect([tasks.length, world.requests]).toEqual([5, []])
  const { data } = await project.json('compensate latest')
  expect(data.compensatedTasks).toEqual(tasks.map(({ sourceTaskId }) => sourceTaskId))
  expect((await project.json(`compensate ${runId}`)).data).toMatchObject({ complete: true, tasks: [] })
  expect(world.posts()).toEqual(firstPosts.map((path) => `/undo${path}`).reverse())
  expect((await project.json('compensate latest')).exitCode).toBe(4)

  world.requests.length = 0
  world.statuses.clear()
  const refused = await project.human(`retry w.yaml ${runId} --failed`)
  expect([refused.exitCode, refused.stdout]).toEqual([3, expect.stringContaining('unresolved_reused_effect')])
  expect((await project.json(suggested(refused.stdout, 'Try'))).data.state).toBe('succeeded')
  expect(world.posts()).toEqual([...firstPosts, '/announce'])
})

test('the retries of one run know of each other, and compensating one covers what it reused', async () => {
  const { world, project, runId } = await failedStory()
  expect((await project.json('retry w.yaml latest --failed')).exitCode).toBe(4)
  world.statuses.clear()
  const retried = (await project.json('retry w.yaml latest --failed')).data
  expect(rulesOf(await project.json(`retry w.yaml ${runId} --failed`))).toEqual([
    'ship--announce unreconciled_effect',
  ])
  expect(
    rulesOf(await project.json('retry w.yaml latest --from ship--publish --restart-successful')),
  ).toEqual(['ship--publish unreconciled_effect', 'ship--announce unreconciled_effect'])
  expect(world.posts()).toEqual(['/announce', '/announce'])

  expect((await project.json(`compensate ${retried.runId}`)).data.compensatedTasks).toHaveLength(6)
  expect((await project.json(`compensate ${runId}`)).data.complete).toBe(true)
  expect(world.posts().filter((path) => path.startsWith('/undo'))).toHaveLength(6)
})

test('a failed child holds back its siblings and what follows, and a retry goes on with them', async () => {
  const world = await startWorld()
  world.statuses.set('/build/linux', 422)
  const project = projectWith(story(world))
  expect([(await project.json('run w.yaml')).exitCode, world.posts()]).toEqual([4, ['/build/linux']])
  expect((await project.json('replay latest')).exitCode).toBe(4)
  world.statuses.clear()
  const [, { runId }] = (await project.json('runs list')).data.runs
  expect((await project.json(`retry w.yaml ${runId} --failed`)).data.state).toBe('succeeded')
  expect(world.posts()).toEqual(['/build/linux', ...firstPosts, '/announce'])
})

test('a repair is blocked by each thing that makes a result stale, and creates no run', async () => {
  const read = { id: 'read', uses: 'builtin.read', with: { path: 'w.yaml' } }
  const value = { id: 'value', uses: 'builtin.assign', with: { n: 1 } }
  const fail = { id: 'fail', needs: ['value'], uses: 'builtin.assert', with: { that: false } }
  const seen = { id: 'seen', uses: 'builtin.assign', with: { m: '${{ memory.m }}' } }
  const spec = { memory: { working: { m: 1 } }, tasks: [read, seen, value, fail] }
  const project = projectWith(spec)
  await project.json('run w.yaml')
  const withValue = (more) => ({ tasks: [read, seen, { ...value, ...more }, fail] })
  const cases = [
    [withValue({ with: { n: 2 } }), 'value definition_fingerprint_mismatch'],
    [withValue({ needs: ['read'] }), 'value dependency_set_mismatch'],
    [withValue({ outputSchema: object }), 'value output_contract_mismatch'],
    [{ memory: { working: { m: 2 } } }, 'seen resolved_input_digest_mismatch'],
    [{ policy: { toolsDeny: ['filesystem.read'] } }, 'read policy_denied'],
    [{ tasks: [...spec.tasks, { ...value, id: 'more' }] }, 'more new_task_outside_repair_closure'],
    [
      { tasks: [read, seen, value, { ...fail, with: { that: '${{ tasks.value.output.x }}' } }] },
      'fail target_input_resolution',
    ],
    [{ tasks: [read, seen, value] }, 'fail repair_root_missing'],
  ]
  for (const [edit, rule] of cases) {
    project.rewrite({ ...spec, ...edit })
    const result = await project.json('repair w.yaml latest --from fail')
    expect([result.exitCode, rulesOf(result)]).toEqual([3, [rule]])
  }
  project.rewrite(spec, 'other')
  expect(rulesOf(await project.json('repair w.yaml latest --from fail'))).toEqual([
    '$workflow workflow_identity_mismatch',
  ])
  project.rewrite({ ...spec, policy: { toolsDeny: ['process.exec'] } })
  expect(rulesOf(await project.json('repair w.yaml latest --from read'))).toEqual([
    'read successful_root_requires_acknowledgement',
    'fail source_task_not_successful',
  ])
  expect((await project.json('repair w.yaml latest --from fail --plan')).exitCode).toBe(0)
  expect((await project.json('runs list')).data.total).toBe(1)
})

test('an uncertain effect blocks a retry and a compensation until a person says what happened', async () => {
  const world = await startWorld()
  world.statuses.set('/a', 500)
  const project = projectWith({
    policy: world.policy,
    tasks: [world.post('a', { compensate: world.call('/undo') })],
  })
  await project.json('run w.yaml')
  const undo = await project.json('compensate latest')
  expect([undo.exitCode, undo.data.blocked[0].rule]).toEqual([3, 'unreconciled_source_effect'])
  const { exitCode, stdout } = await project.human('retry w.yaml latest --failed')
  expect(exitCode).toBe(3)
  world.statuses.clear()
  await project.json(suggested(stdout, 'If it did not'))
  expect((await project.json(suggested(stdout, 'Then'))).data.state).toBe('succeeded')
  expect(world.posts()).toEqual(['/a', '/a'])
})

test('a retry sends an open idempotency key again, and fetches anew a secret that was not kept', async () => {
  let status = 500
  const world = await startWorld(({ url }) =>
    url === '/login' ? { body: { token: 'tok-123456' } } : { status, body: {} },
  )
  const pay = world.post('pay', { needs: ['login'], idempotency: 'keyed' })
  pay.with.headers = { 'x-session': '${{ tasks.login.output.body.token }}' }
  const project = projectWith({
    policy: world.policy,
    tasks: [world.get('login', { secrets: ['body.token'] }), pay],
  })
  await project.json('run w.yaml')
  status = 200
  expect((await project.json('retry w.yaml latest --failed')).data.executedTasks).toEqual(['login', 'pay'])
  const [first, second] = world.requests.filter(({ url }) => url === '/pay').map(({ headers }) => headers)
  expect(second).toMatchObject({ 'x-session': 'tok-123456', 'idempotency-key': first['idempotency-key'] })
  expect(first['idempotency-key']).toHaveLength(64)
})

test('a retry keeps a warning and a skip as they were, and repeats a teardown only when it is named', async () => {
  const world = await startWorld()
  world.statuses.set('/soft', 422).set('/work', 422)
  const project = projectWith({
    policy: world.policy,
    tasks: [
      world.post('soft', { failure: 'warn' }),
      world.post('never', { when: 'false' }),
      world.post('work', { needs: ['soft'] }),
      world.post('down', { needs: ['work'], always: true }),
    ],
  })
  await project.json('run w.yaml')
  world.statuses.clear()
  const { exitCode, stdout } = await project.human('retry w.yaml latest --failed')
  expect([exitCode, stdout]).toEqual([3, expect.stringContaining('Blocked: down')])
  expect((await project.json(suggested(stdout, 'once more'))).data.state).toBe('succeeded')
  expect(world.posts()).toEqual(['/soft', '/work', '/down', '/work', '/down'])
  expect((await project.json('retry w.yaml latest --from down --restart-successful')).exitCode).toBe(0)
  expect(world.posts().slice(5)).toEqual(['/down'])
})

test('onFailure: automatic compensates at once, and the failure is still what is reported', async () => {
  const world = await startWorld()
  world.statuses.set('/b', 422)
  const tasks = [world.post('a', { compensate: world.call('/undo') }), world.post('b', { needs: ['a'] })]
  const project = projectWith({ policy: world.policy, compensation: { onFailure: 'automatic' }, tasks })
  const { exitCode, error } = await project.json('run w.yaml')
  expect([exitCode, error.message, error.compensation.state, world.posts()]).toEqual([
    4,
    expect.stringContaining('"b" failed'),
    'succeeded',
    ['/a', '/b', '/undo'],
  ])
})

test.each([
  ['failed', 'never', 'compensate', ['/a', '/b', '/undo', '/undo']],
  ['paused', 'always', 'resume', ['/a', '/b', '/undo']],
])(
  'an automatic compensation that %s is in the summary, with the way on',
  async (state, approval, verb, posts) => {
    const world = await startWorld()
    world.statuses.set('/b', 422).set('/undo', 422)
    const tasks = [world.post('a', { compensate: world.call('/undo') }), world.post('b', { needs: ['a'] })]
    const project = projectWith({
      policy: world.policy,
      compensation: { onFailure: 'automatic', approval },
      tasks,
    })
    const { exitCode, stderr } = await project.human('run w.yaml')
    expect([exitCode, stderr]).toEqual([4, expect.stringContaining(`compensation did not finish (${state})`)])
    world.statuses.clear()
    if (state === 'paused') await project.json(suggested(stderr, 'Approve compensate--a'))
    expect((await project.json(suggested(stderr, `: agentctl ${verb}`))).data.state).toBe('succeeded')
    expect(world.posts()).toEqual(posts)
  },
)

test('a compensation that waits for approval is resumed, and blocks a second one meanwhile', async () => {
  const world = await startWorld()
  const tasks = [world.post('a', { compensate: world.call('/undo') })]
  const project = projectWith({ policy: world.policy, compensation: { approval: 'always' }, tasks })
  const { runId } = (await project.json('run w.yaml')).data
  const paused = await project.human('compensate latest')
  expect(paused.exitCode).toBe(3)
  expect((await project.json(`compensate ${runId}`)).data.blocked[0].rule).toBe('compensation_in_progress')
  await project.json(suggested(paused.stdout, 'Approve compensate--a'))
  await project.json(suggested(paused.stdout, 'Then'))
  expect((await project.json(`compensate ${runId}`)).data.complete).toBe(true)
  expect(world.posts()).toEqual(['/a', '/undo'])
})

test('a wrong state, an unknown run and a newer database each get a clear error', async () => {
  const project = projectWith({ tasks: [{ id: 'a', uses: 'builtin.assign' }] })
  const outcomeOf = async (line) => {
    const { exitCode, error } = await project.json(line)
    return `${exitCode} ${error.message}`
  }
  await project.json('run w.yaml')
  expect(await outcomeOf('resume latest')).toMatch(/^4 .* has ended as succeeded/)
  expect(await outcomeOf('retry w.yaml latest --failed')).toMatch(/^4 no task of .* failed/)
  expect(await outcomeOf('retry w.yaml latest')).toMatch(/^2 give either/)
  const lines = [
    'retry w.yaml R --failed',
    'repair w.yaml R --from a',
    'compensate R',
    'replay R',
    'resume R',
    'fork R',
  ]
  for (const outcome of await Promise.all(lines.map(outcomeOf)))
    expect(outcome).toMatch(/^5 there is no run "R"/)
  execFileSync('sqlite3', [join(project.cwd, '.agentctl/runtime.db'), 'PRAGMA user_version = 99'])
  for (const line of ['run w.yaml', 'replay latest'])
    expect(await outcomeOf(line)).toMatch(/^5 .*schema version 99/)
})

test('a preview is no source for a retry', async () => {
  const project = projectWith({ tasks: [{ id: 'a', uses: 'builtin.assert', with: { that: false } }] })
  await project.json('run w.yaml --check')
  expect((await project.json('retry w.yaml latest --failed')).data.blockedReuse[0].message).toContain(
    'preview',
  )
})

test('two retries of one run cannot both apply an effect, at once or after a pause', async () => {
  const world = await startWorld()
  world.statuses.set('/a', 422)
  const project = projectWith({ policy: world.policy, tasks: [world.post('a')] })
  const { runId } = (await project.json('run w.yaml')).error
  const repair = `repair w.yaml ${runId} --from a`
  project.rewrite({ policy: world.policy, tasks: [world.post('a', { approval: 'always' })] })
  expect((await project.json(repair)).data.state).toBe('paused')
  expect(rulesOf(await project.json(repair))).toEqual(['$workflow repair_in_progress'])
  await project.json('cancel latest')

  world.statuses.clear()
  project.rewrite({ policy: world.policy, tasks: [world.post('a')] })
  const racing = await Promise.all([project.json(repair), project.json(repair), project.json(repair)])
  expect(racing.filter(({ exitCode }) => exitCode === 0)).toHaveLength(1)
  expect(world.posts()).toEqual(['/a', '/a'])
})

test('nobody is asked about a failure that a probe has settled', async () => {
  const world = await startWorld()
  world.statuses.set('/a', 500).set('/look', 404)
  const reconcile = { ...world.call('/look', 'GET'), notApplied: { status: 404 } }
  const project = projectWith({ policy: world.policy, tasks: [world.post('a', { reconcile })] })
  expect((await project.json('run w.yaml')).error.hint).toMatch(/^Try: agentctl retry/)
})
