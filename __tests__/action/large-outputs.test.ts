import { expect, test } from '@jest/globals'
import { useWorld } from './world.js'

const world = useWorld()

test('without spec.outputs, the step output keeps the tasks that fit GitHub’s limit, and says which do not', async () => {
  world.routes['/large'] = () => ({ body: { text: 'word '.repeat(200_000) } })
  const { outputs, log } = await world.run([world.get('large'), world.get('small')]).attempt()
  expect([outputs.status, Object.keys(JSON.parse(outputs.outputs))]).toEqual(['succeeded', ['small']])
  expect(log).toContain("The step's outputs leave out large")
})
