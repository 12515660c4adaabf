import type { LoggedText, StartedService } from '../../kernel/services.js'
import type { Lines, Log } from './log.js'

/** What a started service has printed since a time. The time at which a line arrived is what places it. */
export class ServiceOutput implements Log {
  readonly isMissing = false
  readonly reachesBack = false
  gap: string | undefined
  private lastRead: LoggedText | undefined

  constructor(
    private readonly service: StartedService,
    private readonly sinceMs = 0,
  ) {}

  read(): Lines[] {
    const { name, output, lastDropped } = this.service
    const next = this.lastRead ? output.lastIndexOf(this.lastRead) + 1 : 0
    if (next === 0 && lastDropped && lastDropped !== this.lastRead && lastDropped.timeMs >= this.sinceMs)
      this.gap = `${name} printed more than the last megabyte that is kept`
    this.lastRead = output.at(-1) ?? lastDropped
    return output
      .slice(next)
      .filter(({ timeMs }) => timeMs >= this.sinceMs)
      .map(({ timeMs, text }) => ({
        texts: text.split(/[\r\n]+/),
        origin: name,
        areNew: true,
        earliestMs: timeMs,
        latestMs: timeMs,
      }))
  }

  unfinished(): Lines[] {
    return []
  }
}
