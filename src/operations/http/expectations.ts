import type { Finding } from '../../kernel/failure.js'
import { type Json, type JsonObject, stringifyJson } from '../../kernel/json.js'
import { OperationError } from '../../kernel/operation-error.js'
import type { Secrets } from '../../kernel/secrets.js'
import { JqProgram } from '../../matching/jq/program.js'
import { differences, valuesEqual } from '../../matching/subset.js'
import { preview } from '../preview.js'
import type { HttpArguments } from './arguments.js'
import type { HttpResult } from './send.js'

const LONGEST_BODY_SHOWN = 4096

/** An expectation that did not hold, as a task and as the envelope report it. */
export interface Miss {
  finding: Finding
  failure: JsonObject
}

/** It gives an error when it could not be evaluated. */
export type Expectation = (
  response: HttpResult,
) => Miss | undefined | Promise<Miss | OperationError | undefined>

interface Options {
  matchesBody: boolean
  /** The lowest status that fails when no expectation names one. */
  failFrom: 300 | 500
  secrets: Secrets
}

/** Invalid jq throws here, before anything is sent. */
export async function compileExpectations(args: HttpArguments, options: Options): Promise<Expectation[]> {
  const { status, contains, match, jqPath, equals = null } = args
  const predicate = match === undefined ? undefined : await JqProgram.compile(match, 'match')
  return [
    status === undefined
      ? statusBelow(options.failFrom, options.matchesBody ? undefined : predicate)
      : statusIs(status),
    contains !== undefined && bodyContains(contains, options),
    predicate !== undefined && matches(predicate, options),
    jqPath !== undefined && pathEquals(await JqProgram.compile(jqPath, 'jqPath'), equals, options),
  ].filter((expectation) => expectation !== false)
}

function statusIs(expected: number): Expectation {
  return ({ status_code: actual }) => {
    if (actual === expected) return undefined
    return {
      finding: { message: `the status is ${actual}, not ${expected}`, at: ['status'], expected, actual },
      failure: { mode: 'status', expected, actual },
    }
  }
}

function statusBelow(limit: number, predicate: JqProgram | undefined): Expectation {
  return async (response) => {
    const actual = response.status_code
    if (actual < limit || (predicate && (await judgesStatus(predicate, response)))) return undefined
    return {
      finding: { message: `the status is ${actual}` },
      failure: { mode: 'status', expected: `below ${limit}`, actual },
    }
  }
}

/**
 * Whether the predicate's verdict on this response turns on its status. The text alone cannot tell: the name may
 * be a field of the body, stand in a comment, or be made moot by an `or`. So other statuses are tried in its place.
 */
async function judgesStatus(predicate: JqProgram, response: HttpResult): Promise<boolean> {
  if (!predicate.source.includes('status_code')) return false
  const spelt = predicate.source.match(/\b[1-5]\d\d\b/g) ?? []
  const holdsWith = (status: number | null) =>
    predicate.test({ ...response, status_code: status }).catch(unevaluated)
  const verdict = await holdsWith(response.status_code)
  if (verdict instanceof OperationError) return false
  for (const status of new Set([...spelt.map(Number), 200, 599, null])) {
    if ((await holdsWith(status)) === !verdict) return true
  }
  return false
}

function bodyContains(needle: Json, { secrets }: Options): Expectation {
  return ({ body }) => {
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
  }
}

function matches(program: JqProgram, { matchesBody, secrets }: Options): Expectation {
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
}

function pathEquals(program: JqProgram, expected: Json, { secrets }: Options): Expectation {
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
}

function unevaluated(error: unknown): OperationError {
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
