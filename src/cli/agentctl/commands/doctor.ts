import { existsSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { findOnPath } from '../../../capabilities/process/program.js'
import { drySubject, idleValues } from '../../../engine/foresight.js'
import { secretReferencesOf } from '../../../engine/known-secrets.js'
import { callsOf } from '../../../engine/graph.js'
import { openContext } from '../../../engine/run-context.js'
import type { RunContext } from '../../../kernel/capability.js'
import { messageOf } from '../../../kernel/errors.js'
import { TaskError } from '../../../kernel/failure.js'
import { stringifyJson } from '../../../kernel/json.js'
import type { Call } from '../../../kernel/plan.js'
import { denialOf } from '../../../kernel/policy.js'
import { columns } from '../../../report/columns.js'
import { defuse } from '../../../report/untrusted.js'
import { literalAt } from '../../../workflow/render.js'
import type { Handler } from '../command.js'
import { historyFor } from '../history.js'
import { compile } from '../source.js'

interface Check {
  kind: 'secret' | 'program' | 'policy'
  name: string
  status: 'ready' | 'missing' | 'denied' | 'unverified'
  message: string | null
}

const scope = 'Secrets, programs and grants on this machine. Nothing was sent, and no process was started.'

export const doctor: Handler = async (invocation) => {
  const { plan, place, host, warnings } = await compile(invocation)
  const context = openContext({ history: historyFor(invocation), host }, plan, place)
  const found = await Promise.all([secretChecks(context), grantChecks(context)]).finally(() =>
    context.close(),
  )
  const all = [...found.flat(), ...plan.tasks.flatMap(callsOf).flatMap((call) => programCheck(context, call))]
  const unique = [...new Map(all.map((check) => [stringifyJson(check), check])).values()]
  const checks = unique.filter(({ status }) => status !== 'unverified')
  const unverified = unique.filter(({ status }) => status === 'unverified')
  const ready = checks.every(({ status }) => status === 'ready')
  const table = columns(unique.map(({ kind, name, status, message }) => [status, kind, name, message ?? '']))
  return {
    kind: 'DoctorResult',
    data: { ready, workflow: plan.name, planDigest: plan.planDigest, checks, unverified, scope },
    text: defuse(
      [table, `${plan.name} is ${ready ? 'ready' : 'not ready'}. ${scope}`].filter(Boolean).join('\n\n'),
    ),
    diagnostics: warnings,
    exit: ready ? undefined : 'provider',
  }
}

function secretChecks(context: RunContext): Promise<Check[]> {
  const checks = secretReferencesOf(context.plan).map(async (reference): Promise<Check> => {
    if ('process' in reference) {
      return {
        kind: 'secret',
        name: reference.process.command,
        status: 'unverified',
        message: 'a process prints it',
      }
    }
    const name = 'env' in reference ? reference.env : reference.file
    const message = await context.resolveSecret(reference, { granted: true }).then(() => null, messageOf)
    return { kind: 'secret', name, status: message === null ? 'ready' : 'missing', message }
  })
  return Promise.all(checks)
}

/** A task that reads another's output can be judged only when it runs. */
async function grantChecks(context: RunContext): Promise<Check[]> {
  const values = idleValues(context.plan)
  const checks: Check[] = []
  for (const task of context.plan.tasks) {
    const message = await drySubject(context, task, values).then(
      (subject) => denialOf(context.plan.policy, subject?.effect?.policyName),
      (error: unknown) => (error instanceof TaskError && error.kind === 'policy' ? error.message : undefined),
    )
    if (message)
      checks.push({ kind: 'policy', name: task.expansion?.parent ?? task.id, status: 'denied', message })
  }
  return checks
}

function programCheck({ plan, env, place }: RunContext, call: Call): Check[] {
  const action = call.kind === 'agent' ? undefined : plan.definitions.actions[call.name ?? '']
  const written = call.kind.startsWith('process.') ? literalAt(call.input, ['command', '0']) : undefined
  const name = action?.command ?? written
  if (typeof name !== 'string') return []
  if (action?.container)
    return [{ kind: 'program', name, status: 'unverified', message: 'it is in a container' }]
  if (basename(name) === name) {
    const isThere = findOnPath(name, env) !== undefined
    return [
      {
        kind: 'program',
        name,
        status: isThere ? 'ready' : 'missing',
        message: isThere ? null : 'it is not on PATH',
      },
    ]
  }
  const isThere = existsSync(resolve(action ? place.base : place.workingDirectory, name))
  const message = isThere ? null : 'it is not there yet: an earlier task may make it'
  return [{ kind: 'program', name, status: isThere ? 'ready' : 'unverified', message }]
}
