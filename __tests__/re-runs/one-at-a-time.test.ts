import { spawnSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals'
import { globSync } from 'tinyglobby'
import { stateIdOf } from '../../src/checkpoint/state-name.js'
import type { Hold, StateStore } from '../../src/checkpoint/state-store.js'
import { FolderStore } from '../../src/checkpoint/stores/folder.js'
import { PostgresStore } from '../../src/checkpoint/stores/postgres.js'
import { canonicalJson } from '../../src/kernel/json.js'
import { poll } from '../../src/kernel/poll.js'
import { useWorld } from '../action/world.js'
import { folderWith } from '../support/bundle.js'
import { type Postgres, startPostgres } from '../support/postgres.js'
import { ciJob } from './job.js'

const world = useWorld()
const { post, get, posts } = world
let postgres: Postgres, folder: string
beforeAll(async () => ([postgres, folder] = [await startPostgres(), folderWith()]))
afterAll(() => postgres.stop())

const cleanUps: (() => unknown)[] = []
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp()
})

/** The holder's entry is all that says where it runs. This makes that another host, whose clock is far behind. */
const elsewhere = (bytes: Buffer) =>
  JSON.stringify({ ...JSON.parse(bytes.toString()), place: 'elsewhere', since: '2001-01-01T00:00:00Z' })

const stores = {
  'a folder': {
    url: () => folder,
    open: (leaseSeconds?: number): StateStore => new FolderStore(folder, leaseSeconds),
    async moveHolder(id: string) {
      const [path] = globSync(`*/agentctl-${id}-hold-*`, { cwd: folder, absolute: true })
      writeFileSync(path, elsewhere(readFileSync(path)))
    },
  },
  PostgreSQL: {
    url: () => postgres.url,
    open: (leaseSeconds?: number): StateStore => new PostgresStore(postgres.url, {}, leaseSeconds),
    async moveHolder(id: string) {
      const [{ key, bytes }] = await postgres.query('SELECT * FROM agentctl_state WHERE key LIKE $1', [
        `agentctl-${id}-hold-%`,
      ])
      await postgres.query('UPDATE agentctl_state SET bytes = $2 WHERE key = $1', [
        key,
        Buffer.from(elsewhere(bytes)),
      ])
    },
  },
}
type Kind = (typeof stores)[keyof typeof stores]

async function tryToHold({ open }: Kind, id: string, leaseSeconds?: number, attempt?: number) {
  const store = open(leaseSeconds)
  cleanUps.push(() => store.close?.())
  const answer = await store.hold(id, { attempt })
  if ('release' in answer) cleanUps.push(answer.release)
  return answer
}

/** An attempt in the middle of a POST, whose probe says "not applied" until `finish` lets it through. */
async function inSlowPost({ url }: Kind) {
  const key = randomUUID()
  const reconcile = {
    uses: 'http.request',
    with: { url: `${world.service.url}/deployed`, status: 200 },
    notApplied: { status: 404 },
  }
  const tasks = [post('deploy', { reconcile }), post('announce', { needs: ['deploy'] })]
  const job = ciJob(tasks, {}, url(), key)
  let isDeployed = false
  let letThrough: () => void
  world.routes['/deployed'] = () => ({ status: isDeployed ? 200 : 404 })
  const arrived = new Promise<void>((resolve) => {
    world.routes['/deploy'] = () => {
      delete world.routes['/deploy']
      resolve()
      return new Promise((answer) => (letThrough = () => answer({ status: 200 })))
    }
  })
  const { child, finished } = job.start()
  cleanUps.push(() => child.kill('SIGKILL'))
  await Promise.race([arrived, finished.then(({ stderr }) => Promise.reject(new Error(stderr)))])
  return {
    ...{ job, tasks, child },
    id: stateIdOf(canonicalJson({ 'state-key': key, 'workflow file': 'workflow.yaml' })),
    finish() {
      isDeployed = true
      child.kill('SIGCONT')
      letThrough()
      return finished
    },
  }
}

describe.each(Object.entries(stores))('in %s', (_, kind) => {
  test('a second attempt and a job that resumes both stop, while the first is alive but stopped', async () => {
    const first = await inSlowPost(kind)
    first.child.kill('SIGSTOP')
    const heir = ciJob(first.tasks, {}, kind.url(), randomUUID())
    for (const { error } of await Promise.all([
      first.job.attempt(),
      heir.attempt(['--resume-from', `${first.id}.1`]),
    ])) {
      expect(error).toMatchObject({
        exitCode: 5,
        message: expect.stringContaining(`still running on this state: process ${first.child.pid}`),
      })
    }
    expect((await first.finish()).exitCode).toBe(0)
    expect((await first.job.attempt()).exitCode).toBe(0)
    expect([posts('deploy'), posts('announce')]).toEqual([1, 1])
  })

  test('one that died on this host is taken over without waiting for its lease', async () => {
    const first = await inSlowPost(kind)
    first.child.kill('SIGKILL')
    await first.finish()
    // PostgreSQL may take a moment to notice that the connection has closed.
    const take = () => tryToHold(kind, first.id, 3600)
    const { result } = await poll(take, (answer) => 'release' in answer, { withinSeconds: 5 })
    await (result as Hold).release()
    expect((await first.job.attempt()).exitCode).toBe(0)
    expect([posts('deploy'), posts('announce')]).toEqual([1, 1])
  })

  test('one on another host lives while it is stopped, and is taken over once it has died', async () => {
    const first = await inSlowPost(kind)
    await kind.moveHolder(first.id)
    first.child.kill('SIGSTOP')
    expect(await tryToHold(kind, first.id)).toHaveProperty('heldBy')
    first.child.kill('SIGKILL')
    await first.finish()
    // Its last sign of life may still be on its way.
    let answer = await tryToHold(kind, first.id, 1.5)
    for (let tries = 0; 'heldBy' in answer && tries < 100; tries++)
      answer = await tryToHold(kind, first.id, 1.5)
    expect(answer).toHaveProperty('release')
  })

  test('one that has lost its hold starts nothing more, and saves nothing', async () => {
    const first = await inSlowPost(kind)
    const store = kind.open()
    cleanUps.push(() => store.close?.())
    const newest = () => store.newest(`agentctl-${first.id}-checkpoint-`)
    const before = await newest()
    await store.create({ key: `agentctl-${first.id}-hold-000000002`, bytes: Buffer.alloc(0) })
    expect((await first.finish()).stderr).toContain('another attempt has taken this state over')
    expect([posts('announce'), await newest()]).toEqual([0, before])
    expect((await first.job.attempt()).exitCode).toBe(0)
    expect([posts('deploy'), posts('announce')]).toEqual([1, 1])
  })

  test('of rivals one gets the hold, and a later attempt by the count of the CI system does not wait for it', async () => {
    const id = stateIdOf(randomUUID())
    const answers = await Promise.all([1, 2, 3].map(() => tryToHold(kind, id, undefined, 1)))
    const holds = answers.filter((answer) => 'release' in answer)
    expect(await Promise.all(holds.map((hold) => hold.isHeld()))).toEqual([true])
    expect(await tryToHold(kind, id, undefined, 2)).toHaveProperty('release')
    expect(await holds[0].isHeld()).toBe(false)
  })

  test('the post step seals for a step that was killed while it held the state', async () => {
    const arrived = world.hang('soak')
    const run = world.run([post('deploy'), get('soak', { needs: ['deploy'] })], {
      inputs: { 'state-url': kind.url(), 'state-key': randomUUID() },
    })
    const first = run.start()
    await arrived
    first.child.kill('SIGKILL')
    await first.finished
    expect([(await run.attempt()).status, posts('deploy')]).toEqual(['succeeded', 1])
  })
})

test('an attempt on another host keeps its hold when PostgreSQL drops its connections', async () => {
  const first = await inSlowPost(stores.PostgreSQL)
  await stores.PostgreSQL.moveHolder(first.id)
  await postgres.query(
    "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()",
  )
  expect(await tryToHold(stores.PostgreSQL, first.id)).toHaveProperty('heldBy')
  expect((await first.finish()).exitCode).toBe(0)
  expect([posts('deploy'), posts('announce')]).toEqual([1, 1])
})

test('an attempt on a clone of this machine keeps its hold, though no process here has its id', async () => {
  const first = await inSlowPost(stores.PostgreSQL)
  const [{ key, bytes }] = await postgres.query('SELECT * FROM agentctl_state WHERE key LIKE $1', [
    `agentctl-${first.id}-hold-%`,
  ])
  const holder = { ...JSON.parse(bytes.toString()), pid: spawnSync('true').pid }
  await postgres.query('UPDATE agentctl_state SET bytes = $2 WHERE key = $1', [
    key,
    Buffer.from(JSON.stringify(holder)),
  ])
  expect(await tryToHold(stores.PostgreSQL, first.id)).toHaveProperty('heldBy')
  expect((await first.finish()).exitCode).toBe(0)
})
