import type { JsonObject } from '../../kernel/json.js'
import { configError, OperationError } from '../../kernel/operation-error.js'
import * as jq from '../../matching/jq/program.js'
import type { OperationContext } from '../context.js'
import { asExpected } from '../expected.js'
import type { Prepared } from '../operation.js'
import type { ConsumeArguments } from './arguments.js'
import { predicateCriterion } from './criteria.js'
import { decoding } from './decoding.js'
import type { Message } from './message.js'
import { Reader } from './reader.js'
import { Search } from './search.js'
import { resolveTarget } from './target.js'
import { readingEffect } from './task.js'
import { messages, readLine, windowOf } from './window.js'

const MOST_MESSAGES = 100_000
const MOST_CHARACTERS = 128 * 1024 * 1024

export async function prepareConsume(args: ConsumeArguments, context: OperationContext): Promise<Prepared> {
  const { match = args.filterKey, expectCount: expected } = args
  const target = await resolveTarget(args, context)
  const { topic } = target
  const outputOf = (found: Message[], undecodable: number) => ({
    topic,
    messages: found,
    count: found.length,
    timed_out: false,
    decode_errors: undecodable,
  })
  // If finding nothing would pass, every message of the window has to be read and understood.
  const passesOnNone =
    expected === undefined ? context.task?.expect?.judge(outputOf([], 0)).length === 0 : expected === 0
  const criteria =
    match === undefined
      ? []
      : [
          await predicateCriterion(match, {
            ...jq,
            major: (await context.config()).major,
            seeksNone: passesOnNone,
          }),
        ]
  // A count of 0 asserts that there is none, and the first match settles that.
  const wantsNone = expected === 0
  const enough = wantsNone ? 1 : (expected ?? Infinity)
  return {
    effect: () => readingEffect(target, {}, context),
    async run() {
      const window = windowOf(args, target, context, passesOnNone)
      const search = new Search(criteria, context.secrets)
      const found: Message[] = []
      let characters = 0
      const visit = await decoding(target, window, context, async (chunk) => {
        for (const { message, text } of await search.matchesIn(chunk, enough - found.length)) {
          // Another broker's chunk may have been judged meanwhile.
          if (found.length < enough) found.push(message)
          characters += text.length
        }
        if (found.length > MOST_MESSAGES || characters > MOST_CHARACTERS) throw tooMany(topic)
        return found.length >= enough
      })
      await new Reader(target, window, visit).read(context)
      const actual = found.length
      if (actual === 0) search.checkJudged({ strictly: passesOnNone })
      const output = outputOf(found, search.undecodable)
      const lines = [readLine(target, window, search.scanned), ...search.skippedLine()]
      if (expected === undefined || actual === expected) {
        asExpected(output, context, lines)
        if (expected === undefined && overlooksUndecodable(output, context)) search.checkDecoded()
        return output
      }
      const message = wantsNone
        ? `a message on ${topic} matches, and none should`
        : `${topic} has ${messages(actual)} that match after ${window.seconds} s, not ${expected}`
      throw new OperationError('AssertionError', message, {
        detail: { expected, actual, topic },
        findings: [
          { message, at: ['expectCount'], expected, actual },
          ...(context.task?.expect?.judge(output) ?? []),
        ],
        output: { ...output, timed_out: !wantsNone },
        context: lines,
      })
    },
  }
}

/** What is expected of a whole window holds only if all of it was decoded, unless `decode_errors` is expected too. */
function overlooksUndecodable(output: JsonObject, { task }: OperationContext): boolean {
  return [0, Number.MAX_SAFE_INTEGER].every(
    (count) => task?.expect?.judge({ ...output, decode_errors: count }).length === 0,
  )
}

function tooMany(topic: string): OperationError {
  return configError(`more than ${MOST_MESSAGES} messages or 128 MiB of ${topic} match`, {
    detail: { topic },
    hint: 'Narrow the match or the window, or give a count to stop at.',
  })
}
