import type { Place } from '../../kernel/capability.js'
import { mutates } from '../../kernel/effect.js'
import { jsonEqual, type JsonObject, valueAt } from '../../kernel/json.js'
import type { Plan, PlanTask } from '../../kernel/plan.js'
import { historyOf, type Run } from '../../kernel/run.js'
import { isMasked } from '../../kernel/secrets.js'
import { suggestion } from '../../kernel/suggest.js'
import { TaskGraph } from '../../recovery/graph.js'
import { learnSecrets } from '../known-secrets.js'
import { openContext } from '../run-context.js'
import type { Session } from '../session.js'
import { productOf, Values } from '../values.js'
import { familyOf, openRelativeBlock } from './family.js'
import { fingerprintOf } from './fingerprint.js'
import { formerIds } from './former-ids.js'
import { judgeExecution } from './rerun-execution.js'
import { definitionChange, obstacleToReuse } from './rerun-reuse.js'
import { type Block, blocked, type Disposition, type Review } from './rerun-review.js'

export interface RerunRequest {
  mode: 'retry' | 'repair'
  source: Run
  plan: Plan
  place: Place
  inputs: JsonObject
  roots: string[]
  restartSuccessful: boolean
}

export interface RerunPlan {
  /** In plan order. */
  tasks: Map<string, Disposition>
  blocks: Block[]
  warnings: string[]
  fingerprintsOf: Review['fingerprintsOf']
}

/** What a retry or a repair would reuse and execute. It changes nothing. */
export async function planRerun(session: Session, request: RerunRequest): Promise<RerunPlan> {
  const review = await openReview(session, request)
  const blocks = wholeRunBlocks(review)
  const tasks = new Map<string, Disposition>()
  try {
    for (const task of blocks.length > 0 ? [] : request.plan.tasks) {
      const ruling = await judge(review, task)
      tasks.set(task.id, ruling)
      if (ruling.disposition === 'reuse') review.values.set(task.id, productOf(ruling.result))
      const isAsBefore =
        ruling.disposition === 'reuse' && ruling.result.state === historyOf(review.source, task.id).state
      if (!isAsBefore && ruling.disposition !== 'skip') review.renewed.add(task.id)
    }
    await recomputeWithheld(review, tasks)
  } finally {
    await review.context.close()
  }
  for (const [taskId, ruling] of tasks) if ('obstacle' in ruling) blocks.push({ taskId, ...ruling.obstacle })
  return { tasks, blocks, warnings: teardownWarnings(review, tasks), fingerprintsOf: review.fingerprintsOf }
}

async function openReview(session: Session, request: RerunRequest): Promise<Review> {
  const { mode, plan, place, restartSuccessful } = request
  const family = await familyOf(session.history, request.source.created.runId)
  const source = family.get(request.source.created.runId) ?? request.source
  const inputs = { ...plan.inputs, ...request.inputs }
  const context = openContext(session, plan, place)
  const redaction = { secrets: context.secrets, short: learnSecrets(context, inputs) }
  const graph = new TaskGraph(plan)
  const stored = source.workflow.plan
  const earlier = new Map(stored?.tasks.map((task) => [task.id, task]))
  const print = (of?: Plan, task?: PlanTask) => of && task && fingerprintOf(of, task, redaction)
  const given = { inputs, github: source.attempts.at(-1)?.github ?? {} }
  const isSameFile = plan.planDigest === source.workflow.planDigest
  const earlierValues = stored && !isSameFile ? new Values(new TaskGraph(stored), source, given) : undefined
  earlierValues?.restoreAll()
  return {
    ...{ mode, source, family, graph, context, earlier, earlierValues, restartSuccessful },
    values: new Values(graph, source, given),
    formerOf: formerIds(family, graph, redaction),
    roots: new Set(request.roots),
    renewed: new Set(),
    fingerprintsOf(id) {
      const target = print(plan, graph.find(id))
      return { source: isSameFile ? target : print(stored, earlier.get(id)), target }
    },
  }
}

function wholeRunBlocks({ mode, source, family, graph, roots }: Review): Block[] {
  const open = openRelativeBlock(family)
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
  if (mode === 'retry' && plan.workflowDigest !== source.workflow.workflowDigest) {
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
  const { source, roots, renewed, earlier, graph } = review
  const { state, current } = historyOf(source, task.id)
  if (roots.has(task.id)) {
    if (state !== 'succeeded')
      return judgeExecution(review, task, state === 'failed' ? 'it failed' : 'it was named')
    if (review.restartSuccessful) return judgeExecution(review, task, 'it was named')
    const message = 'it succeeded, so executing it again needs --restart-successful'
    return blocked({ rule: 'successful_root_requires_acknowledgement', message, needsRoot: true })
  }
  const cause = [...task.needs, ...(task.after ?? [])].find((id) => renewed.has(id))
  if (cause !== undefined) return judgeExecution(review, task, `it follows ${cause}`)
  if (!earlier.has(task.id)) {
    return blocked({ rule: 'new_task_outside_repair_closure', message: 'it is new', needsRoot: true })
  }
  if (current && (state === 'succeeded' || current.tolerated)) {
    const obstacle = await obstacleToReuse(review, task, current)
    const reason = current.tolerated ? 'its failure was only a warning' : 'it succeeded on the same input'
    return obstacle ? blocked(obstacle) : { disposition: 'reuse', reason, result: current }
  }
  if (state === 'failed')
    return blocked({ rule: 'source_task_not_successful', message: 'it failed', needsRoot: true })

  const wasRuledOut =
    state === 'skipped' &&
    (current?.output !== undefined || task.needs.some((id) => historyOf(source, id).state === 'skipped'))
  const isUnchanged =
    !definitionChange(review, task) && jsonEqual(graph.plan.memory, source.workflow.plan?.memory)
  if (wasRuledOut && isUnchanged) return { disposition: 'skip', reason: current?.reason ?? 'it was skipped' }
  return judgeExecution(review, task, state === 'cancelled' ? 'it was cancelled' : 'it did not run')
}

/** A secret in an output was never stored, so a task that needs it must get it anew. Readers are judged first. */
async function recomputeWithheld(review: Review, tasks: Map<string, Disposition>): Promise<void> {
  for (const task of review.graph.plan.tasks.toReversed()) {
    const ruling = tasks.get(task.id)
    if (ruling?.disposition !== 'reuse' || !ruling.result.withheld) continue
    const { output, memory } = ruling.result
    const isNeeded = review.graph.readsOf(task.id).some(({ reader, path }) => {
      const value = valueAt(output, path)
      return (
        reader && tasks.get(reader.id)?.disposition === 'execute' && (value === undefined || isMasked(value))
      )
    })
    if (!isNeeded && !memory) continue
    const again = await judgeExecution(review, task, 'a secret in its output is needed, and was not kept')
    const message =
      'a secret in its output is needed, was not kept, and only repeating its effect would give it'
    const isPossible = again.disposition === 'execute'
    tasks.set(task.id, isPossible ? again : blocked({ rule: 'withheld_output', message, needsFork: true }))
  }
}

function teardownWarnings({ graph, source }: Review, tasks: Map<string, Disposition>): string[] {
  const changed = ({ id }: PlanTask) => historyOf(source, id).effects.some(mutates)
  return graph.plan.tasks
    .filter((task) => task.always && changed(task))
    .flatMap((teardown) => {
      const reused = graph
        .ancestorsOf(teardown)
        .find((task) => tasks.get(task.id)?.disposition === 'reuse' && changed(task))
      return reused ? `${reused.id} is reused, but ${teardown.id} ran after it and may have undone it` : []
    })
}
