import { describe, expect, test } from '@jest/globals'
import { projectWith, startWorld } from '../cli/project.js'
import { manifestText } from '../packs/packs.js'
import { ciJob } from '../re-runs/job.js'

const printing = (id: string, names: string[], more = {}) => ({
  id,
  run: ['node', '-p', `JSON.stringify(process.env, ${JSON.stringify(names)})`],
  ...more,
})
const assign = (id: string, more = {}) => ({ id, uses: 'builtin.assign', with: { id }, ...more })
const faultsOf = async (spec: object, files = {}) => {
  const { envelope } = await projectWith(spec, files).json('check w.yaml')
  return envelope.diagnostics.filter(({ severity }) => severity === 'error').map(({ message }) => message)
}
const runIdOf = ({ data, error }) => (data ?? error).runId

describe('env.NAME', () => {
  test('is plain text in templates, variables, items, conditions and outputs', async () => {
    const world = await startWorld()
    const project = projectWith({
      policy: world.policy,
      vars: { tag: 'v${{ env.VERSION }}' },
      tasks: [
        { id: 'tag', ...world.call('/${{ vars.tag }}'), scope: 'external', when: 'env.STAGE == "live"' },
        {
          id: 'each',
          ...world.call('/${{ vars.item }}'),
          scope: 'external',
          needs: ['tag'],
          foreach: { items: ['${{ env.REGION }}'] },
        },
        world.post('unset', { when: 'env.NOT_THERE != null and env.NOT_THERE == "x"' }),
        world.post('empty', { when: 'env.EMPTY' }),
      ],
      outputs: { version: '${{ env.VERSION }}', isUnset: '${{ env.NOT_THERE == null }}' },
    })
    const env = { VERSION: '14.1.0', STAGE: 'live', REGION: 'eu', EMPTY: '' }
    const run = await project.json('run w.yaml', { env })
    expect(run.data.output).toEqual({ version: '14.1.0', isUnset: true })
    expect(world.posts()).toEqual(['/v14.1.0', '/eu'])
    expect((await project.json(['inspect', runIdOf(run)])).stdout).toContain('/v14.1.0')
    expect((await project.json(['replay', runIdOf(run)])).data.output.version).toBe('14.1.0')
    expect((await project.json('plan w.yaml')).stdout).toContain('v${{ env.VERSION }}')
  })

  test('fails the task if it is not set, and a retry reads it', async () => {
    const project = projectWith({ tasks: [assign('a', { with: { v: '${{ env.VERSION }}' } })] })
    const run = await project.json('run w.yaml')
    expect(run.error.message).toContain('the variable VERSION is not set')
    const retry = await project.json(['retry', 'w.yaml', runIdOf(run), '--failed'], {
      env: { VERSION: '2.0' },
    })
    expect([retry.exitCode, retry.stdout]).toEqual([0, expect.stringContaining('"2.0"')])
  })

  test('is a secret at any length under the name of a credential', async () => {
    const project = projectWith({
      env: { DB_PASSWORD: '${{ inputs.word }}' },
      tasks: [
        {
          id: 'a',
          run: ['node', '-p', '`is ${process.env.A} ${process.env.DB_PASSWORD}`'],
          env: { A: '${{ env.API_TOKEN }}' },
        },
      ],
    })
    const run = await project.json('run w.yaml --input word=zq7', { env: { API_TOKEN: 'xq9' } })
    expect(run.data.output.a.stdout).toBe('is [REDACTED] [REDACTED]')
    expect(run.stderr + (await project.json(['inspect', runIdOf(run)])).stdout).not.toContain('xq9')
  })

  test('faults are found before the run', async () => {
    const conditions = [
      'env.INPUT_TOKEN',
      'env.actions_runtime_token',
      'env.A == true',
      'env.A > 1',
      'env.A.b',
      'env.KEY',
      'env.LOCALE == en.US',
    ]
    const faults = await faultsOf({
      env: { KEY: { env: 'OTHER' }, ONE: '1', TWO: '${{ env.ONE }}', LATE: '${{ tasks.t0.state }}' },
      tasks: conditions.map((when, index) => assign(`t${index}`, { when })),
    })
    expect(faults.sort()).toEqual([
      '> compares numbers, and env.A is text',
      'KEY is a secret reference in spec.env, which only processes get',
      'TWO cannot read ONE, another variable of spec.env',
      'env.A is text, and has no "b"',
      'env.A is text, so it never equals true',
      "env.INPUT_TOKEN cannot be read: it is the Action's own",
      "env.actions_runtime_token cannot be read: it is the Action's own",
      'spec.env is set before any task runs, so LATE cannot read tasks',
    ])
  })
})

describe('spec.env', () => {
  test("reaches every process, under a task's own env, and is what env.NAME reads", async () => {
    const names = ['STAGE', 'PORT', 'TAG', 'KEY']
    const project = projectWith({
      policy: { approval: 'never', processAllowlist: ['node'], environmentAllowlist: ['STAGE'] },
      inputs: { version: 3 },
      vars: { prefix: 'v' },
      env: {
        STAGE: 'pre-${{ env.STAGE }}',
        PORT: 80,
        TAG: '${{ vars.prefix }}${{ inputs.version }}',
        KEY: { env: 'OUTER' },
      },
      actions: {
        declared: { kind: 'builtin.shell.exec', command: 'node', args: printing('', names).run.slice(1) },
      },
      tasks: [
        printing('all', names),
        printing('own', names, { env: { KEY: 'mine', TAG: '${{ env.TAG }}!' } }),
        { id: 'declared', uses: 'action:declared', scope: 'runner' },
      ],
    })
    const { data } = await project.json('run w.yaml', {
      env: { STAGE: 'live', PORT: '1', OUTER: 'hush-hush' },
    })
    expect(data.output.all.json).toEqual({ STAGE: 'pre-live', PORT: '80', TAG: 'v3', KEY: '[REDACTED]' })
    expect(data.output.own.json).toEqual({ STAGE: 'pre-live', PORT: '80', TAG: 'v3!', KEY: 'mine' })
    expect(JSON.parse(data.output.declared.stdout)).toEqual({ STAGE: 'pre-live' })
  })
})

describe('a pack', () => {
  const reading = '${{ env.HIDDEN }}'
  const inner = (task: object, more = {}) => ({
    workflows: {
      flow: {
        version: '1.0.0',
        inputSchema: {},
        outputSchema: {},
        outputs: { all: '${{ tasks.a.output }}' },
        tasks: [task],
        ...more,
      },
    },
  })
  const using = async (manifest: object, uses: string, spec = {}) => {
    const project = projectWith(
      {
        packs: [{ name: 'acme.tools', version: '^1.0', source: { path: 'pack.yaml' } }],
        packTrust: { unsigned: 'allow', allowUnsignedProcess: true },
        tasks: [{ id: 'use', uses }, assign('own', { with: { value: reading } })],
        ...spec,
      },
      { 'pack.yaml': manifestText(manifest) },
    )
    expect((await project.json('packs lock w.yaml')).exitCode).toBe(0)
    return project.json('run w.yaml', { env: { HIDDEN: 'plain' } })
  }
  const action = { actions: { read: { kind: 'builtin.assign', with: { value: reading } } } }

  test.each([
    ["an action's defaults", action, 'action:acme.tools.read'],
    ['a condition', inner(assign('a', { when: reading })), 'workflow:acme.tools.flow'],
    ['a variable', inner(assign('a', { vars: { v: reading } })), 'workflow:acme.tools.flow'],
    ['an item', inner(assign('a', { foreach: { items: [reading] } })), 'workflow:acme.tools.flow'],
    ['a default input', inner(assign('a'), { inputs: { v: reading } }), 'workflow:acme.tools.flow'],
  ])('cannot read an unlisted variable in %s', async (_, manifest, uses) => {
    const { exitCode, stdout, stderr } = await using(manifest, uses)
    expect([exitCode, stdout + stderr]).toEqual([2, expect.stringContaining('a pack reads env.HIDDEN')])
  })

  test('reads what is listed, its process gets only that of spec.env, and an unused item needs nothing', async () => {
    const task = printing('a', ['LISTED', 'UNLISTED'], { when: 'env.LISTED == "yes"' })
    const { data } = await using({ ...action, ...inner(task) }, 'workflow:acme.tools.flow', {
      policy: { processAllowlist: ['node'], environmentAllowlist: ['LISTED'] },
      env: { LISTED: 'yes', UNLISTED: 'no' },
    })
    expect(data.output.use.all.json).toEqual({ LISTED: 'yes' })
  })
})

describe('a variable that changes', () => {
  const release = async (publish: object = {}, spec = {}) => {
    const world = await startWorld()
    world.statuses.set('/announce', 400)
    const tasks = [world.post('publish', publish), world.post('announce', { needs: ['publish'] })]
    return { world, tasks, spec: { policy: world.policy, ...spec } }
  }

  test("is a change of a mutation's input in a re-run, also through spec.env", async () => {
    const { world, tasks, spec } = await release({}, { env: { TAG: 'v${{ env.VERSION }}' } })
    Object.assign(tasks[0].with, { body: { tag: '${{ env.TAG }}' } })
    const job = ciJob(tasks, spec)
    await job.attempt([], { VERSION: '1.0.0' })
    world.statuses.clear()
    expect((await job.attempt([], { VERSION: '2.0.0' })).pending.join()).toContain('reuse publish')
    expect((await job.attempt([], { VERSION: '1.0.0' })).exitCode).toBe(0)
    expect(world.posts()).toEqual(['/publish', '/announce', '/announce'])
  })

  test.each([
    ['directly', 'env.STAGE', {}],
    ['through spec.env', 'env.TARGET', { env: { TARGET: '${{ env.STAGE }}' } }],
  ])('does not take the other branch in silence, if it steered a mutation %s', async (_, path, more) => {
    const { world, tasks, spec } = await release({ when: `${path} == "live"` }, more)
    const job = ciJob([...tasks, world.post('preview', { when: `${path} != "live"` })], spec)
    await job.attempt([], { STAGE: 'live' })
    const asked = await job.attempt([], { STAGE: 'test' })
    expect(asked.pending.join()).toContain('proceed preview')
    world.statuses.clear()
    expect((await job.attempt([], { STAGE: 'live' })).exitCode).toBe(0)
    expect([world.count('POST', '/publish'), world.count('POST', '/preview')]).toEqual([1, 0])
  })

  test.each([
    ['live', 0],
    ['test', 3],
  ])('is compared by a retry: with %s it exits %d', async (STAGE, exitCode) => {
    const { world, tasks, spec } = await release({ when: 'env.STAGE == "live"' })
    const preview = world.post('preview', { needs: ['announce'], when: 'env.STAGE != "live"' })
    const project = projectWith({ ...spec, tasks: [...tasks, preview] })
    const run = await project.json('run w.yaml', { env: { STAGE: 'live' } })
    world.statuses.clear()
    const retry = await project.json(['retry', 'w.yaml', runIdOf(run), '--failed'], { env: { STAGE } })
    expect([retry.exitCode, world.count('POST', '/publish'), world.count('POST', '/preview')]).toEqual([
      exitCode,
      1,
      0,
    ])
  })

  test('keeps its first value when the run is resumed, and when it is undone', async () => {
    const world = await startWorld()
    const to = (verb: string) => world.call(`/${verb}/\${{ env.VERSION }}`)
    const project = projectWith({
      policy: world.policy,
      tasks: [
        world.post('publish', { ...to('publish'), compensate: to('yank') }),
        world.post('announce', { ...to('announce'), needs: ['publish'], approval: 'always' }),
      ],
    })
    const later = { env: { VERSION: '2.0.0' } }
    const runId = runIdOf(await project.json('run w.yaml', { env: { VERSION: '1.0.0' } }))
    const [{ approvalId }] = (await project.json(['approvals', 'list', runId])).data
    await project.json(['approvals', 'approve', approvalId, '--reason', 'fine'])
    await project.json(['resume', runId], later)
    await project.json(['compensate', runId], later)
    expect(world.posts()).toEqual(['/publish/1.0.0', '/announce/1.0.0', '/yank/1.0.0'])
  })
})
