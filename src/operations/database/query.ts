import type { OperationContext } from '../context.js'
import type { Prepared } from '../operation.js'
import { within } from '../within.js'
import type { SqlArguments } from './definitions.js'
import { resolveRequest } from './request.js'

export async function prepareQuery(args: SqlArguments, context: OperationContext): Promise<Prepared> {
  const request = await resolveRequest(args, 'read', context)
  return {
    effect: request.effect,
    async run() {
      const { rows, count } = await within(args.within, context.signal, () => request.read())
      return { rows, row_count: count, connection: request.target.name }
    },
  }
}
