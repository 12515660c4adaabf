import { newId } from '../kernel/digest.js'
import { AgentctlError } from '../kernel/errors.js'
import type { Facts, Values } from '../kernel/events.js'
import { isJsonObject, type Json } from '../kernel/json.js'
import { needsApproval } from '../kernel/policy.js'
import { compensatedIdOf, type EffectRecord, type Run, statusOf } from '../kernel/run.js'
import type { Secrets } from '../kernel/secrets.js'
import { planOf } from '../kernel/suite.js'
import type { History } from '../store/history.js'
import { schemaViolations } from '../workflow/json-schema.js'
import { storedPlanOf } from '../workflow/tasks/computed-children.js'
import { maskOutput } from './secret-output.js'

type Status = Facts<'effect.reconciled'>['status']

/** What a person says became of an effect. */
export interface Statement
  extends
    Omit<Facts<'effect.reconciled'>, 'reconciliationId'>,
    Omit<Values<'effect.reconciled'>, 'evidence' | 'authorization'> {
  evidence?: Json
  approved: boolean
}

/** Appends the statement to the effect's run, and returns the effect with it. */
export async function reconcileEffect(history: History, run: Run, statement: Statement, secrets: Secrets) {
  const { effectId, status, actor, compensationEffectId, reason, result, resultSchema, approved } = statement
  const { runId } = run.created
  const effect = startedEffect(run, effectId)
  checkTransition(effect, status)
  await checkResult(run, effect, statement)
  await checkCompensation(history, run, effect, statement)
  await assertOpenToStatement(history, run, effect, approved)
  const task = storedPlanOf(run)?.tasks.find(({ id }) => id === effect.taskId)
  // This learns what the task's `secrets` names. The ledger then masks it, and marks the result as withheld.
  if (task && result !== undefined) maskOutput(task, result, secrets)
  const reconciliationId = newId('reconciliation')
  const facts = { reconciliationId, effectId, status, actor, compensationEffectId, files: statement.files }
  const evidence = statement.evidence ?? { kind: 'operator_statement', statement: reason }
  const values = { reason, evidence, result, resultSchema, authorization: { approved } }
  await history.send(
    runId,
    { kind: 'effect.reconciled', task: effect.taskId, facts, values },
    secrets,
    (newest) => checkTransition(startedEffect(newest, effectId), status),
  )
  // A live run takes the event from its inbox later, so the caller cannot read it back yet.
  const stamp = { seq: 0, time: new Date().toISOString(), withheld: false, attempt: effect.attempt }
  return { ...effect, reconciliations: [...effect.reconciliations, { ...facts, ...values, ...stamp }] }
}

export async function assertOpenToStatement(
  history: History,
  run: Run,
  effect: EffectRecord,
  approved: boolean,
) {
  const isInNewestAttempt = effect.attempt === run.attempts.at(-1)?.attempt
  if (!effect.end && isInNewestAttempt && (await history.isLive(run.created.runId))) {
    throw illegal(effect, 'is still in flight')
  }
  if (reconcileNeedsApproval(run, effect) && !approved) {
    throw new AgentctlError('policy', `the policy asks for approval of ${effect.effectClass} effects`, {
      hint: 'Add --approved to give it.',
    })
  }
}

export function reconcileNeedsApproval({ workflow }: Run, effect: EffectRecord): boolean {
  // Redaction can alter a stored plan's text, but not its approval mode.
  const task = workflow.tasks.find(({ id }) => id === compensatedIdOf(effect.taskId))
  return workflow.plan !== undefined && needsApproval(planOf(workflow.plan, task).policy.approval, effect)
}

export function startedEffect(run: Run, effectId: string): EffectRecord {
  const effect = run.effects.get(effectId)
  if (effect) return effect
  throw new AgentctlError('storage', `the effect ${effectId} has not started: it needed approval`)
}

function checkTransition(effect: EffectRecord, to: Status): void {
  const from = statusOf(effect)
  if (from === 'applied' && to === 'compensated') return
  if (from === 'uncertain' ? to !== 'compensated' : from === to && effect.reconciliations.length > 0) return
  const words = (status: string) => status.replace('_', ' ')
  throw illegal(effect, `is on record as ${words(from)}, and cannot be reconciled as ${words(to)}`)
}

async function checkResult(run: Run, effect: EffectRecord, { status, result, resultSchema }: Statement) {
  if (result === undefined) {
    if (resultSchema !== undefined)
      throw new AgentctlError('usage', '--result-schema-file needs --result-file')
    return
  }
  if (status !== 'applied') throw new AgentctlError('usage', 'only --status applied takes --result-file')
  if (resultSchema !== undefined && !isJsonObject(resultSchema)) {
    throw new AgentctlError('usage', '--result-schema-file must hold a JSON object')
  }
  const toolName = /^tool\.(.+)/.exec(effect.operation)?.[1]
  const tool = toolName === undefined ? undefined : run.workflow.plan?.definitions.tools[toolName]
  for (const schema of [resultSchema, tool?.outputSchema]) {
    const violations = schema ? await schemaViolations(schema, result) : []
    if (violations.length > 0) throw illegal(effect, `cannot have that result: ${violations.join('; ')}`)
  }
}

async function checkCompensation(history: History, run: Run, effect: EffectRecord, statement: Statement) {
  const { status, compensationEffectId } = statement
  if (status !== 'compensated') {
    if (compensationEffectId === undefined) return
    throw new AgentctlError('usage', 'only --status compensated takes --compensation-effect')
  }
  if (compensationEffectId === undefined || compensationEffectId === effect.effectId) {
    throw illegal(effect, 'needs --compensation-effect, with the id of the other effect that undid it')
  }
  const other = await history.readRun(await history.runOfEffect(compensationEffectId))
  const { runId, mode, sourceRunId } = other.created
  if ((mode === 'compensation' ? sourceRunId : runId) !== run.created.runId) {
    throw illegal(
      effect,
      `cannot have been undone by ${runId}, which is neither its run nor a compensation of it`,
    )
  }
  if (statusOf(startedEffect(other, compensationEffectId)) !== 'applied') {
    throw illegal(effect, `cannot have been undone by ${compensationEffectId}, which is not applied`)
  }
}

function illegal({ taskId }: EffectRecord, fault: string): AgentctlError {
  return new AgentctlError('storage', `this effect of "${taskId}" ${fault}`)
}
