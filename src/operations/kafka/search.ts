import { stringifyJson } from '../../kernel/json.js'
import { configError, type OperationError } from '../../kernel/operation-error.js'
import type { Secrets } from '../../kernel/secrets.js'
import { JqFault } from '../../matching/jq/program.js'
import type { Criterion } from './criteria.js'
import { type Message, placeOf, type Received } from './message.js'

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

  private judge(item: Received, verdicts: (boolean | JqFault)[]): boolean {
    const { message, isUndecodable } = item
    if (isUndecodable) this.undecodable++
    const failing = verdicts.findIndex((verdict) => verdict !== true)
    const criterion = this.criteria[failing]
    if (!criterion && !isUndecodable) return true
    if (criterion) this.noteMiss(item, criterion, verdicts.filter((verdict) => verdict === true).length)
    // One criterion that is false rules a message out, whatever another could not tell.
    if (!isUndecodable && verdicts.includes(false)) return false
    this.unjudged++
    const fault = isUndecodable ? undefined : verdicts[failing]
    const lacksField = !isUndecodable && verdicts.some((each) => each instanceof JqFault && each.lacksField)
    if (this.isInDoubt || (this.firstFault && lacksField)) return false
    this.isInDoubt = !lacksField
    // jq's error may quote a field without its name.
    this.secrets.learn(message)
    this.firstFault =
      fault instanceof JqFault && criterion
        ? faultOf(criterion, `${fault.message} (${placeOf(message)})`)
        : configError(
            `the message at ${placeOf(message)} is in a schema registry's format, such as Avro, which is not supported`,
          )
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

function faultOf({ program, at }: Criterion, message: string): OperationError {
  return (
    program?.errorOf(new JqFault(message)) ?? configError(`${at} could not be evaluated: ${message}`, { at })
  )
}
