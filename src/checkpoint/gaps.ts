import type { Run } from '../kernel/run.js'

/** The attempts before `attempt` that no seal in this ledger accounts for. What it had ruled out stays ruled out. */
function unsealedAttempts({ attempts }: Run, attempt: number): number[] {
  const last = attempts.at(-1)
  const first = last ? last.attempt + (last.end ? 1 : 0) : 1
  return [...(last?.gaps ?? []), ...Array.from({ length: attempt - first }, (_, index) => first + index)]
}

/**
 * The earlier attempts that saved no seal, and may have started any task.
 * `offset` is how many attempts the run had before this job took it over. `satOut` takes the CI system's
 * numbers, and gives back those in which this step is known never to have started.
 */
export async function findGaps(
  run: Run,
  attempt: number,
  offset: number,
  satOut?: (attempts: number[]) => Promise<number[]>,
): Promise<number[]> {
  const unsealed = unsealedAttempts(run, attempt)
  const begun = new Set(run.attempts.map((earlier) => earlier.attempt))
  const unheardOf = unsealed
    .filter((number) => number > offset && !begun.has(number))
    .map((number) => number - offset)
  const cleared = unheardOf.length > 0 && satOut ? await satOut(unheardOf) : []
  return unsealed.filter((number) => !cleared.includes(number - offset))
}
