import { afterEach, expect, test } from '@jest/globals'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { History } from '../../src/store/history.js'
import { folderWith, repositoryRoot } from '../support/bundle.js'
import {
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

const children = []
afterEach(() => children.splice(0).forEach((child) => child.kill('SIGKILL')))

/** Resolves once the scenario has printed its line. */
async function writer(history, args, wrapper = []) {
  const script = join(repositoryRoot, '__tests__/store/writer.ts')
  const [command, ...rest] = [...wrapper, process.execPath, '--import', 'tsx', script, history.path, ...args]
  // A limit on file sizes must not cut the compiler's cache short.
  const env = { PATH: process.env.PATH, TSX_DISABLE_CACHE: wrapper.length > 0 ? '1' : '' }
  const child = spawn(command, rest, { cwd: repositoryRoot, env, stdio: ['ignore', 'pipe', 'inherit'] })
  children.push(child)
  const exited = once(child, 'close')
  const { value } = await createInterface(child.stdout)[Symbol.asyncIterator]().next()
  if (value === undefined) throw new Error(`the writer ended without a word: ${await exited}`)
  const kill = () => child.kill('SIGKILL') && exited
  return { ...JSON.parse(value), child, exited, kill }
}

const warningsOf = async (history, runId) => (await history.readRun(runId)).attempts[0].warnings

test('a busy or stopped writer is live, and is only read; a killed one is dead at once', async () => {
  const history = new History(join(folderWith(), 'deep'.repeat(40), 'runtime.db'), { env: {} })
  const { runId, child, kill } = await writer(history, ['hang'])
  child.kill('SIGSTOP')
  // More probes than its socket's backlog holds.
  for (let i = 0; i < 600; i++) expect(await history.isLive(runId)).toBe(true)
  expect(await warningsOf(history, runId)).toEqual(['synced'])
  await expect(history.continueRun(runId)).rejects.toMatchObject(
    storageError(`in use by process ${child.pid}`),
  )
  expect(existsSync(history.path)).toBe(false)

  await kill()
  expect(await history.isLive(runId)).toBe(false)
  expect(await warningsOf(history, runId)).toEqual(['synced'])
  expect(sqlite3(history.path, 'select count(*) from events')).toBe('3')
  expect(liveEntries(history)).toEqual([])
})

test('a dead writer stays dead when its pid belongs to another process, or to another container', async () => {
  const history = newHistory()
  const { runId, kill } = await writer(history, ['hang'])
  const lock = `${history.path}.live/${runId}.writer`
  const [name] = readdirSync(lock)
  const [, boot, , random] = name.split('-')
  renameSync(join(lock, name), join(lock, ['0therb0x', boot, process.pid, random].join('-')))
  expect(await history.isLive(runId)).toBe(true)
  await kill()
  expect(await history.isLive(runId)).toBe(false)
})

test('a holder without a socket is judged by machine, boot and pid', async () => {
  const history = newHistory()
  const { runId, child, kill } = await writer(history, ['hang'])
  const lock = `${history.path}.live/${runId}.writer`
  const [host, boot] = readdirSync(lock)[0].split('-')
  await kill()
  const isLiveAs = (...name) => {
    rmSync(lock, { recursive: true })
    mkdirSync(lock)
    writeFileSync(join(lock, [...name, 'abcdef'].join('-')), '')
    return history.isLive(runId)
  }
  expect(await isLiveAs(host, boot, process.pid)).toBe(true)
  expect(await isLiveAs(host, boot, child.pid)).toBe(false)
  expect(await isLiveAs(host, 'earlier', process.pid)).toBe(false)
  expect(await isLiveAs('elsewhere', 'other', child.pid)).toBe(true)
  await expect(history.continueRun(runId)).rejects.toMatchObject(
    storageError('another machine', /delete .*\.writer/),
  )
})

test('the database lock waits for a live holder and passes on when it is killed', async () => {
  const history = newHistory()
  const { kill } = await writer(history, ['holdLock'])
  const storing = Promise.all([storeRun(history), storeRun(history), storeRun(history)])
  expect(await Promise.race([storing, sleep(500, 'waiting')])).toBe('waiting')
  expect(await history.listRuns()).toEqual([])
  await kill()
  await storing
  expect(await history.listRuns()).toHaveLength(3)
  expect(liveEntries(history)).toEqual([])
})

test('a killed writer loses no message and repeats none', async () => {
  const history = newHistory()
  const { runId, kill } = await writer(history, ['hang', 'take'])
  await history.send(runId, warning('never taken'), new Masker())
  await kill()
  await history.send(runId, warning('after its death'), new Masker())
  expect(await warningsOf(history, runId)).toEqual(['synced', 'taken', 'never taken', 'after its death'])
})

test('eight processes lose no run, and no message to a run that keeps closing and continuing', async () => {
  const history = newHistory()
  const { runId, journal } = await startRun(history)
  await journal.close()
  let done = false
  const writers = Promise.all(Array.from({ length: 8 }, () => writer(history, ['many', runId]))).finally(
    () => (done = true),
  )
  while (!done) {
    const continued = await history.continueRun(runId)
    await sleep(50)
    await continued.journal.close()
  }
  const runIds = (await writers).flatMap((each) => each.runIds).sort()
  expect(runIds).toHaveLength(80)
  expect((await warningsOf(history, runId)).sort()).toEqual(runIds)
  expect(sqlite3(history.path, "select run_id from runs where state = 'succeeded' order by 1")).toBe(
    runIds.join('\n'),
  )
  expect(sqlite3(history.path, 'pragma integrity_check')).toBe('ok')
})

test('a short write on a full disk is a storage error from then on, and all that was synced survives', async () => {
  const history = newHistory()
  const before = await storeRun(history)
  const result = await writer(history, ['fill'], ['prlimit', '--fsize=100000'])
  await result.exited
  const { runId, synced } = result
  expect(synced).toBe(9)
  for (const fault of [result.write, ...result.later]) {
    expect(fault).toMatchObject(storageError(`cannot write ${journalPath(history, runId)}: EFBIG`))
  }
  expect(result.close).toMatchObject(storageError(`cannot write ${history.path}: EFBIG`, /The run stays in/))
  expect(result.readable).toBe(synced)
  expect(liveEntries(history)).toEqual([`${runId}.journal`])
  expect(sqlite3(history.path, 'pragma integrity_check; select run_id from runs')).toBe(`ok\n${before.runId}`)
  expect(await warningsOf(history, runId)).toHaveLength(synced)
  expect(liveEntries(history)).toEqual([])
})
