import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { withoutValues } from '../../src/kernel/chain.js'
import { fileDigestOf } from '../../src/kernel/digest.js'
import { Ledger } from '../../src/kernel/ledger.js'
import { decrypt, encrypt } from '../../src/store/cipher.js'
import { packSnapshot, unpackSnapshot } from '../../src/store/snapshot.js'
import { begin, newHistory, storageError, storeRun, warning } from './runs.js'
import { Masker } from '../../src/secrets/masker.js'

const ledger = begin(new Ledger(new Masker()), 'run-1')
ledger.record(warning('a private value'))
const { events } = ledger
const contents = [new TextEncoder().encode('file content'), new Uint8Array(0), new Uint8Array(9000).fill(7)]
const files = new Map(contents.map((content) => [fileDigestOf(content), content]))
const plain = (snapshot) => [
  snapshot.events,
  [...snapshot.files].map(([digest, content]) => [digest, [...content]]),
]

test('a snapshot gives back its events and files', async () => {
  expect(plain(await unpackSnapshot(await packSnapshot({ events, files })))).toEqual(plain({ events, files }))
})

test('withheld values are nowhere in its bytes', async () => {
  const bytes = await packSnapshot({ events: events.map(withoutValues), files: new Map() })
  expect(Buffer.from(bytes).includes('private')).toBe(false)
  expect((await unpackSnapshot(bytes)).events).toEqual(events.map(withoutValues))
})

test('foreign and edited bytes are refused', async () => {
  const packed = Buffer.from(await packSnapshot({ events, files }))
  const edited = (from, to) => Buffer.from(packed.toString('latin1').replace(from, to), 'latin1')
  const history = newHistory()
  await Promise.all([storeRun(history), storeRun(history)])
  const cases = [
    [Buffer.alloc(0), 'exactly one run'],
    [Buffer.from('<html>Bad gateway</html>'), 'is damaged'],
    [packed.subarray(0, -100), 'is damaged'],
    [readFileSync(history.path), 'exactly one run'],
    [edited('a private', 'a PRIVATE'), 'event 3 does not match its hash'],
    [edited('file content', 'FILE content'), 'does not match its digest'],
  ]
  for (const [bytes, message] of cases)
    await expect(unpackSnapshot(bytes)).rejects.toMatchObject(storageError(message))
})

test('a changed byte gives a storage error or the same events', async () => {
  const packed = await packSnapshot({ events, files: new Map() })
  const used = [...packed.keys()].filter((index) => packed[index] !== 0)
  const property = fc.asyncProperty(fc.nat(used.length - 1), fc.nat(255), (index, byte) =>
    unpackSnapshot(packed.with(used[index], byte)).then(
      (snapshot) => expect(snapshot.events).toEqual(events),
      (error) => expect(error).toMatchObject(storageError('the checkpoint')),
    ),
  )
  await fc.assert(property, { seed: 20270101, numRuns: 400 })
})

test('the cipher opens only what it sealed, with the same key and associated data', () => {
  const key = randomBytes(32)
  const sealed = encrypt(key, Buffer.from('text'), 'here')
  expect(decrypt(key, sealed, 'here').toString()).toBe('text')
  expect(encrypt(key, Buffer.from('text'), 'here')).not.toEqual(sealed)
  expect(() => decrypt(randomBytes(32), sealed, 'here')).toThrow('the key is wrong')
  expect(() => decrypt(key, sealed, 'there')).toThrow('the key is wrong')
  for (let length = 0; length < sealed.length; length++) {
    expect(() => decrypt(key, sealed.subarray(0, length), 'here')).toThrow('damaged')
  }
})
