import { reconcileEffect } from '../../../engine/reconciliation.js'
import type { Handler } from '../command.js'
import { historyFor } from '../history.js'
import { goOnCommand } from '../next-steps.js'
import { learnSecretsOf, refuseRemote } from '../stored-run.js'
import { readJsonFile } from '../user-files.js'
import { reconciliationViews } from '../views/effect.js'

export const reconcile: Handler = async (invocation) => {
  const history = historyFor(invocation)
  const effectId = invocation.operand('ID')
  const fileOf = async (flag: string) => {
    const path = invocation.text(flag)
    return path === undefined ? undefined : await readJsonFile(path)
  }
  const word = invocation.required('status')
  const statement = {
    effectId,
    status: word === 'applied' || word === 'compensated' ? word : 'not_applied',
    actor: invocation.required('actor'),
    reason: invocation.required('reason'),
    evidence: await fileOf('evidence-file'),
    result: await fileOf('result-file'),
    resultSchema: await fileOf('result-schema-file'),
    compensationEffectId: invocation.text('compensation-effect'),
    approved: invocation.has('approved'),
  } as const
  const run = await history.readRun(await history.runOfEffect(effectId))
  refuseRemote(run)
  learnSecretsOf(invocation, run)
  const effect = await reconcileEffect(history, run, statement, invocation.secrets)
  const next = run.state === 'succeeded' ? '' : `\nNext: ${goOnCommand(invocation, run)}`
  return {
    kind: 'EffectReconciliation',
    data: reconciliationViews(run, effect).at(-1),
    text: `The effect of ${effect.taskId} is on record as ${word}${next}`,
  }
}
