import type { Environment, Registry, RunContext } from './capability.js'
import type { SecretReference } from './policy.js'
import type { Secrets } from './secrets.js'

/** The machine that a run executes on, as the engine sees it. */
export interface Host {
  kinds: Registry
  env: Environment
  secrets: Secrets
  /** Checks the policy and reads the value, or throws a `TaskError`. `granted` waives `environmentAllowlist`. */
  readSecret(reference: SecretReference, context: RunContext, granted: boolean): Promise<string>
}
