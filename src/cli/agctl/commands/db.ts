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
import type { Harness } from '../../../operations/harness.js'
import { nameRuntime } from '../start-up.js'

nameRuntime()

export async function query(args: SqlArguments, harness: Harness): Promise<Json> {
  return once(await prepareQuery(args, harness))
}

export async function assert(args: AssertArguments, harness: Harness): Promise<Json> {
  const { prepareAssert } = await import('../../../operations/database/assertion.js')
  return once(await prepareAssert(args, harness))
}

export async function execute(args: ExecuteArguments, harness: Harness): Promise<Json> {
  return once(await prepareExecute(args, harness))
}

export async function schema(args: SchemaArguments, harness: Harness): Promise<Json> {
  const { describeSchema } = await import('../../../operations/database/catalogue.js')
  return once({ run: (databases) => describeSchema(args, harness, databases) })
}

async function once(call: { run(databases: Databases): Promise<Json> }): Promise<Json> {
  const databases = new Databases()
  try {
    return await call.run(databases)
  } finally {
    await databases.close()
  }
}
