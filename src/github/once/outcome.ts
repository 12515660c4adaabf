import { onceReport } from '../../report/once.js'
import type { Outcome } from '../outcome.js'

/** In the words of someone who only wrote `once`. */
export function asOnce(outcome: Outcome, reruns?: Record<string, string>): Outcome {
  if (!outcome.run) return outcome
  const report = onceReport(outcome.report, outcome.run, {
    probeOptions: 'the inputs probe and not-applied',
    howToAnswer:
      'Post one of the /agentctl lines as a comment on the pull request or the commit of this run, then re-run the job.',
    reruns,
  })
  return { ...outcome, report, outputs: {} }
}
