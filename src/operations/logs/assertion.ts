import type { Failure, Finding } from '../../kernel/failure.js'
import { OperationError } from '../../kernel/operation-error.js'
import { poll } from '../../kernel/poll.js'
import type { OperationContext } from '../context.js'
import { msSince } from '../elapsed.js'
import { asExpected } from '../expected.js'
import type { Prepared } from '../operation.js'
import { type AssertArguments, filterKeys } from './arguments.js'
import type { Entry } from './entry.js'
import { filterOf } from './filter.js'
import { entries, Scan } from './scan.js'
import { sourceOf } from './source.js'
import { windowOf } from './window.js'

export async function prepareAssert(args: AssertArguments, context: OperationContext): Promise<Prepared> {
  const source = await sourceOf(args, context)
  const filter = await filterOf(args, context)
  const { task, secrets, signal } = context
  const { not = false } = args
  const { name } = source
  return {
    effect: source.effect,
    async run() {
      const startMs = performance.now()
      const window = windowOf(args, task ? source.defaults.timeout_seconds : 0, context)
      const scan = new Scan(source, window, filter, context)
      const counts = () => ({
        entries_scanned: scan.scanned,
        elapsed_ms: msSince(startMs),
      })
      // `matched` says that the assertion holds, also under `not`.
      const outputWith = (entry: Entry | null) => ({
        source: name,
        matched: not === (entry === null),
        matching_entry: entry,
        ...counts(),
      })
      const isWanted = (entry: Entry) => not || !task?.expect?.judge(outputWith(entry)).length
      const hit = await firstHit(scan, isWanted, { withinSeconds: window.seconds, signal })
      if (!hit) scan.checkRead()
      if (!hit && not) scan.checkWhole()
      const lines: Failure['context'] = [scan.readLine()]
      if (hit) lines.push(['found', scan.shown(hit)])
      if (not === (hit === null))
        return task ? asExpected(outputWith(hit), context, lines) : secrets.redact(outputWith(hit))

      if (!hit && scan.last) lines.push(['last', scan.shown(scan.last)])
      if (!hit && scan.log.gap) lines.push(['unread', scan.log.gap])
      if (!hit && window.predatesAttempt) lines.push(['window', 'it opened in an earlier attempt'])
      const waited = window.seconds > 0 ? ` after ${window.seconds} s` : ''
      const finding: Finding = hit
        ? { message: `an entry of ${name} matches, and none should`, at: ['not'] }
        : {
            message: `no entry of ${name} matches${waited} (${entries(scan.scanned)} read)`,
            at: filterKeys.filter((key) => key in args).slice(-1),
          }
      throw new OperationError('AssertionError', finding.message, {
        findings: [finding],
        output: outputWith(hit),
        context: lines,
        detail: {
          source: name,
          not,
          filter: Object.fromEntries(filterKeys.map((key) => [key, args[key] ?? null])),
          since: window.sinceMs === undefined ? null : new Date(Math.max(0, window.sinceMs)).toISOString(),
          ...counts(),
          ...(hit && { matching_entry: hit }),
        },
      })
    },
  }
}

/** The first hit that is wanted, or else the last one. */
async function firstHit(
  scan: Scan,
  isWanted: (entry: Entry) => boolean,
  waiting: Parameters<typeof poll>[2],
) {
  let found: Entry | null = null
  async function look(hits: AsyncIterable<Entry>) {
    for await (found of hits) if (isWanted(found)) return true
    return false
  }
  const { result } = await poll(() => look(scan.hits()), Boolean, waiting)
  if (!result) await look(scan.lastHits())
  return found as Entry | null
}
