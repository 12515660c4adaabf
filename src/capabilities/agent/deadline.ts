import { TaskError } from '../../kernel/failure.js'

/** Runs `work` with a signal that also aborts after `seconds`. */
export async function withDeadline<Result>(
  outer: AbortSignal,
  { seconds, message, hint }: { seconds: number; message: string; hint?: string },
  work: (signal: AbortSignal) => Result | Promise<Result>,
): Promise<Result> {
  outer.throwIfAborted()
  const controller = new AbortController()
  const { signal } = controller
  const follow = () => controller.abort(outer.reason)
  outer.addEventListener('abort', follow)
  const timer = setTimeout(
    () => controller.abort(new TaskError('timeout', message, { hint })),
    seconds * 1000,
  )
  try {
    return await work(signal)
  } catch (error) {
    throw signal.aborted ? signal.reason : error
  } finally {
    clearTimeout(timer)
    outer.removeEventListener('abort', follow)
  }
}
