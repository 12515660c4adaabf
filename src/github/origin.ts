import type { Step } from './step.js'
import { runnerVariable } from './trigger.js'

/** Where an attempt ran, for its record. */
export function originOf({ trigger, identity, env, checkout }: Step): Record<string, string> {
  return {
    system: 'github-actions',
    repository: trigger.repository,
    // Where the job chooses its own checkout, a re-run may get another, and must not reuse what was built before.
    commit: checkout?.sha ?? trigger.sha,
    headCommit: (trigger.relay === 'comment' && checkout?.sha) || trigger.headSha,
    ref: env.GITHUB_REF ?? '',
    run: String(trigger.runId),
    job: runnerVariable(env, 'GITHUB_JOB'),
    step: identity.label,
    actor: trigger.actor,
    url: trigger.runUrl,
  }
}
