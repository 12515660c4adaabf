import { describe, expect, test } from '@jest/globals'
import { chmodSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import which from 'which'
import { MemoryCopy } from '../../src/checkpoint/memory-copy.js'
import { folderWith } from '../support/bundle.js'
import { cacheStoreOf } from '../support/github/cache-store.js'
import { useWorld, warningsOf } from './world.js'

const world = useWorld()
const release = () => [world.post('deploy'), world.get('verify', { needs: ['deploy'] })]
const gated = () => [world.post('prepare'), world.post('deploy', { needs: ['prepare'], approval: 'always' })]

describe('entries take seconds to show', () => {
  test.each([2000, 5000])(
    '%i ms: each save takes one key, and only the seal is waited for',
    async (lagMs) => {
      const { cache, requests } = world.github
      cache.lagMs = lagMs
      world.failFirst('verify')
      const ids = ['a', 'b', 'c', 'd']
      const posts = ids.map((id, index) => world.post(id, { needs: ids.slice(0, index) }))
      let lookupsBeforeVerify: string[] | undefined
      world.routes['/d'] = () => {
        lookupsBeforeVerify = requests.filter((request) => request.includes('GetCacheEntry'))
        return { body: {} }
      }
      const run = world.run([...posts, world.get('verify', { needs: ['d'] })])
      const first = await run.attempt()
      expect([first.status, warningsOf(first), lookupsBeforeVerify]).toEqual(['failed', [], []])
      expect(cache.saved).toHaveLength(ids.length + 1)

      cache.lagMs = 0
      expect((await run.attempt()).status).toBe('succeeded')
      expect(ids.map(world.posts)).toEqual([1, 1, 1, 1])
    },
  )

  test('a job that comes right after the seal takes the state, and its rival sees the claim', async () => {
    world.github.cache.lagMs = 2000
    const run = world.run(gated()).nextAttempt()
    const { outputs } = await run.job({ job: 'prepare' }).step()
    const inputs = { 'resume-from': outputs.state, decisions: 'approve deploy' }
    const heir = await run.job({ job: 'heir' }).step({ inputs })
    expect([heir.status, warningsOf(heir)]).toEqual(['succeeded', []])
    expect((await run.job({ job: 'rival' }).step({ inputs })).log).toContain('has claimed this state')
    expect(['prepare', 'deploy'].map(world.posts)).toEqual([1, 1])
  })

  test('an attempt reads what it has saved itself', async () => {
    world.github.cache.lagMs = 700
    const store = cacheStoreOf(world.github, {}, () => true)
    const copy = new MemoryCopy({ store, identity: '' })
    for (const key of ['one', 'two'])
      await copy.add([{ namespace: 'n', key, updatedAt: '2027', expiresAt: null }])
    const memories = await copy.load().finally(() => store.close!())
    expect(memories.map(({ key }) => key)).toEqual(['one', 'two'])
  })
})

describe('runners differ in their tools', () => {
  const full = {}
  const onPath = (folder: string) => ({ env: { PATH: folder } })
  const withoutZstd = () => {
    const folder = folderWith()
    for (const name of ['tar', 'gzip']) symlinkSync(which.sync(name), join(folder, name))
    return onPath(folder)
  }
  /** BusyBox's tar refuses `--posix`, which the toolkit always passes. */
  const withSmallTar = () => {
    const folder = folderWith({ tar: '#!/bin/sh\necho "tar: unrecognized option" >&2\nexit 1\n' })
    chmodSync(join(folder, 'tar'), 0o755)
    return onPath(folder)
  }

  test('each attempt goes on from the one before', async () => {
    world.failFirst('verify', 3)
    const run = world.run(release())
    const results = []
    for (const tools of [full, withoutZstd(), withSmallTar(), full]) results.push(await run.attempt(tools))
    expect(results.map(({ status }) => status)).toEqual(['failed', 'failed', 'failed', 'succeeded'])
    expect([results.flatMap(warningsOf), world.posts('deploy')]).toEqual([[], 1])
  })

  test.each([
    ['with', 'without'],
    ['without', 'with'],
  ])('a job %s zstd hands its state to one %s, whose claim holds for both', async (first) => {
    const [one, other] = first === 'with' ? [full, withoutZstd()] : [withoutZstd(), full]
    const run = world.run(gated()).nextAttempt()
    const { outputs } = await run.job({ job: 'prepare' }).step(one)
    const inputs = { 'resume-from': outputs.state, decisions: 'approve deploy' }
    expect((await run.job({ job: 'heir' }).step({ ...other, inputs })).status).toBe('succeeded')
    expect((await run.job({ job: 'rival' }).step({ ...one, inputs })).log).toContain('has claimed this state')
    expect(['prepare', 'deploy'].map(world.posts)).toEqual([1, 1])
  })

  test.each(['zstd', 'gzip'] as const)(
    'what 1.1.0 saved with %s is found, and then outdated',
    async (packer) => {
      world.failFirst('verify', 2)
      const run = world.run(release())
      await run.attempt()
      world.github.cache.repackAsToolkit(packer)
      expect((await run.attempt(packer === 'zstd' ? withoutZstd() : full)).status).toBe('failed')
      expect([(await run.attempt()).status, world.posts('deploy')]).toEqual(['succeeded', 1])
    },
  )

  test.each([
    ['zstd', 'gzip'],
    ['gzip', 'zstd'],
  ] as const)('of what 1.1.0 saved with %s and then with %s, the later wins', async (earlier, later) => {
    const { cache } = world.github
    const store = cacheStoreOf(world.github)
    await store.create({ key: 'key-9', bytes: Buffer.from('earlier') })
    cache.repackAsToolkit(earlier, cache.entries, new Date('2026-12-01'))
    await store.create({ key: 'key-1', bytes: Buffer.from('later') })
    cache.repackAsToolkit(later, cache.entries.slice(1))
    const newest = await store.newest('key-').finally(() => store.close!())
    expect(String(newest?.bytes)).toBe('later')
  })
})

test('the older protocol of the cache keeps state and claims too', async () => {
  const env = { ACTIONS_CACHE_SERVICE_V2: undefined, ACTIONS_CACHE_URL: `${world.github.url}/` }
  const run = world.run(gated(), { env }).nextAttempt()
  const { outputs } = await run.job({ job: 'prepare' }).step()
  const inputs = { 'resume-from': outputs.state, decisions: 'approve deploy' }
  expect((await run.job({ job: 'heir' }).step({ inputs })).status).toBe('succeeded')
  expect((await run.job({ job: 'rival' }).step({ inputs })).log).toContain('has claimed this state')
  expect(world.github.requests.join()).not.toContain('CacheService')
})
