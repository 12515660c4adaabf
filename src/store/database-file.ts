import { fstatSync, readFileSync, readSync } from 'node:fs'
import type { SqlJsStatic } from 'sql.js'
import { Database } from './database.js'
import { onDisk, replaceFile, unlessMissing, withFile } from './disk.js'

const HEADER_BYTES = 100

/** Reading and checking grow with the history, so the last database is kept for as long as its file is unchanged. */
let kept: { database: Database; version: string } | undefined

/** The result is valid until the next call. A missing file is an empty database. */
export function loadDatabase(sqlite: SqlJsStatic, path: string): Database {
  const open = (version: string, read?: () => Uint8Array) => {
    if (kept?.version === version) return kept.database
    forgetDatabase()
    kept = { database: new Database(sqlite, path, read?.()), version }
    return kept.database
  }
  const openFile = (descriptor: number) => open(versionOf(path, descriptor), () => readFileSync(descriptor))
  return onDisk(`read ${path}`, () => unlessMissing(() => withFile(path, 'r', openFile)) ?? open(path))
}

export function saveDatabase(database: Database, path: string, stagingPath: string): void {
  replaceFile(path, database.export(), { stagingPath })
}

/** Must follow every change, whether or not it was saved. */
export function forgetDatabase(): void {
  kept?.database.close()
  kept = undefined
}

/** SQLite's header counts changes, which covers file systems with coarse times. */
function versionOf(path: string, descriptor: number): string {
  const { ino, size, ctimeNs } = fstatSync(descriptor, { bigint: true })
  const header = Buffer.alloc(HEADER_BYTES)
  readSync(descriptor, header, 0, HEADER_BYTES, 0)
  return [path, ino, size, ctimeNs, header.toString('hex')].join('\0')
}
