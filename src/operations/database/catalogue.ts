import { type JsonObject, parseJson } from '../../kernel/json.js'
import { configError } from '../../kernel/operation-error.js'
import { asText } from '../../matching/params.js'
import { withSuggestion } from '../../text/suggest.js'
import type { OperationContext } from '../context.js'
import type { SchemaArguments } from './arguments.js'
import { driverFor, reported } from './databases.js'
import { limitsOf } from './request.js'
import { readingStatement } from './statement.js'
import { resolveTarget } from './target.js'

/** The live tables and views, or the columns and keys of one. */
export async function describeSchema(args: SchemaArguments, context: OperationContext): Promise<JsonObject> {
  const { schema, table } = args
  const target = await resolveTarget(args, context)
  const connection = target.name
  async function ask(query: 'tables' | 'table') {
    const statement = readingStatement(target.dialect.catalogue[query], target.dialect, {
      schema: schema ?? '',
      table: table ?? '',
    })
    try {
      return (await (await driverFor(target, context)).read(statement, limitsOf({}, context))).rows
    } catch (error) {
      throw reported(error, target)
    }
  }
  if (table === undefined) {
    const items = await ask('tables')
    const hint = 'Add --table NAME to see the columns and keys of one.'
    return { connection, schema_filter: schema ?? null, count: items.length, items, hint }
  }
  const matches = (await ask('table')).map(
    ({ description = null }) => parseJson(asText(description)) as JsonObject,
  )
  if (matches.length > 1) {
    const candidates = matches.map(({ schema = null, kind = null }) => ({ schema, kind }))
    throw configError(`more than one schema has a table "${table}": add --schema`, {
      detail: { table, candidates },
    })
  }
  if (matches[0])
    return { connection, ...matches[0], hint: 'Use these names in db query, db assert and db execute.' }
  const names = (await ask('tables')).map(({ name = null }) => asText(name))
  throw configError(withSuggestion(`"${connection}" has no table "${table}"`, table, names), {
    detail: { table },
  })
}
