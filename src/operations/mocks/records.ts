// What `mock start` leaves in the state folder. A record stays until `mock stop` has given its verdict.
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { type JsonObject, jsonOrText, isJsonObject } from '../../kernel/json.js'
import { configError } from '../../kernel/operation-error.js'
import { unlessMissing } from '../../store/disk.js'
import { isRunning } from '../../store/process-stat.js'
import type { OperationContext } from '../context.js'
import type { StopArguments } from './arguments.js'

export interface MockRecord {
  file: string
  pid: number
  /** With the pid, it tells the mock from a later process. Only Linux has it. */
  startTicks?: string
  listen: string
  stubs: number
  startedAtMs: number
  logPath: string
  /** The loopback port on which it answers `mock assert`, and the path that it asks for. */
  control: { port: number; path: string }
}

export function stateFolder({ stateDir = '.agctl' }, { workingDirectory }: OperationContext): string {
  return resolve(workingDirectory, stateDir)
}

/** It replaces the record of an earlier mock on that address. */
export function writeRecord(folder: string, record: Omit<MockRecord, 'file'>): MockRecord {
  const file = join(folder, `mock-${record.listen.replace(/[^\w.]/g, '-')}.json`)
  writeFileSync(`${file}.new`, JSON.stringify(record), { mode: 0o600 })
  renameSync(`${file}.new`, file)
  return { ...record, file }
}

export async function recordsIn(folder: string): Promise<(MockRecord & { isLive: boolean })[]> {
  const names = (unlessMissing(() => readdirSync(folder)) ?? []).filter((name) =>
    /^mock-.*\.json$/.test(name),
  )
  return Promise.all(
    names.sort().map(async (name) => {
      const file = join(folder, name)
      const fields = jsonOrText(readFileSync(file, 'utf8'))
      if (!isJsonObject(fields) || !isJsonObject(fields.control) || typeof fields.logPath !== 'string')
        throw configError(`${file} is not the record of a mock: delete it`, { detail: { path: file } })
      const record = { ...fields, file } as unknown as MockRecord
      return { ...record, isLive: await isLive(record) }
    }),
  )
}

export async function isLive(record: MockRecord): Promise<boolean> {
  if (record.startTicks !== undefined) return isRunning(record)
  return (await import('./control-client.js')).answers(record.control)
}

/** The one that is named, or else the only one. One that has ended counts only while none is running. */
export async function selectRecord({ listen, pid, ...args }: StopArguments, context: OperationContext) {
  const all = await recordsIn(stateFolder(args, context))
  if (listen !== undefined || pid !== undefined) {
    const found = all.find((record) => record.listen === listen || record.pid === pid)
    if (found) return found
    const detail: JsonObject = listen === undefined ? { pid: pid ?? null } : { listen }
    throw configError(
      `no mock was started ${listen === undefined ? `as process ${String(pid)}` : `on ${listen}`}`,
      { detail },
    )
  }
  const candidates = all.some((record) => record.isLive) ? all.filter((record) => record.isLive) : all
  if (candidates.length <= 1) return candidates[0]
  const addresses = candidates.map((record) => record.listen)
  throw configError(`there are several mocks: choose one of ${addresses.join(', ')} with --listen`, {
    detail: { candidates: addresses },
  })
}

/** The lines of a mock's log that are JSON objects. */
export function linesOf(logPath: string): JsonObject[] {
  return (unlessMissing(() => readFileSync(logPath, 'utf8')) ?? '')
    .split('\n')
    .map(jsonOrText)
    .filter(isJsonObject)
}
