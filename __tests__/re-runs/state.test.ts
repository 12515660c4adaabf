import { copyFileSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { globSync } from 'tinyglobby'
import { useWorld } from '../action/world.js'
import { folderWith } from '../support/bundle.js'
import { freePort } from '../support/postgres.js'
import { ciJob } from './job.js'

const world = useWorld()
const { post, get, posts } = world
const checkpointsIn = (folder: string) => globSync('*/*checkpoint*', { cwd: folder, absolute: true }).sort()
const newestIn = (folder: string) => checkpointsIn(folder).at(-1)

describe('state that cannot be trusted causes no effect', () => {
  test.each<[string, (path: string) => unknown, RegExp]>([
    ['empty', (path) => writeFileSync(path, ''), /damaged/],
    [
      'edited',
      (path) => writeFileSync(path, readFileSync(path, 'latin1').replace('"applied"', '"aqqlied"'), 'latin1'),
      /damaged/,
    ],
    [
      "another job's",
      async (path) => {
        const other = ciJob([get('other')], {}, folderWith(), 'other')
        await other.attempt()
        copyFileSync(newestIn(other.stateFolder), path)
      },
      /belongs to another job/,
    ],
  ])('a checkpoint that is %s', async (_, spoil, message) => {
    const job = ciJob([post('deploy')])
    await job.attempt()
    await spoil(newestIn(job.stateFolder))
    expect(await job.attempt()).toMatchObject({
      exitCode: 5,
      error: { message: expect.stringMatching(message) },
    })
    expect(posts('deploy')).toBe(1)
  })

  test('a key that is missing, wrong or short, and bytes that do not decrypt', async () => {
    const job = ciJob([post('deploy')])
    const withKey = (KEY: string) => job.attempt(['--encryption-key-env', 'KEY'], { KEY })
    const key = 'right-'.repeat(6)
    expect((await withKey('hunter2')).error.message).toContain('too short')
    expect((await withKey('')).error.message).toContain('is not set')
    await withKey(key)
    expect((await job.attempt()).error.message).toContain('no encryption key is set')
    expect((await withKey('wrong-'.repeat(6))).error.message).toContain('another encryption key')
    const path = newestIn(job.stateFolder)
    writeFileSync(path, readFileSync(path).subarray(0, -1))
    expect((await withKey(key)).error.message).toContain('damaged')
    expect(posts('deploy')).toBe(1)
  })

  test('a store that is not there', async () => {
    const deadDatabase = `postgresql://user:a-secret-password@127.0.0.1:${await freePort()}/state`
    for (const [url, message] of [
      [join(folderWith(), 'unmounted'), 'is not a folder'],
      ['s3://bucket', 's3://'],
      ['file://mnt/state', 'state-url is not the URL of a folder'],
      ['host=127.0.0.1 user=ci password=a-secret-password', 'neither a postgresql:// URL nor a folder'],
      [deadDatabase, 'cannot read the state from PostgreSQL'],
    ]) {
      const { error, stderr } = await ciJob([post('deploy')], {}, url).attempt()
      expect(error.message).toContain(message)
      expect(stderr).not.toContain('a-secret-password')
    }
    expect(posts('deploy')).toBe(0)
  })

  test('a key or a state that came from unset variables', async () => {
    const unkeyed = await ciJob([post('deploy')], {}, folderWith(), '-').attempt()
    expect(unkeyed.error?.message).toContain('--state-key has no letter or digit')
    const unnamed = await ciJob([post('deploy')]).attempt(['--resume-from', ''])
    expect(unnamed.error?.message).toContain('resume-from is empty')
    expect(posts('deploy')).toBe(0)
  })

  test('a store that goes away in the middle', async () => {
    const job = ciJob([post('stage'), post('deploy', { needs: ['stage'] })])
    world.routes['/stage'] = () => (rmSync(job.stateFolder, { recursive: true }), { status: 200 })
    expect((await job.attempt()).error.message).toMatch(/not started.*cannot save a checkpoint/)
    expect(posts('deploy')).toBe(0)
  })
})

describe('where nothing is lost, a checkpoint holds only what is new', () => {
  const ids = [...'abcde']
  const env = { KEY: 'right-'.repeat(6) }
  const build = {
    id: 'build',
    run: 'dd if=/dev/urandom of=app.bin bs=1000 count=2500',
    produces: ['app.bin'],
  }

  /** The runner dies in the last POST, which is safe to repeat. */
  async function interrupted(...flags: string[]) {
    const chain = ids.map((id, index) => post(id, { needs: [ids[index - 1] ?? 'build'] }))
    const job = ciJob([build, ...chain, post('last', { needs: ['e'], idempotency: 'idempotent' })])
    const arrived = world.hang('last')
    const { child, finished } = job.start(flags, env)
    await arrived
    child.kill('SIGKILL')
    await finished
    return job
  }
  const sizesIn = (folder: string) => checkpointsIn(folder).map((path) => statSync(path).size)

  test.each([[[]], [['--encryption-key-env', 'KEY']]])(
    'and the seal replaces them all: %j',
    async (flags) => {
      const job = await interrupted(...flags)
      const [first, ...later] = sizesIn(job.stateFolder)
      expect([first > 2_500_000, later.length]).toEqual([true, 5])
      expect(Math.max(...later)).toBeLessThan(1.5 * Math.min(...later))

      const second = await job.attempt(flags, env)
      expect(await second.report()).toContain('1 succeeded, 6 reused')
      expect(statSync(join(second.cwd, 'app.bin')).size).toBe(2_500_000)
      expect(sizesIn(job.stateFolder).filter((size) => size > 0)).toHaveLength(1)
      expect((await job.attempt(flags, env)).exitCode).toBe(0)
      expect(ids.map(posts)).toEqual([1, 1, 1, 1, 1])
    },
  )

  test('one that is gone, cut, edited or out of place is an error', async () => {
    const job = await interrupted()
    const [, before, path] = checkpointsIn(job.stateFolder)
    const text = readFileSync(path, 'utf8')
    for (const spoil of [
      () => rmSync(path),
      () => writeFileSync(path, text.slice(0, -20)),
      () => writeFileSync(path, text.replace('applied', 'aqqlied')),
      () => copyFileSync(before, path),
    ]) {
      spoil()
      expect((await job.attempt()).error).toMatchObject({
        exitCode: 5,
        message: expect.stringContaining('damaged'),
      })
    }
    expect([...ids, 'last'].map(posts)).toEqual([1, 1, 1, 1, 1, 1])
  })
})

describe('only one process goes on', () => {
  const tasks = () => [post('stage'), get('soak', { needs: ['stage'] }), post('deploy', { needs: ['soak'] })]

  test('of two jobs that resume one state, one does, and its first owner stops', async () => {
    world.failFirst('soak')
    const owner = ciJob(tasks())
    const { state } = await owner.attempt()
    const heirs = ['one', 'two'].map((key) => ciJob(tasks(), {}, owner.stateFolder, key))
    const results = await Promise.all(heirs.map((job) => job.attempt(['--resume-from', state])))
    expect(results.map(({ exitCode }) => exitCode).sort()).toEqual([0, 4])
    expect(await owner.attempt()).toMatchObject({
      state,
      error: { message: expect.stringContaining('has claimed this state') },
    })
    expect([posts('stage'), posts('deploy')]).toEqual([1, 1])
  })

  test('a job that cannot use a state does not claim it', async () => {
    world.failFirst('soak')
    const owner = ciJob(tasks())
    const { state } = await owner.attempt()
    const changed = ciJob([...tasks(), get('more')], {}, owner.stateFolder, 'changed')
    expect((await changed.attempt(['--resume-from', state])).stderr).toContain('command: repair')
    expect((await changed.attempt(['--resume-from', 'latest'])).error.message).toContain(
      'not the name of a state',
    )
    expect((await changed.attempt(['--command', 'compensate'])).error.message).toContain(
      'no run to compensate',
    )
    expect((await owner.attempt()).exitCode).toBe(0)
  })
})

test('concurrent mutations share a checkpoint, and N in a row save at most N + 2', async () => {
  const ids = ['a', 'b', 'c', 'd']
  const savesOf = async (tasks, spec?) => {
    const before = world.github.cache.saved.length
    expect((await world.run(tasks, {}, spec).attempt()).status).toBe('succeeded')
    return world.github.cache.saved.length - before
  }
  expect(await savesOf(ids.map((id, index) => post(id, { needs: ids.slice(0, index) })))).toBe(ids.length + 1)
  expect(
    await savesOf(
      ids.map((id) => post(id)),
      { runtime: { maxConcurrency: 4 } },
    ),
  ).toBeLessThan(ids.length)
  expect(await savesOf(ids.map((id) => get(id)))).toBe(1)
})

test('a result is saved in the background while other work goes on for long', async () => {
  const saved = new Promise<void>(
    (resolve) =>
      (world.github.cache.onSaved = () => void (world.github.cache.saved.length === 2 && resolve())),
  )
  void world.hang('soak')
  const run = world.run([
    post('deploy'),
    get('soak', { needs: ['deploy'], with: { url: `${world.service.url}/soak`, timeout: 100 } }),
  ])
  const first = run.start()
  await saved
  first.die()
  await first.finished
  expect([(await run.attempt()).status, posts('deploy')]).toEqual(['succeeded', 1])
})

test('an attempt that cannot save its seal prints the answers that let the next one go on', async () => {
  world.failFirst('verify')
  const tasks = [
    post('deploy'),
    get('verify', { needs: ['deploy'] }),
    post('announce', { needs: ['verify'] }),
  ]
  const run = world.run(tasks, { cacheMode: 'read' })
  const { pending } = await run.attempt()
  expect(pending).toEqual([
    expect.stringMatching(/^applied deploy \w+-1$/),
    expect.stringMatching(/^not-applied announce \w+-1$/),
  ])
  run.comment(pending.map((line) => `/agentctl ${line}`).join('\n'))
  expect((await run.attempt()).status).toBe('succeeded')
  // The old answers do not speak for attempt 2.
  expect((await run.attempt()).status).toBe('blocked')
  expect([posts('deploy'), posts('announce')]).toEqual([1, 1])
})
