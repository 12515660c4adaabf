import { StringDecoder } from 'node:string_decoder'
import { type Json, parseJson } from '../../kernel/json.js'
import type { Secrets } from '../../kernel/secrets.js'
import { withoutMaskCommands } from '../../secrets/mask-commands.js'
import { WholeLines } from '../../secrets/whole-lines.js'

const TAIL_CHARS = 2000
const TAIL_LINES = 20

export interface TranscriptOptions {
  secrets: Secrets
  /** Past this size only the tail is kept. */
  keepBytes: number
  /** Hears whole lines, without the last line's ending, a moment after they came. It must redact them. */
  onLines?: (text: string) => void
  /** Text to look out for, however long the output is. */
  sought?: string
}

/** One output stream of a process, in bounded memory. No cut falls inside a secret. */
export class Transcript {
  sizeBytes = 0
  found = false
  /** When a line was last passed on in parts, for its length. */
  brokenAtMs: number | undefined
  private readonly decoder = new StringDecoder('utf8')
  private kept: string | undefined = ''
  private readonly lines = new WholeLines()
  private readonly unshown: string[] = []
  private showingFault: { error: unknown } | undefined
  private overlap = ''
  private readonly recent: string[] = []
  private recentChars = 0

  constructor(private readonly options: TranscriptOptions) {}

  /** The real text, less its `add-mask` commands. `undefined` when there was more than `keepBytes`. */
  get whole(): string | undefined {
    return this.kept && withoutMaskCommands(this.kept)
  }

  /** The whole output as JSON, or null if it is something else. */
  get json(): Json {
    try {
      return parseJson(this.whole?.trim() ?? '')
    } catch {
      return null
    }
  }

  /** The last lines, redacted before they are cut. */
  get tail(): string {
    // A name further up may be all that shows a value in the last lines to be a secret.
    this.options.secrets.learn(this.kept)
    return lastLines(this.options.secrets.redactText(this.recent.join('')), TAIL_CHARS, TAIL_LINES)
  }

  /** The line whose ending has not come, unless it is part of a private key. It may end in half a secret. */
  get openLine(): string {
    const { unfinished } = this.lines
    return unfinished.includes('\n') ? '' : withoutMaskCommands(unfinished)
  }

  write(chunk: Buffer): void {
    if (this.showingFault) throw this.showingFault.error
    this.sizeBytes += chunk.length
    if (this.sizeBytes > this.options.keepBytes) this.kept = undefined
    this.take(this.decoder.write(chunk))
  }

  /** Only for a process that ended by itself: the last line of one that was stopped may be half a secret. */
  end(): void {
    this.take(this.decoder.end())
    this.emit(this.lines.flush())
    while (this.unshown.length > 0) this.showNext()
    if (this.showingFault) throw this.showingFault.error
  }

  private take(text: string): void {
    if (this.kept !== undefined) this.kept += text
    this.search(text)
    this.emit(this.lines.add(text))
    const part = this.lines.breakLongLine(this.options.secrets)
    if (part !== '') this.brokenAtMs = Date.now()
    this.emit(part)
  }

  private search(text: string): void {
    const { sought } = this.options
    if (sought === undefined || this.found) return
    const window = this.overlap + text
    this.found = window.includes(sought)
    this.overlap = window.slice(-sought.length)
  }

  private emit(printed: string): void {
    const lines = withoutMaskCommands(printed, (secret) =>
      this.options.secrets.add(secret, { isForRunner: true }),
    )
    if (lines === '') return
    if (this.options.onLines) {
      this.unshown.push(lines)
      // An `add-mask` that was written earlier to the other stream has been read after one more turn of the event loop.
      setImmediate(() => setImmediate(() => this.showNext()))
    }
    this.recent.push(lines)
    this.recentChars += lines.length
    while (this.recentChars - (this.recent[0]?.length ?? 0) > TAIL_CHARS) {
      this.recentChars -= this.recent.shift()?.length ?? 0
    }
  }

  private showNext(): void {
    const lines = this.unshown.shift()?.replaceAll('\r\n', '\n')
    try {
      if (lines !== undefined) this.options.onLines?.(lines.endsWith('\n') ? lines.slice(0, -1) : lines)
    } catch (error) {
      this.showingFault ??= { error }
    }
  }
}

export function lastLines(redacted: string, mostChars: number, mostLines: number): string {
  const text = redacted.trimEnd()
  // Reports hide values from the environment, and could not tell the second half of one.
  const end = text.length > mostChars ? text.slice(-mostChars).replace(/^[^\s"]+(?=[\s"])/, '') : text
  return end.split(/\r?\n/).slice(-mostLines).join('\n').trim()
}
