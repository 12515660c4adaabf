import { columns } from '../../../report/columns.js'
import type { Handler } from '../command.js'
import { compile } from '../source.js'

export const explain: Handler = async (invocation) => {
  const loaded = await compile(invocation)
  const { plan, warnings, variableOrigins } = loaded
  const effectiveOrigins = loaded.effectiveOrigins()
  const rows = Object.entries(effectiveOrigins).flatMap(([task, origins]) =>
    Object.entries(origins).map(([variable, origin]) => [task, variable, origin]),
  )
  return {
    kind: 'SourceExplanation',
    data: { workflow: plan.name, planDigest: plan.planDigest, variableOrigins, effectiveOrigins },
    text:
      rows.length > 0 ? columns([['TASK', 'VARIABLE', 'FROM'], ...rows]) : `${plan.name} has no variables`,
    diagnostics: warnings,
  }
}
