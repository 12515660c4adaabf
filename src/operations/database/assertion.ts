import * as jq from '../../matching/jq/program.js'
import type { OperationContext } from '../context.js'
import { judgesOf } from '../expectation.js'
import type { Prepared } from '../operation.js'
import { within } from '../within.js'
import type { AssertArguments } from './definitions.js'
import { expectations } from './expectations.js'
import { resolveRequest } from './request.js'

const SHOWN_ROWS = 5

export async function prepareAssert(args: AssertArguments, context: OperationContext): Promise<Prepared> {
  const { target, sql, summary, effect, read } = await resolveRequest(args, 'read', context, {
    strictNames: true,
  })
  const site = { ...jq, sql, summary, connection: target.name, secrets: context.secrets }
  const [judge] = await judgesOf(expectations, args, site)
  if (!judge) throw new Error('db assert was prepared without an expectation')
  // Rows that are only counted take no memory, so the default limit is not needed.
  const limits = { keptRows: SHOWN_ROWS, maxRows: args.maxRows ?? Infinity }
  return { effect, run: () => within(args.within, context.signal, async () => judge(await read(limits))) }
}
