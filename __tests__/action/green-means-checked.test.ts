import { expect, test } from '@jest/globals'
import { useWorld, warningsOf } from './world.js'

const world = useWorld()
const spec = { inputs: { version: '1.0.0', publish: false } }
const conclusions = () => world.github.checks.runs.map(({ conclusion }) => conclusion)

test('with every assertion skipped, the step warns and the check is neutral', async () => {
  const result = await world.run([world.get('health', { when: 'false' })]).attempt()
  expect([result.exitCode, conclusions()]).toEqual([0, ['neutral']])
  expect(warningsOf(result)).toEqual([expect.stringContaining('Nothing was checked')])
  expect(result.summary).toContain('succeeded, but nothing was checked')
})

test('one assertion that held is enough for a success', async () => {
  const result = await world.run([world.get('health', { when: 'false' }), world.get('ready')]).attempt()
  expect([warningsOf(result), conclusions()]).toEqual([[], ['success']])
})

test('a misspelt input fails the step, and its re-run', async () => {
  const run = world.run([world.post('publish')], { inputs: { inputs: 'verison: 2.0.0' } }, spec)
  for (const result of [await run.attempt(), await run.attempt()]) {
    expect([result.exitCode, result.status]).toEqual([1, 'error'])
    expect(result.summary).toContain('did you mean')
  }
  expect(world.posts('publish')).toBe(0)
})

test('a run that has begun goes on, with a warning of the unknown input', async () => {
  world.failFirst('health')
  const run = world.run([world.post('publish'), world.get('health', { needs: ['publish'] })], {}, spec)
  await run.attempt()
  const result = await run.attempt({ inputs: { inputs: 'extra: 1' } })
  expect([result.status, world.posts('publish')]).toEqual(['succeeded', 1])
  expect(warningsOf(result)).toEqual([expect.stringContaining('"extra"')])
})

test('the text "false" publishes nothing', async () => {
  const tasks = [world.post('publish', { when: 'inputs.publish' })]
  const result = await world.run(tasks, { inputs: { inputs: 'publish: "false"' } }, spec).attempt()
  expect([result.status, world.posts('publish')]).toEqual(['succeeded', 0])
})
