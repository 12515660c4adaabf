import { relative } from 'node:path'
import type { Environment } from '../kernel/capability.js'
import { digestOf } from '../kernel/digest.js'
import { canonicalJson } from '../kernel/json.js'
import { selectionIdentityOf } from '../workflow/suite/request.js'
import type { Inputs } from './inputs.js'
import { runnerVariable, type Trigger } from './trigger.js'

const LONGEST_LEG = 80

/** Which use of the Action this is. It is plain data, and travels to the post step. */
export interface Identity {
  /** Two steps share a state exactly when all of these are equal. */
  ingredients: Record<string, string>
  /** The workflow file, from the repository's root. */
  file: string
  /** For people: job, leg, step and file. */
  label: string
  /** The same for this step in every workflow run, and for no other step. */
  seriesKey: string
  /** Why another call may have the same ingredients. */
  ambiguous?: string
}

export function identify(inputs: Inputs, trigger: Trigger, env: Environment): Identity {
  const file = repositoryPath(runnerVariable(env, 'GITHUB_WORKSPACE'), inputs.workflow)
  const job = runnerVariable(env, 'GITHUB_JOB')
  const step = runnerVariable(env, 'GITHUB_ACTION')
  const caller = withoutRef(env.GITHUB_WORKFLOW_REF ?? env.GITHUB_WORKFLOW ?? '')
  const owner = inputs.job.workflow_ref
  const reusable = typeof owner === 'string' && withoutRef(owner) !== caller ? withoutRef(owner) : ''
  const selection = selectionIdentityOf(inputs.suite)
  const picked = Object.entries(selection).map((entry) => entry.join(' '))
  const lasting = {
    'reusable workflow': reusable,
    job,
    step,
    'matrix leg': canonicalJson(inputs.matrix),
    'workflow file': file,
    'state-key': inputs.stateKey ?? '',
    ...selection,
  }
  return {
    ingredients: { repository: trigger.repository, 'workflow run': String(trigger.runId), ...lasting },
    file,
    label: [jobLabel(job, inputs), stepLabel(step), inputs.stateKey, file, ...picked]
      .filter(Boolean)
      .join(' / '),
    seriesKey: digestOf({ caller, ...lasting }).slice(0, 12),
    ambiguous:
      reusable && !inputs.stateKey
        ? 'this step is in a reusable workflow, whose calls all look the same until the state-key input is set'
        : undefined,
  }
}

export function repositoryPath(workspace: string, absolutePath: string): string {
  return relative(workspace, absolutePath).replaceAll('\\', '/')
}

function withoutRef(workflowRef: string): string {
  return workflowRef.replace(/(\.ya?ml)@.*$/, '$1')
}

function jobLabel(job: string, { matrix }: Inputs): string {
  const leg = Object.values(matrix)
    .map((value) => (typeof value === 'string' ? value : canonicalJson(value)))
    .join(', ')
  if (leg.length > LONGEST_LEG)
    return `${job} (${leg.slice(0, LONGEST_LEG)}… ${digestOf(matrix).slice(0, 6)})`
  return leg ? `${job} (${leg})` : job
}

/** A step without an id is called `__owner_repo`, then `__owner_repo_2`. Only the number tells a reader anything. */
function stepLabel(step: string): string | undefined {
  return step.startsWith('__') ? /_(\d+)$/.exec(step)?.[1] : step
}
