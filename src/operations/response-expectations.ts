// What can be expected of any response that has content: HTTP's body, or gRPC's message.
import { summaryOf } from '../kernel/expect.js'
import type { Finding } from '../kernel/failure.js'
import { type Json, jsonEqual, type JsonObject, stringifyJson } from '../kernel/json.js'
import { OperationError } from '../kernel/operation-error.js'
import type { Secrets } from '../kernel/secrets.js'
import type { Root } from '../matching/jq/root.js'
import { differences, firstUnequal } from '../matching/subset.js'
import { type Argument, equals, jq, json } from './argument.js'
import { type ArgumentFault, faultIf } from './argument-faults.js'
import { expectationOf } from './expectation.js'
import { preview } from './preview.js'

const LONGEST_BODY_SHOWN = 4096

/** An expectation that did not hold, as a task and as the envelope report it. */
export interface Miss {
  finding: Finding
  failure: JsonObject
}

/** It throws when it could not be evaluated. */
export type ResponseJudge<Result> = (response: Result) => Miss | undefined | Promise<Miss | undefined>

export interface ResponseSite {
  /** `match` reads the content, and not the whole result. */
  matchesBody: boolean
  secrets: Secrets
}

export function contentExpectations<Result extends JsonObject>(
  resultRoot: Root,
  matchArgument: Argument<string>,
) {
  const expectation = expectationOf<ResponseSite, ResponseJudge<Result>>()
  const { content } = resultRoot
  const contentOf = (response: Result): Json => response[content] ?? null
  return {
    ...expectation(
      { contains: json(`A subset of the response ${content}.`, { help: `a subset of the ${content}` }) },
      ({ contains: needle }, { secrets }) =>
        (response) => {
          const body = contentOf(response)
          const [first, ...others] = differences(needle, body)
          if (!first) return undefined
          const { path, expected, actual } = first
          const subject = path.length > 0 ? `.${path.join('.')} in the ${content}` : `the ${content}`
          const verb =
            typeof expected === 'object' && Array.isArray(actual) && !jsonEqual(expected, [])
              ? 'does not contain'
              : 'is not'
          const problem = actual === undefined ? 'is missing' : `${verb} ${preview(expected, secrets)}`
          const more = others.length > 0 ? ` (and ${others.length} more)` : ''
          return {
            finding: {
              message: `${subject} ${problem}${more}`,
              at: ['contains', ...path],
              place: [content, ...path],
              expected,
              isPart: true,
              actual,
            },
            failure: { mode: 'contains', needle, matched: false, ...about(content, body, secrets) },
          }
        },
    ),
    ...expectation(
      {
        match: matchArgument,
      },
      async ({ match }, { JqProgram, matchesBody, secrets }) => {
        const program = await JqProgram.compile(match, 'match', {
          root: { ...resultRoot, isContentOnly: matchesBody },
        })
        const root = matchesBody ? `response ${content}` : 'response envelope'
        // A long program would bury the clause that is false.
        const subject = /^.{1,120}$/.test(match.trim()) ? match.trim() : 'match'
        const message = `${subject} does not hold for the ${root}`
        return async (response) => {
          const input = matchesBody ? contentOf(response) : response
          if (await program.test(input)) return undefined
          return {
            finding: { message, at: ['match'], clauses: await program.explain(input, secrets) },
            failure: {
              mode: 'match',
              expr: match,
              result: false,
              ...about(content, contentOf(response), secrets),
              root,
            },
          }
        }
      },
    ),
    ...expectation(
      {
        jqPath: jq(`A jq path into the response ${content}, compared with equals.`, {
          help: `a jq path into the ${content}, compared with --equals`,
        }),
        equals: equals('The value to expect at jqPath.'),
      },
      async ({ jqPath: path = '', equals: expected = null }, { JqProgram, secrets }) => {
        const program = await JqProgram.compile(path, 'jqPath')
        return async (response) => {
          const body = contentOf(response)
          const unequal = firstUnequal(expected, await program.pick(body))
          if (!unequal) return undefined
          const { actual, which } = unequal
          const message =
            actual === undefined
              ? `the ${content} has nothing at ${path}${which}`
              : `${path} is not ${preview(expected, secrets)}${which}`
          return {
            finding: { message, at: ['equals'], expected, actual },
            failure: {
              mode: 'jq-path',
              path,
              expected,
              actual: actual ?? null,
              ...about(content, body, secrets),
            },
          }
        }
      },
    ),
  }
}

export function jqPathFaults(given: object): ArgumentFault[] {
  const [hasPath, hasValue] = ['jqPath' in given, 'equals' in given]
  return [
    ...faultIf(hasPath && !hasValue, 'a jq path checks nothing without "equals"', 'jqPath'),
    ...faultIf(hasValue && !hasPath, '"equals" needs a jq path that picks the value to compare', 'equals'),
  ]
}

/** The fields of a failure that show what was judged. */
function about(content: string, body: Json, secrets: Secrets): JsonObject {
  const root = `response ${content}`
  if (stringifyJson(body).length <= LONGEST_BODY_SHOWN) return { root, body }
  const start = preview(body, secrets, LONGEST_BODY_SHOWN)
  return { root, body: { _truncated: true, preview: start, full_in: `error.detail.response.${content}` } }
}

/** One expectation that is false settles it, as do the `unmet` ones. Otherwise one that could not be evaluated is an error. */
export async function failureOf<Result extends JsonObject>(
  response: Result,
  judges: ResponseJudge<Result>[],
  unmet: Finding[],
): Promise<OperationError | undefined> {
  const misses: Miss[] = []
  const errors: OperationError[] = []
  for (const judge of judges) {
    try {
      const miss = await judge(response)
      if (miss) misses.push(miss)
    } catch (error) {
      errors.push(OperationError.from(error))
    }
  }
  const findings = [
    ...misses.map(({ finding }) => finding),
    ...unmet,
    ...errors.flatMap(({ details }) => details.findings ?? []),
  ]
  const message = summaryOf(findings)
  if (misses.length + unmet.length > 0) {
    const failures = misses.map(({ failure }) => failure)
    return new OperationError('AssertionError', message, { findings, detail: { response, failures } })
  }
  const [first] = errors
  if (!first) return undefined
  const detail = { ...first.details.detail, response }
  return new OperationError(first.type, message || first.message, { ...first.details, findings, detail })
}
