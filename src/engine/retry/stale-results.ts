import type { Effect } from '../../kernel/effect.js'
import { messageOf } from '../../kernel/errors.js'
import { TaskError } from '../../kernel/failure.js'
import { canonicalJson, jsonEqual, valueAt } from '../../kernel/json.js'
import { runsAgent } from '../../kernel/kinds.js'
import { type PlanTask } from '../../kernel/plan.js'
import { denialOf } from '../../kernel/policy.js'
import { historyOf, type TaskResult } from '../../kernel/run.js'
import { steadyResultOf } from '../../recovery/changes.js'
import { originOf } from '../../recovery/restart.js'
import { standingOf } from '../../recovery/standing.js'
import { doubtfulUndo, type Obstacle } from '../../recovery/upstream-rules.js'
import { pathsOf, render } from '../../workflow/render.js'
import { MEMORY_READER } from '../../workflow/tasks/call.js'
import { templatesOf } from '../../workflow/tasks/task-templates.js'
import { drySubject } from '../look-ahead.js'
import { firstLostFile } from '../replay.js'
import type { Values } from '../values.js'
import type { Review } from './review.js'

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
    memoryChange(review, task) ??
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
function missingContract(
  { mode, situation: { graph, kinds } }: Review,
  task: PlanTask,
): Obstacle | undefined {
  if (
    mode === 'retry' ||
    !runsAgent(kinds, task) ||
    task.outputSchema ||
    graph.dependentsOf(task).length === 0
  )
    return undefined
  return obstacle('missing_output_contract', 'it has dependents, and no outputSchema or structuredOutput')
}

function undoing({ situation }: Review, task: PlanTask): Obstacle | undefined {
  const { presence, voidedThrough } = standingOf(situation, task)
  const { after = 0, through } = originOf(situation, task.id) ?? {}
  // A task that a person has reconciled has no success in the run that applied it.
  const madeIn = Math.max(steadyResultOf(situation.run, task.id, through)?.attempt ?? 0, after + 1)
  if (voidedThrough >= madeIn)
    return obstacle('unresolved_reused_effect', 'its effect was compensated, or given up')
  return presence.state === 'doubt' && presence.undo ? doubtfulUndo(presence) : undefined
}

/** A condition, a router and `builtin.memory.read` see memory without it being part of a resolved input. */
function memoryChange({ values, earlierValues, context }: Review, task: PlanTask): Obstacle | undefined {
  if (!earlierValues) return undefined
  const { id, work } = task
  const paths = templatesOf(task)
    .flatMap(pathsOf)
    .filter(([root]) => root === 'memory')
  if (work.type === 'call' && work.call.kind === MEMORY_READER) {
    const key = valueAt(render(work.call.input, values.lookupFor(task)), ['key'])
    if (typeof key === 'string') paths.push(['memory', key])
  }
  const changed = paths.find(([, key = '', ...rest]) => {
    const seenIn = (each: Values) => {
      const value = valueAt(each.memoryFor(id, key), rest)
      return value === undefined ? value : context.secrets.redact(value)
    }
    return !jsonEqual(seenIn(values), seenIn(earlierValues))
  })
  return (
    changed && obstacle('resolved_input_digest_mismatch', `${changed.join('.')}, which it reads, changed`)
  )
}

async function inputChange(review: Review, task: PlanTask, result: TaskResult) {
  const { context, values } = review
  const maskedSources: string[] = []
  try {
    const lookup = values.lookupFor(task, (id) => maskedSources.push(id))
    const subject = await drySubject(context, task, values, lookup)
    const denial = denialOf(context.plan.policy, subject?.effect?.policyName)
    if (denial !== undefined) throw new TaskError('policy', denial)
    if (subject?.inputDigest === result.inputDigest) return undefined
    if (maskedSources.length > 0 && subject?.effect && isOnRecord(review, task, subject.effect))
      return undefined
    return obstacle('resolved_input_digest_mismatch', 'its resolved input changed')
  } catch (error) {
    if (!(error instanceof TaskError)) throw error
    return error.kind === 'policy'
      ? { rule: 'policy_denied', message: `the policy now denies it: ${error.message}` }
      : obstacle('resolved_input_unavailable', `its input cannot be rebuilt: ${error.message}`)
  }
}

/** A digest cannot be rebuilt from a secret that was not kept, but the masked request can. */
function isOnRecord({ situation, context }: Review, { id }: PlanTask, { operation, input = null }: Effect) {
  const through = originOf(situation, id)?.through ?? 0
  const recorded = historyOf(situation.run, id).effects.findLast(
    (effect) => effect.operation === operation && effect.attempt <= through,
  )?.input
  return recorded !== undefined && jsonEqual(context.secrets.redact(recorded), context.secrets.redact(input))
}

async function lostFile({ context }: Review, { files }: TaskResult): Promise<Obstacle | undefined> {
  const fault = await firstLostFile(context.files, files).then(
    (lost) => lost && `${lost.path} is no longer stored`,
    messageOf,
  )
  return fault === undefined ? undefined : obstacle('artifact_integrity', fault)
}
