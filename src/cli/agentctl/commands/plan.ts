import { learnSecrets } from '../../../engine/known-secrets.js'
import { planTable } from '../../../report/plan-table.js'
import { describePlan } from '../../../workflow/plan-view.js'
import type { Handler } from '../command.js'
import { compile } from '../source.js'

export const plan: Handler = async (invocation) => {
  const { plan, warnings, host } = await compile(invocation)
  learnSecrets({ ...host, plan }, plan.inputs)
  return { kind: 'Plan', data: describePlan(plan, host.kinds), text: planTable(plan), diagnostics: warnings }
}
