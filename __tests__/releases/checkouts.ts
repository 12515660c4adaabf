import type { useWorld } from '../action/world.js'
import type { StepResult } from '../support/github/step-result.js'
import type { WorkflowRunOptions } from '../support/github/workflow-run.js'
import type { Remote } from './remote.js'

/** Plays the attempts of one run, each on a new checkout of `remote`. */
export function attemptsOn(
  world: ReturnType<typeof useWorld>,
  remote: Remote,
  { prepare, ...options }: WorkflowRunOptions & { prepare?(workspace: string): void } = {},
) {
  const run = world.github.workflowRun({ files: {}, ...options })
  let last: StepResult | undefined
  /** `answers` are the first words of lines that the last attempt offered. The runner is lost when `dies` resolves. */
  return async ({ answers = [], dies }: { answers?: string[]; dies?: Promise<void> } = {}) => {
    const lines = answers.map((words) => {
      const line = last?.pending.find((offered) => offered.startsWith(`${words} `))
      if (!line) throw new Error(`"${words}" was not offered:\n${last?.log}`)
      return line
    })
    const job = run.nextAttempt().job()
    remote.checkOut(job.workspace)
    prepare?.(job.workspace)
    const step = job.start({ inputs: { ...options.inputs, decisions: lines.join('\n') } })
    void dies?.then(() => step.die())
    last = await step.finished
    await job.finish()
    return last
  }
}
