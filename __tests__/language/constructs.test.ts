import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { projectWith, startWorld } from '../cli/project.js'
import { assign, failing, node, outcomeOf } from './workflows.js'

test('a whole placeholder keeps its type, text takes scalars, and nothing is rendered twice', async () => {
  const { data } = await outcomeOf({
    inputs: { n: 7, list: [{ k: 'v' }], nothing: null, trap: '${{ inputs.n }}' },
    vars: { twice: '${{ inputs.n }}${{ inputs.n }}' },
    tasks: [
      assign('a', { n: '${{ inputs.n }}' }),
      assign('b', {}, { needs: ['a'] }),
      assign('c', { far: '${{ tasks.a.output.output.n }}' }, { needs: ['b'] }),
    ],
    outputs: {
      typed: ['${{ inputs.list }}', '${{ inputs.list.0.k }}', '${{ tasks.c.output.output.far }}'],
      text: '${{ inputs.n }}/${{ inputs.nothing }}/${{ vars.twice }}/${{ inputs.trap }}',
      conditions: [
        '${{ inputs.n == 7.0 }}',
        '${{ inputs.n == "7" }}',
        '${{ not inputs.nothing and (inputs.n < 1 or inputs.list) }}',
      ],
    },
  })
  expect(data.output).toEqual({
    typed: [[{ k: 'v' }], 'v', 7],
    text: '7/null/77/${{ inputs.n }}',
    conditions: [true, false, true],
  })
})

test('a missing path fails its task, and points at the likely one', async () => {
  const { exitCode, error, project } = await outcomeOf({
    inputs: { name: 1 },
    tasks: [assign('a', { x: '${{ inputs.nmae }}' })],
  })
  expect([exitCode, error.message]).toEqual([4, 'task "a" failed: inputs.nmae is missing'])
  expect((await project.human('run w.yaml')).stderr).toContain('Did you mean inputs.name?')
})

test('variables go over each other in order, and explain names each winner without its value', async () => {
  const read = Object.fromEntries([...'abcdef'].map((name) => [name, `\${{ vars.${name} }}`]))
  const from = (names, value) => Object.fromEntries([...names].map((name) => [name, value]))
  const files = {
    'spec.json': from('abcdef', 'v1'),
    'task.json': from('cdef', 'v3'),
    'cli.json': from('ef', 'v5'),
  }
  const flags = '--vars-file cli.json --var f="v6"'
  const { outputs, project } = await outcomeOf(
    {
      varsFiles: ['spec.json'],
      vars: from('bcdef', 'v2'),
      tasks: [assign('t', read, { varsFiles: ['task.json'], vars: from('def', 'v4') })],
    },
    flags,
    Object.fromEntries(Object.entries(files).map(([name, values]) => [name, JSON.stringify(values)])),
  )
  expect(Object.values(outputs.t.output)).toEqual(['v1', 'v2', 'v3', 'v4', 'v5', 'v6'])
  const { data, stdout } = await project.json(`explain w.yaml ${flags}`)
  expect(Object.values(data.effectiveOrigins.t)).toEqual([
    'spec.json',
    'w.yaml#spec.vars',
    'task.json',
    'w.yaml#spec.tasks[0].vars',
    'cli.json',
    '--var',
  ])
  expect(stdout).not.toMatch(/"v\d"/)
})

test('skips cascade from a condition and a router, and an always task joins the branches', async () => {
  const route = { select: '${{ inputs.way }}', cases: [{ equals: 1, tasks: ['one'] }], default: ['other'] }
  const { exitCode, states, outputs } = await outcomeOf({
    inputs: { way: '1' },
    tasks: [
      assign('off', {}, { when: 'inputs.way == 2' }),
      assign('below', {}, { needs: ['off'] }),
      { id: 'pick', uses: 'router', route },
      assign('one', {}, { needs: ['pick'] }),
      assign('other', {}, { needs: ['pick'] }),
      assign('join', { one: '${{ tasks.one.state }}' }, { needs: ['one', 'other'], always: true }),
    ],
  })
  expect([exitCode, Object.values(states)]).toEqual([
    0,
    ['skipped', 'skipped', 'succeeded', 'skipped', 'succeeded', 'succeeded'],
  ])
  expect(outputs).toMatchObject({
    off: { reason: 'when condition was false' },
    pick: { selected: '1', matched: false, destinations: ['other'] },
    one: { reason: 'route not selected' },
    join: { output: { one: 'skipped' } },
  })
})

test('children have the documented ids and order, and their parent gathers them', async () => {
  const { outputs } = await outcomeOf({
    tasks: [
      assign('each', { v: '${{ vars.item }}' }, { foreach: { items: ['a'] } }),
      assign('none', {}, { foreach: { items: [] } }),
      assign(
        'grid',
        { v: '${{ vars.matrix.os }}-${{ vars.matrix.tier }}' },
        { matrix: { axes: { tier: ['small', 'big'], os: ['linux', 'mac'] } } },
      ),
      assign(
        'again',
        { v: '${{ vars.loopIndex }}' },
        { loop: { maxIterations: 3, while: '${{ vars.loopIndex < 2 }}' } },
      ),
    ],
  })
  const firstIds = ['each', 'grid', 'again'].map((id) => outputs[id].items[0].taskId)
  expect(firstIds).toEqual(['each--0000-1028b6aabb65', 'grid--0000-9bffa75766cd', 'again--0000-25f9ab28d82b'])
  expect(outputs.grid.items.map(({ output }) => output.output.v)).toEqual([
    'linux-small',
    'linux-big',
    'mac-small',
    'mac-big',
  ])
  expect(outputs.none).toEqual({ items: [] })
  expect(outputs.again).toMatchObject({ iterations: 2, items: [{}, {}, { state: 'skipped' }] })
})

test('a loop that would need more iterations fails', async () => {
  const loop = {
    maxIterations: 2,
    while: '${{ loop.output.output.more }}',
    initial: { output: { more: true } },
  }
  const { exitCode, error } = await outcomeOf({ tasks: [assign('again', { more: true }, { loop })] })
  expect([exitCode, error.message]).toEqual([4, expect.stringContaining('still holds after 2 iterations')])
})

test('each use of a sub-workflow has its own inputs and memory, and plain text is left alone', async () => {
  const remember = {
    version: '1.0.0',
    inputSchema: { type: 'object', properties: { n: { type: 'number' } } },
    outputSchema: { type: 'object', required: ['n'] },
    inputs: { n: 1 },
    tasks: [{ id: 'keep', uses: 'builtin.memory.write', with: { key: 'k', value: '${{ inputs.n }}' } }],
    outputs: { n: '${{ memory.k }}', text: 'inputs.n tasks.keep.' },
  }
  const use = (id, values) => ({ id, uses: 'workflow:remember', with: values, failure: 'continue' })
  const { outputs, record, errors, exitCode } = await outcomeOf({
    subworkflows: { remember },
    tasks: [use('a', {}), use('b', { n: 2 }), use('c', { n: 'x' })],
  })
  expect([outputs.a, outputs.b.n, exitCode]).toEqual([{ n: 1, text: 'inputs.n tasks.keep.' }, 2, 4])
  expect(record.run.workingMemory).toEqual({ a__k: 1, b__k: 2 })
  expect(Object.values(errors).join()).toContain('"n" must be a number')
})

test.each([
  ['stop', 4, 'skipped', 'skipped'],
  ['continue', 4, 'skipped', 'succeeded'],
  ['warn', 0, 'succeeded', 'succeeded'],
])('after a failure with failure: %s', async (failure, exit, dependent, change) => {
  const { exitCode, states, outputs } = await outcomeOf({
    tasks: [
      { id: 'broken', run: node('process.exit(3)'), failure },
      assign('dependent', {}, { needs: ['broken'] }),
      { id: 'change', run: node('') },
      assign('pure'),
      assign('last', { why: '${{ tasks.broken.error }}' }, { needs: ['broken'], always: true }),
    ],
  })
  expect([exitCode, states]).toEqual([
    exit,
    { broken: 'failed', dependent, change, pure: 'succeeded', last: 'succeeded' },
  ])
  expect(outputs.last.output.why).toContain('code 3')
})

test('a failed child keeps a deploy from starting, although its parent succeeds', async () => {
  const world = await startWorld()
  const { states } = await outcomeOf({
    policy: world.policy,
    tasks: [
      failing('test', { foreach: { items: [1] }, failure: 'continue' }),
      world.post('deploy', { needs: ['test'] }),
      world.post('unscoped', { needs: ['test'], scope: undefined }),
      { id: 'agent', needs: ['test'], uses: 'agent:deployer', with: { prompt: 'Deploy.' } },
      { id: 'local', needs: ['test'], run: node('') },
    ],
    providers: { llm: { kind: 'fake' } },
    agents: { deployer: { provider: 'llm', model: 'm', instructions: 'Go.', tools: ['http.request'] } },
  })
  expect(states).toMatchObject({ test: 'succeeded', local: 'succeeded' })
  expect([states.deploy, states.unscoped, states.agent]).toEqual(['skipped', 'skipped', 'skipped'])
  expect(world.posts()).toEqual([])
})

test('retry repeats what is safe to repeat, and nothing else', async () => {
  const flaky = (file) =>
    node(
      `const fs = require('fs'); fs.appendFileSync('${file}', 'x'); process.exit(fs.readFileSync('${file}').length < 3 ? 1 : 0)`,
    )
  const retry = { maxAttempts: 5 }
  const { states, project } = await outcomeOf({
    policy: { approval: 'never' },
    tasks: [
      { id: 'safe', run: flaky('safe'), retry },
      { id: 'unsafe', once: flaky('unsafe'), retry },
    ],
  })
  const tries = ['safe', 'unsafe'].map((file) => readFileSync(join(project.cwd, file), 'utf8'))
  expect([states, tries]).toEqual([{ safe: 'succeeded', unsafe: 'failed' }, ['xxx', 'x']])
})

test("a task's timeout and its output schema each fail it", async () => {
  const { errors } = await outcomeOf({
    tasks: [
      { id: 'slow', run: node('setInterval(() => {}, 1000)'), timeoutSeconds: 1 },
      assign('odd', {}, { outputSchema: { type: 'object', required: ['absent'] } }),
    ],
  })
  expect(errors).toEqual({
    slow: expect.stringContaining('timeoutSeconds of 1'),
    odd: expect.stringContaining('missing "absent"'),
  })
})

test('tasks run side by side, up to maxConcurrency', async () => {
  const waiting = []
  let most = 0
  const world = await startWorld(
    () =>
      new Promise((resolve) => {
        most = Math.max(most, waiting.push(resolve))
        if (waiting.length === 3)
          setTimeout(() => waiting.splice(0).forEach((reply) => reply({ body: {} })), 50)
      }),
  )
  const tasks = [world.get('look', { foreach: { items: [1, 2, 3, 4, 5, 6] } })]
  const { exitCode } = await outcomeOf({ policy: world.policy, runtime: { maxConcurrency: 3 }, tasks })
  expect([exitCode, most]).toEqual([0, 3])
})

test('run --check --diff shows a write, and changes and starts nothing', async () => {
  const { data, outputs, project } = await outcomeOf(
    {
      policy: { writableRoots: ['.'], processAllowlist: ['true'] },
      actions: { shell: { kind: 'builtin.shell.exec', command: 'true' } },
      tasks: [
        { id: 'write', uses: 'builtin.write', with: { path: 'note', content: 'new' } },
        { id: 'shell', uses: 'action:shell' },
        { id: 'touch', once: node('require("fs").writeFileSync("touched", "")') },
        assign('reader', { out: '${{ tasks.touch.output.stdout }}' }, { needs: ['touch'] }),
      ],
    },
    '--check --diff',
    { note: 'old' },
  )
  const left = { status: 'requires_execution', changed: false }
  expect([data.state, outputs.write.diff]).toEqual(['succeeded', '--- before\n+++ after\n-old\n+new'])
  expect([outputs.shell, outputs.reader]).toEqual([{ ...left, predictability: 'requires_execution' }, left])
  expect([readFileSync(join(project.cwd, 'note'), 'utf8'), existsSync(join(project.cwd, 'touched'))]).toEqual(
    ['old', false],
  )
})

test('doctor judges headers and compensations, says what it cannot, and starts no process for a CA', async () => {
  const post = (host) => ({ uses: 'http.request', with: { url: `http://${host}/`, method: 'POST' } })
  const project = projectWith(
    {
      policy: {
        ephemeralHosts: ['localhost'],
        secretProcessAllowlist: ['touch'],
        network: { customCa: { process: { command: 'touch', args: ['started'] } } },
      },
      mcpServers: { peer: { url: 'http://localhost/', headers: { key: { env: 'UNLISTED' } } } },
      tasks: [
        { id: 'a', ...post('localhost'), compensate: post('unlisted.test') },
        { id: 'b', needs: ['a'], run: './plain ${{ tasks.a.output.body }}' },
      ],
    },
    { plain: '' },
  )
  const { exitCode, data } = await project.json('doctor w.yaml', { env: { UNLISTED: 'value-of-it' } })
  expect([
    exitCode,
    ...[...data.checks, ...data.unverified].map(({ name, status }) => `${name} ${status}`),
  ]).toEqual([6, 'UNLISTED denied', 'a denied', 'touch unverified', 'b unverified', './plain unverified'])
  expect((await project.json('check w.yaml')).exitCode).toBe(0)
  expect((await project.json('run w.yaml --check')).exitCode).toBe(0)
  expect(existsSync(join(project.cwd, 'started'))).toBe(false)
})

test('doctor names what this machine lacks, without starting anything', async () => {
  const project = projectWith({
    tasks: [
      { id: 'a', run: 'no-such-program-here', env: { A: { env: 'WANTED' } } },
      { id: 'b', uses: 'builtin.write', with: { path: 'x', content: '' } },
    ],
  })
  const { exitCode, data } = await project.json('doctor w.yaml')
  const faults = data.checks.map(({ name, status }) => `${name} ${status}`)
  expect([exitCode, faults]).toEqual([6, ['WANTED missing', 'b denied', 'no-such-program-here missing']])
  project.rewrite({ tasks: [{ id: 'a', run: 'sh -c "touch started"', env: { A: { env: 'WANTED' } } }] })
  const ready = await project.json('doctor w.yaml', { env: { WANTED: 'value-of-it' } })
  expect([
    ready.exitCode,
    ready.stdout.includes('value-of-it'),
    existsSync(join(project.cwd, 'started')),
  ]).toEqual([0, false, false])
})
