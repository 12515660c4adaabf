import { setTimeout as sleep } from 'node:timers/promises'
import type { CommandContext } from '../context.js'
import { msSince } from '../elapsed.js'
import type { TailArguments } from './arguments.js'
import { filterOf } from './filter.js'
import { Scan } from './scan.js'
import { sourceOf } from './source.js'

export async function tail({ duration = Infinity, ...args }: TailArguments, context: CommandContext) {
  const source = await sourceOf(args, context)
  const scan = new Scan(source, { opensAt: 'end' }, await filterOf(args, context), context)
  const { signal } = context
  const startMs = performance.now()
  let total = 0
  try {
    for (;;) {
      const leftMs = startMs + duration * 1000 - performance.now()
      for await (const entry of scan.hits()) {
        total++
        context.emit(entry)
      }
      if (leftMs <= 0) break
      await sleep(Math.min(source.defaults.poll_interval_ms, leftMs), undefined, { signal })
    }
  } catch (error) {
    if (!signal.aborted) throw error
  }
  context.emit({ summary: true, total_emitted: total, duration_ms: msSince(startMs) })
  return null
}
