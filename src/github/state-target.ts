import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { StateTarget } from '../checkpoint/state-store.js'
import { ActionsCacheStore } from '../checkpoint/stores/actions-cache.js'
import { openStateStore } from '../checkpoint/stores/open.js'
import { digestOf } from '../kernel/digest.js'
import { AgentctlError, codeOf } from '../kernel/errors.js'
import { canonicalJson } from '../kernel/json.js'
import { StandIns } from '../secrets/stand-ins.js'
import type { Step } from './step.js'
import { runnerVariable } from './trigger.js'

/** Opens this step's remote state for the length of `work`. */
export async function withStateTarget<Result>(
  step: Step,
  work: (target: StateTarget) => Promise<Result>,
): Promise<Result> {
  const { inputs, trigger, identity, toolkit, env, workspace } = step
  const { stateUrl, workingDirectory, encryptionKey } = inputs
  const transient = [workspace, runnerVariable(env, 'RUNNER_TEMP')]
  const store: StateTarget['store'] = stateUrl
    ? await openStateStore(stateUrl, workingDirectory, env, transient)
    : new ActionsCacheStore(toolkit, env, () => step.isMidAttempt)
  const publiclyReadable = !stateUrl && !trigger.isKnownPrivate
  try {
    return await work({
      store,
      identity: canonicalJson(identity.ingredients),
      attempt: trigger.attempt,
      encryptionKey,
      publiclyReadable,
      standIns: publiclyReadable ? new StandIns(step.publisher()) : undefined,
      ambiguous: identity.ambiguous,
    })
  } finally {
    await store.close?.()
  }
}

/** Two calls of one composite action can have one identity. The second must not take the first's results for its own. */
export function claimIdentityInJob({ identity, trigger, env }: Step): void {
  const marker = `agentctl-${digestOf([identity.ingredients, trigger.attempt])}`
  try {
    writeFileSync(join(runnerVariable(env, 'RUNNER_TEMP'), marker), '', { flag: 'wx' })
  } catch (cause) {
    if (codeOf(cause) !== 'EEXIST') throw cause
    throw new AgentctlError(
      'usage',
      `an earlier step of this job has the same identity (${identity.label})`,
      {
        cause,
        hint: 'Give each call its own state-key input.',
      },
    )
  }
}

export function printIdentity({ identity, trigger, inputs, log }: Step, target: StateTarget): void {
  const values = target.publiclyReadable ? 'withheld, since the repository may be public' : 'kept'
  const rows = Object.entries({
    ...identity.ingredients,
    attempt: String(trigger.attempt),
    store: target.store.name,
    'values and files': inputs.encryptionKey ? 'encrypted' : values,
  })
  log.group(
    'Whose state this is',
    rows.map(([name, value]) => `${name.padEnd(19)}${value || '-'}`).join('\n'),
  )
}
