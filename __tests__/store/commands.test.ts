import { expect, test } from '@jest/globals'
import { randomBytes } from 'node:crypto'
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { History } from '../../src/store/history.js'
import { memoryPlace } from '../../src/store/vault.js'
import { agentctl } from '../support/bundle.js'
import { everythingOnDisk, newHistory, sqlite3, startRun, storageError, storeRun, warning } from './runs.js'
import { Masker } from '../../src/secrets/masker.js'

const keys = {
  OLD_KEY: randomBytes(32).toString('base64'),
  NEW_KEY: `${randomBytes(32).toString('base64')}\n`,
}
const enable = 'db encryption enable --key-id old --key-env OLD_KEY'
const rotate = 'db encryption rotate --key-id new --key-env NEW_KEY'

function command(history, line, env = keys) {
  return agentctl(line.split(' '), { cwd: join(history.path, '../..'), env })
}

async function refusal(history, line, env) {
  const { exitCode, error } = await command(history, line, env)
  return `${exitCode} ${error?.message}`
}

function remember(history, key, entry, expiresAt = null) {
  return history.store.transact(({ database, vault }) =>
    database.run("INSERT INTO memory VALUES ('n', ?, ?, NULL, NULL, NULL, '', '', ?)", [
      key,
      vault.encrypt(entry, memoryPlace('n', key)),
      expiresAt,
    ]),
  )
}

async function keeping(history, path, content, more = {}) {
  const digest = await history.files.put(Buffer.from(content))
  const files = [{ path, digest, sizeBytes: content.length, ...more }]
  return { digest, event: { kind: 'task.ended', task: 'build', facts: { state: 'succeeded', files } } }
}

test('db migrate creates the database, and db stats counts it', async () => {
  const history = newHistory()
  expect((await command(history, 'db migrate')).data).toEqual({ schemaVersion: 1, migrated: true })
  await storeRun(history, { events: [(await keeping(history, 'a', 'a')).event] })
  expect((await command(history, 'db migrate')).data.migrated).toBe(false)
  expect((await command(history, 'db stats')).data).toMatchObject({
    runs: 1,
    tasks: 1,
    effects: 0,
    events: 4,
  })
  sqlite3(history.path, 'pragma user_version = 2')
  expect(await refusal(history, 'db migrate')).toMatch(/^5 .*newer/)
})

test('once encryption is on, no value is readable in the database, a journal or an inbox', async () => {
  const history = newHistory(keys)
  const { runId, events } = await storeRun(history, {
    events: [warning('plaintext '.repeat(3000)), warning('plaintext')],
  })
  await remember(history, 'k', 'plaintext entry')
  sqlite3(
    history.path,
    "pragma secure_delete = off; create table t as select 'plaintext remnant'; drop table t",
  )
  expect((await command(history, `${enable} --dry-run`)).data).toMatchObject({
    valuesScanned: 3,
    valuesRewritten: 0,
  })
  expect((await command(history, 'db encryption inventory')).data).toMatchObject({
    enabled: false,
    plaintextValues: 3,
  })
  expect((await command(history, enable)).data).toMatchObject({ keyReference: 'OLD_KEY', valuesRewritten: 3 })
  expect(await history.readEvents(runId)).toEqual(events)

  const live = await startRun(history)
  live.ledger.record(warning('plaintext in a journal'))
  await live.journal.sync()
  await history.send(live.runId, warning('plaintext in an inbox'), new Masker())
  expect(everythingOnDisk(history)).not.toContain('plaintext')
  expect(await refusal(history, rotate)).toBe(
    `5 cannot rotate encryption while the run ${live.runId} is live`,
  )
  await live.journal.close()

  expect((await command(history, rotate)).data.valuesRewritten).toBe(5)
  expect(everythingOnDisk(history)).not.toMatch(/plaintext|v1:old:/)
  expect(everythingOnDisk(history)).not.toContain(keys.NEW_KEY.trim())
  const onlyNew = { NEW_KEY: keys.NEW_KEY }
  const { attempts } = await new History(history.path, { env: onlyNew }).readRun(live.runId)
  expect(attempts[0].warnings).toEqual(['plaintext in a journal', 'plaintext in an inbox'])
  expect((await command(history, 'db encryption inventory', onlyNew)).data).toEqual({
    enabled: true,
    keyId: 'new',
    keyReference: 'NEW_KEY',
    protectedValues: 5,
    encryptedValues: 5,
    plaintextValues: 0,
    invalidEnvelopes: 0,
  })
})

test('a missing, wrong or misplaced key is refused and changes nothing', async () => {
  const history = newHistory(keys)
  const { runId } = await storeRun(history, { events: [warning('one'), warning('two')] })
  expect(await refusal(history, rotate)).toMatch(/^5 .*is not encrypted/)
  expect(await refusal(history, enable, { OLD_KEY: 'hunter2' })).toMatch(
    /^5 .*OLD_KEY does not hold 32 bytes in base64$/,
  )
  expect(await refusal(history, enable.replace('OLD_KEY', keys.OLD_KEY))).toMatch(/^2 .*not the key$/)
  await command(history, enable)
  const bytes = readFileSync(history.path)
  expect(await refusal(history, enable)).toMatch(/^5 .*already encrypted/)
  expect(await refusal(history, 'db stats', {})).toMatch(/^5 .*OLD_KEY is not set/)
  const wrong = new History(history.path, { env: { OLD_KEY: keys.NEW_KEY } })
  await expect(wrong.createRun('run-1')).rejects.toMatchObject(storageError('holds another key'))
  expect(readFileSync(history.path).equals(bytes)).toBe(true)

  sqlite3(
    history.path,
    'update events set "values" = (select "values" from events where seq = 3) where seq = 4',
  )
  await expect(history.readEvents(runId)).rejects.toMatchObject(storageError('event 4 of run'))
  expect(await command(history, 'db encryption inventory')).toMatchObject({
    exitCode: 5,
    data: { invalidEnvelopes: 1 },
  })
  expect(await refusal(history, rotate)).toMatch(/^5 row 4 of events/)
})

test('a database that is deleted during a run comes back encrypted', async () => {
  const history = newHistory(keys)
  await command(history, enable)
  const { runId, journal, ledger } = await startRun(history)
  ledger.record(warning('plaintext'))
  rmSync(dirname(history.path), { recursive: true })
  await journal.close()
  expect(everythingOnDisk(history)).not.toContain('plaintext')
  expect(await history.readEvents(runId)).toEqual(ledger.events)
})

test('gc erases ended runs and expired memory, and keeps what a kept run needs', async () => {
  const history = newHistory()
  await storeRun(history, { runId: 'old', events: [warning('erase me '.repeat(2000))] })
  await storeRun(history, { runId: 'grandparent' })
  await storeRun(history, { runId: 'source', parentRunId: 'grandparent' })
  await storeRun(history, { runId: 'earlier-retry', sourceRunId: 'source' })
  await storeRun(history, { runId: 'fork', parentRunId: 'source' })
  await storeRun(history, { runId: 'paused', verdict: 'paused' })
  await storeRun(history, { runId: 'continued' })
  const live = [
    await startRun(history, { runId: 'live', sourceRunId: 'source' }),
    await history.continueRun('continued'),
  ]
  await remember(history, 'expired', 'erase me', new Date(Date.now() - 1000).toISOString())
  await remember(history, 'fresh', 'x', new Date(Date.now() + 3_600_000).toISOString())
  await remember(history, 'lasting', 'x')

  expect((await command(history, 'gc')).data.removed).toBe(0)
  expect((await command(history, 'gc --older-than-days 0')).data.removed).toBe(3)
  for (const { journal } of live) await journal.close()
  expect(sqlite3(history.path, 'select distinct run_id from events order by 1').split('\n')).toEqual([
    'continued',
    'earlier-retry',
    'grandparent',
    'live',
    'paused',
    'source',
  ])
  expect(sqlite3(history.path, 'select key from memory')).toBe('fresh\nlasting')
  expect(everythingOnDisk(history)).not.toContain('erase me')
})

test('artifacts are listed, inspected, exported and verified', async () => {
  const history = newHistory()
  const { digest, event } = await keeping(history, 'bin/tool', '#!/bin/sh\n', { executable: true })
  const withheld = { path: '.npmrc', digest: `sha256:${'1'.repeat(64)}`, sizeBytes: 9, withheld: true }
  const { runId } = await storeRun(history, { events: [event] })
  await storeRun(history, { events: [{ ...event, facts: { state: 'succeeded', files: [withheld] } }] })
  const listed = {
    references: [{ runId, taskId: 'build', logicalPath: 'bin/tool', logicalName: 'tool', digest }],
    blobs: [{ digest, sizeBytes: 10 }],
  }
  expect((await command(history, `artifacts list --run ${runId} --task build`)).data).toMatchObject(listed)
  expect((await command(history, 'artifacts list')).data.references).toHaveLength(2)
  expect((await command(history, `artifacts inspect ${digest.slice(7)}`)).data.blob).toMatchObject(
    listed.blobs[0],
  )

  const { destination } = (await command(history, `artifacts export ${digest} out/tool`)).data
  expect([readFileSync(destination, 'utf8'), statSync(destination).mode & 0o100]).toEqual([
    '#!/bin/sh\n',
    0o100,
  ])
  expect(await refusal(history, `artifacts export ${digest} out/tool`)).toMatch(/^2 .*--overwrite/)
  expect(await refusal(history, `artifacts export ${withheld.digest} x`)).toMatch(/^5 .*held a secret/)
  expect(await command(history, 'artifacts verify --all')).toMatchObject({
    exitCode: 0,
    data: { valid: true },
  })

  writeFileSync(history.files.pathOf(digest), 'damaged')
  expect(await refusal(history, `artifacts export ${digest} out/tool --overwrite`)).toMatch(/^5 .*is damaged/)
  expect(readFileSync(destination, 'utf8')).toBe('#!/bin/sh\n')
  rmSync(history.files.pathOf(digest))
  expect(await command(history, 'artifacts verify --all')).toMatchObject({
    exitCode: 5,
    data: { valid: false },
  })
})

test('artifacts gc spares what any database in the folder refers to, and what a live run may be about to', async () => {
  const history = newHistory()
  const neighbour = new History(join(dirname(history.path), 'other.db'), { env: {} })
  const [own, theirs, unused] = await Promise.all(
    ['own', 'theirs', 'unused'].map((name) => keeping(history, name, name)),
  )
  await storeRun(history, { events: [own.event] })
  await storeRun(neighbour, { events: [theirs.event] })
  const removed = async (flags) => (await command(history, `artifacts gc ${flags}`)).data.report.removed
  const { journal } = await startRun(history)
  expect(await removed('--older-than-days 0')).toEqual([])
  await journal.close()
  expect(await removed('--older-than-days 1')).toEqual([])
  expect(await removed('--older-than-days 0 --dry-run')).toEqual([unused.digest])
  expect(await removed('--older-than-days 0')).toEqual([unused.digest])
  expect([own, theirs, unused].map(({ digest }) => existsSync(history.files.pathOf(digest)))).toEqual([
    true,
    true,
    false,
  ])
})
