import { addUsage, type Overrun, type Usage } from '../kernel/budget.js'
import type { ContractNote, Execution, Step } from '../kernel/capability.js'
import { sha256 } from '../kernel/digest.js'
import { mutates } from '../kernel/effect.js'
import { TaskError } from '../kernel/failure.js'
import type { StoredFile } from '../kernel/files.js'
import { type Json, stringifyJson } from '../kernel/json.js'
import { historyOf } from '../kernel/run.js'
import { spanIdOf, traceIdOf } from '../kernel/trace.js'
import type { EffectSite } from './effect-site.js'

const MOST_STREAM_EVENTS = 256
const LARGEST_STREAM_PAYLOAD_BYTES = 4096
/** Long enough for a process tree to end, and short enough to save the seal within a runner's 7.5 seconds. */
const ABORT_GRACE_MS = 3000

/** What a step may use while it executes, and what it reported through that. */
export class StepExecution implements Execution {
  readonly signal: AbortSignal
  readonly files: StoredFile[] = []
  spent: Usage | undefined
  /** Reserved by `claim`, until the effect ends. */
  claimed: Usage = {}
  overrun: Overrun | undefined
  idempotencyKey: string | undefined
  progress: Json | undefined
  setCookies: true | undefined
  exports?: true

  constructor(
    private readonly site: EffectSite,
    readonly effectId: string,
    readonly perform: (step: Step) => Promise<Json>,
  ) {
    this.signal = site.signal
  }

  /** Also after `not-applied` or `rerun`: neither undoes the part of the work that an earlier try did. */
  get isRepeat(): boolean {
    const { live, task, standing } = this.site
    if ((standing?.presence.state ?? 'absent') !== 'absent') return true
    const { run } = live.situation
    return (
      run.attempts.some(({ gaps }) => gaps.length > 0) ||
      historyOf(run, task.id).effects.some((effect) => mutates(effect) && effect.effectId !== this.effectId)
    )
  }

  get traceparent(): string {
    return `00-${traceIdOf(this.site.live.ledger.run)}-${spanIdOf(this.effectId)}-01`
  }

  spend = (usage: Usage): void => {
    this.spent = addUsage(this.spent ?? {}, usage)
  }

  claim = (usage: Usage): Overrun | undefined => {
    this.overrun ??= this.site.live.budget.reserve(usage)
    if (this.overrun) return this.overrun
    this.claimed = addUsage(this.claimed, usage)
    this.spend(usage)
    return undefined
  }

  keep = (file: StoredFile): void => {
    this.files.push(file)
    this.site.files.push(file)
  }

  readonly noteExports = (): void => {
    this.exports = true
  }

  noteCookies = (): void => {
    this.setCookies = true
  }

  noteContract = (facts: ContractNote): void => {
    this.site.live.ledger.record({ kind: 'contract.noted', facts })
  }

  stream = (type: string, content: Json): void => {
    const { site, effectId } = this
    const sequence = ++site.streamEvents
    if (sequence > MOST_STREAM_EVENTS) return
    const isLast = sequence === MOST_STREAM_EVENTS
    const text = stringifyJson(site.live.ledger.secrets.redact(content))
    const originalBytes = Buffer.byteLength(text)
    const truncated = isLast || originalBytes > LARGEST_STREAM_PAYLOAD_BYTES || undefined
    site.live.ledger.record({
      kind: 'stream.emitted',
      task: site.task.id,
      facts: { effectId, try: site.tryNumber, sequence, type: isLast ? 'stream.truncated' : type, truncated },
      values: { payload: truncated ? { truncated, originalBytes, sha256: sha256(text) } : content },
    })
  }

  remember = async (progress: Json): Promise<void> => {
    const { live, task } = this.site
    live.ledger.record({
      kind: 'effect.progressed',
      task: task.id,
      facts: { effectId: this.effectId },
      values: { progress },
    })
    await live.ledger.journal?.sync()
    await live.remote?.checkpoint()
  }

  /** A step that ignores an abort is left behind, so that it cannot hold up the end of the run. */
  run(step: Step): Promise<Json> {
    const { signal } = this
    return new Promise((resolve, reject) => {
      let timer: NodeJS.Timeout | undefined
      const giveUp = () => (timer = setTimeout(() => reject(TaskError.from(signal.reason)), ABORT_GRACE_MS))
      signal.addEventListener('abort', giveUp, { once: true })
      void (async () => step.execute(this))()
        .then(resolve, reject)
        .finally(() => {
          clearTimeout(timer)
          signal.removeEventListener('abort', giveUp)
        })
    })
  }
}
