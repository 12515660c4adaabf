import { openDryContext } from '../../../engine/run-context.js'
import { stringifyJson } from '../../../kernel/json.js'
import { columns } from '../../../report/columns.js'
import type { Handler } from '../command.js'
import { historyFor } from '../history.js'
import { grantChecks, programChecks, secretChecks } from '../readiness.js'
import { compile } from '../source.js'

const scope = 'Secrets, programs and grants on this machine. Nothing was sent, and no process was started.'

export const doctor: Handler = async (invocation) => {
  const { plan, place, host, warnings } = await compile(invocation)
  const context = openDryContext({ history: historyFor(invocation), host }, plan, place)
  const found = await Promise.all([secretChecks(plan, context), grantChecks(context)]).finally(() =>
    context.close(),
  )
  const all = [...found.flat(), ...programChecks(context)]
  const unique = [...new Map(all.map((check) => [stringifyJson(check), check])).values()]
  const checks = unique.filter(({ status }) => status !== 'unverified')
  const unverified = unique.filter(({ status }) => status === 'unverified')
  const ready = checks.every(({ status }) => status === 'ready')
  const table = columns(unique.map(({ kind, name, status, message }) => [status, kind, name, message ?? '']))
  return {
    kind: 'DoctorResult',
    data: { ready, workflow: plan.name, planDigest: plan.planDigest, checks, unverified, scope },
    text: [table, `${plan.name} is ${ready ? 'ready' : 'not ready'}. ${scope}`].filter(Boolean).join('\n\n'),
    diagnostics: warnings,
    exit: ready ? undefined : 'provider',
  }
}
