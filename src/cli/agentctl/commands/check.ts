import { scopeWarnings } from '../../../engine/look-ahead.js'
import { plural } from '../../../text/plural.js'
import type { Handler } from '../command.js'
import { historyFor } from '../history.js'
import { compileSuite } from '../source.js'
import { checkContracts } from './check-contracts.js'
import { weakExpectations } from './check-expectations.js'

export const check: Handler = async (invocation) => {
  const { plan, warnings, host, place, fault } = await compileSuite(invocation)
  if (fault) throw fault
  const { name, workflowDigest, planDigest, tasks } = plan
  return {
    kind: 'CheckResult',
    data: {
      valid: true,
      workflow: name,
      workflowDigest,
      planDigest,
      tasks: tasks.length,
      files: plan.files?.length,
    },
    text: `${name} is valid: ${plural(tasks.length, 'task')}${plan.files ? ` in ${plural(plan.files.length, 'file')}` : ''}`,
    diagnostics: [
      ...warnings,
      ...(await checkContracts(plan, place.workingDirectory)),
      ...(await weakExpectations(plan)),
      ...(await scopeWarnings({ history: historyFor(invocation), host }, plan, place)),
    ],
  }
}
