import type { Json } from '../../kernel/json.js'
import { configError } from '../../kernel/operation-error.js'
import { JqFault, JqProgram } from '../../matching/jq/program.js'
import { isAlike, isSubset } from '../../matching/subset.js'
import { type Call, callRoot } from './request.js'

const KEPT_MIB = 64

export type Search = { stub: string; sinceMs: number; contains?: Json; match?: string }

/** `others` counts the stub's calls in the window that are not meant, and `nearest` is the last of them. */
export type Found = { calls: Call[]; others: number; nearest: Call | null }

/** The calls that stubs have received, in bounded memory. They hold secrets, and are never written down. */
export class CallLog {
  private readonly entries: { stub: string; timeMs: number; bytes: number; call: Call }[] = []
  private bytes = 0
  /** By stub, the time of the latest call that had to make room. */
  private readonly forgotten = new Map<string, number>()

  add(entry: CallLog['entries'][number]): void {
    this.entries.push(entry)
    this.bytes += entry.bytes
    if (this.bytes <= KEPT_MIB * 2 ** 20) return
    // Dropping many at once keeps the cost for each call constant.
    const last = this.entries.findIndex(({ bytes }) => (this.bytes -= bytes) <= KEPT_MIB * 2 ** 19)
    for (const { stub, timeMs } of this.entries.splice(0, last + 1)) this.forgotten.set(stub, timeMs)
  }

  async find({ stub, sinceMs, contains, match }: Search): Promise<Found> {
    if ((this.forgotten.get(stub) ?? -1) >= sinceMs)
      throw configError(
        `the mocks keep ${KEPT_MIB} MiB of calls, and some to ${stub} in this window are gone`,
        {
          hint: 'Open the window later, with lookback.',
        },
      )
    const all = this.entries.flatMap((each) =>
      each.stub === stub && each.timeMs >= sinceMs ? each.call : [],
    )
    let calls = all
    if (contains !== undefined) calls = containing(contains, calls)
    if (match !== undefined) calls = await meeting(match, calls)
    const meant = new Set(calls)
    return {
      calls,
      others: all.length - calls.length,
      nearest: all.findLast((call) => !meant.has(call)) ?? null,
    }
  }
}

// A call that is left out by a slip would let "no such call" pass, so both filters refuse what they cannot judge.

function containing(needle: Json, calls: Call[]): Call[] {
  if (calls.some(({ body }) => !isSubset(needle, body) && isSubset(needle, body, isAlike)))
    throw configError('a call differs only in a type, as "5" does from 5: write the right type', {
      at: 'contains',
    })
  return calls.filter(({ body }) => isSubset(needle, body))
}

async function meeting(source: string, calls: Call[]): Promise<Call[]> {
  const program = await JqProgram.compile(source, 'match', { root: callRoot, seeksNone: true })
  const verdicts = await program.testEach(calls)
  const fault = verdicts.find((verdict) => verdict instanceof JqFault)
  if (fault) throw program.errorOf(fault)
  return calls.filter((_, index) => verdicts[index])
}
