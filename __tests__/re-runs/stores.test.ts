import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals'
import type { StateStore } from '../../src/checkpoint/state-store.js'
import { openStateStore } from '../../src/checkpoint/stores/open.js'
import { useWorld } from '../action/world.js'
import { folderWith, repositoryRoot } from '../support/bundle.js'
import { cacheStoreOf } from '../support/github/cache-store.js'
import { type Postgres, startPostgres } from '../support/postgres.js'

const world = useWorld()
let postgres: Postgres, folder: string
beforeAll(async () => ([postgres, folder] = [await startPostgres(), folderWith()]))
afterAll(() => postgres.stop())

const stateUrls = { 'the Actions cache': () => '', 'a folder': () => folder, PostgreSQL: () => postgres.url }

describe.each(Object.entries(stateUrls))('%s', (_, stateUrl) => {
  const opened: StateStore[] = []
  afterEach(() => Promise.all(opened.splice(0).map((store) => store.close?.())))
  async function open() {
    opened.push(stateUrl() ? await openStateStore(stateUrl(), '.', {}) : cacheStoreOf(world.github))
    return opened.at(-1)
  }
  const entry = (key: string, text = key) => ({ key, bytes: Buffer.from(text) })

  test('of rivals for one key, one wins, and a repeated save of the same bytes is no rival', async () => {
    const rivals = [await open(), await open(), await open()]
    const results = await Promise.all(
      rivals.map((store, index) => store.create(entry('x-race-1', `rival ${index}`))),
    )
    expect(results.toSorted()).toEqual(['created', 'taken', 'taken'])
    const winner = entry('x-race-1', `rival ${results.indexOf('created')}`)
    expect(await rivals[0].newest('x-race-')).toEqual(winner)
    expect(await rivals[0].create(winner)).toBe('created')
  })

  test('another runner finds the newest entry of a prefix, byte for byte, and no other', async () => {
    const [writer, reader] = [await open(), await open()]
    const binary = {
      key: 'x-one-02',
      bytes: Buffer.from(Array.from({ length: 300_000 }, (_, index) => index % 256)),
    }
    for (const saved of [entry('x-one-01'), binary, entry('x-one2-03')]) await writer.create(saved)
    await writer.discard?.('x-one-01', 'x-one-01')
    const found = await reader.newest('x-one-')
    expect([found.key, binary.bytes.equals(found.bytes)]).toEqual([binary.key, true])
    expect(await reader.get('x-one2-03')).toEqual(entry('x-one2-03'))
    expect(await reader.get('x-one2-0')).toBeUndefined()
    expect(await reader.newest('x-none-')).toBeUndefined()
    expect(await reader.create(entry('x-one-01', 'rival'))).toBe('taken')
  })

  test('the Action blocks after a death in the middle of a POST, and goes on when it is answered', async () => {
    const arrived = world.hang('deploy')
    const run = world.run([world.post('deploy'), world.post('announce', { needs: ['deploy'] })], {
      inputs: { 'state-url': stateUrl() },
    })
    const first = run.start()
    await arrived
    first.die()
    await first.finished
    const second = await run.attempt()
    expect(second.status).toBe('blocked')
    // Only the cache may have lost a later checkpoint, so only there can `announce` be in doubt.
    let result = second
    while (result.status === 'blocked' && run.attemptNumber < 5) {
      run.comment(
        `/agentctl ${result.pending.find((line) => /^(applied deploy|not-applied announce)/.test(line))}`,
      )
      result = await run.attempt()
    }
    expect([result.status, run.attemptNumber]).toEqual(['succeeded', stateUrl() ? 3 : 4])
    expect([world.posts('deploy'), world.posts('announce')]).toEqual([1, 1])
    expect(result.log).not.toContain(postgres.password)
  })
})

test('PostgreSQL gives back an entry that is too long for one string of hex digits', async () => {
  const store = await openStateStore(postgres.url, '.', {})
  const bytes = Buffer.alloc(257 * 2 ** 20, 'eleven byte')
  await store.create({ key: 'x-large-1', bytes })
  const found = await store.newest('x-large-').finally(() => store.close())
  expect(bytes.equals(found.bytes)).toBe(true)
}, 120_000)

test('the matrix example: three jobs share one PostgreSQL, and only the failed one goes on', async () => {
  const text = readFileSync(join(repositoryRoot, 'examples/matrix/workflow.yaml'), 'utf8')
  const files = {
    'workflow.yaml': text.replace('[tenants.example.com]', '[127.0.0.1], network: { allowPrivate: true }'),
  }
  const shards = ['eu', 'us', 'ap']
  const migrations = (shard: string) => world.posts(`shards/${shard}/migration`)
  for (const shard of shards) {
    world.routes[`/shards/${shard}/migration`] = ({ method }) => ({
      status: method === 'POST' ? 201 : migrations(shard) > 0 ? 200 : 404,
    })
  }
  world.failFirst('shards/us/health')
  const run = world.github.workflowRun({ files })
  const leg = async (shard: string) => {
    const inputs = { 'state-url': postgres.url, inputs: JSON.stringify({ shard, api: world.service.url }) }
    return (await run.job({ matrix: { shard } }).step({ inputs })).status
  }
  run.nextAttempt()
  expect(await Promise.all(shards.map(leg))).toEqual(['succeeded', 'failed', 'succeeded'])
  run.nextAttempt()
  expect(await leg('us')).toBe('succeeded')
  expect(shards.map(migrations)).toEqual([1, 1, 1])
})
