import type { Environment } from '../kernel/capability.js'
import { sha256 } from '../kernel/digest.js'
import type { Plan } from '../kernel/plan.js'
import { workflowInputsText } from './inputs.js'

/** The runner sets these anew for each step. */
const perStep = /^(?:(?:GITHUB|ACTIONS|RUNNER|INPUT|STATE)_|(?:PATH|_)$)/i

/**
 * What a teardown must find unchanged to run in the post step. The runner evaluates `with` and `env` anew for that
 * step, and a teardown that reads another value could remove the wrong thing.
 */
export interface TeardownTerms {
  taskIds: string[]
  planDigest: string
  inputsDigest: string
  /** The digest of each variable, by name. */
  variables: Record<string, string>
}

export function termsOf({ tasks, planDigest }: Plan, env: Environment): TeardownTerms | undefined {
  const taskIds = tasks.filter(({ teardown }) => teardown).map(({ id }) => id)
  if (taskIds.length === 0) return undefined
  const variables = Object.entries(env)
    .filter(([name]) => !perStep.test(name))
    .map(([name, value = '']) => [name, sha256(value)] as const)
  const inputsDigest = sha256(workflowInputsText())
  return { taskIds, planDigest, inputsDigest, variables: Object.fromEntries(variables) }
}

/** Without the variables that later steps have added. */
export function environmentUnder({ variables }: TeardownTerms, env: Environment): Environment {
  return Object.fromEntries(
    Object.entries(env).filter(([name]) => perStep.test(name) || Object.hasOwn(variables, name)),
  )
}

export function assertTermsHold(terms: TeardownTerms, plan: Plan, env: Environment): void {
  if (plan.planDigest !== terms.planDigest) throw new Error('the workflow has changed since the step began')
  const changed = Object.keys(terms.variables).filter(
    (name) => sha256(env[name] ?? '') !== terms.variables[name],
  )
  if (sha256(workflowInputsText()) !== terms.inputsDigest) changed.push('the input "inputs"')
  if (changed.length > 0)
    throw new Error(`the runner gave the post step another value than the step for ${changed.join(', ')}`)
}
