import type { Session } from '../../engine/session.js'
import { messageOf } from '../../kernel/errors.js'
import { exportsTraces } from '../../kernel/trace.js'

/**
 * Traces the session's runs, if its environment asks for that. Call the result when they have ended. Whatever
 * goes wrong is one warning, and never an error.
 */
export async function startTracing(
  session: Session,
  warn: (message: string) => void,
): Promise<() => Promise<void>> {
  const { host, onEvent } = session
  const report = (fault: string | undefined) => {
    if (fault !== undefined) warn(`the trace was not exported in full: ${fault}`)
  }
  try {
    if (exportsTraces(host.env)) {
      const tracer = (await import('./tracer.js')).openTracer(host.env)
      session.onEvent = (event, run) => {
        onEvent?.(event, run)
        tracer.listen(event, run)
      }
      return async () => report(await tracer.finish())
    }
  } catch (error) {
    report(messageOf(error))
  }
  return () => Promise.resolve()
}
