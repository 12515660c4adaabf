import { scopeWarnings } from '../../../engine/look-ahead.js'
import type { Handler } from '../command.js'
import { historyFor } from '../history.js'
import { compile } from '../source.js'
import { weakExpectations } from './check-expectations.js'

export const check: Handler = async (invocation) => {
  const { plan, warnings, host, place } = await compile(invocation)
  const { name, workflowDigest, planDigest, tasks } = plan
  return {
    kind: 'CheckResult',
    data: { valid: true, workflow: name, workflowDigest, planDigest, tasks: tasks.length },
    text: `${name} is valid: ${tasks.length} ${tasks.length === 1 ? 'task' : 'tasks'}`,
    diagnostics: [
      ...warnings,
      ...(await weakExpectations(plan)),
      ...(await scopeWarnings({ history: historyFor(invocation), host }, plan, place)),
    ],
  }
}
