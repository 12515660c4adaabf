import { configError } from '../../kernel/operation-error.js'
import type { OperationContext } from '../context.js'
import type { Prepared } from '../operation.js'
import type { ExecuteArguments } from './definitions.js'
import { resolveRequest } from './request.js'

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
      return { rows_affected: rowsAffected, returning, connection, sql: request.sql }
    },
  }
}
