import type { Effect, EffectClass } from './effect.js'

export type SecretReference =
  | { env: string }
  | { file: string }
  | { process: { command: string; args: string[]; timeoutSeconds: number; outputLimitBytes: number } }

/** What is shown and compared in place of a reference's value, such as `${SLACK_WEBHOOK}`. */
export function standInFor(reference: SecretReference): string {
  if ('env' in reference) return `\${${reference.env}}`
  if ('file' in reference) return `\${file:${reference.file}}`
  return `\${process:${[reference.process.command, ...reference.process.args].join(' ')}}`
}

export interface NetworkPolicy {
  allowedSchemes: ('http' | 'https')[]
  allowedPorts: number[]
  allowPrivate: boolean
  allowProxy: boolean
  customCa?: SecretReference
  connectTimeoutSeconds: number
  maxResponseBytes: number
}

export type ApprovalMode = 'never' | 'mutations' | 'high_risk' | 'always'

/** `spec.policy`, with every default filled in. */
export interface Policy {
  workspaceRoot: string
  writableRoots: string[]
  environmentAllowlist: string[]
  networkAllowlist: string[]
  ephemeralHosts: string[]
  processAllowlist: string[]
  secretFileRoots: string[]
  secretProcessAllowlist: string[]
  providers: string[]
  toolsAllow: string[]
  toolsDeny: string[]
  approval: ApprovalMode
  nonInteractive: 'pause' | 'deny_approval' | 'fail'
  network: NetworkPolicy
}

/** Why the tool lists refuse `policyName`, if they do. */
export function denialOf(policy: Policy, policyName: string | undefined): string | undefined {
  if (policyName === undefined) return undefined
  if (policy.toolsDeny.includes(policyName)) return `${policyName} is in policy.toolsDeny`
  if (policy.toolsAllow.length > 0 && !policy.toolsAllow.includes(policyName)) {
    return `${policyName} is not in policy.toolsAllow`
  }
  return undefined
}

const gatedUnlessOnRunner = new Set<EffectClass>(['external_mutate', 'process_execution', 'remote_agent'])

export function needsApproval(
  mode: ApprovalMode,
  effect: Pick<Effect, 'effectClass' | 'risk' | 'scope' | 'approval'>,
): boolean {
  if (mode === 'always' || effect.approval === 'always') return true
  if (mode === 'high_risk') return effect.risk === 'high' || effect.risk === 'critical'
  if (mode === 'never') return false
  if (effect.effectClass === 'workspace_mutate') return true
  return gatedUnlessOnRunner.has(effect.effectClass) && effect.scope !== 'runner'
}
