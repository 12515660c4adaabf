import type { Environment, Registry, RunContext, TaskContext } from './capability.js'
import type { JsonObject } from './json.js'
import type { SecretReference } from './policy.js'
import type { Secrets } from './secrets.js'
import type { ServiceDemand } from './services.js'
import type { Workspace } from './workspace.js'

export type WorkspaceContext = Pick<RunContext, 'place' | 'env' | 'files' | 'secrets' | 'databasePath'>

/** The machine that a run executes on, as the engine sees it. */
export interface Host {
  kinds: Registry
  env: Environment
  githubToken?: RunContext['githubToken']
  secrets: Secrets
  /** Checks the policy and reads the value, or throws a `TaskError`. `granted` waives `environmentAllowlist`. */
  readSecret(reference: SecretReference, context: RunContext, granted: boolean): Promise<string>
  openWorkspace?(context: WorkspaceContext): Promise<Workspace>
  /** Resolves once the services that a task with this input needs are up, or throws why one is not. */
  startServices?(context: TaskContext, input: JsonObject, demand: ServiceDemand): Promise<void>
  /** Whether the process that an effect started has outlived its agentctl, and still runs on this machine. */
  stillRuns?(effectId: string): Promise<boolean>
}
