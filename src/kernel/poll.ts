import { setTimeout as sleep } from 'node:timers/promises'

const FIRST_DELAY_MS = 25
const LONGEST_DELAY_MS = 500

export interface Polled<Result> {
  /** The result of the last try. */
  result: Result
  tries: number
}

/** Tries until `done`, and once more at the deadline. Without `withinSeconds` it tries once. */
export async function poll<Result>(
  attempt: () => Promise<Result>,
  done: (result: Result) => boolean,
  { withinSeconds = 0, signal }: { withinSeconds?: number; signal?: AbortSignal },
): Promise<Polled<Result>> {
  const deadline = performance.now() + withinSeconds * 1000
  for (let tries = 1; ; tries++) {
    const isLast = performance.now() >= deadline
    const result = await attempt()
    if (isLast || done(result)) return { result, tries }
    const delayMs = Math.min(
      FIRST_DELAY_MS * 2 ** (tries - 1),
      LONGEST_DELAY_MS,
      deadline - performance.now(),
    )
    await sleep(Math.max(0, Math.ceil(delayMs)), undefined, { signal })
  }
}
