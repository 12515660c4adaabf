import { configError } from '../../kernel/operation-error.js'
import { refuse } from '../argument-faults.js'
import type { OperationContext } from '../context.js'
import { type ExecuteArguments, executeFaults } from './arguments.js'
import { resolveRequest, type SqlCall } from './request.js'

export async function prepareExecute(args: ExecuteArguments, context: OperationContext): Promise<SqlCall> {
  refuse(executeFaults(args))
  if (!args.write) throw configError('db execute commits, so it needs --write')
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
    ...request,
    async run(databases) {
      const { rowsAffected, returning } = await request.write(databases)
      return { rows_affected: rowsAffected, returning, connection, sql: request.sql }
    },
  }
}
