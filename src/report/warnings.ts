import type { Attempt, Run } from '../kernel/run.js'
import { plural } from '../text/plural.js'
import { taskNameOf } from './task-names.js'

/** The attempt's own warnings, and what its reader could not otherwise know of earlier ones. */
export function warningsOf(run: Run): string[] {
  const attempt = run.attempts.at(-1)
  if (!attempt) return []
  return [
    ...new Set(attempt.warnings),
    ...gapWarnings(run, attempt.gaps),
    ...unsavedSpend(run, attempt),
    ...repeatedModelCalls(run, attempt.attempt),
  ]
}

function gapWarnings(run: Run, gaps: readonly number[]): string[] {
  if (gaps.length === 0) return []
  const [attempts, them] = gaps.length === 1 ? ['attempt', 'it'] : ['attempts', 'them']
  const hasAgents = run.workflow.tasks.some(({ runsAgent }) => runsAgent)
  const spend = hasAgents ? ` What agents spent in ${them} is unknown, and is not counted.` : ''
  return [`There is no complete record of ${attempts} ${gaps.join(', ')}.${spend}`]
}

/** A store that loses nothing leaves no gap, but an agent's turns reach it only now and then. */
function unsavedSpend({ attempts, workflow }: Run, { attempt: now, gaps }: Attempt): string[] {
  if (!workflow.tasks.some(({ runsAgent }) => runsAgent)) return []
  return attempts
    .filter(({ attempt, end, identity }) => identity && !end && attempt < now && !gaps.includes(attempt))
    .map(
      ({ attempt }) =>
        `The record of attempt ${attempt} ends at its last checkpoint. What agents spent in it after that is unknown, and is not counted.`,
    )
}

function repeatedModelCalls(run: Run, attempt: number): string[] {
  return [...run.tasks].flatMap(([taskId, { effects }]) => {
    const calls = effects.filter(({ effectClass }) => effectClass === 'model')
    const count = calls.filter(
      ({ end }, index) =>
        (!end || end.failureKind === 'cancelled' || end.attempt > (calls[index]?.attempt ?? 0)) &&
        calls[index + 1]?.attempt === attempt,
    ).length
    if (count === 0) return []
    return `\`${taskNameOf(run, taskId)}\`: ${plural(count, 'model call')} had been interrupted and ${count === 1 ? 'was' : 'were'} asked again. What was reserved for the interrupted call counts as spent.`
  })
}
