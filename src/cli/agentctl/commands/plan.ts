import type { PlanTask } from '../../../kernel/plan.js'
import { describePlan } from '../../../workflow/plan-view.js'
import { columns } from '../columns.js'
import type { Handler } from '../command.js'
import { compile } from '../source.js'

export const plan: Handler = async (invocation) => {
  const { plan, warnings, host } = await compile(invocation)
  const table = columns([['TASK', 'USES', 'NEEDS', 'WHEN'], ...plan.tasks.map(rowOf)])
  return {
    kind: 'Plan',
    data: describePlan(plan, host.kinds),
    text: `${table}\n\n${plan.name}: ${plan.runtime.maxConcurrency} at a time, plan digest ${plan.planDigest}`,
    diagnostics: warnings,
  }
}

function rowOf({ id, work, needs, when, always }: PlanTask): string[] {
  const uses = work.type === 'call' ? [work.call.kind, work.call.name].join(' ').trim() : work.type
  const waitsFor = needs.length > 3 ? `${needs.length} tasks` : needs.join(', ')
  return [id, uses, waitsFor, when?.source ?? (always ? 'always' : '')]
}
