import type { Failure } from '../../kernel/failure.js'
import { stringifyJson } from '../../kernel/json.js'
import { configError, type OperationError } from '../../kernel/operation-error.js'
import type { Secrets } from '../../kernel/secrets.js'
import { JqFault } from '../../matching/jq/program.js'
import type { Criterion } from './criteria.js'
import { looksFramed, type Message, placeOf, type Received } from './message.js'

export interface Miss {
  message: Message
  /** The first criterion that it does not meet. */
  criterion: Criterion
}

/** Judges messages as they pass, and keeps only counts, the first fault and the nearest miss. */
export class Search {
  scanned = 0
  undecodable = 0
  /** Messages that could be neither accepted nor ruled out. */
  unjudged = 0
  nearest: Miss | undefined
  private nearestScore = -1
  private firstFault: OperationError | undefined
  private firstUndecodable: OperationError | undefined
  /** Some message went unjudged for more than the lack of a field. */
  private isInDoubt = false
  private readonly clues: string[]

  /** `identifiers`, the values of params, say most about which message was meant. */
  constructor(
    private readonly criteria: Criterion[],
    private readonly secrets: Secrets,
    identifiers: string[] = [],
  ) {
    const clues = [...criteria.flatMap((criterion) => criterion.clues), ...identifiers, ...identifiers]
    this.clues = clues.filter(Boolean).map((clue) => stringifyJson(clue).slice(1, -1))
  }

  /** The messages of `chunk` that meet every criterion. It stops counting at the `wanted`th of them. */
  async matchesIn(chunk: Received[], wanted: number): Promise<Received[]> {
    const messages = chunk.map(({ message }) => message)
    const columns = await Promise.all(this.criteria.map((criterion) => criterion.test(messages)))
    const matches: Received[] = []
    for (const [index, item] of chunk.entries()) {
      if (matches.length >= wanted) break
      if (item.registryFault) throw item.registryFault
      this.scanned++
      if (
        this.judge(
          item,
          columns.map((verdicts) => verdicts[index] ?? false),
        )
      )
        matches.push(item)
    }
    return matches
  }

  /**
   * Throws unless "nothing else matched" is known. `strictly` needs a verdict on every message, not just on one,
   * except on those that lack a field: a topic holds messages of many kinds.
   */
  checkJudged({ strictly }: { strictly: boolean }): void {
    if (this.firstFault && ((strictly && this.isInDoubt) || this.unjudged === this.scanned))
      throw this.firstFault
  }

  /** Throws unless every message could be decoded. */
  checkDecoded(): void {
    if (this.firstUndecodable) throw this.firstUndecodable
  }

  skippedLine(): Failure['context'] {
    return this.firstUndecodable ? [['skipped', this.firstUndecodable.message]] : []
  }

  private judge(item: Received, verdicts: (boolean | JqFault)[]): boolean {
    const { message, undecodable } = item
    if (undecodable !== undefined) {
      this.undecodable++
      const fault = (this.firstUndecodable ??= cannotDecode(message, undecodable))
      return this.noteUnjudged(() => fault)
    }
    const failing = verdicts.findIndex((verdict) => verdict !== true)
    const criterion = this.criteria[failing]
    if (!criterion) return true
    this.noteMiss(item, criterion, verdicts.filter((verdict) => verdict === true).length)
    // One criterion that is false rules a message out, whatever another could not tell.
    const isSure = (index: number) => !(item.hasBinaryKey && this.criteria[index]?.readsKey)
    if (verdicts.some((verdict, index) => verdict === false && isSure(index))) return false
    const fault = verdicts[failing]
    if (!(fault instanceof JqFault)) return this.noteUnjudged(() => cannotDecode(message, looksFramed('key')))
    const lacksField = verdicts.some((each) => each instanceof JqFault && each.lacksField)
    return this.noteUnjudged(() => {
      // jq's error may quote a field without its name.
      this.secrets.learn(message)
      return faultOf(criterion, `${fault.message} (${placeOf(message)})`)
    }, lacksField)
  }

  private noteUnjudged(fault: () => OperationError, lacksField = false): false {
    this.unjudged++
    if (this.isInDoubt || (this.firstFault && lacksField)) return false
    this.isInDoubt = !lacksField
    this.firstFault = fault()
    return false
  }

  /** Of two equal misses the later wins. */
  private noteMiss({ message, text }: Received, criterion: Criterion, met: number): void {
    const score = met * (this.clues.length + 1) + this.clues.filter((clue) => text.includes(clue)).length
    if (score < this.nearestScore) return
    this.nearestScore = score
    this.nearest = { message, criterion }
  }
}

function cannotDecode(message: Message, reason: string): OperationError {
  const { partition, offset } = message
  return configError(`the message at ${placeOf(message)} cannot be decoded: ${reason}`, {
    type: 'SerializationError',
    detail: { partition, offset },
  })
}

function faultOf({ program, at }: Criterion, message: string): OperationError {
  return (
    program?.errorOf(new JqFault(message)) ?? configError(`${at} could not be evaluated: ${message}`, { at })
  )
}
