import type { Environment } from '../../kernel/capability.js'
import { codeOf } from '../../kernel/errors.js'
import { parseJson, stringifyJson } from '../../kernel/json.js'
import type { Secrets } from '../../kernel/secrets.js'
import { backlogOf } from '../../report/backlog.js'
import { taskOutput } from '../../report/task-output.js'

type StreamName = 'stdout' | 'stderr'

const GATHER_MS = 50

/** The process's two output streams. Everything that passes through is redacted. */
export class Terminal {
  readonly mode: 'human' | 'json' | 'jsonl'
  private readonly used = new Set<StreamName>()
  private fault: unknown
  private gathered = ''

  constructor(
    private readonly flags: { output?: string | boolean; color?: string | boolean },
    private readonly env: Environment,
    private readonly secrets: Secrets,
  ) {
    this.mode = flags.output === 'json' || flags.output === 'jsonl' ? flags.output : 'human'
  }

  /** Whether lines on stderr can be redrawn. */
  get isLive(): boolean {
    return this.isTerminal('stderr')
  }

  colour(stream: StreamName): boolean {
    if (this.mode !== 'human' || this.flags.color === 'never') return false
    return this.flags.color === 'always' || (!this.env.NO_COLOR && this.isTerminal(stream))
  }

  /** To stderr, within a moment and before anything later. A write costs more than a quick task does. */
  writeSoon(text: string): void {
    if (this.gathered === '') setTimeout(() => this.sendGathered(), GATHER_MS).unref()
    this.gathered += text
  }

  writeLine(stream: StreamName, text: string): void {
    if (text !== '') this.send(stream, this.secrets.redactText(text.endsWith('\n') ? text : `${text}\n`))
  }

  /** The engine has redacted the lines, and they may be too many to search twice. */
  writeTaskOutput(taskName: string, lines: string): Promise<void> | undefined {
    this.send('stderr', taskOutput(this.secrets.redactText(taskName), lines))
    return backlogOf(process.stderr)
  }

  /** The output of another program, as it printed it. This alone is not redacted. */
  relay(stream: StreamName, bytes: Buffer): Promise<void> | undefined {
    this.send(stream, bytes)
    return backlogOf(process[stream])
  }

  writeEnvelope(stream: StreamName, body: object): void {
    const line = stringifyJson({ apiVersion: 'agentctl.dev/cli/v1', ...body })
    // An error may quote what no ledger has seen, and so a secret that is not known yet.
    const safe =
      'error' in body || this.secrets.occurIn(line)
        ? stringifyJson(this.secrets.redact(parseJson(line)))
        : line
    this.send(stream, `${safe}\n`)
  }

  /** Waits until all has been handed over. Returns why stdout is incomplete, unless its reader left. */
  async flush(): Promise<unknown> {
    this.sendGathered()
    for (const name of this.used) await new Promise((resolve) => process[name].write('', resolve))
    return this.fault
  }

  private isTerminal(stream: StreamName): boolean {
    return process[stream].isTTY && this.env.TERM !== 'dumb'
  }

  private sendGathered(): void {
    const text = this.gathered
    this.gathered = ''
    if (text !== '') this.send('stderr', this.secrets.redactText(text))
  }

  private send(stream: StreamName, text: string | Buffer): void {
    this.sendGathered()
    // A stream that breaks must not end a run half-way, so its error is only noted.
    const note = (error: unknown) => {
      if (error && stream === 'stdout') this.fault ??= codeOf(error) === 'EPIPE' ? false : error
    }
    if (!this.used.has(stream)) process[stream].on('error', note)
    this.used.add(stream)
    process[stream].write(text, note)
  }
}
