import { changeKey, encryptionInventory, type KeyOperation } from '../../../store/encryption.js'
import { SCHEMA_VERSION } from '../../../store/migrations.js'
import { countRows } from '../../../store/statistics.js'
import { columns } from '../../../report/columns.js'
import { plural } from '../../../text/plural.js'
import type { Handler, Result } from '../command.js'
import { historyFor } from '../history.js'
import type { Invocation } from '../invocation.js'

export const stats: Handler = async (invocation) =>
  listing('DatabaseStats', {
    schemaVersion: SCHEMA_VERSION,
    ...(await countRows(historyFor(invocation).store)),
  })

export const migrate: Handler = async (invocation) => {
  const { store } = historyFor(invocation)
  const migrated = await store.transact(({ database }) => database.foundVersion < SCHEMA_VERSION)
  return {
    kind: 'DatabaseMigration',
    data: { schemaVersion: SCHEMA_VERSION, migrated },
    text: `${store.path} is ${migrated ? 'now' : 'already'} at schema version ${SCHEMA_VERSION}.`,
  }
}

export const inventory: Handler = async (invocation) => {
  const data = await encryptionInventory(historyFor(invocation).store)
  const isDamaged = data.invalidEnvelopes > 0 || (data.enabled && data.plaintextValues > 0)
  return { ...listing('EncryptionInventory', data), exit: isDamaged ? 'storage' : undefined }
}

export const enable: Handler = (invocation) => useKey(invocation, 'enable')
export const rotate: Handler = (invocation) => useKey(invocation, 'rotate')

async function useKey(invocation: Invocation, operation: KeyOperation): Promise<Result> {
  const [keyId, keyEnv] = [invocation.required('key-id'), invocation.required('key-env')]
  if (!/^[\w.-]{1,128}$/.test(keyId))
    invocation.refuse('--key-id takes 1 to 128 letters, digits, ".", "_" or "-"')
  // The value is not quoted, since the likeliest mistake is to pass the key itself.
  if (!/^[A-Z_][A-Z\d_]*$/.test(keyEnv)) {
    invocation.refuse('--key-env takes the name of a variable in capitals, such as HISTORY_KEY, not the key')
  }
  const dryRun = invocation.has('dry-run')
  const { store } = historyFor(invocation)
  const count = await changeKey(store, { operation, keyId, keyEnv, dryRun }, invocation.env)
  return {
    kind: 'EncryptionMigration',
    data: {
      operation,
      dryRun,
      keyId,
      keyReference: keyEnv,
      valuesScanned: count,
      valuesRewritten: dryRun ? 0 : count,
    },
    text: dryRun
      ? `Would encrypt ${plural(count, 'value')} with the key "${keyId}".`
      : `Encrypted ${plural(count, 'value')} with the key "${keyId}". Every command on this database now needs ${keyEnv}.`,
  }
}

function listing(kind: string, data: Record<string, string | number | boolean | null>): Result {
  return {
    kind,
    data,
    text: columns(Object.entries(data).map(([name, value]) => [name, String(value ?? '-')])),
  }
}
