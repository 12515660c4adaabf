import type { LoggedText, Printed } from '../../kernel/services.js'
import type { Lines, Log } from './log.js'

/** What a started service has printed since a time. The time at which a line arrived is what places it. */
export class ServiceOutput implements Log {
  readonly isMissing = false
  readonly reachesBack = false
  gap: string | undefined
  private lastRead: LoggedText | undefined

  constructor(
    private readonly name: string,
    private readonly printed: Printed,
    private readonly sinceMs = 0,
  ) {}

  read(): Lines[] {
    const { entries, lastDropped, brokenAtMs } = this.printed
    const next = this.lastRead ? entries.lastIndexOf(this.lastRead) + 1 : 0
    if (brokenAtMs >= this.sinceMs) this.gap = `${this.name} printed a line of more than 128 KiB`
    if (next === 0 && lastDropped && lastDropped !== this.lastRead && lastDropped.timeMs >= this.sinceMs)
      this.gap = `${this.name} printed more than the last megabyte that is kept`
    this.lastRead = entries.at(-1) ?? lastDropped
    return this.linesOf(entries.slice(next))
  }

  unfinished(): Lines[] {
    return this.linesOf(this.printed.openLines).map((lines) => ({ ...lines, isUnfinished: true }))
  }

  private linesOf(parts: LoggedText[]): Lines[] {
    return parts
      .filter(({ timeMs }) => timeMs >= this.sinceMs)
      .map(({ timeMs, text }) => ({
        texts: text.split(/[\r\n]+/),
        origin: this.name,
        areNew: true,
        earliestMs: timeMs,
        latestMs: timeMs,
      }))
  }
}
