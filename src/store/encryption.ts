import type { Environment } from '../kernel/capability.js'
import { AgentctlError } from '../kernel/errors.js'
import type { Database } from './database.js'
import type { Tables } from './run-table.js'
import type { Store } from './store.js'
import { embeddingPlace, eventPlace, isCiphertext, type KeyReference, memoryPlace, Vault } from './vault.js'

export type KeyOperation = 'enable' | 'rotate'

export interface KeyChange extends KeyReference {
  operation: KeyOperation
  dryRun: boolean
}

/** Every column that encryption covers, with what ties a value to its row. */
const protectedColumns = [
  { table: 'events', column: '"values"', names: 'hash AS first', placeOf: eventPlace },
  { table: 'memory', column: 'entry', names: 'namespace AS first, key AS second', placeOf: memoryPlace },
  {
    table: 'memory',
    column: 'embedding',
    names: 'namespace AS first, key AS second',
    placeOf: embeddingPlace,
  },
]

function protectedValues(database: Database) {
  return protectedColumns.map(({ table, column, names, placeOf }) => ({
    table,
    column,
    values: database
      .rows<{ row: number; stored: string; first: string; second: string }>(
        `SELECT rowid AS row, ${column} AS stored, ${names} FROM ${table} WHERE ${column} IS NOT NULL`,
      )
      .map(({ row, stored, first, second }) => ({ row, stored, place: placeOf(first, second) })),
  }))
}

export function encryptionInventory(store: Store) {
  return store.viewRuns(({ database, vault }) => {
    const values = protectedValues(database).flatMap((column) => column.values)
    const encrypted = values.filter(({ stored }) => isCiphertext(stored))
    const invalid = encrypted.filter(({ stored, place }) => vault.tryOpen(stored, place) === undefined)
    return {
      enabled: vault.reference !== undefined,
      keyId: vault.reference?.keyId ?? null,
      keyReference: vault.reference?.keyEnv ?? null,
      protectedValues: values.length,
      encryptedValues: encrypted.length - invalid.length,
      plaintextValues: values.length - encrypted.length,
      invalidEnvelopes: invalid.length,
    }
  })
}

/** Encrypts every value with the new key, all or nothing. Returns how many there are. */
export async function changeKey(store: Store, change: KeyChange, env: Environment): Promise<number> {
  const next = Vault.withKey(change, env)
  const work = (tables: Tables) => {
    assertApplies(change, tables)
    return reseal(tables, next)
  }
  if (change.dryRun) return store.viewRuns(work)
  return store.locked((access) => {
    const [live] = access.journalledRuns()
    if (live !== undefined) {
      throw new AgentctlError(
        'storage',
        `cannot ${change.operation} encryption while the run ${live} is live`,
        {
          hint: `Wait for it to end, or stop it with "agentctl cancel ${live}".`,
        },
      )
    }
    return access.change(work, { compact: true })
  })
}

function assertApplies({ operation, keyId }: KeyChange, { database, vault }: Tables): void {
  const current = vault.reference?.keyId
  const refusal = (state: string, hint: string) =>
    new AgentctlError('storage', `${database.name} ${state}`, { hint })
  if (operation === 'rotate' && current === undefined) {
    throw refusal('is not encrypted', 'Start with "agentctl db encryption enable".')
  }
  if (operation === 'enable' && current !== undefined) {
    throw refusal(
      `is already encrypted, with "${current}"`,
      'Change the key with "agentctl db encryption rotate".',
    )
  }
  if (keyId === current)
    throw refusal(`already has the key "${current}"`, 'Give the new key another --key-id.')
}

function reseal({ database, vault }: Tables, next: Vault): number {
  let count = 0
  for (const { table, column, values } of protectedValues(database)) {
    database.runEach(
      `UPDATE ${table} SET ${column} = ? WHERE rowid = ?`,
      values.map(({ row, stored, place }) => {
        const text = vault.open(stored, place, `row ${row} of ${table} in ${database.name}`)
        return [next.encrypt(text, place), row]
      }),
    )
    count += values.length
  }
  next.register(database)
  return count
}
