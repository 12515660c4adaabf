import { widthOf } from './lines.js'
import { looks } from './states.js'
import { defuseLine } from './untrusted.js'
import { clip } from './wording.js'

const ERASE_LINE = '\r\u001b[2K'
const REDRAW_MS = 200

/** How far the run is, and what it waits for. Drawn only by a timer, so that quick tasks and busy output cost nothing. */
export class StatusLine {
  private readonly running = new Map<string, { name: string; startedMs: number }>()
  private timer: NodeJS.Timeout | undefined
  private isDrawn = false

  constructor(
    private readonly write: (text: string) => void,
    private readonly columns: () => number,
    private readonly describeProgress: () => string,
  ) {}

  add(id: string, name: string): void {
    if (!this.running.has(id)) this.running.set(id, { name, startedMs: Date.now() })
    this.timer ??= setInterval(() => this.draw(), REDRAW_MS).unref()
  }

  remove(id: string): void {
    this.running.delete(id)
  }

  erase(): void {
    if (this.isDrawn) this.write(ERASE_LINE)
    this.isDrawn = false
  }

  close(): void {
    clearInterval(this.timer)
    this.timer = undefined
    this.running.clear()
    this.erase()
  }

  private draw(): void {
    if (this.running.size === 0) return
    const names = [...this.running.values()].map(
      ({ name, startedMs }) => `${name} ${Math.floor((Date.now() - startedMs) / 1000)} s`,
    )
    const room = this.columns() - 1
    let text = clip(defuseLine(`${looks.running.mark} ${this.describeProgress()}: ${names.join(', ')}`), room)
    // A line that wraps cannot be erased, and some characters take two columns.
    while (text.length > 2 && widthOf(text) > room) text = clip(text, text.length - 1)
    this.write(ERASE_LINE + text)
    this.isDrawn = true
  }
}
