import type { Finding } from '../../kernel/failure.js'
import { type Json, type JsonObject } from '../../kernel/json.js'
import { configError, OperationError } from '../../kernel/operation-error.js'
import { JqProgram } from '../../matching/jq/program.js'
import { valuesEqual } from '../../matching/subset.js'
import { suggestion } from '../../text/suggest.js'
import { refuse, refusePlugIn } from '../argument-faults.js'
import type { OperationContext } from '../context.js'
import { preview } from '../preview.js'
import { within } from '../within.js'
import { type AssertArguments, assertFaults } from './arguments.js'
import type { Rows } from './driver.js'
import { resolveRequest, type SqlCall, type SqlRequest } from './request.js'

const SHOWN_ROWS = 5
const leadingColumn = /^\s*\.(?:([A-Za-z_]\w*)|\[?"([^"\\]+)")/

/** Returns the result, or throws why the rows do not meet the expectation. */
type Judge = (rows: Rows) => JsonObject | Promise<JsonObject>

export async function prepareAssert(args: AssertArguments, context: OperationContext): Promise<SqlCall> {
  const { assertion, expectRows, path = '', equals = null, maxRows = Infinity } = args
  refusePlugIn(assertion, /^expect[-_](?:rows|value)$/, '--expect-rows or --expect-value')
  refuse(assertFaults(args))
  const request = await resolveRequest(args, 'read', context, { strictNames: true })
  const judge =
    expectRows === undefined
      ? await valueJudge(path, equals, request, context)
      : countJudge(expectRows, request)
  return {
    ...request,
    run: (databases) =>
      // Rows that are only counted take no memory, so the default limit is not needed.
      within(args.within, context.signal, async () =>
        judge(await request.read(databases, { keptRows: SHOWN_ROWS, maxRows })),
      ),
  }
}

function countJudge(expected: number, request: SqlRequest): Judge {
  const {
    sql,
    target: { name: connection },
  } = request
  return ({ rows, count: actual }) => {
    if (actual === expected)
      return { assertion_type: 'expect_rows', expected, actual, passed: true, sql, connection }
    const message = `the query returns ${actual} ${actual === 1 ? 'row' : 'rows'}, not ${expected}`
    throw failed(
      request,
      { message, at: ['expectRows'], expected, actual },
      { expected, actual, sql, connection, rows },
    )
  }
}

async function valueJudge(
  path: string,
  expected: Json,
  request: SqlRequest,
  { secrets }: OperationContext,
): Promise<Judge> {
  const {
    sql,
    target: { name: connection },
  } = request
  const program = await JqProgram.compile(path, 'path')
  const wanted = preview(expected, secrets, 80)
  return async ({ rows: [row] }) => {
    if (!row) {
      const message = `${path} is not ${wanted}: the query returns no row`
      throw failed(request, { message, at: ['equals'], expected }, { sql, connection, rows: [] })
    }
    // A failure shows a cell without its column's name.
    secrets.learn(row)
    checkColumn(path, row, request)
    const actual = await program.pick(row)
    if (actual !== undefined && valuesEqual(expected, actual)) {
      return { assertion_type: 'expect_value', path, expected, actual, passed: true, connection }
    }
    const message =
      actual === undefined
        ? `${path} is not ${wanted}: the first row has nothing there`
        : `${path} is not ${wanted}`
    const detail = { path, expected, actual: actual ?? null, connection, root: 'first row', row }
    throw failed(request, { message, at: ['equals'], expected, actual }, detail)
  }
}

/** jq reads a misspelt column as null, so `.typo | length` would equal 0. No wait brings a column. */
function checkColumn(path: string, row: JsonObject, { summary }: SqlRequest): void {
  const [, bare, quoted] = leadingColumn.exec(path) ?? []
  const column = bare ?? quoted
  if (column === undefined || Object.hasOwn(row, column)) return
  const columns = Object.keys(row)
  const help = suggestion(column, columns)
  throw configError(`the query has no column "${column}"${help ? `: ${help}` : ''}`, {
    at: 'path',
    detail: { path, columns },
    context: [['query', summary]],
  })
}

function failed({ summary }: SqlRequest, finding: Finding, detail: JsonObject): OperationError {
  return new OperationError('AssertionError', finding.message, {
    detail,
    findings: [finding],
    context: [['query', summary]],
  })
}
