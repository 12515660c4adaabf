import { basename } from 'node:path'
import { TaskError } from '../../kernel/failure.js'
import type { Policy } from '../../kernel/policy.js'

type Allowlist = 'processAllowlist' | 'secretProcessAllowlist' | 'environmentAllowlist'

export function requireListed(policy: Policy, setting: Allowlist, name: string): void {
  if (policy[setting].includes(name)) return
  throw new TaskError('policy', `${name} is not in policy.${setting}`, {
    hint: `Add ${name} to policy.${setting} to allow it.`,
    outcome: 'not_applied',
  })
}

export function requireProcessGrants(policy: Policy, program: string, variableNames: string[]): void {
  requireListed(policy, 'processAllowlist', basename(program))
  for (const name of variableNames) requireListed(policy, 'environmentAllowlist', name)
}
