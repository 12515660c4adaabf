import { NetworkError } from '../../kernel/network-error.js'
import { send } from './send.js'

export interface Answer {
  /** Null when no response came. */
  status: number | null
  timeMs: number | null
  /** Why it does not count as up. Absent for a 2xx. */
  error?: string
}

/** Asks whether a service is up. A network fault is an answer here, not an error. */
export async function probe(...request: Parameters<typeof send>): Promise<Answer> {
  try {
    const { status_code: status, response_time_ms: timeMs } = await send(...request)
    return { status, timeMs, ...(status >= 300 && { error: `the status is ${status}` }) }
  } catch (error) {
    if (error instanceof NetworkError) return { status: null, timeMs: null, error: error.message }
    throw error
  }
}
