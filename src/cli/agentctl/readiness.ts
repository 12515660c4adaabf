import { basename, resolve } from 'node:path'
import { findOnPath } from '../../capabilities/process/program.js'
import { everyCallOf, learnSecrets, secretReferencesOf } from '../../engine/known-secrets.js'
import { drySubject, idleValues } from '../../engine/look-ahead.js'
import type { Call } from '../../kernel/call.js'
import type { RunContext } from '../../kernel/capability.js'
import { messageOf } from '../../kernel/errors.js'
import { TaskError } from '../../kernel/failure.js'
import { actionOf } from '../../kernel/kinds.js'
import type { Plan } from '../../kernel/plan.js'
import { denialOf, type SecretReference } from '../../kernel/policy.js'
import { callsOf } from '../../kernel/calls-of-task.js'
import { literalAt } from '../../workflow/render.js'

/** One finding of `doctor`. */
interface Check {
  kind: 'secret' | 'program' | 'policy'
  name: string
  status: 'ready' | 'missing' | 'denied' | 'unverified'
  message: string | null
}

export function secretChecks(plan: Plan, context: RunContext): Promise<Check[]> {
  learnSecrets(context, plan.inputs)
  const granted = grantedReferencesOf(plan)
  const checks = secretReferencesOf(plan).map(async (reference): Promise<Check> => {
    if ('process' in reference) {
      const name = reference.process.command
      return { kind: 'secret', name, status: 'unverified', message: 'a process prints it' }
    }
    const name = 'env' in reference ? reference.env : reference.file
    try {
      await context.resolveSecret(reference, { granted: granted.has(reference) })
      return { kind: 'secret', name, status: 'ready', message: null }
    } catch (error) {
      return {
        kind: 'secret',
        name,
        status: isDenial(error) ? 'denied' : 'missing',
        message: messageOf(error),
      }
    }
  })
  return Promise.all(checks)
}

/** The references that need no entry in `environmentAllowlist`. */
function grantedReferencesOf(plan: Plan): Set<SecretReference> {
  return new Set([
    ...everyCallOf(plan).flatMap(({ trusted, references }) =>
      trusted ? references.map(({ reference }) => reference) : [],
    ),
    ...Object.values(plan.definitions.providers).flatMap(({ credential }) => credential ?? []),
  ])
}

/** Prepares each task, probe and compensation. One that reads another task's output cannot be judged yet. */
export async function grantChecks(context: RunContext): Promise<Check[]> {
  const { plan, kinds } = context
  const values = idleValues(context)
  const checks: Check[] = []
  for (const task of plan.tasks) {
    const note = (status: Check['status'], message: string | undefined) => {
      if (message) checks.push({ kind: 'policy', name: task.expansion?.parent ?? task.id, status, message })
    }
    for (const call of callsOf(task)) {
      const { policyName, traits } = kinds.get(call.kind) ?? {}
      if (!traits) continue
      try {
        const subject = await drySubject(context, { ...task, work: { type: 'call', call } }, values)
        note('denied', denialOf(plan.policy, subject?.effect?.policyName))
      } catch (error) {
        const denial = isDenial(error) ? messageOf(error) : denialOf(plan.policy, policyName)
        note(denial ? 'denied' : 'unverified', denial ?? `it cannot be judged yet: ${messageOf(error)}`)
      }
    }
  }
  return checks
}

function isDenial(error: unknown): boolean {
  return error instanceof TaskError && error.kind === 'policy'
}

export function programChecks(context: RunContext): Check[] {
  return everyCallOf(context.plan).flatMap((call) => programCheck(context, call) ?? [])
}

function programCheck({ plan, kinds, env, place }: RunContext, call: Call): Check | undefined {
  const action = actionOf(plan, kinds, call)
  const written = (...path: string[]) => {
    const value = call.kind.startsWith('process.') ? literalAt(call.input, path) : undefined
    return typeof value === 'string' ? value : undefined
  }
  const name = action?.command ?? written('command', '0')
  if (name === undefined) return undefined
  const check = (status: Check['status'], message: string | null = null) =>
    ({ kind: 'program', name, status, message }) as const
  if (action?.container) return check('unverified', 'it is in a container')
  if (basename(name) === name) {
    const isThere = findOnPath(name, { PATH: written('env', 'PATH') ?? env.PATH }) !== undefined
    return isThere ? check('ready') : check('missing', 'it is not on PATH')
  }
  const folder = action
    ? resolve(place.base, ...(action.cwd === undefined ? [] : [plan.policy.workspaceRoot, action.cwd]))
    : resolve(place.workingDirectory, written('cwd') ?? '.')
  if (findOnPath(resolve(folder, name), env) !== undefined) return check('ready')
  return check('unverified', 'it is not there or not executable yet: an earlier task may make it')
}
