import type { Finding } from '../../kernel/failure.js'
import { type Json, type JsonObject, stringifyJson } from '../../kernel/json.js'
import { OperationError } from '../../kernel/operation-error.js'
import type { Secrets } from '../../kernel/secrets.js'
import { differences, valuesEqual } from '../../matching/subset.js'
import { count, equals, jq, json } from '../argument.js'
import { expectationOf } from '../expectation.js'
import { preview } from '../preview.js'
import type { HttpResult } from './send.js'

const LONGEST_BODY_SHOWN = 4096

/** An expectation that did not hold, as a task and as the envelope report it. */
export interface Miss {
  finding: Finding
  failure: JsonObject
}

/** It gives an error when it could not be evaluated. */
export type Judge = (response: HttpResult) => Miss | undefined | Promise<Miss | OperationError | undefined>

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
        const verb = typeof expected === 'object' && Array.isArray(actual) ? 'does not contain' : 'is not'
        const problem = actual === undefined ? 'is missing' : `${verb} ${preview(expected, secrets)}`
        const more = others.length > 0 ? ` (and ${others.length} more)` : ''
        return {
          finding: { message: `${subject} ${problem}${more}`, at: ['contains', ...path], expected, actual },
          failure: {
            mode: 'contains',
            needle,
            matched: false,
            root: 'response body',
            body: shown(body, secrets),
          },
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
      const program = await JqProgram.compile(match, 'match')
      return (response) =>
        program.test(matchesBody ? response.body : response).then((holds) => {
          if (holds) return undefined
          const root = matchesBody ? 'response body' : 'response envelope'
          return {
            finding: {
              message: `${program.source.trim()} does not hold for the ${root}`,
              at: ['match'],
              expected: true,
              actual: false,
            },
            failure: {
              mode: 'match',
              expr: program.source,
              result: false,
              root,
              body: shown(response.body, secrets),
            },
          }
        }, unevaluated)
    },
  ),
  ...expectation(
    {
      jqPath: jq('A jq path into the response body, compared with equals.', {
        help: 'a jq path into the body, compared with --equals',
      }),
      equals: equals('The value to expect at jqPath.'),
    },
    async ({ jqPath = '', equals: expected = null }, { JqProgram, secrets }) => {
      const program = await JqProgram.compile(jqPath, 'jqPath')
      const path = program.source
      return ({ body }) =>
        program.pick(body).then((actual) => {
          if (valuesEqual(expected, actual)) return undefined
          const message =
            actual === undefined
              ? `the body has nothing at ${path}`
              : `${path} is not ${preview(expected, secrets)}`
          return {
            finding: { message, at: ['equals'], expected, actual },
            failure: {
              mode: 'jq-path',
              path,
              expected,
              actual: actual ?? null,
              root: 'response body',
              body: shown(body, secrets),
            },
          }
        }, unevaluated)
    },
  ),
}

export function unevaluated(error: unknown): OperationError {
  return OperationError.from(error)
}

function shown(body: Json, secrets: Secrets): Json {
  if (stringifyJson(body).length <= LONGEST_BODY_SHOWN) return body
  return {
    _truncated: true,
    preview: preview(body, secrets, LONGEST_BODY_SHOWN),
    full_in: 'error.detail.response.body',
  }
}
