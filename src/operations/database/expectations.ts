import type { Finding } from '../../kernel/failure.js'
import type { JsonObject } from '../../kernel/json.js'
import { configError, OperationError } from '../../kernel/operation-error.js'
import type { Secrets } from '../../kernel/secrets.js'
import type { JqProgram } from '../../matching/jq/program.js'
import { firstUnequal } from '../../matching/subset.js'
import { plural } from '../../text/plural.js'
import { withSuggestion } from '../../text/suggest.js'
import { count, equals, implied, jq } from '../argument.js'
import { type ArgumentFault, faultIf } from '../argument-faults.js'
import { evaluatorsOf, expectationOf } from '../expectation.js'
import { preview } from '../preview.js'
import type { Rows } from './driver.js'

/** Returns the result, or throws why the rows do not meet the expectation. */
type Judge = (rows: Rows) => JsonObject | Promise<JsonObject>

const expectation = expectationOf<
  { sql: string; connection: string; summary: string; secrets: Secrets },
  Judge
>()

export const expectations = {
  ...expectation(
    { expectRows: count('The exact number of rows to expect.', { help: 'the exact number of rows' }) },
    ({ expectRows: expected }, { sql, connection, summary }) =>
      ({ rows, count: actual }) => {
        const result = {
          assertion_type: 'expect_rows',
          expected,
          actual,
          passed: actual === expected,
          sql,
          connection,
        }
        if (result.passed) return result
        const message = `the query returns ${plural(actual, 'row')}, not ${expected}`
        throw failed(
          summary,
          { message, at: ['expectRows'], expected, actual },
          { expected, actual, sql, connection, rows },
          result,
        )
      },
  ),
  ...expectation(
    {
      expectValue: implied('Compare path with equals, which is implied.', {
        help: 'compare --path of the first row with --equals',
      }),
      path: jq('A jq path into the first row, such as .status.', { help: 'a jq path into the first row' }),
      equals: equals('The value to expect at path.'),
    },
    async ({ path = '', equals: expected = null }, { JqProgram, sql, connection, summary, secrets }) => {
      const program = await JqProgram.compile(path, 'path')
      const wanted = preview(expected, secrets, 80)
      return async ({ rows: [row] }) => {
        if (!row) {
          const message = `${path} is not ${wanted}: the query returns no row`
          throw failed(summary, { message, at: ['equals'], expected }, { sql, connection, rows: [] })
        }
        // A failure shows a cell without its column's name.
        secrets.learn(row)
        checkColumns(program, row, summary)
        const outputs = await program.pick(row)
        const unequal = firstUnequal(expected, outputs)
        const result = {
          assertion_type: 'expect_value',
          path,
          expected,
          actual: (unequal ? unequal.actual : outputs[0]) ?? null,
          passed: !unequal,
          connection,
        }
        if (!unequal) return result
        const { actual, which } = unequal
        const message =
          actual === undefined
            ? `${path} is not ${wanted}: the first row has nothing there${which}`
            : `${path} is not ${wanted}${which}`
        const detail = { path, expected, actual: actual ?? null, connection, root: 'first row', row }
        throw failed(summary, { message, at: ['equals'], expected, actual }, detail, result)
      }
    },
  ),
}

export function expectationFaults(given: object): ArgumentFault[] {
  const [comparing] = ['path', 'equals', 'expectValue'].filter((key) => key in given)
  if (evaluatorsOf(expectations, given).length !== 1)
    return [{ message: 'give exactly one expectation: expectRows, or path with equals', at: comparing }]
  const isHalf = comparing !== undefined && !('path' in given && 'equals' in given)
  return faultIf(isHalf, 'comparing a value takes both path and equals', comparing)
}

/** jq reads a misspelt column as null, so `.typo | length` would equal 0. No wait brings a column. */
function checkColumns({ source: path, reads }: JqProgram, row: JsonObject, summary: string): void {
  const named = reads.flatMap((read) => (read.isQuestion ? [] : (read.path[0] ?? [])))
  const column = named.find((name) => !Object.hasOwn(row, name))
  if (column === undefined) return
  const columns = Object.keys(row)
  throw configError(withSuggestion(`the query has no column "${column}"`, column, columns), {
    at: 'path',
    detail: { path, columns },
    context: [['query', summary]],
  })
}

function failed(summary: string, finding: Finding, detail: JsonObject, output?: JsonObject): OperationError {
  return new OperationError('AssertionError', finding.message, {
    detail,
    output,
    findings: [finding],
    context: [['query', summary]],
  })
}
