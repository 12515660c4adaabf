import { afterEach, expect, jest, test } from '@jest/globals'
import { setTimeout as sleep } from 'node:timers/promises'
import { EntrySeries } from '../../src/checkpoint/entry-series.js'
import { poll } from '../../src/kernel/poll.js'
import { cacheStoreOf } from '../support/github/cache-store.js'
import { useWorld, warningsOf } from './world.js'

const world = useWorld()
const twoPosts = () => [world.post('first'), world.post('second', { needs: ['first'] })]
const countOf = (part: string) => world.github.requests.filter((line) => line.includes(part)).length
afterEach(() => void jest.restoreAllMocks())

/** Holds the first request with `part` until `isMet`, and says whether that came to pass. */
function holdFirst(part: string, isMet: () => boolean): Promise<boolean> {
  return new Promise((resolve) => {
    world.github.onRequest = async (line) => {
      if (!line.includes(part)) return
      world.github.onRequest = undefined
      resolve((await poll(async () => isMet(), Boolean, { withinSeconds: 10 })).result)
    }
  })
}

test('the next key is reserved during an upload, each effect waits for its intent, and no key is left over', async () => {
  const savedAtEffect: number[] = []
  world.routes['/first'] = world.routes['/second'] = () => {
    savedAtEffect.push(world.github.cache.saved.length)
    return { body: {} }
  }
  world.github.cache.onUploaded = () => sleep(100, true)
  const overlaps = holdFirst('PUT /', () => countOf('CreateCacheEntry') === 2)
  const result = await world.run(twoPosts()).attempt()
  expect([result.status, warningsOf(result), await overlaps]).toEqual(['succeeded', [], true])
  expect(savedAtEffect).toEqual([1, 2])
  expect([countOf('CreateCacheEntry'), world.github.cache.saved.length]).toEqual([3, 3])
})

test('a reservation that fails costs nothing but its round trip', async () => {
  const { github } = world
  github.onRequest = () => (github.cache.fault = github.requests.length === 0 ? 'down' : undefined)
  const run = world.run(twoPosts())
  const result = await run.attempt()
  expect([result.status, warningsOf(result), github.cache.saved.length]).toEqual(['succeeded', [], 3])
  expect((await run.attempt()).status).toBe('succeeded')
  expect(['first', 'second'].map(world.posts)).toEqual([1, 1])
})

test('keys are reserved in the order of their entries, also after a failed upload, and an old one is not used', async () => {
  const { cache } = world.github
  const store = cacheStoreOf(world.github)
  const [reserve, create] = [jest.spyOn(store, 'reserve'), jest.spyOn(store, 'create')]
  const series = new EntrySeries(store, 'key-', { reading: 'read', saving: 'save to' })
  const save = (number: number) => series.save(number, Buffer.from('text'), { hasNext: true })
  try {
    cache.onUploaded = () => create.mock.calls.length > 1
    series.expect(1)
    await save(1)
    await save(2)
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 61_000)
    await save(3)
    await reserve.mock.results.at(-1)!.value
  } finally {
    await store.close!()
  }
  // Reserved were 1, 2, 2 again after the retry of 1, 3 and 4.
  const reserved = reserve.mock.calls.map(([key]) => key)
  expect(cache.saved.map((key) => reserved.indexOf(key))).toEqual([-1, 2, -1])
})

test('a re-run looks for its checkpoint, a claim and answers at once', async () => {
  const run = world.run(twoPosts())
  await run.attempt()
  world.github.requests.length = 0
  const overlaps = holdFirst('GetCacheEntry', () => countOf('GetCacheEntry') >= 4 && countOf('comments') > 0)
  expect([(await run.attempt()).status, await overlaps]).toEqual(['succeeded', true])
  expect(['first', 'second'].map(world.posts)).toEqual([1, 1])
})
