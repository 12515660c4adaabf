import { describe, expect, test } from '@jest/globals'
import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { withoutValues } from '../../src/kernel/chain.js'
import { Ledger } from '../../src/kernel/ledger.js'
import { History } from '../../src/store/history.js'
import { folderWith } from '../support/bundle.js'
import {
  cancel,
  everythingOnDisk,
  journalPath,
  liveEntries,
  newHistory,
  sqlite3,
  startRun,
  storageError,
  storeRun,
  warning,
} from './runs.js'
import { Masker } from '../../src/secrets/masker.js'

test('a run ends in a private file that sqlite3 can query, in a folder that git ignores', async () => {
  const history = newHistory()
  const text = "naïve 🚀 \0 \ud800 \u2028\n'; DROP TABLE events; --"
  const { runId, events } = await storeRun(history, { events: [warning(text)] })
  expect(await history.readEvents(runId)).toEqual(events)
  expect((await history.readRun('latest')).attempts[0].warnings).toEqual([text])
  expect(sqlite3(history.path, 'pragma user_version; select run_id, mode, state from runs')).toBe(
    `1\n${runId}|execute|succeeded`,
  )
  expect(sqlite3(history.path, "select facts ->> 'verdict' from events where seq = 4")).toBe('succeeded')
  expect(statSync(history.path).mode & 0o777).toBe(0o600)
  expect(readFileSync(join(dirname(history.path), '.gitignore'), 'utf8')).toBe('*\n')
  expect(liveEntries(history)).toEqual([])
})

test('reading creates nothing, and a folder of the user gets no .gitignore', async () => {
  const folder = folderWith()
  const history = new History(join(folder, 'runs.db'), { env: {} })
  expect(await history.listRuns()).toEqual([])
  await expect(history.readRun('latest')).rejects.toMatchObject(storageError('no run "latest"', /runs list/))
  expect(readdirSync(folder)).toEqual([])
  await storeRun(history)
  expect(readdirSync(folder)).toEqual(['runs.db', 'runs.db.live'])
})

test('a link to the database stays a link', async () => {
  const history = newHistory()
  await storeRun(history)
  const link = join(folderWith(), 'link.db')
  symlinkSync(history.path, link)
  await storeRun(new History(link, { env: {} }))
  expect(lstatSync(link).isSymbolicLink()).toBe(true)
  expect(await history.listRuns()).toHaveLength(2)
})

test('runs, effects and approvals are found whether stored or live', async () => {
  const history = newHistory()
  await storeRun(history, {
    runId: 'run-a',
    events: [{ kind: 'effect.started', task: 't', facts: { effectId: 'e1' } }],
  })
  await storeRun(history, { runId: 'run-ab', mode: 'fork', parentRunId: 'run-a' })
  const { journal, ledger } = await startRun(history, { runId: 'run-b', sourceRunId: 'run-a' })
  ledger.record({ kind: 'approval.requested', task: 't', facts: { approvalId: 'a1', effectId: 'e2' } })
  journal.flush()
  expect(await history.resolveRunId('run-a')).toBe('run-a')
  expect(await history.resolveRunId('latest')).toBe('run-b')
  await expect(history.resolveRunId('run-')).rejects.toMatchObject(
    storageError('3 runs: run-b, run-ab, run-a'),
  )
  for (const unknown of ['', '%', '../x']) {
    await expect(history.resolveRunId(unknown)).rejects.toMatchObject(storageError('there is no run'))
  }
  expect(await history.runOfEffect('e1')).toBe('run-a')
  expect(await history.runOfEffect('e2')).toBe('run-b')
  expect(await history.runOfApproval('a1')).toBe('run-b')
  await expect(history.runOfEffect('e')).rejects.toMatchObject(storageError('no effect "e"', /effects list/))
  await expect(history.runOfApproval('e1')).rejects.toMatchObject(
    storageError('no approval', /approvals list/),
  )
  await expect(history.continueRun('run-c')).rejects.toMatchObject(storageError('no run "run-c"'))
  await expect(history.createRun('run-a')).rejects.toMatchObject(storageError('already holds'))
  await journal.close()
  expect(liveEntries(history)).toEqual([])
})

test('a run is continued by one writer at a time', async () => {
  const history = newHistory()
  const { runId } = await storeRun(history, { verdict: 'paused' })
  const results = await Promise.allSettled([history.continueRun(runId), history.continueRun(runId)])
  expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected'])
  const { journal, events } = results.find(({ value }) => value).value
  const ledger = new Ledger(new Masker(), journal, events)
  ledger.record({ kind: 'attempt.started', facts: { attempt: 2, newRunner: false, gaps: [] } })
  await Promise.all([journal.sync(), journal.sync(), journal.close(), journal.close()])
  expect(await history.readEvents(runId)).toEqual(ledger.events)
  expect(await history.listRuns()).toMatchObject([{ state: 'running' }])
  expect(() => ledger.record(cancel)).toThrow('the journal is closed')
})

test('events from a checkpoint replace the stored run, with their values withheld', async () => {
  const history = newHistory()
  const { runId, events } = await storeRun(history, { events: [warning('kept'), warning('lost')] })
  const earlier = events.slice(0, 3).map(withoutValues)
  const journal = await history.createRun(runId, earlier)
  const ledger = new Ledger(new Masker(), journal, earlier)
  ledger.record(warning('new'))
  await journal.close()
  expect(await history.readEvents(runId)).toEqual(ledger.events)
})

test('a run survives a task that deletes the state folder', async () => {
  const history = newHistory()
  const { runId, journal, ledger } = await startRun(history)
  rmSync(dirname(history.path), { recursive: true })
  await journal.sync()
  await journal.close()
  expect(await history.readEvents(runId)).toEqual(ledger.events)
})

test('messages are redacted, handed over once, and appended if the writer closes without them', async () => {
  const history = newHistory()
  const secrets = new Masker()
  secrets.add('hunter2-hunter2')
  const { runId, journal, ledger } = await startRun(history)
  await history.send(runId, warning('key hunter2-hunter2'), secrets)
  expect(everythingOnDisk(history)).not.toContain('hunter2')
  const taken = journal.takeInbox()
  expect(taken).toEqual([warning('key [REDACTED]')])
  ledger.record(taken[0])
  expect(journal.takeInbox()).toEqual([])
  await history.send(runId, cancel, secrets)
  await journal.close()
  const kinds = (await history.readEvents(runId)).slice(2).map(({ kind }) => kind)
  expect(kinds).toEqual(['warning.raised', 'cancel.requested'])
})

test.each(['live', 'stored'])('of two senders to a %s run, the second sees the first', async (state) => {
  const history = newHistory()
  const { runId, journal } = await startRun(history)
  if (state === 'stored') await journal.close()
  const send = () =>
    history.send(runId, cancel, new Masker(), (run) => {
      if (run.cancellationRequested) throw new Error('already cancelled')
    })
  const results = await Promise.allSettled([send(), send()])
  expect(results.flatMap(({ reason }) => reason?.message ?? [])).toEqual(['already cancelled'])
  await journal.close()
  expect(await history.readEvents(runId)).toHaveLength(3)
})

describe('a database that cannot be trusted', () => {
  const edit = (change) => (path) => writeFileSync(path, change(readFileSync(path)))
  test.each([
    ['text', edit(() => 'not a database\n'), 'is damaged'],
    ['half', edit((bytes) => bytes.subarray(0, bytes.length / 2)), 'is damaged'],
    ['a missing last byte', edit((bytes) => bytes.subarray(0, -1)), 'is damaged'],
    ['a wiped page', edit((bytes) => bytes.fill(0xff, 4096, 8192)), 'is damaged'],
    ['newer', (path) => sqlite3(path, 'pragma user_version = 99'), 'schema version 99'],
    ['foreign', (path) => sqlite3(path, 'pragma application_id = 0'), 'another program'],
  ])('%s: is refused before a run starts, and left alone', async (_, spoil, message) => {
    const history = newHistory()
    await storeRun(history)
    spoil(history.path)
    const bytes = readFileSync(history.path)
    await expect(history.createRun('run-1')).rejects.toMatchObject(storageError(message, /--db/))
    await expect(history.listRuns()).rejects.toMatchObject(storageError(history.path))
    expect(readFileSync(history.path).equals(bytes)).toBe(true)
  })

  test('a folder in its place is named', async () => {
    const history = new History(folderWith(), { env: {} })
    await expect(history.createRun('run-1')).rejects.toMatchObject(
      storageError(`cannot read ${history.path}`),
    )
  })

  test('damage during a run leaves the journal, which a restored database takes in', async () => {
    const history = newHistory()
    await storeRun(history)
    const backup = readFileSync(history.path)
    const { runId, journal, ledger } = await startRun(history)
    ledger.record(warning('buffered'))
    writeFileSync(history.path, 'garbage')
    await expect(journal.close()).rejects.toMatchObject(storageError('is damaged', /The run stays in/))
    expect(readFileSync(history.path, 'utf8')).toBe('garbage')
    writeFileSync(history.path, backup)
    expect(await history.readEvents(runId)).toEqual(ledger.events)
    expect(existsSync(journalPath(history, runId))).toBe(false)
  })

  test.each([
    `update events set "values" = replace("values", 'true', 'fake')`,
    `update events set facts = replace(facts, 'failed', 'succeeded')`,
    'delete from events where seq = 2',
    'delete from events where seq = 4',
  ])('an edited run is not read: %s', async (sql) => {
    const history = newHistory()
    const { runId } = await storeRun(history, { events: [warning('true')], verdict: 'failed' })
    await history.readEvents(runId)
    sqlite3(history.path, sql)
    await expect(history.readEvents(runId)).rejects.toMatchObject(
      storageError(`${runId} in ${history.path} is damaged`),
    )
  })
})

test('a transaction is all or nothing, and a view changes nothing', async () => {
  const { store } = newHistory()
  const insert =
    (key) =>
    ({ database }) =>
      database.run(
        "INSERT INTO memory (namespace, key, entry, created_at, updated_at) VALUES ('n', ?, '', '', '')",
        [key],
      )
  await Promise.all(['a', 'b'].map((key) => store.transact(insert(key))))
  await expect(
    store.transact((tables) => ['c', 'a'].map((key) => insert(key)(tables))),
  ).rejects.toMatchObject(storageError('UNIQUE'))
  await store.view(insert('d'))
  expect(await store.view(({ database }) => database.rows('SELECT key FROM memory'))).toEqual([
    { key: 'a' },
    { key: 'b' },
  ])
})

test('files are kept by digest, verified on the way out, and healed by storing them again', async () => {
  const { files } = newHistory()
  const content = Buffer.from('abc')
  const digest = await files.put(content)
  expect(digest).toBe('sha256:ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad')
  expect(await files.get(`sha256:${'0'.repeat(64)}`)).toBeUndefined()
  await expect(files.get('sha256:../../runtime.db')).rejects.toMatchObject(storageError('not a digest'))
  writeFileSync(files.pathOf(digest), 'abd')
  await expect(files.get(digest)).rejects.toMatchObject(storageError('does not match its digest'))
  await files.put(content)
  expect(await files.get(digest)).toEqual(content)
})
