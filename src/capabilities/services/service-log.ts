import type { Secrets } from '../../kernel/secrets.js'
import type { LoggedText, Printed } from '../../kernel/services.js'
import type { StreamName } from '../process/child.js'
import { lastLines, Transcript } from '../process/transcript.js'

const KEPT_CHARS = 1024 * 1024
const SHOWN_CHARS = 6000
const SHOWN_LINES = 50
/** A name further up may be all that shows a value in the last lines to be a secret. */
const SEARCHED_CHARS = 64 * 1024

/** What a service prints on both streams, with the time of each part, in bounded memory. */
export class ServiceLog implements Printed {
  readonly entries: LoggedText[] = []
  lastDropped: LoggedText | undefined
  private chars = 0
  private readonly streams: Record<StreamName, Transcript>
  private readonly writtenAtMs = new Map<Transcript, number>()

  constructor(private readonly secrets: Secrets) {
    const transcribe = () => new Transcript({ secrets, keepBytes: 0, onLines: (text) => this.add(text) })
    this.streams = { stdout: transcribe(), stderr: transcribe() }
  }

  get brokenAtMs(): number {
    return Math.max(...Object.values(this.streams).map(({ brokenAtMs = -Infinity }) => brokenAtMs))
  }

  get openLines(): LoggedText[] {
    return [...this.writtenAtMs].map(([{ openLine }, timeMs]) => ({ timeMs, text: openLine }))
  }

  write(chunk: Buffer, stream: StreamName): void {
    this.writtenAtMs.set(this.streams[stream], Date.now())
    this.streams[stream].write(chunk)
  }

  /** Only for a process that ended by itself, as with a transcript. */
  end(): void {
    for (const stream of Object.values(this.streams)) stream.end()
  }

  since(timeMs: number): string {
    const texts: string[] = []
    for (let index = this.entries.length - 1, chars = 0; chars < SEARCHED_CHARS; index--) {
      const entry = this.entries[index]
      if (!entry || entry.timeMs < timeMs) break
      texts.push(entry.text)
      chars += entry.text.length + 1
    }
    return lastLines(this.secrets.redactText(texts.reverse().join('\n')), SHOWN_CHARS, SHOWN_LINES)
  }

  private add(text: string): void {
    this.entries.push({ timeMs: Date.now(), text })
    this.chars += text.length + 1
    // Dropping many at once keeps the cost for each line constant.
    if (this.chars <= 2 * KEPT_CHARS) return
    const dropped = this.entries.findIndex((entry) => (this.chars -= entry.text.length + 1) <= KEPT_CHARS)
    this.lastDropped = this.entries.splice(0, dropped + 1).at(-1)
  }
}
