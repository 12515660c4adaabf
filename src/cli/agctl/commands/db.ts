import type { Json } from '../../../kernel/json.js'
import type {
  AssertArguments,
  ExecuteArguments,
  SqlArguments,
} from '../../../operations/database/arguments.js'
import type { SchemaArguments } from '../../../operations/database/catalogue.js'
import { Databases } from '../../../operations/database/databases.js'
import { prepareExecute } from '../../../operations/database/execute.js'
import { prepareQuery } from '../../../operations/database/query.js'
import type { OperationContext } from '../../../operations/context.js'
import { nameRuntime } from '../start-up.js'

nameRuntime()

export async function query(args: SqlArguments, context: OperationContext): Promise<Json> {
  return once(await prepareQuery(args, context))
}

export async function assert(args: AssertArguments, context: OperationContext): Promise<Json> {
  const { prepareAssert } = await import('../../../operations/database/assertion.js')
  return once(await prepareAssert(args, context))
}

export async function execute(args: ExecuteArguments, context: OperationContext): Promise<Json> {
  return once(await prepareExecute(args, context))
}

export async function schema(args: SchemaArguments, context: OperationContext): Promise<Json> {
  const { describeSchema } = await import('../../../operations/database/catalogue.js')
  return once({ run: (databases) => describeSchema(args, context, databases) })
}

async function once(call: { run(databases: Databases): Promise<Json> }): Promise<Json> {
  const databases = new Databases()
  try {
    return await call.run(databases)
  } finally {
    await databases.close()
  }
}
