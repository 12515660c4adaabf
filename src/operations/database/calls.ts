import { configError } from '../../kernel/operation-error.js'
import * as jq from '../../matching/jq/program.js'
import type { OperationContext } from '../context.js'
import { judgesOf } from '../expectation.js'
import { asExpected } from '../expected.js'
import type { Prepared } from '../operation.js'
import { within } from '../within.js'
import type { AssertArguments, ExecuteArguments, SqlArguments } from './arguments.js'
import { expectations } from './expectations.js'
import { resolveRequest } from './request.js'

const SHOWN_ROWS = 5

export async function prepareQuery(args: SqlArguments, context: OperationContext): Promise<Prepared> {
  const request = await resolveRequest(args, 'read', context)
  return {
    effect: request.effect,
    run: () =>
      within(args.within, context.signal, async () => {
        const { rows, count } = await request.read()
        const output = { rows, row_count: count, connection: request.target.name }
        return asExpected(output, context, [['query', request.summary]])
      }),
  }
}

export async function prepareAssert(args: AssertArguments, context: OperationContext): Promise<Prepared> {
  const { target, sql, summary, effect, read } = await resolveRequest(args, 'read', context, {
    strictNames: true,
  })
  const site = { ...jq, sql, summary, connection: target.name, secrets: context.secrets }
  const [judge] = await judgesOf(expectations, args, site)
  if (!judge) throw new Error('db assert was prepared without an expectation')
  // Rows that are only counted take no memory, so the default limit is not needed.
  const limits = {
    keptRows: SHOWN_ROWS,
    maxRows: args.maxRows ?? Infinity,
    usesColumn: columnsUsedBy(args.path),
  }
  const look = async () => asExpected(await judge(await read(limits)), context, [['query', summary]])
  return { effect, run: () => within(args.within, context.signal, look) }
}

/** A count uses no column, and a plain path only the one that it starts with. Any other program may use them all. */
function columnsUsedBy(path: string | undefined): (name: string) => boolean {
  if (path === undefined) return () => false
  const [, column] = /^\s*\.(\w+)(?:\.\w+|\[\d*\])*\s*$/.exec(path) ?? []
  return (name) => column === undefined || name === column
}

export async function prepareExecute(args: ExecuteArguments, context: OperationContext): Promise<Prepared> {
  // In a workflow, choosing the kind is the confirmation.
  if (!args.write && !context.task) throw configError('db execute commits, so it needs --write')
  const request = await resolveRequest(args, 'write', context)
  const { name: connection, writable } = request.target
  if (!writable) {
    throw configError(`the connection "${connection}" is not writable`, {
      at: 'connection',
      detail: { connection },
      hint: `Set database.connections.${connection}.writable to true in the config.`,
    })
  }
  return {
    effect: request.effect,
    async run() {
      const { rowsAffected, returning } = await request.write()
      const output = { rows_affected: rowsAffected, returning, connection, sql: request.sql }
      return asExpected(output, context, [['query', request.summary]])
    },
  }
}
