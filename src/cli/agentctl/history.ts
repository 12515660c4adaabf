import { History } from '../../store/history.js'
import type { Invocation } from './invocation.js'

export function historyFor({ databasePath, env }: Invocation): History {
  return new History(databasePath, { env })
}
