import { History } from '../../store/history.js'
import { skipWasmOptimiser } from '../../store/sqlite.js'
import type { Invocation } from './invocation.js'

export function historyFor({ databasePath, env }: Invocation): History {
  skipWasmOptimiser()
  return new History(databasePath, { env })
}
