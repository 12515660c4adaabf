import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { parseJournal } from '../../src/store/journal-format.js'
import { Vault } from '../../src/store/vault.js'
import { cancel, journalPath, newHistory, startRun, storageError, storeRun, warning } from './runs.js'
import { Masker } from '../../src/secrets/masker.js'

/** A finished run, and its journal as it was just before. */
async function sample(history = newHistory()) {
  const { runId, journal, ledger } = await startRun(history, { runId: 'run-1' })
  await history.send(runId, warning('sent'), new Masker())
  for (const message of journal.takeInbox()) ledger.record(message)
  await journal.sync()
  ledger.record(warning('naïve 🚀\n"quoted"'))
  await journal.sync()
  const file = readFileSync(journalPath(history, runId))
  const bytes = file.subarray(0, file.indexOf(0))
  await journal.close()
  return { history, file, bytes, events: ledger.events }
}

async function abandoned(bytes, runId = 'run-1') {
  const history = newHistory()
  await storeRun(history, { runId: 'run-0' })
  writeFileSync(journalPath(history, runId), bytes)
  return history
}

const parse = (bytes) => parseJournal(bytes, 'run-1', Vault.plain, 'the.journal')

test('a journal that is cut at any byte after its header gives exactly its whole lines', async () => {
  const { bytes, events } = await sample()
  for (let length = bytes.indexOf('\n') + 1; length <= bytes.length; length++) {
    const cut = bytes.subarray(0, length)
    const whole = cut.toString().match(/^{.*\n/gm)?.length ?? 0
    expect(parse(cut).events).toEqual(events.slice(0, whole))
    expect(parse(Buffer.concat([cut, Buffer.alloc(600)])).events).toEqual(events.slice(0, whole))
  }
})

test('zeros end a journal where it was not yet synced, and are damage where it was', async () => {
  const history = newHistory()
  const { runId, journal, ledger } = await startRun(history, { runId: 'run-1' })
  const read = () => readFileSync(journalPath(history, runId))
  for (const message of ['first', 'second']) {
    ledger.record(warning(message))
    await journal.sync()
  }
  const [synced, { length }] = [[...ledger.events], read()]
  for (const message of ['lost', 'after the gap']) ledger.record(warning(message))
  journal.flush()
  const file = read()
  await journal.close()
  const zeroed = (word) => Buffer.from(file).fill(0, file.indexOf(word), file.indexOf(word) + 4)

  expect(file).toHaveLength(length)
  expect(parse(file).events).toEqual(ledger.events)
  expect(await (await abandoned(zeroed('lost'))).readEvents(runId)).toEqual(synced)
  await expect((await abandoned(zeroed('second'))).listRuns()).rejects.toMatchObject(
    storageError('is not an event'),
  )
})

test('a journal that outgrows its zeros again and again is whole after each sync', async () => {
  const history = newHistory()
  const { runId, journal, ledger } = await startRun(history, { runId: 'run-1' })
  for (const size of [1, 1, 50_000, 50_000, 200_000, 1, 100_000, 1]) {
    ledger.record(warning('é '.repeat(size)))
    await journal.sync()
    expect(await history.readEvents(runId)).toEqual(ledger.events)
  }
  await journal.close()
})

test('damage before the last line break is an error that names the file', async () => {
  const { bytes } = await sample()
  const damage = fc.record({
    at: fc.nat(bytes.length - 2),
    removed: fc.oneof(fc.nat(2), fc.nat(600)),
    inserted: fc.oneof(
      fc.uint8Array({ maxLength: 3 }),
      fc.constantFrom('\n', 'null\n', '{}\n', '"', '1').map(Buffer.from),
    ),
  })
  const whole = parse(bytes)
  let refused = 0
  const property = fc.property(damage, ({ at, removed, inserted }) => {
    const end = Math.min(at + removed, bytes.length - 1)
    let parsed
    try {
      parsed = parse(Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(end)]))
    } catch (error) {
      refused++
      return expect(error).toMatchObject(storageError('the.journal', /left as it is/))
    }
    // Only a change that means nothing passes, or the loss of whole lines at the end.
    expect(parsed.events).toEqual(
      end < bytes.length - 1 ? whole.events : whole.events.slice(0, parsed.events.length),
    )
  })
  fc.assert(property, { seed: 20270101, numRuns: 3000 })
  expect(refused).toBeGreaterThan(2500)
})

test('the next command folds a journal in without its torn line', async () => {
  const { file, bytes, events } = await sample()
  const history = await abandoned(file.fill(0, bytes.lastIndexOf('}') - 5))
  expect(await history.readEvents('run-1')).toEqual(events.slice(0, -1))
  expect(existsSync(journalPath(history, 'run-1'))).toBe(false)
})

test('folding a journal that the database already holds changes nothing', async () => {
  const { history, bytes } = await sample()
  await history.send('run-1', cancel, new Masker())
  const events = await history.readEvents('run-1')
  writeFileSync(journalPath(history, 'run-1'), bytes)
  expect(await history.readEvents('run-1')).toEqual(events)
  expect(existsSync(journalPath(history, 'run-1'))).toBe(false)
})

test('a damaged, foreign or diverging journal stops every command and stays', async () => {
  const { bytes } = await sample()
  const diverging = (await sample()).history
  writeFileSync(journalPath(diverging, 'run-1'), bytes)
  const cases = [
    [await abandoned(bytes.toString().replace('sent', 'lent')), 'run-1', 'event 3 does not match its hash'],
    [await abandoned(bytes.toString().replace('{"seq":2', '\0')), 'run-1', 'line 3 is not an event'],
    [await abandoned(bytes, 'run-2'), 'run-2', 'not a journal of run-2'],
    [await abandoned('dear diary', 'notes'), 'notes', 'not a journal of notes'],
    [diverging, 'run-1', 'does not continue'],
  ]
  for (const [history, runId, message] of cases) {
    const files = () =>
      [journalPath(history, runId), history.path].map((path) => readFileSync(path, 'latin1'))
    const before = files()
    await expect(history.listRuns()).rejects.toMatchObject(storageError(message))
    await expect(history.createRun('run-9')).rejects.toMatchObject(storageError(journalPath(history, runId)))
    expect(files()).toEqual(before)
  }
})
