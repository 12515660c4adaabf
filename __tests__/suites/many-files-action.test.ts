import { expect, test } from '@jest/globals'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { useWorld } from '../action/world.js'
import { agentctl, folderWith, workflowText } from '../support/bundle.js'

const world = useWorld()
const policy = { ephemeralHosts: ['127.0.0.1'], approval: 'never' }
const seen = () => world.service.requests.splice(0).map(({ url }) => url.slice(1))
const file = (tasks: object[], spec: object = {}) => workflowText({ policy, tasks, ...spec })
const names = Array.from({ length: 20 }, (_, index) => `f${index + 10}`)
const suite = (count = 20) => ({
  'tests/setup.yaml': file([world.get('up')], { inputs: { stage: 'a' } }),
  'tests/teardown.yaml': file([world.get('down')]),
  ...Object.fromEntries(
    names
      .slice(0, count)
      .map((name) => [`tests/${name}.test.yaml`, file([world.get(name), world.get(`${name}-b`)])]),
  ),
})
const failing = (...ids: string[]) => {
  world.routes = Object.fromEntries(ids.map((id) => [`/${id}`, () => ({ status: 500, body: {} })]))
}

test.each(['private', 'public'] as const)(
  'a re-run of a %s job sends only what failed',
  async (visibility) => {
    const run = world.github.workflowRun({ files: suite(), inputs: { workflow: 'tests' }, visibility })
    failing('f17')
    const first = await run.attempt()
    expect([first.status, seen().length]).toEqual(['failed', 42])
    expect(JSON.stringify(world.github.checks.runs)).toContain('tests/f17.test.yaml')
    expect(world.github.checks.runs).toHaveLength(1)
    expect([(await run.attempt()).status, seen()]).toEqual(['failed', ['up', 'f17', 'f17-b', 'down']])
    failing()
    const green = await run.attempt()
    expect([green.status, seen()]).toEqual(['succeeded', ['up', 'f17', 'f17-b', 'down']])
    expect(green.summary).toContain('held earlier')
    expect(green.summary).toContain('1 task flaky')
    expect([(await run.attempt()).status, seen().length]).toEqual(['succeeded', 42])
  },
)

test('a pass does not count after a change, a failed set-up, or a look outside', async () => {
  const outside = file([{ ...world.get('outside'), scope: 'external' }, world.post('once')])
  const cwd = folderWith({ ...suite(3), 'tests/z.test.yaml': outside })
  const flags = ['--state-url', folderWith(), '--state-key', 'k', '--jobs', '1']
  const attempt = async (commit: string, ...more: string[]) => {
    await agentctl(['ci', 'tests', ...flags, ...more], { cwd, env: { CI_COMMIT_SHA: commit } })
    return seen()
      .filter((name) => !name.endsWith('-b'))
      .join(' ')
  }
  const all = 'up f10 f11 f12 new outside down'
  failing('f10')
  expect(await attempt('1')).toBe('up f10 f11 f12 outside once down')
  writeFileSync(join(cwd, 'tests/new.test.yaml'), file([world.get('new')]))
  writeFileSync(join(cwd, 'tests/f12.test.yaml'), file([world.get('f12')]))
  expect(await attempt('1')).toBe('up f10 f12 new outside down')
  expect(await attempt('2')).toBe(all)
  writeFileSync(join(cwd, 'agctl.yaml'), 'version: "3"\n')
  expect(await attempt('2')).toBe(all)
  expect(await attempt('2', '--input', 'stage=b')).toBe(all)
  failing('up')
  expect(await attempt('2', '--input', 'stage=b')).toBe('up down')
  failing()
  expect(await attempt('2', '--input', 'stage=b')).toBe(all)
})

test('a change outside is made once, until a person asks for it again by its prefixed id', async () => {
  const files = {
    ...suite(1),
    'tests/setup.yaml': file([world.post('create')]),
    'tests/teardown.yaml': file([world.post('remove', { idempotency: 'idempotent' })]),
    'tests/broken.test.yaml': 'steps:\n  - http: GET /a\n    expec: {}\n',
  }
  const run = world.github.workflowRun({ files, inputs: { workflow: 'tests' } })
  failing('f10')
  const first = await run.attempt()
  expect([first.status, seen()]).toEqual(['failed', ['create', 'f10', 'f10-b', 'remove']])
  expect(JSON.stringify(world.github.checks.runs)).toMatch(/"path":"tests\/broken.test.yaml","start_line":3/)
  const second = await run.attempt()
  expect([second.status, seen()]).toEqual(['blocked', []])
  run.comment(`/agentctl ${second.pending.find((line) => line.startsWith('rerun tests/setup.yaml:create'))}`)
  await run.attempt()
  expect(seen()).toEqual(['create', 'f10', 'f10-b', 'remove'])
})

test('shards run their own files, and keep their states apart', async () => {
  const job = world.github
    .workflowRun({ files: suite(3) })
    .nextAttempt()
    .job()
  const workflow = 'tests/f10.test.yaml\n\ntests/f1[12].test.yaml\n'
  const states = []
  for (const [shard, sent] of Object.entries({ '1/2': ['f10-b', 'f12-b'], '2/2': ['f11-b'] })) {
    const step = await job.start({ inputs: { workflow, shard, jobs: '1', only: '-b' } }).finished
    expect([step.status, seen()]).toEqual(['succeeded', ['up', ...sent, 'down']])
    states.push(step.outputs.state)
  }
  expect(states[0]).not.toBe(states[1])
  await job.finish()
})

test('the post step runs the teardown of a step that was killed', async () => {
  const arrived = world.hang('f10')
  const step = world.github.workflowRun({ files: suite(1), inputs: { workflow: 'tests' } }).start()
  await arrived
  step.child.kill('SIGKILL')
  expect([(await step.finished).post?.status, seen()]).toEqual(['cancelled', ['up', 'f10', 'down']])
})
