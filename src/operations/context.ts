import type { Config } from '../config/config.js'
import type { Environment } from '../kernel/capability.js'
import type { Secrets } from '../kernel/secrets.js'
import type { Generators } from '../matching/generators.js'
import type { Connector } from '../net/connector.js'

/** What one command or one task works with. */
export interface OperationContext {
  /** Read on first use, so that work which names nothing in it needs no `agctl.yaml`. */
  config(): Promise<Config>
  connector(): Promise<Connector>
  /** For text from the config. The tokens in arguments have already been filled. */
  generators: Generators
  secrets: Secrets
  env: Environment
  /** Where relative paths in arguments start. */
  workingDirectory: string
  signal: AbortSignal
}
