import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { projectWith, startWorld } from './project.js'

const taskShape = fc.record({
  kind: fc.constantFrom('fetch', 'fetch', 'write', 'read', 'assign', 'fail', 'skip'),
  needs: fc.uniqueArray(fc.nat(), { maxLength: 2 }),
  delayMs: fc.nat(40),
})

/** Writers of the one memory key are chained, as the compiler demands. All else is free to race. */
function workflowOf(shapes, world, maxConcurrency) {
  let lastWriter
  const tasks = shapes.map(({ kind, needs: picks }, i) => {
    const id = `t${i}`
    const needs = new Set(i === 0 ? [] : picks.map((pick) => `t${pick % i}`))
    if (kind === 'write' && lastWriter) needs.add(lastWriter)
    if (kind === 'write') lastWriter = id
    const work = {
      fetch: world.call(`/${i}`, 'GET'),
      write: { uses: 'builtin.memory.write', with: { key: 'k', value: id } },
      read: { uses: 'builtin.memory.read', with: { key: 'k' } },
      assign: { uses: 'builtin.assign', with: { seen: '${{ memory.k }}' } },
      fail: { uses: 'builtin.assert', with: { that: false } },
      skip: { uses: 'builtin.assign', when: '${{ inputs.never }}' },
    }[kind]
    return { id, needs: [...needs], failure: 'continue', ...work }
  })
  const memory = { working: { k: 'initial' } }
  return { policy: world.policy, inputs: { never: false }, memory, runtime: { maxConcurrency }, tasks }
}

const resultsOf = ({ run, tasks }) => ({
  state: run.state,
  memory: run.workingMemory,
  tasks: tasks.map(({ taskId, state, output, error }) => ({
    taskId,
    state,
    error,
    output: output?.body ?? output,
  })),
})

test('results do not depend on timing, and a replay equals its run', async () => {
  let delays = []
  const world = await startWorld(async ({ url }) => {
    await sleep(delays[Number(url.slice(1))] ?? 0)
    return { body: { url } }
  })
  const property = fc.asyncProperty(fc.array(taskShape, { minLength: 25, maxLength: 40 }), async (shapes) => {
    delays = []
    const project = projectWith(workflowOf(shapes, world, 1))
    await project.json('run w.yaml')
    const sequential = (await project.json('inspect latest')).data

    delays = shapes.map(({ delayMs }) => delayMs)
    project.rewrite(workflowOf(shapes, world, 8))
    const raced = await project.json('run w.yaml')
    const parallel = (await project.json('inspect latest')).data
    expect(resultsOf(parallel)).toEqual(resultsOf(sequential))

    const requests = world.requests.length
    const replayed = await project.json('replay latest')
    expect([replayed.exitCode, replayed.data.output]).toEqual([raced.exitCode, raced.data.output])
    const copy = (await project.json('inspect latest')).data
    expect(resultsOf(copy)).toEqual(resultsOf(parallel))
    expect([copy.run.mode, copy.effects, world.requests.length]).toEqual(['replay', [], requests])
  })
  await fc.assert(property, { seed: 20270101, numRuns: 4, endOnFailure: true })
})
