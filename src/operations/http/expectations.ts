import type { Finding } from '../../kernel/failure.js'
import { type Json, jsonEqual, type JsonObject, stringifyJson } from '../../kernel/json.js'
import type { Secrets } from '../../kernel/secrets.js'
import { differences, firstUnequal } from '../../matching/subset.js'
import { count, equals, jq, json } from '../argument.js'
import { expectationOf } from '../expectation.js'
import { preview } from '../preview.js'
import { type HttpResult, resultRoot } from './result.js'

const LONGEST_BODY_SHOWN = 4096

/** An expectation that did not hold, as a task and as the envelope report it. */
export interface Miss {
  finding: Finding
  failure: JsonObject
}

/** It throws when it could not be evaluated. */
export type Judge = (response: HttpResult) => Miss | undefined | Promise<Miss | undefined>

const expectation = expectationOf<{ matchesBody: boolean; secrets: Secrets }, Judge>()

export const expectations = {
  ...expectation(
    {
      status: count('The status code to expect.', {
        schema: { type: 'integer', minimum: 100, maximum: 599 },
      }),
    },
    ({ status: expected }) =>
      ({ status_code: actual }) => {
        if (actual === expected) return undefined
        return {
          finding: { message: `the status is ${actual}, not ${expected}`, at: ['status'], expected, actual },
          failure: { mode: 'status', expected, actual },
        }
      },
  ),
  ...expectation(
    { contains: json('A subset of the response body.', { help: 'a subset of the body' }) },
    ({ contains: needle }, { secrets }) =>
      ({ body }) => {
        const [first, ...others] = differences(needle, body)
        if (!first) return undefined
        const { path, expected, actual } = first
        const subject = path.length > 0 ? `.${path.join('.')} in the body` : 'the body'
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
            place: ['body', ...path],
            expected,
            isPart: true,
            actual,
          },
          failure: { mode: 'contains', needle, matched: false, ...about(body, secrets) },
        }
      },
  ),
  ...expectation(
    {
      match: jq('A jq predicate on the whole result, such as .body.total > 0.', {
        help: 'a jq predicate on the whole result (config version 1: on the body)',
      }),
    },
    async ({ match }, { JqProgram, matchesBody, secrets }) => {
      const program = await JqProgram.compile(match, 'match', {
        root: { ...resultRoot, isContentOnly: matchesBody },
      })
      const root = matchesBody ? 'response body' : 'response envelope'
      // A long program would bury the clause that is false.
      const subject = /^.{1,120}$/.test(match.trim()) ? match.trim() : 'match'
      const message = `${subject} does not hold for the ${root}`
      return async (response) => {
        const input = matchesBody ? response.body : response
        if (await program.test(input)) return undefined
        return {
          finding: { message, at: ['match'], clauses: await program.explain(input, secrets) },
          failure: { mode: 'match', expr: match, result: false, ...about(response.body, secrets), root },
        }
      }
    },
  ),
  ...expectation(
    {
      jqPath: jq('A jq path into the response body, compared with equals.', {
        help: 'a jq path into the body, compared with --equals',
      }),
      equals: equals('The value to expect at jqPath.'),
    },
    async ({ jqPath: path = '', equals: expected = null }, { JqProgram, secrets }) => {
      const program = await JqProgram.compile(path, 'jqPath')
      return async ({ body }) => {
        const unequal = firstUnequal(expected, await program.pick(body))
        if (!unequal) return undefined
        const { actual, which } = unequal
        const message =
          actual === undefined
            ? `the body has nothing at ${path}${which}`
            : `${path} is not ${preview(expected, secrets)}${which}`
        return {
          finding: { message, at: ['equals'], expected, actual },
          failure: { mode: 'jq-path', path, expected, actual: actual ?? null, ...about(body, secrets) },
        }
      }
    },
  ),
}

/** The fields of a failure that show what was judged. */
function about(body: Json, secrets: Secrets): JsonObject {
  const root = 'response body'
  if (stringifyJson(body).length <= LONGEST_BODY_SHOWN) return { root, body }
  const start = preview(body, secrets, LONGEST_BODY_SHOWN)
  return { root, body: { _truncated: true, preview: start, full_in: 'error.detail.response.body' } }
}
