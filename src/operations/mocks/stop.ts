import { rmSync } from 'node:fs'
import type { JsonObject } from '../../kernel/json.js'
import { OperationError } from '../../kernel/operation-error.js'
import { poll } from '../../kernel/poll.js'
import { sendSignal } from '../../store/process-stat.js'
import type { CommandContext } from '../context.js'
import type { StatusArguments, StopArguments } from './arguments.js'
import { describeFailure, isFailure, isMockEvent, type MockEvent, Tally } from './events.js'
import { isLive, linesOf, type MockRecord, recordsIn, selectRecord, stateFolder } from './records.js'

const DEFAULT_SECONDS = 10

export async function mockStatus(args: StatusArguments, context: CommandContext): Promise<JsonObject> {
  const record = await selectRecord(args, context)
  if (!record) return { running: false }
  const { events, failures } = seenBy(record)
  const tally = new Tally()
  for (const event of events) tally.add(event)
  return {
    running: record.isLive,
    pid: record.pid,
    listen: record.listen,
    ...(record.isLive && { uptime_ms: Date.now() - record.startedAtMs }),
    summary_so_far: tally.counters,
    failures_so_far: failures,
  }
}

export async function stopMock(args: StopArguments, context: CommandContext): Promise<JsonObject> {
  const records = args.all
    ? await recordsIn(stateFolder(args, context))
    : [(await selectRecord(args, context)) ?? []].flat()
  const ends = await Promise.all(records.map((record) => stop(record, args.timeout ?? DEFAULT_SECONDS)))
  const verdicts = ends.map(({ verdict }) => verdict)
  const result = args.all ? { stopped: verdicts } : (verdicts[0] ?? { stopped: false })
  const [first, ...more] = ends.flatMap(({ faults }) => faults)
  if (first === undefined) return result
  throw new OperationError('AssertionError', more.length > 0 ? `${first} (and ${more.length} more)` : first, {
    detail: result,
  })
}

async function stop(record: MockRecord, seconds: number) {
  let signal: NodeJS.Signals | null = null
  for (const next of ['SIGTERM', 'SIGKILL'] as const) {
    if (!(await isLive(record))) break
    sendSignal(record.pid, (signal = next))
    await poll(
      () => isLive(record),
      (live) => !live,
      { withinSeconds: seconds },
    )
  }
  const { summary, failures, isIntact } = seenBy(record)
  rmSync(record.file, { force: true })
  const faults = failures.map(describeFailure)
  if (!isIntact) faults.push(`the log of the mock on ${record.listen} is gone, and with it what the mock saw`)
  else if (!summary && signal === null)
    faults.push(`the mock on ${record.listen} had died: see ${record.logPath}`)
  const verdict: JsonObject = { stopped: true, pid: record.pid, signal, summary: summary ?? {}, failures }
  if (signal === 'SIGKILL') verdict.warning = `it had not ended ${seconds} s after SIGTERM, and was killed`
  return { verdict, faults }
}

function seenBy({ logPath }: MockRecord) {
  const lines = linesOf(logPath)
  const events = lines.flatMap((line): MockEvent[] => (isMockEvent(line) ? [line] : []))
  return {
    events,
    failures: events.filter(isFailure),
    summary: lines.find(({ event }) => event === 'summary'),
    isIntact: lines.some(({ event }) => event === 'started'),
  }
}
