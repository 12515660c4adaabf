import { once } from 'node:events'
import { join } from 'node:path'
import { describe, expect, jest, test } from '@jest/globals'
import fc from 'fast-check'
import { agentctl, folderWith } from '../support/bundle.js'
import { library } from './library.js'

const { ControlPlane, ExecutionBudget, Task } = library
const nothing = { steps: 0, toolCalls: 0, tokens: 0, cost: 0 }
const eventsOf = (plane) => plane.provenanceManifest().events.map(({ event }) => event)

function planeWith(work, options?) {
  const plane = new ControlPlane(options)
  const handler = jest.fn(work)
  plane.register('work', handler)
  return { plane, handler }
}

const budgeted = (limits) => new Task({ budget: new ExecutionBudget(limits) })

test('a task completes, and its manifest verifies and holds neither payload nor result', async () => {
  const { plane } = planeWith(
    async (task) => {
      task.consume({ tokens: 40, cost: 0.25 })
      return `${task.payload} result`
    },
    { runId: 'run-1' },
  )
  const task = new Task({ id: 'one', payload: 'private' })
  expect([task.state, task.usage]).toEqual(['created', nothing])
  expect(await plane.dispatch('work', task)).toBe(task)
  expect([task.state, task.result, task.error]).toEqual(['completed', 'private result', undefined])
  expect(task.usage).toEqual({ ...nothing, tokens: 40, cost: 0.25 })

  const manifest = plane.provenanceManifest()
  expect(manifest).toMatchObject({ schema: 'agent-control-plane.provenance.v1', event_count: 2 })
  const common = { task_id: 'one', run_id: 'run-1', capability: 'work', detail: null }
  const [timestamp, usage] = [
    expect.stringMatching(/Z$/),
    { steps: 0, tool_calls: 0, tokens: 40, cost: 0.25 },
  ]
  expect(manifest.events).toEqual([
    { ...common, timestamp, event: 'task.started', state: 'running' },
    { ...common, timestamp, event: 'task.completed', state: 'completed', usage },
  ])
  const text = JSON.stringify(manifest)
  expect(text).not.toContain('private')
  const file = join(folderWith({ 'm.json': text }), 'm.json')
  expect((await agentctl(['provenance', 'verify', file, '--head', manifest.head])).exitCode).toBe(0)
})

describe('what is refused at once', () => {
  const { plane } = planeWith(() => 1)
  test.each<[string, () => unknown]>([
    ['not empty', () => plane.register('', () => 1)],
    ['not empty', () => plane.register('  ', () => 1)],
    ['already registered', () => plane.register('work', () => 1)],
    ['must be a function', () => plane.register('other', 'text')],
    ['must be one of', () => plane.register('other', () => 1, { effect: 'harmless' })],
    ['not empty', () => new ControlPlane({ runId: '' })],
    ['no option "polcy"', () => new ControlPlane({ polcy: () => 'no' })],
    ['must be a function', () => new ControlPlane({ policy: null })],
    ['no option "budgt"', () => new Task({ budgt: {} })],
    ['not "maxToken"', () => new ExecutionBudget({ maxToken: 1 })],
    ['not "tokens"', () => new Task({ budget: { tokens: 1 } })],
    ['not NaN', () => new ExecutionBudget({ maxCost: NaN })],
    ['not -1', () => new ExecutionBudget({ maxSteps: -1 })],
    ['type string', () => new ExecutionBudget({ maxSteps: '1' })],
    ['it is created', () => new Task().consume({ steps: 1 })],
  ])('%s (%#)', (message, act) => expect(act).toThrow(message))
})

test('a task is dispatched once: not again, not twice at a time, not by another plane, not under its id', async () => {
  const { plane, handler } = planeWith(() => 1, { policy: async () => undefined })
  const task = new Task({ id: 'same' })
  const first = plane.dispatch('work', task)
  await expect(plane.dispatch('work', task)).rejects.toThrow('cannot be dispatched')
  await first
  await expect(plane.dispatch('work', task)).rejects.toThrow('it is completed')
  await expect(planeWith(handler).plane.dispatch('work', task)).rejects.toThrow('it is completed')
  await expect(plane.dispatch('work', new Task({ id: 'same' }))).rejects.toThrow('already has a task')
  await expect(plane.dispatch('work', { id: 'x', state: 'created' })).rejects.toThrow('new Task()')
  expect(handler).toHaveBeenCalledTimes(1)
  expect(eventsOf(plane)).toEqual(['task.started', 'task.completed'])
})

test.each(['missing', 'toString'])(
  'the unknown capability %s is recorded as rejected, and throws',
  async (name) => {
    const { plane } = planeWith(() => 1)
    const task = new Task()
    await expect(plane.dispatch(name, task)).rejects.toThrow(`"${name}"`)
    expect(task.state).toBe('rejected')
    expect(plane.provenanceManifest().events).toMatchObject([{ event: 'task.rejected', capability: name }])
  },
)

test.each([
  ['throws', () => JSON.parse('broken')],
  ['rejects', () => Promise.reject('broken')],
])('a handler that %s is a failed task', async (_, work) => {
  const { plane } = planeWith(work)
  const { state, error, result } = await plane.dispatch('work', new Task())
  expect([state, error, result]).toEqual(['failed', expect.stringContaining('broken'), undefined])
  expect(eventsOf(plane)).toEqual(['task.started', 'task.failed'])
  expect(JSON.stringify(plane.provenanceManifest())).not.toContain('broken')
})

test.each<[string, (name, task) => unknown]>([
  ['work is closed to p', (name, task) => `${name} is closed to ${task.payload}`],
  ['later', async () => 'later'],
  ['neither', () => true],
  ['neither', () => false],
  ['neither', () => ''],
])('a denial is recorded, and the handler never runs: %s', async (reason, policy) => {
  const { plane, handler } = planeWith(() => 1, { policy })
  const { state, error } = await plane.dispatch('work', new Task({ payload: 'p' }))
  expect([state, error]).toEqual(['denied', expect.stringContaining(reason)])
  expect(handler).not.toHaveBeenCalled()
  expect(plane.provenanceManifest().events).toMatchObject([{ event: 'task.denied', detail: error }])
})

test("a policy's exception denies, and its message stays out of the manifest", async () => {
  const policy = async (name, task) => JSON.parse(task.payload)
  const { plane, handler } = planeWith(() => 1, { policy })
  const { state, error } = await plane.dispatch('work', new Task({ payload: 'private' }))
  expect([state, error]).toEqual(['denied', expect.stringMatching(/^the policy failed: .*private/)])
  expect(handler).not.toHaveBeenCalled()
  const manifest = plane.provenanceManifest()
  expect(manifest.events).toMatchObject([{ event: 'task.denied', detail: 'the policy failed' }])
  expect(JSON.stringify(manifest)).not.toContain('private')
})

test('a policy in place of the options is refused, not dropped', () => {
  expect(() => new ControlPlane(() => 'no')).toThrow('takes an object of options')
})

describe('budgets', () => {
  test('the exact limit is allowed, also where doubles do not add up', async () => {
    const { plane } = planeWith((task) => {
      task.consume({ steps: 2, cost: 0.1 })
      task.consume({ toolCalls: 1, tokens: 100, cost: 0.2 })
    })
    const task = budgeted({ maxSteps: 2, maxToolCalls: 1, maxTokens: 100, maxCost: 0.3 })
    await plane.dispatch('work', task)
    expect([task.state, task.usage]).toEqual([
      'completed',
      { steps: 2, toolCalls: 1, tokens: 100, cost: 0.3 },
    ])
  })

  test.each([
    [{ maxSteps: 0 }, { steps: 1, tokens: 5 }],
    [{ maxToolCalls: 1 }, { toolCalls: 2, steps: 1 }],
    [{ maxTokens: 9 }, { tokens: 10, cost: 1 }],
    [{ maxCost: 0 }, { cost: 1e-12, steps: 1 }],
  ])('passing %j adds nothing and ends the task, although the handler goes on', async (limits, amounts) => {
    const { plane } = planeWith((task) => {
      expect(() => task.consume(amounts)).toThrow('budget is exhausted')
      expect(() => task.consume({})).toThrow('budget is exhausted')
      return 'done anyway'
    })
    const task = await plane.dispatch('work', budgeted(limits))
    expect([task.state, task.result, task.usage]).toEqual(['budget_exhausted', undefined, nothing])
    expect(task.signal.aborted).toBe(true)
    expect(eventsOf(plane)).toEqual(['task.started', 'task.budget_exhausted'])
    expect.assertions(5)
  })

  test.each([{ tokens: -1 }, { tokens: NaN }, { steps: 0.5 }, { cost: Infinity }, { token: 1 }, 5])(
    'consuming %j fails the task',
    async (amounts) => {
      const { state, error } = await planeWith((task) => task.consume(amounts)).plane.dispatch(
        'work',
        new Task(),
      )
      expect([state, error]).toEqual(['failed', expect.stringContaining('consume takes')])
    },
  )

  test('a handler cannot raise its budget, lower its usage, or set its state', async () => {
    const { plane } = planeWith((task) => {
      task.consume({ steps: 1 })
      Reflect.set(task.budget, 'maxSteps', 9)
      Reflect.set(task, 'budget', undefined)
      Reflect.set(task, 'state', 'completed')
      task.usage.steps = 0
      task.consume({ steps: 1 })
    })
    expect((await plane.dispatch('work', budgeted({ maxSteps: 1 }))).state).toBe('budget_exhausted')
  })

  test('usage is the sum of the calls before the first overrun', async () => {
    const cents = fc.array(fc.nat(200), { maxLength: 12 })
    const property = fc.asyncProperty(cents, fc.nat(1000), async (amounts, limit) => {
      const { plane } = planeWith((task) => amounts.forEach((amount) => task.consume({ cost: amount / 100 })))
      const task = await plane.dispatch('work', budgeted({ maxCost: limit / 100 }))
      const sums = amounts.reduce((all, amount) => [...all, all.at(-1)! + amount], [0])
      expect(task.usage.cost).toBe(sums.findLast((sum) => sum <= limit)! / 100)
      expect(task.state).toBe(sums.at(-1)! <= limit ? 'completed' : 'budget_exhausted')
    })
    await fc.assert(property, { seed: 6 })
  })
})

describe('cancelling', () => {
  test('a task that has not started never does, and an ended one cannot be cancelled', async () => {
    const { plane, handler } = planeWith(() => 1)
    const task = plane.cancel(new Task())
    await expect(plane.dispatch('work', task)).rejects.toThrow('it is cancelled')
    expect(() => plane.cancel(task)).toThrow('it is cancelled')
    const undecided = new Task()
    const dispatched = plane.dispatch('work', undecided)
    plane.cancel(undecided)
    expect((await dispatched).state).toBe('cancelled')
    expect(handler).not.toHaveBeenCalled()
    expect(eventsOf(plane)).toEqual(['task.cancelled', 'task.cancelled'])
  })

  test('a running handler is told, and its late result does not count', async () => {
    const { plane } = planeWith(async (task) => {
      task.consume({ steps: 1 })
      setTimeout(() => plane.cancel(task))
      await once(task.signal, 'abort')
      return 'late'
    })
    const { state, result } = await plane.dispatch('work', new Task())
    expect([state, result]).toEqual(['cancelled', undefined])
    expect(plane.provenanceManifest().events).toMatchObject([
      {},
      { event: 'task.cancelled', usage: { steps: 1 } },
    ])
  })
})
