import { resolve } from 'node:path'
import type { Capability, Environment, TaskContext } from '../../kernel/capability.js'
import { sha256 } from '../../kernel/digest.js'
import type { EffectTraits, Scope } from '../../kernel/effect.js'
import type { ExecuteArguments, SqlArguments } from '../../operations/database/arguments.js'
import { prepareAssert } from '../../operations/database/assertion.js'
import { Databases } from '../../operations/database/databases.js'
import { prepareExecute } from '../../operations/database/execute.js'
import { prepareQuery } from '../../operations/database/query.js'
import type { SqlCall } from '../../operations/database/request.js'
import { dialects } from '../../operations/database/target.js'
import type { OperationContext } from '../../operations/context.js'
import { harnessCapability } from '../harness/capability.js'
import { mutation, observation } from '../harness/traits.js'
import { grantedPath } from '../workspace/paths.js'

type Prepare = (args: SqlArguments, harness: OperationContext) => Promise<SqlCall>

export const dbQuery = databaseTask(prepareQuery, observation)
export const dbAssert = databaseTask(prepareAssert, observation)
// Choosing the kind is the confirmation that `--write` is on the command line.
export const dbExecute = databaseTask(
  (args: ExecuteArguments, harness) => prepareExecute({ ...args, write: true }, harness),
  mutation,
)

function databaseTask(prepare: Prepare, traitsIn: (scope: Scope) => EffectTraits): Capability {
  return harnessCapability(async (args: SqlArguments, harness, context) => {
    const { kind, trusted } = context.call
    const { sqlFile, params = {}, timeout = context.timeoutSeconds } = args
    // A pack or a model may run only a file that the policy lets it read.
    if (sqlFile !== undefined && !trusted)
      await grantedPath(resolve(harness.workingDirectory, sqlFile), 'workspaceRoot', context)
    const isStranger = args.url !== undefined && !trusted
    const env = isStranger ? grantedEnvironment(context) : harness.env
    const call = await prepare({ ...args, timeout }, { ...harness, env })
    for (const path of isStranger ? call.target.withholdStoredCredentials() : [])
      await grantedPath(resolve(path), 'workspaceRoot', context)
    return {
      effect: {
        ...traitsIn(await call.target.scope()),
        operation: kind,
        policyName: kind,
        summary: call.summary,
        // The SQL itself counts, not the name of its template or file. Expectations do not.
        input: {
          database: call.target.address ?? call.target.name,
          ...(sqlFile === undefined ? { sql: call.sql } : { sqlFile, sha256: sha256(call.sql) }),
          params,
        },
      },
      execute: () => call.run(context.shared(createDatabases, (databases) => databases.close())),
    }
  })
}

/** A server that a pack or a model names gets none of the runner's credentials, unless the policy lists them. */
function grantedEnvironment({ env, plan: { policy } }: TaskContext): Environment {
  const credentials = dialects.flatMap(({ credentialVariables }) => credentialVariables)
  const isGranted = (name: string) =>
    !credentials.includes(name) || policy.environmentAllowlist.includes(name)
  return Object.fromEntries(Object.entries(env).filter(([name]) => isGranted(name)))
}

function createDatabases(): Databases {
  return new Databases()
}
