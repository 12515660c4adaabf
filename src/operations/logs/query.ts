import type { OperationContext } from '../context.js'
import { asExpected } from '../expected.js'
import type { Prepared } from '../operation.js'
import { within } from '../within.js'
import type { QueryArguments } from './arguments.js'
import type { Entry } from './entry.js'
import { filterOf } from './filter.js'
import { Scan } from './scan.js'
import { sourceOf } from './source.js'
import { type Window, windowOf } from './window.js'

export async function prepareQuery(args: QueryArguments, context: OperationContext): Promise<Prepared> {
  const source = await sourceOf(args, context)
  const filter = await filterOf(args, context)
  const { task, secrets, signal } = context
  const { limit = source.defaults.limit } = args

  async function look(window: Window) {
    const scan = new Scan(source, window, filter, context)
    const entries: Entry[] = []
    let matched = 0
    for await (const entry of scan.allHits()) if (++matched <= limit) entries.push(entry)
    // A task's count is there to be judged, so it must be exact. A command says what it left out.
    scan.checkRead({ allowsUndated: !task })
    if (task) scan.checkWhole()
    const { scanned, undated, log } = scan
    const isPart = log.gap !== undefined || (window.lastLines !== undefined && log.reachesBack)
    const truncated = matched > limit || isPart
    const output = {
      source: source.name,
      matched,
      scanned,
      truncated,
      entries,
      ...(undated > 0 && { undated }),
    }
    return task ? asExpected(output, context, [scan.readLine()]) : secrets.redact(output)
  }

  return {
    effect: source.effect,
    run() {
      const window = windowOf(args, 0, context)
      const isRecent = !task && !args.fromBeginning && args.since === undefined && args.until === undefined
      const lastLines = isRecent ? source.defaults.tail_lines : undefined
      return within(args.within, signal, () => look({ ...window, lastLines }))
    },
  }
}
