import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { closeSync, mkdirSync, openSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { messageOf } from '../../kernel/errors.js'
import { isJsonObject, type JsonObject } from '../../kernel/json.js'
import { configError } from '../../kernel/operation-error.js'
import { wholeSecondTimestamp } from '../../matching/generators.js'
import { statOf } from '../../store/process-stat.js'
import type { CommandContext } from '../context.js'
import type { StartArguments } from './arguments.js'
import { linesOf, type MockRecord, recordsIn, stateFolder, writeRecord } from './records.js'

const START_SECONDS = 30
/** Tells the same command line, run again in the background, that it is the mock itself. */
const LOG_VARIABLE = 'AGENTCTL_MOCK_LOG'

export async function startMock(args: StartArguments, context: CommandContext) {
  const ownLog = context.env[LOG_VARIABLE]
  if (ownLog !== undefined && process.send) return serveInBackground(args, ownLog, context)
  const folder = stateFolder(args, context)
  const logPath = join(folder, `mock-${randomBytes(4).toString('hex')}.log`)
  const log = openLog(logPath)
  const child = spawn(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
    env: { ...context.env, [LOG_VARIABLE]: logPath },
    stdio: ['ignore', log, log, 'ipc'],
    detached: true,
  })
  closeSync(log)
  const signal = AbortSignal.any([context.signal, AbortSignal.timeout(START_SECONDS * 1000)])
  const record = await Promise.race([
    once(child, 'message', { signal }).then(([message]) => message as MockRecord),
    once(child, 'close').then(() => undefined),
  ]).catch(() => {
    child.kill('SIGKILL')
    context.signal.throwIfAborted()
    const detail = { pid: child.pid ?? null, log_path: logPath }
    throw configError(`the mock has not started after ${START_SECONDS} s`, { detail })
  })
  if (!record) throw failureIn(logPath)
  const { pid, listen, stubs, startedAtMs } = record
  return {
    pid,
    listen,
    log_path: logPath,
    stubs,
    reactors: [],
    started_at: wholeSecondTimestamp(startedAtMs),
  }
}

function openLog(path: string): number {
  try {
    mkdirSync(dirname(path), { recursive: true })
    return openSync(path, 'ax', 0o600)
  } catch (error) {
    throw configError(`the mock's log cannot be written: ${messageOf(error)}`, { detail: { path } })
  }
}

function failureIn(logPath: string) {
  const { error } = linesOf(logPath).at(-1) ?? {}
  if (!isJsonObject(error)) return configError(`the mock ended as it started: see ${logPath}`)
  rmSync(logPath)
  const { message, detail } = error as { message: string; detail: JsonObject }
  return configError(message, { detail })
}

async function serveInBackground(args: StartArguments, logPath: string, context: CommandContext) {
  const [{ runMock }, { openControl }] = await Promise.all([import('./run.js'), import('./control.js')])
  const folder = dirname(logPath)
  const listen = args.httpListen ?? (await context.config()).mocks?.http?.listen ?? ''
  if (/:0+$/.test(listen))
    throw configError('"mock start" needs a fixed port, and 0 is none', { detail: { listen } })
  const running = (await recordsIn(folder)).find((record) => record.isLive && record.listen === listen)
  if (running) {
    const { pid } = running
    throw configError(`a mock is already running on ${listen}, as process ${pid}`, {
      detail: { pid, listen },
    })
  }
  return runMock(args, context, async (server, started) => {
    const { pid } = process
    const control = await openControl(server, context.secrets)
    const own = { pid, startTicks: statOf(pid)?.startTicks, startedAtMs: Date.now() }
    // Whoever started it may be gone by now, and `mock stop` still finds the record.
    process.send?.(writeRecord(folder, { ...own, ...started, logPath, control }), () => undefined)
  })
}
