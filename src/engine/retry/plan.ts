import type { Place } from '../../kernel/capability.js'
import { type Answer, answersConcern, isApproval } from '../../kernel/decision.js'
import { mutates } from '../../kernel/effect.js'
import { jsonEqual, type JsonObject, valueAt } from '../../kernel/json.js'
import { isList, type ListTask } from '../../kernel/lists.js'
import type { Plan, PlanTask } from '../../kernel/plan.js'
import { historyOf, type Run, type TaskResult } from '../../kernel/run.js'
import { isMasked } from '../../kernel/secrets.js'
import { usersOfLostCookies } from '../../recovery/cookies.js'
import { TaskGraph } from '../../recovery/graph.js'
import { isFromTask } from '../../recovery/list-twins.js'
import { needsSecondLook } from '../../recovery/observations.js'
import { isTeardownDue } from '../../recovery/relatives.js'
import { sourceResultOf, succeededInSource } from '../../recovery/restart.js'
import { wentWithService } from '../../recovery/services.js'
import { cleanUpAfter } from '../../recovery/torn-down.js'
import { type Block, withheldOutput } from '../../recovery/upstream-rules.js'
import { suggestion } from '../../text/suggest.js'
import { isPlanOf, isWorkflowOf } from '../../workflow/digests.js'
import { storedPlanOf } from '../../workflow/tasks/computed-children.js'
import { localAnswer, presume, presumedAnswers } from '../answers.js'
import { rootsOf } from '../environment-values.js'
import { type Family, familyBlock, familyOf, situationBefore } from '../family.js'
import { learnSecrets } from '../known-secrets.js'
import { readItems } from '../list-items.js'
import { foreseePlan, unforeseeable } from '../look-ahead.js'
import { openContext } from '../run-context.js'
import type { Session } from '../session.js'
import { productGivenBy, productOf, Values } from '../values.js'
import { isAppliedForGood, judgeDueTask, willChangeOutside } from './due-tasks.js'
import { fingerprintOf } from './fingerprint.js'
import { blocked, type Disposition, type Review } from './review.js'
import { definitionChange, obstacleToReuse } from './stale-results.js'
import type { Takeover } from './takeover.js'

export interface RerunRequest {
  mode: 'retry' | 'repair'
  source: Run
  plan: Plan
  place: Place
  inputs: JsonObject
  roots: string[]
  restartSuccessful: boolean
  /** Lines such as `reuse publish`. */
  decisions?: string[]
}

export interface RerunPlan {
  /** In plan order. */
  tasks: Map<string, Disposition>
  blocks: Block[]
  warnings: string[]
  fingerprintsOf: Review['fingerprintsOf']
  /** What `startRun` needs, to do as planned. */
  start: { family: Family; reuse: Takeover; answers: Answer[] }
}

/** What a retry or a repair would reuse and execute. It changes nothing. */
export async function planRerun(session: Session, request: RerunRequest): Promise<RerunPlan> {
  const family = await familyOf(session.history, request.source.created.runId)
  const tasks = new Map<string, Disposition>()
  const review = await openReview(session, request, family, tasks)
  const { situation, values, renewed, fingerprintsOf } = review
  const blocks = wholeRunBlocks(review, family)
  try {
    for (const line of request.decisions ?? []) presume(situation, localAnswer(line, situation))
    for (const task of blocks.length > 0 ? [] : request.plan.tasks) {
      const ruling = await judge(review, task)
      tasks.set(task.id, ruling)
      const takeover = 'takeover' in ruling ? ruling.takeover : undefined
      if (takeover) values.set(task.id, productOf(takeover))
      const isAsBefore =
        takeover ?? (ruling.disposition === 'reuse' && succeededInSource(review.situation, task.id))
      if (!isAsBefore && ruling.disposition !== 'skip') renewed.add(task.id)
    }
    await recomputeWithheld(review, tasks)
  } finally {
    await review.context.close()
  }
  const reuse: Takeover = new Map(
    [...tasks].flatMap(([id, ruling]) =>
      'takeover' in ruling && ruling.takeover
        ? [[id, { result: ruling.takeover, reason: ruling.reason }]]
        : [],
    ),
  )
  for (const [taskId, ruling] of tasks) if ('obstacle' in ruling) blocks.push({ taskId, ...ruling.obstacle })
  const start = { family, reuse, answers: presumedAnswers(situation) }
  return { tasks, blocks, warnings: teardownWarnings(review, tasks), fingerprintsOf, start }
}

async function openReview(
  session: Session,
  request: RerunRequest,
  family: Family,
  judged: ReadonlyMap<string, Disposition>,
): Promise<Review> {
  const { mode, source, plan, place, roots, restartSuccessful } = request
  const inputs = { ...plan.inputs, ...request.inputs }
  const context = openContext(session, plan, place)
  learnSecrets(context, inputs)
  const graph = new TaskGraph(plan)
  const stored = storedPlanOf(source)
  const earlier = new Map(stored?.tasks.map((task) => [task.id, task]))
  const print = (of?: Plan, task?: PlanTask) => of && task && fingerprintOf(of, task, context)
  const given = rootsOf(context, { inputs, github: source.attempts.at(-1)?.github ?? {} })
  const isSameFile = isPlanOf(plan, source.workflow)
  const earlierValues = stored && !isSameFile ? new Values(new TaskGraph(stored), source, given) : undefined
  earlierValues?.restoreAll()
  const before = situationBefore(session, family, graph, { mode, sourceRunId: source.created.runId, roots })
  const foreseen = await foreseePlan(session, { plan, place, ...given })
  const review: Review = {
    ...{ mode, source, context, earlier, earlierValues, restartSuccessful },
    situation: {
      ...before,
      mayOutlastRunner: (id) => foreseen.has(id) || before.mayOutlastRunner(id),
      subjectOf: (id) => foreseen.get(id),
      willChange: (task) =>
        judged.get(task.id)?.disposition !== 'reuse' &&
        review.renewed.has(task.id) &&
        willChangeOutside(review, task),
    },
    values: new Values(graph, source, given, context.secrets),
    roots: new Set(roots),
    renewed: new Set(),
    fingerprintsOf(id) {
      const target = print(plan, graph.find(id))
      return { source: isSameFile ? target : print(stored, earlier.get(id)), target }
    },
  }
  return review
}

function wholeRunBlocks({ mode, source, situation: { graph }, roots }: Review, family: Family): Block[] {
  const open = familyBlock(family)
  if (open) return [open]
  const { plan } = graph
  const whole = (rule: string, message: string): Block => ({ taskId: '$workflow', rule, message })
  if (source.created.mode === 'replay' || source.created.mode === 'check') {
    const message = `a ${source.created.mode === 'check' ? 'preview' : 'replay'} has no effects of its own to go on from`
    return [{ ...whole('recorded_replay_has_no_direct_effect_history', message), needsFork: true }]
  }
  if (plan.name !== source.workflow.name) {
    const message = `the run is of the workflow "${source.workflow.name}", and the file holds "${plan.name}"`
    return [{ ...whole('workflow_identity_mismatch', message), needsFork: true }]
  }
  if (mode === 'retry' && !isWorkflowOf(plan, source.workflow)) {
    return [
      whole('retry_workflow_definition_mismatch', 'the workflow or its variables changed since the run'),
    ]
  }
  const ids = plan.tasks.map(({ id }) => id)
  return [...roots]
    .filter((id) => !graph.find(id))
    .map((taskId) => ({
      taskId,
      rule: 'repair_root_missing',
      message: ['the workflow has no such task', suggestion(taskId, ids)].filter(Boolean).join('; '),
    }))
}

async function judge(review: Review, task: PlanTask): Promise<Disposition> {
  const { source, situation, roots, renewed, earlier } = review
  const result = sourceResultOf(situation, task.id)
  const isDecided = presumedAnswers(situation).some(
    ({ taskId, verb }) => taskId === task.id && !answersConcern(verb) && !isApproval(verb),
  )
  if (isDecided) return judgeDueTask(review, task, 'a person asked for it')
  if (roots.has(task.id)) {
    if (result?.state !== 'succeeded' || review.restartSuccessful)
      return judgeDueTask(review, task, result?.state === 'failed' ? 'it failed' : 'it was named')
    const message = 'it succeeded, so executing it again needs --restart-successful'
    return blocked({ rule: 'successful_root_requires_acknowledgement', message, needsRoot: true })
  }
  const cause = [...task.needs, ...(task.after ?? [])].find((id) => renewed.has(id))
  if (cause !== undefined) return judgeDueTask(review, task, `it follows ${situation.graph.nameOf(cause)}`)
  if (!earlier.has(task.id)) {
    return result
      ? judgeDueTask(review, task, 'its item has moved')
      : blocked({ rule: 'new_task_outside_repair_closure', message: 'it is new', needsRoot: true })
  }
  if (result?.state === 'succeeded' && wentWithService(situation, task))
    return judgeDueTask(review, task, 'the service that it ran beside has been stopped')
  if (isList(task) && result?.state === 'succeeded' && !(await hasSameItems(review, task)))
    return judgeDueTask(review, task, 'its items have changed, or were not kept')
  if (result && (result.state === 'succeeded' || result.tolerated)) return judgeKept(review, task, result)
  if (result?.state === 'failed')
    return blocked({ rule: 'source_task_not_successful', message: 'it failed', needsRoot: true })

  const wasRuledOut =
    result?.state === 'skipped' &&
    (result.output !== undefined ||
      task.needs.some((id) => sourceResultOf(situation, id)?.state === 'skipped'))
  const isUnchanged =
    !definitionChange(review, task) && jsonEqual(situation.graph.plan.memory, source.workflow.plan?.memory)
  if (wasRuledOut && isUnchanged) return { disposition: 'skip', reason: result.reason ?? 'it was skipped' }
  return judgeDueTask(review, task, result?.state === 'cancelled' ? 'it was cancelled' : 'it did not run')
}

async function hasSameItems(
  { situation, source, context, values }: Review,
  list: ListTask,
): Promise<boolean> {
  const { items } = source.lists.get(list.work.parent) ?? {}
  if (!items || isFromTask(situation, list)) return items !== undefined
  return jsonEqual(
    items,
    await readItems(context.of(list), list, values.lookupFor(list)).catch(unforeseeable),
  )
}

async function judgeKept(review: Review, task: PlanTask, result: TaskResult): Promise<Disposition> {
  const { situation } = review
  if (isTeardownDue(situation, task, result.attempt))
    return judgeDueTask(review, task, 'what it follows executed again')
  if (cleanUpAfter(situation, task) !== undefined)
    return judgeDueTask(review, task, 'a clean-up ran after it')
  const obstacle = await obstacleToReuse(review, task, result)
  if (obstacle) {
    // Naming it in `--from` would only meet the next block.
    const isAChoice = obstacle.needsRoot && isAppliedForGood(review, task)
    return blocked(isAChoice ? { ...obstacle, verbs: ['reuse', 'rerun'] } : obstacle)
  }
  const takeover = { ...result, ...productGivenBy(situation.run, result) }
  if (needsSecondLook(situation, task, result))
    return { disposition: 'execute', reason: 'a mutation that relies on it remains', takeover }
  const reason = result.tolerated ? 'its failure was only a warning' : 'it succeeded on the same input'
  return { disposition: 'reuse', reason, takeover }
}

/** A secret in an output was never stored, so a task that needs it must get it anew. Readers are judged first. */
async function recomputeWithheld(review: Review, tasks: Map<string, Disposition>): Promise<void> {
  for (const task of review.situation.graph.plan.tasks.toReversed()) {
    const ruling = tasks.get(task.id)
    if (ruling?.disposition !== 'reuse') continue
    if (
      usersOfLostCookies(review.situation, task).some(({ id }) => tasks.get(id)?.disposition === 'execute')
    ) {
      const again = await judgeDueTask(review, task, 'its cookies are needed, and were not kept')
      if (again.disposition !== 'reuse') {
        tasks.set(task.id, again)
        continue
      }
    }
    if (!ruling.takeover?.withheld) continue
    const { output, memory } = ruling.takeover
    const isNeeded = review.situation.graph.readsOf(task.id).some(({ reader, path }) => {
      const value = valueAt(output, path)
      return (
        reader && tasks.get(reader.id)?.disposition === 'execute' && (value === undefined || isMasked(value))
      )
    })
    if (!isNeeded && !memory) continue
    const again = await judgeDueTask(review, task, 'a secret in its output is needed, and was not kept')
    tasks.set(task.id, again.disposition === 'execute' ? again : blocked(withheldOutput))
  }
}

function teardownWarnings(
  { situation: { graph }, source }: Review,
  tasks: Map<string, Disposition>,
): string[] {
  const changed = ({ id }: PlanTask) => historyOf(source, id).effects.some(mutates)
  return graph.plan.tasks
    .filter((task) => task.always && changed(task))
    .flatMap((teardown) => {
      const reused = graph
        .ancestorsOf(teardown)
        .find((task) => tasks.get(task.id)?.disposition === 'reuse' && changed(task))
      return reused
        ? `${graph.nameOf(reused.id)} is reused, but ${graph.nameOf(teardown.id)} ran after it and may have undone it`
        : []
    })
}
