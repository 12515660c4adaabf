import { existsSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { projectWith, startWorld, suggested } from '../cli/project.js'
import { folderWith } from '../support/bundle.js'
import { assign, failing, node, outcomeOf } from './workflows.js'

const write = (id, content, more = {}) => ({
  id,
  uses: 'builtin.write',
  with: { path: id, content },
  ...more,
})
const writable = { approval: 'never', writableRoots: ['.'] }

test.each([
  ['maxTasks', 6],
  ['maxExpansionItems', 2],
  ['maxLoopIterations', 2],
])('%s is checked before anything runs, and reaching it is allowed', async (budget, size) => {
  const tasks = [
    assign('a', {}, { foreach: { items: [1, 2] } }),
    assign('b', {}, { loop: { maxIterations: 2, while: 'false' } }),
  ]
  const check = (limit) =>
    projectWith({ runtime: { budgets: { [budget]: limit } }, tasks }).json('check w.yaml')
  const [within, past] = await Promise.all([check(size), check(size - 1)])
  expect([within.exitCode, past.exitCode]).toEqual([0, 2])
  expect(past.envelope.diagnostics[0].path).toBe(`spec.runtime.budgets.${budget}`)
})

test('the bytes of written and produced files count across a resume, even with failure: continue', async () => {
  const { exitCode, project, record } = await outcomeOf({
    policy: writable,
    runtime: { budgets: { maxArtifactBytes: 10 } },
    tasks: [
      { id: 'made', run: node('require("fs").writeFileSync("made", "1234")'), produces: ['made'] },
      write('first', '1234'),
      write('second', '123', { approval: 'always', failure: 'continue', needs: ['first'] }),
    ],
  })
  expect([exitCode, record.budget.usage.artifactBytes]).toEqual([3, 8])
  await project.json(`approvals approve ${record.approvals[0].approvalId} --reason fine`)
  expect((await project.json('resume latest')).exitCode).toBe(4)
  const { budget } = (await project.json('inspect latest')).data
  expect(budget.exceeded).toEqual({ dimension: 'artifactBytes', limit: 10, attempted: 11 })
  expect(existsSync(join(project.cwd, 'second'))).toBe(false)
})

test.each([
  ['wallTimeSeconds', { maxWallTimeSeconds: 1 }, 'setInterval(() => {}, 1000)'],
  ['processOutputBytes', { maxProcessOutputBytes: 100 }, 'setInterval(() => console.log("x".repeat(80)), 5)'],
])('the %s budget stops a process that would never end', async (dimension, budgets, script) => {
  const { exitCode, record } = await outcomeOf({
    runtime: { budgets },
    tasks: [{ id: 'a', run: node(script), failure: 'warn' }],
  })
  expect([exitCode, record.run.state, record.budget.exceeded?.dimension]).toEqual([4, 'failed', dimension])
})

test.each([
  ['a folder that is not writable', { approval: 'never' }, 'writableRoots'],
  [
    'toolsDeny',
    { ...writable, toolsDeny: ['filesystem.write'], toolsAllow: ['filesystem.write'] },
    'toolsDeny',
  ],
  ['toolsAllow', { ...writable, toolsAllow: ['filesystem.read'] }, 'toolsAllow'],
  ['nonInteractive: fail', { ...writable, approval: 'mutations', nonInteractive: 'fail' }, 'needs approval'],
])('%s is a denial, which failure: warn does not hide', async (_, policy, message) => {
  const { exitCode, error, project } = await outcomeOf({
    policy,
    tasks: [write('out', 'x', { failure: 'warn' })],
  })
  const cause = error?.message ?? (await project.json('inspect latest')).data.tasks[0].error
  expect([exitCode, cause, existsSync(join(project.cwd, 'out'))]).toEqual([
    3,
    expect.stringContaining(message),
    false,
  ])
})

test.each([
  ['never', []],
  ['mutations', ['once']],
  ['high_risk', ['once']],
  ['always', ['read', 'run', 'once']],
])('approval: %s gates %j', async (approval, gated) => {
  const tasks = [
    assign('pure'),
    { id: 'read', uses: 'builtin.read', with: { path: 'w.yaml' } },
    { id: 'run', run: node('') },
    { id: 'once', once: node('') },
  ]
  const { record } = await outcomeOf({ policy: { approval }, tasks })
  expect(record.approvals.map(({ taskId }) => taskId)).toEqual(gated)
})

test('a rejection fails the run, and a failure beside a pause is not lost', async () => {
  const world = await startWorld()
  const tasks = [
    world.post('a', { approval: 'always', failure: 'continue' }),
    failing('b', { failure: 'continue' }),
  ]
  const project = projectWith({ policy: world.policy, tasks })
  const { stdout } = await project.human('run w.yaml')
  await project.json(suggested(stdout, 'Approve a').with(1, 'reject'))
  const { exitCode, data } = await project.json('resume latest')
  expect([exitCode, data.state, world.posts()]).toEqual([4, 'failed', []])
})

test('a kept file has its path within the workspace, also when that is named through a link', async () => {
  const project = projectWith({ policy: writable, tasks: [write('out', 'x')] })
  const link = join(folderWith(), 'link')
  symlinkSync(project.cwd, link)
  await project.json(['run', 'w.yaml', '--workspace', link])
  expect((await project.json('artifacts list')).data.references).toMatchObject([{ logicalPath: 'out' }])
})

const header =
  'apiVersion: agentctl.dev/v1\nkind: Workflow\nmetadata: {name: big}\nspec:\n  tasks: [{id: a, uses: builtin.assign}]\n'
const aliases = Array.from({ length: 30 }, (_, i) => `a${i + 1}: &a${i + 1} [${`*a${i},`.repeat(9)}]`)
const deep = '['.repeat(50_000) + ']'.repeat(50_000)
const oversized = [
  ['50 MB', `x: "${'x'.repeat(50_000_000)}"`, /larger than/],
  ['an alias bomb', `{a0: &a0 [boom], ${aliases.join(', ')}}`, /aliases expand/],
  ['50,000 levels', `{"x": ${deep}}`, /nested more than 100/],
]
const capped = { nodeArguments: ['--max-old-space-size=96'] }

test.each(oversized)('%s is refused under a memory cap, in every kind of file', async (_, text, message) => {
  const project = projectWith(
    { tasks: [assign('a')] },
    { 'big.yaml': `${header}  inputs:\n    ${text}\n`, 'values.yaml': text },
  )
  for (const line of [
    'check big.yaml',
    'run w.yaml --inputs-file values.yaml',
    'run w.yaml --vars-file values.yaml',
  ]) {
    const { exitCode, stderr } = await project.json(line, capped)
    expect([line, exitCode, stderr]).toEqual([line, 2, expect.stringMatching(message)])
    expect(stderr.length).toBeLessThan(5000)
  }
})

test('deep nesting on the command line is refused too', async () => {
  const project = projectWith({ tasks: [assign('a')] })
  for (const flag of ['--input', '--var']) {
    const { exitCode, error } = await project.json(['run', 'w.yaml', flag, `x=${deep}`], capped)
    expect([exitCode, error.message]).toEqual([2, expect.stringContaining('nested more than 100')])
  }
})

test('a plan that would explode is refused before it is built', async () => {
  const axis = Array.from({ length: 100 }, (_, i) => i)
  const matrix = { axes: { a: axis, b: axis, c: axis, d: axis }, maxItems: 10_000 }
  const level = (i) => ({
    version: '1.0.0',
    inputSchema: {},
    outputSchema: {},
    tasks: [...'abcd'].map((id) => (i === 20 ? assign(id) : { id, uses: `workflow:w${i + 1}` })),
  })
  const subworkflows = Object.fromEntries(Array.from({ length: 21 }, (_, i) => [`w${i}`, level(i)]))
  const specs = [
    { tasks: [assign('a', {}, { matrix })] },
    { subworkflows, tasks: [{ id: 'a', uses: 'workflow:w0' }] },
  ]
  const results = await Promise.all(
    specs.map((spec) =>
      projectWith(spec).json('check w.yaml', { nodeArguments: ['--max-old-space-size=400'] }),
    ),
  )
  expect(results.map(({ envelope }) => envelope.diagnostics[0].message)).toEqual([
    'this makes 100000000 tasks, and the limit is 10000',
    'the plan passes the limit of 100000 tasks here',
  ])
})

test('an output that nests too deep fails its task, and its effect is still on record as applied', async () => {
  const once = node('console.log("[".repeat(50000) + "]".repeat(50000))')
  const { error, record } = await outcomeOf({ policy: writable, tasks: [{ id: 'a', once }] })
  expect([error.message, record.effects[0].status]).toEqual([
    expect.stringContaining('more than 1000 levels'),
    'succeeded',
  ])
})
