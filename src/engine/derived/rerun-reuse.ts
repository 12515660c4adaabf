import { messageOf } from '../../kernel/errors.js'
import { TaskError } from '../../kernel/failure.js'
import { canonicalJson } from '../../kernel/json.js'
import type { PlanTask } from '../../kernel/plan.js'
import { denialOf } from '../../kernel/policy.js'
import type { TaskResult } from '../../kernel/run.js'
import { drySubject } from '../foresight.js'
import { localSituation } from '../recovery/situation.js'
import { standingOf } from '../recovery/standing.js'
import { originOf } from './family.js'
import { firstLostFile } from './replay.js'
import type { Obstacle, Review } from './rerun-review.js'

const obstacle = (rule: string, message: string): Obstacle => ({ rule, message, needsRoot: true })

/** Why the source's result of a task no longer stands, if it does not. */
export async function obstacleToReuse(
  review: Review,
  task: PlanTask,
  result: TaskResult,
): Promise<Obstacle | undefined> {
  return (
    definitionChange(review, task) ??
    missingContract(review, task) ??
    undoing(review, task) ??
    (await inputChange(review, task, result)) ??
    (await lostFile(review, result))
  )
}

export function definitionChange(review: Review, task: PlanTask): Obstacle | undefined {
  const { source, target } = review.fingerprintsOf(task.id)
  if (source === target) return undefined
  const earlier = review.earlier.get(task.id)
  if (canonicalJson(earlier?.outputSchema) !== canonicalJson(task.outputSchema)) {
    return obstacle('output_contract_mismatch', 'its outputSchema changed')
  }
  return earlier?.needs.join() === task.needs.join()
    ? obstacle('definition_fingerprint_mismatch', 'its definition changed')
    : obstacle('dependency_set_mismatch', 'its needs changed')
}

/** Edited tasks would read a model's answer of which nothing states the shape. */
function missingContract({ mode, graph }: Review, task: PlanTask): Obstacle | undefined {
  const isAgent = task.work.type === 'call' && task.work.call.kind === 'agent'
  if (mode === 'retry' || !isAgent || task.outputSchema || graph.descendantsOf(task).length === 0)
    return undefined
  return obstacle('missing_output_contract', 'it has dependents, and no outputSchema or structuredOutput')
}

function undoing({ family, source, graph }: Review, task: PlanTask): Obstacle | undefined {
  const origin = originOf(family, source, task.id) ?? source
  const { presence, voidedThrough } = standingOf(localSituation(graph, origin), task)
  if (presence.state !== 'absent' || voidedThrough === 0) return undefined
  return obstacle('unresolved_reused_effect', 'its effect was compensated')
}

async function inputChange({ context, values }: Review, task: PlanTask, result: TaskResult) {
  try {
    const subject = await drySubject(context, task, values)
    const denial = denialOf(context.plan.policy, subject?.effect?.policyName)
    if (denial !== undefined) throw new TaskError('policy', denial)
    if (subject?.inputDigest === result.inputDigest) return undefined
    return obstacle('resolved_input_digest_mismatch', 'its resolved input changed')
  } catch (error) {
    if (!(error instanceof TaskError)) throw error
    return error.kind === 'policy'
      ? { rule: 'policy_denied', message: `the policy now denies it: ${error.message}` }
      : obstacle('resolved_input_unavailable', `its input cannot be rebuilt: ${error.message}`)
  }
}

async function lostFile({ context }: Review, { files }: TaskResult): Promise<Obstacle | undefined> {
  const fault = await firstLostFile(context.files, files).then(
    (lost) => lost && `${lost.path} is no longer stored`,
    messageOf,
  )
  return fault === undefined ? undefined : obstacle('artifact_integrity', fault)
}
