import { named, type Pattern } from '../../config/config.js'
import type { Failure, Finding } from '../../kernel/failure.js'
import type { JsonObject } from '../../kernel/json.js'
import { configError, OperationError } from '../../kernel/operation-error.js'
import { fillJq } from '../../matching/jq/fill.js'
import { pathText } from '../../matching/path.js'
import * as jq from '../../matching/jq/program.js'
import { paramNames, refuseUnusedParams, stringsIn } from '../../matching/params.js'
import type { OperationContext } from '../context.js'
import { msSince } from '../elapsed.js'
import { judgesOf } from '../expectation.js'
import { asExpected } from '../expected.js'
import type { Prepared } from '../operation.js'
import { paramPreviews, preview } from '../preview.js'
import type { AssertArguments } from './arguments.js'
import { criteria as declared, type Criterion, predicateCriterion } from './criteria.js'
import { decoding } from './decoding.js'
import { type Message, placeOf } from './message.js'
import { Reader } from './reader.js'
import { Search } from './search.js'
import { resolveTarget } from './target.js'
import { readingEffect } from './task.js'
import { messages, readLine, windowOf } from './window.js'

const SHOWN_MESSAGE_LENGTH = 1000

export async function prepareAssert(args: AssertArguments, context: OperationContext): Promise<Prepared> {
  const pattern = await patternOf(args, context)
  const target = await resolveTarget(args, context, pattern)
  const criteria = await criteriaOf(args, pattern, context)
  const { topic } = target
  const { absent = false } = args
  if (criteria.length === 0 && !absent) {
    throw configError(`the pattern "${String(args.pattern)}" has no match, so any message would pass`, {
      at: 'pattern',
      hint: 'Give it a match, or add contains. To wait for any message, use kafka consume with a count of 1.',
    })
  }
  const shown = (message: Message) =>
    `${placeOf(message)}: ${preview(message.value, context.secrets, SHOWN_MESSAGE_LENGTH)}`
  return {
    effect: () => readingEffect(target, args.params ?? {}, context),
    async run() {
      const startMs = performance.now()
      const window = windowOf(args, target, context, absent)
      const search = new Search(criteria, context.secrets, stringsIn(args.params))
      const outputWith = (match: Message | null) => ({
        topic,
        matched: match !== null,
        matching_message: match,
        messages_scanned: search.scanned,
        elapsed_ms: msSince(startMs),
        decode_errors: search.undecodable,
      })
      // `within` covers `expect`, so a match that does not meet it is kept only until a later one does.
      const expect = args.within === undefined || absent ? undefined : context.task?.expect
      const found: { last?: Message; accepted?: Message } = {}
      const visit = await decoding(target, window, context, async (chunk) => {
        for (const { message } of await search.matchesIn(chunk, expect ? Infinity : 1)) {
          found.last = message
          if (!found.accepted && !expect?.judge(outputWith(message)).length) found.accepted = message
        }
        return found.accepted !== undefined
      })
      await new Reader(target, window, visit).read(context)
      const match = found.accepted ?? found.last ?? null
      if (!match) search.checkJudged({ strictly: absent })
      const { scanned, unjudged, nearest } = search
      if ((match === null) === absent) {
        const lines: Failure['context'] = match ? [['found', shown(match)]] : []
        return asExpected(outputWith(match), context, [readLine(target, window, scanned), ...lines])
      }
      const failure = (finding: Finding, detail: JsonObject, lines: Failure['context']) =>
        new OperationError('AssertionError', finding.message, {
          findings: [finding],
          output: outputWith(match),
          detail: {
            topic,
            timeout: window.seconds,
            messages_scanned: scanned,
            modes: criteria.map(({ mode }) => mode),
            ...detail,
          },
          context: [
            ...patternLine(pattern, args, context),
            readLine(target, window, scanned),
            ...search.skippedLine(),
            ...lines,
          ],
        })
      if (match) {
        const finding = { message: `a message on ${topic} matches, and none should`, at: ['absent'] }
        throw failure(finding, { matching_message: match }, [['found', shown(match)]])
      }
      const doubt = unjudged > 0 ? `, of which ${unjudged} could not be evaluated` : ''
      const contrast = await nearest?.criterion.contrast?.(nearest.message, context.secrets)
      const finding = {
        message: `no message on ${topic} matches after ${window.seconds} s (${messages(scanned)} read${doubt})`,
        at: [(nearest?.criterion ?? criteria[0])?.at ?? 'pattern'],
        ...contrast,
      }
      throw failure(
        finding,
        { nearest_miss: nearest?.message ?? null },
        nearest ? [['nearest', shown(nearest.message)], ...differenceLine(contrast)] : [],
      )
    },
  }
}

/** Names the field that the expected value belongs to, which a one-line `contains` does not show. */
function differenceLine({ at = [], actual }: Omit<Finding, 'message'> = {}): Failure['context'] {
  const field = pathText(at.slice(1))
  if (field === '') return []
  return [['differs', actual === undefined ? `it has no ${field}` : `in ${field}`]]
}

async function patternOf(
  { pattern }: AssertArguments,
  context: OperationContext,
): Promise<Pattern | undefined> {
  if (pattern === undefined) return undefined
  return named((await context.config()).kafka.patterns, pattern, {
    noun: 'Kafka pattern',
    at: 'pattern',
    type: 'TemplateNotFound',
    detail: { path: `kafka.patterns.${pattern}` },
  })
}

async function criteriaOf(
  args: AssertArguments,
  pattern: Pattern | undefined,
  context: OperationContext,
): Promise<Criterion[]> {
  const { major } = await context.config()
  const bindings = { params: args.params, generators: context.generators }
  const filled = pattern?.match === undefined ? undefined : fillJq(pattern.match, bindings)
  const site = { ...jq, major, seeksNone: args.absent === true }
  refuseUnusedParams(args.params, paramNames(pattern?.match), 'a pattern', context.task?.call)
  const stated = await judgesOf(declared, args, site)
  return filled === undefined ? stated : [...stated, await predicateCriterion(filled, site, args.pattern)]
}

/** A pattern's predicate is not on the task's own lines, so a failure shows it. */
function patternLine(
  pattern: Pattern | undefined,
  { params = {} }: AssertArguments,
  context: OperationContext,
): Failure['context'] {
  if (pattern?.match === undefined) return []
  const values = paramPreviews(Object.entries(params), context.secrets)
  return [['pattern', [pattern.match.trim(), ...values].join(', ')]]
}
