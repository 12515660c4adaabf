import type { Host } from '../../kernel/host.js'
import type { Connector } from '../../net/connector.js'

/** What getting one pack may use. */
export interface Supply {
  /** The workflow's folder. */
  folder: string
  cacheFolder: string
  createCacheFolder(): void
  env: Host['env']
  /** Runs `download` under the network policy and a deadline, or refuses under `--offline`. */
  online<Result>(download: (connector: Connector, signal: AbortSignal) => Promise<Result>): Promise<Result>
}
