import { afterEach, describe, expect, test } from '@jest/globals'
import { Claim } from '../../src/checkpoint/claim.js'
import { MemoryCopy } from '../../src/checkpoint/memory-copy.js'
import type { StateStore } from '../../src/checkpoint/state-store.js'
import { poll } from '../../src/kernel/poll.js'
import { cacheStoreOf } from '../support/github/cache-store.js'
import type { JobOptions } from '../support/github/runner.js'
import { checkpointText, useWorld } from './world.js'

const world = useWorld()
const release = () => [world.post('deploy'), world.get('verify', { needs: ['deploy'] })]

describe('the store', () => {
  const opened: StateStore[] = []
  const open = (options?: JobOptions) => opened[opened.push(cacheStoreOf(world.github, options)) - 1]
  const entry = (key: string, text = key) => ({ key, bytes: Buffer.from(text) })
  afterEach(() => Promise.all(opened.splice(0).map((store) => store.close!())))

  test('a key that lookups no longer see is still taken', async () => {
    const store = open()
    await store.create(entry('key-1'))
    world.github.cache.makeStale()
    expect(await store.create(entry('key-1', 'rival'))).toBe('taken')
  })

  test('a failure is neither taken nor a miss, and a save counts only once it is found', async () => {
    const { cache } = world.github
    const store = open()
    await store.create(entry('key-10'))
    for (const [fault, reason] of [
      ['rate-limited', /429/],
      ['denied', /write denied/],
      ['down', /503/],
    ] as const) {
      cache.fault = fault
      await expect(store.create(entry('key-1'))).rejects.toThrow(reason)
    }
    await expect(store.newest('key-')).rejects.toThrow(/503/)
    cache.fault = 'forgetful'
    await expect(store.create(entry('key-1'))).rejects.toThrow(/did not find it/)
    cache.fault = 'lost-reply'
    expect(await store.create(entry('key-2'))).toBe('created')
  })

  /** Starts `second` while the upload of `first` is under way, and ends that once `second` has looked for it. */
  async function overlapping(first: () => Promise<void>, second: () => Promise<void>) {
    const { cache, requests } = world.github
    let later: Promise<void>
    cache.onUploaded = async () => {
      cache.onUploaded = undefined
      requests.length = 0
      later = second()
      const looks = async () => requests.filter((request) => request.includes('GetCacheEntry')).length
      await poll(looks, (count) => count > 4 || cache.saved.length > 0, { withinSeconds: 15 })
      return true
    }
    await first()
    await later
  }

  test('a claim whose upload failed locks nothing, and the next one still has no rival', async () => {
    const claim = () => new Claim(Object.assign(open(), { longestSaveSeconds: 0.1 }), 'state')
    world.github.cache.onUploaded = (key) => !key.endsWith('-1')
    await claim().take({ by: 'heir', label: 'the heir' })
    await claim().take({ by: 'heir', label: 'the heir' })
    await expect(claim().take({ by: 'rival', label: 'a rival' })).rejects.toThrow('the heir has claimed')
    await expect(claim().assertAbsent()).rejects.toThrow('the heir has claimed')
    expect(world.github.cache.saved).toEqual(['agentctl-state-claim-2'])
  })

  test('a claim that is still being uploaded is waited for', async () => {
    const take = (by: string) => new Claim(open(), 'state').take({ by, label: by })
    await expect(
      overlapping(
        () => take('heir'),
        () => take('rival'),
      ),
    ).rejects.toThrow('heir has claimed')
  })

  test('so is long-term memory, and no write is lost', async () => {
    const copy = () => new MemoryCopy({ store: open(), identity: '' })
    const write = (key: string) => () =>
      copy().add([{ namespace: 'n', key, updatedAt: '2027', expiresAt: null }])
    await overlapping(write('slow'), write('quick'))
    expect((await copy().load()).map(({ key }) => key)).toEqual(['slow', 'quick'])
  })

  test('what the environment rules out is known without a request', async () => {
    for (const cacheMode of ['absent', 'none', 'write-only'] as const) {
      const store = open({ cacheMode })
      expect(await store.newest('key-')).toBeUndefined()
      await expect(store.create(entry('key-1'))).rejects.toThrow(store.readOnlyReason!)
    }
    expect(open({ cacheMode: 'read' }).readOnlyReason).toMatch(/"read"/)
    expect(open({ cacheMode: 'write' }).readOnlyReason).toBeUndefined()
    expect(world.github.requests).toEqual([])
  })
})

describe('an unreliable cache', () => {
  test.each([
    ['read-only', { cacheMode: 'read' }, undefined, /cache-mode: write/],
    ['absent', { cacheMode: 'absent' }, undefined, /state-url/],
    ['rate-limited', {}, 'rate-limited', /state-url/],
    ['down', {}, 'down', /state-url/],
  ] as const)(
    '%s: the run goes on with one warning, and its re-run asks',
    async (_, options, fault, remedy) => {
      world.github.cache.fault = fault
      const run = world.run(release())
      const first = await run.attempt(options)
      expect(first).toMatchObject({ exitCode: 0, status: 'succeeded' })
      expect(first.annotations).toMatchObject([{ name: 'warning', message: expect.stringMatching(remedy) }])

      world.github.cache.fault = undefined
      expect((await run.attempt()).status).toBe('blocked')
      expect(world.posts('deploy')).toBe(1)
    },
  )

  test.each(['evict', 'makeStale'] as const)('after %s, a re-run asks and repeats nothing', async (loss) => {
    const run = world.run(release())
    await run.attempt()
    world.github.cache[loss]()
    const second = await run.attempt()
    expect(second.status).toBe('blocked')
    expect(world.posts('deploy')).toBe(1)
  })

  test('a damaged checkpoint gets a clear message, and causes no effect', async () => {
    const { cache } = world.github
    const run = world.run(release())
    await run.attempt()
    cache.rewrite(cache.entries.at(-1)!, (content) => content.subarray(0, content.length / 2))
    expect(await run.attempt()).toMatchObject({
      exitCode: 1,
      log: expect.stringMatching(/checkpoint.*damaged/i),
    })
    expect(world.posts('deploy')).toBe(1)
  })
})

describe('a repository that may be public', () => {
  const checkpoints = () => Object.values(world.github.cache.unpack()).map(checkpointText).join()

  test.each(['public', 'unknown'] as const)('%s: checkpoints hold no value', async (visibility) => {
    world.failFirst('verify')
    const run = world.run(release(), { visibility })
    await run.attempt()
    expect(checkpoints()).toContain('effect.ended')
    expect(checkpoints()).not.toContain('made-1')
    expect((await run.attempt()).status).toBe('succeeded')
    expect(world.posts('deploy')).toBe(1)
  })

  test("reading a mutation's output takes encryption-key, and the right one", async () => {
    world.failFirst('made-1')
    const url = `${world.service.url}/\${{ tasks.deploy.output.body.id }}`
    const tasks = [world.post('deploy'), world.get('verify', { needs: ['deploy'], with: { url } })]
    const refused = await world.run(tasks, { visibility: 'public' }).attempt()
    expect(refused).toMatchObject({ exitCode: 1, log: expect.stringContaining('encryption-key') })
    expect(world.posts('deploy')).toBe(0)

    const run = world.run(tasks, { visibility: 'public', inputs: { 'encryption-key': 'right-'.repeat(8) } })
    expect((await run.attempt()).status).toBe('failed')
    expect(checkpoints()).not.toContain('made-1')
    expect((await run.attempt()).status).toBe('succeeded')
    const wrong = await run.attempt({ inputs: { 'encryption-key': 'wrong-'.repeat(8) } })
    expect(wrong).toMatchObject({ exitCode: 1, log: expect.stringMatching(/encryption[- ]key/) })
    expect(world.posts('deploy')).toBe(1)
  })
})
