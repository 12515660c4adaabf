import { refuse } from '../argument-faults.js'
import type { OperationContext } from '../context.js'
import { within } from '../within.js'
import { type SqlArguments, sqlFaults } from './arguments.js'
import { resolveRequest, type SqlCall } from './request.js'

export async function prepareQuery(args: SqlArguments, context: OperationContext): Promise<SqlCall> {
  refuse(sqlFaults(args))
  const request = await resolveRequest(args, 'read', context)
  return {
    ...request,
    async run(databases) {
      const { rows, count } = await within(args.within, context.signal, () => request.read(databases))
      return { rows, row_count: count, connection: request.target.name }
    },
  }
}
