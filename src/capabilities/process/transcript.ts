import { StringDecoder } from 'node:string_decoder'
import { type Json, parseJson } from '../../kernel/json.js'
import type { Secrets } from '../../kernel/secrets.js'

/** Also the longest secret that a cut is sure to keep whole. */
const LINE_LIMIT_CHARS = 64 * 1024
const TAIL_CHARS = 2000
const TAIL_LINES = 20

export interface TranscriptOptions {
  secrets: Secrets
  /** Past this size only the tail is kept. */
  keepBytes: number
  /** Hears whole lines, without the last line's ending. */
  onLines?: (text: string) => void
  /** Text to look out for, however long the output is. */
  sought?: string
}

/** One output stream of a process, in bounded memory. No cut falls inside a secret. */
export class Transcript {
  sizeBytes = 0
  found = false
  private readonly decoder = new StringDecoder('utf8')
  private kept: string | undefined = ''
  private unfinishedLine = ''
  private overlap = ''
  private readonly recent: string[] = []
  private recentChars = 0

  constructor(private readonly options: TranscriptOptions) {}

  /** `undefined` when there was more than `keepBytes`. */
  get whole(): string | undefined {
    return this.kept
  }

  /** The whole output as JSON, or null if it is something else. */
  get json(): Json {
    try {
      return parseJson(this.kept?.trim() ?? '')
    } catch {
      return null
    }
  }

  /** The last lines, redacted before they are cut. */
  get tail(): string {
    const text = this.options.secrets.redactText(this.recent.join('')).trimEnd()
    return text.slice(-TAIL_CHARS).split(/\r?\n/).slice(-TAIL_LINES).join('\n').trim()
  }

  write(chunk: Buffer): void {
    this.sizeBytes += chunk.length
    if (this.sizeBytes > this.options.keepBytes) this.kept = undefined
    this.take(this.decoder.write(chunk))
  }

  /** Only for a process that ended by itself: the last line of one that was stopped may be half a secret. */
  end(): void {
    this.take(this.decoder.end())
    if (this.unfinishedLine) this.emit(this.unfinishedLine)
    this.unfinishedLine = ''
  }

  private take(text: string): void {
    if (this.kept !== undefined) this.kept += text
    this.search(text)
    const lineEnd = text.lastIndexOf('\n') + 1
    if (lineEnd > 0) {
      this.emit(this.unfinishedLine + text.slice(0, lineEnd))
      this.unfinishedLine = ''
    }
    this.unfinishedLine += text.slice(lineEnd)
    if (this.unfinishedLine.length > 2 * LINE_LIMIT_CHARS) this.breakLine()
  }

  private search(text: string): void {
    const { sought } = this.options
    if (sought === undefined || this.found) return
    const window = this.overlap + text
    this.found = window.includes(sought)
    this.overlap = window.slice(-sought.length)
  }

  /** The end is held back, because a secret may have begun there. */
  private breakLine(): void {
    const line = this.options.secrets.redactText(this.unfinishedLine)
    this.unfinishedLine = line.slice(-LINE_LIMIT_CHARS)
    if (line.length > LINE_LIMIT_CHARS) this.emit(line.slice(0, -LINE_LIMIT_CHARS))
  }

  private emit(lines: string): void {
    this.options.onLines?.(lines.replaceAll('\r\n', '\n').replace(/\n$/, ''))
    this.recent.push(lines)
    this.recentChars += lines.length
    while (this.recentChars - (this.recent[0]?.length ?? 0) > TAIL_CHARS) {
      this.recentChars -= this.recent.shift()?.length ?? 0
    }
  }
}
