import type { Call } from '../kernel/call.js'
import type { Registry } from '../kernel/capability.js'
import { digestOf } from '../kernel/digest.js'
import type { Predictability } from '../kernel/effect.js'
import {
  type Json,
  type JsonObject,
  mapValues,
  parseJson,
  stringifyJson,
  withValueAt,
} from '../kernel/json.js'
import { runsAgent } from '../kernel/kinds.js'
import type { Plan, PlanTask, Work } from '../kernel/plan.js'
import { asBudgets } from './budgets.js'
import { graphSize } from './graph/size.js'
import { predictabilityOf, requirementsOf } from './requirements.js'
import { templateText } from './template-text.js'
import { fieldsOf } from './templates.js'

const worstFirst: Predictability[] = ['requires_execution', 'partially_predictable', 'fully_predictable']

/** The `Plan` of the command line's JSON output. Keys beyond the format's own appear only where they are set. */
export function describePlan(plan: Plan, kinds: Registry): JsonObject {
  const { tasks, runtime } = plan
  const size = graphSize(tasks)
  const predictabilities = new Set(tasks.map((task) => predictabilityOf(task, kinds)))
  const view = {
    formatVersion: 1,
    workflowName: plan.name,
    workflowDigest: plan.workflowDigest,
    planDigest: plan.planDigest,
    order: tasks.map(({ id }) => id),
    maxConcurrency: runtime.maxConcurrency,
    tasks: Object.fromEntries(tasks.map((task) => [task.id, describeTask(task, plan, kinds)])),
    predictability: worstFirst.find((level) => predictabilities.has(level)),
    requirements: requirementsOf(plan, kinds),
    budget: {
      limits: asBudgets({ ...runtime.graphLimits, ...runtime.limits }),
      pricing: runtime.pricing,
      plannedTasks: size.tasks,
      plannedExpansionItems: size.expansionItems,
      plannedLoopIterations: size.loopIterations,
    },
  }
  // This drops the keys that are not set.
  return parseJson(stringifyJson(view)) as JsonObject
}

function describeTask(task: PlanTask, { runtime }: Plan, kinds: Registry): object {
  const { id, work, needs, expansion, memoryWrites, retry, failure, compensate, reconcile } = task
  const { always, teardown, precondition, approval, scope, idempotency, after } = task
  const agentInput = work.type === 'call' && runsAgent(kinds, task) ? fieldsOf(work.call.input) : undefined
  const timeoutOf = (call: Call | undefined, own: number | undefined) =>
    own ?? (call?.kind.startsWith('process.') ? null : runtime.defaultTimeoutSeconds)
  return {
    id,
    uses: usesOf(work, kinds),
    needs,
    expansion,
    routeGuards: task.routeGuards?.map((router) => ({ router })),
    memoryWrites,
    when: task.when?.source ?? null,
    vars: mapValues(task.vars, templateText),
    input: agentInput?.with ? templateText(agentInput.with) : inputOf(work),
    retry,
    timeoutSeconds: timeoutOf(work.type === 'call' ? work.call : undefined, task.timeoutSeconds),
    failure,
    compensate: compensate && {
      uses: compensate.call.name ?? compensate.call.kind,
      input: callInput(compensate.call),
      retry: compensate.retry,
      timeoutSeconds: timeoutOf(compensate.call, compensate.timeoutSeconds),
    },
    outputSchema: task.outputSchema ?? (agentInput ? null : { type: 'object' }),
    predictability: predictabilityOf(task, kinds),
    instructionsDigest: agentInput?.instructions && digestOf(templateText(agentInput.instructions)),
    ...{ always, teardown, precondition, approval, scope, idempotency, after },
    expect: task.expect && templateText(task.expect),
    reads: task.reads && templateText(task.reads),
    produces: task.produces && templateText(task.produces),
    secrets: task.secrets?.map((path) => path.join('.')),
    reconcile: reconcile && {
      uses: reconcile.call.name ?? reconcile.call.kind,
      input: callInput(reconcile.call),
      notApplied: reconcile.notApplied && templateText(reconcile.notApplied),
      within: reconcile.withinSeconds,
    },
  }
}

function usesOf(work: Work, kinds: Registry): { kind: string; name: unknown } {
  const kind = work.type
  switch (work.type) {
    case 'call':
      return {
        kind: runsAgent(kinds, work.call) ? 'agent' : 'action',
        name: work.call.name ?? work.call.kind,
      }
    case 'router':
      return { kind, name: { select: templateText(work.select), cases: work.cases, default: work.default } }
    case 'aggregate':
      return { kind, name: work.children }
    case 'list':
      return { kind, name: { [work.isFile ? 'file' : 'items']: templateText(work.source), key: work.key } }
    case 'loop_aggregate':
      return { kind, name: { children: work.children, condition: work.condition.source } }
    case 'subworkflow_input':
      return { kind, name: { name: work.name, version: work.version } }
    case 'subworkflow_aggregate':
      return { kind, name: { name: work.name, version: work.version, children: work.children } }
    case 'file_boundary':
    case 'file_fault':
      return { kind, name: null }
  }
}

function inputOf(work: Work): Json {
  if (work.type === 'call') return callInput(work.call)
  if (work.type === 'subworkflow_input') return templateText(work.input)
  return 'outputs' in work ? templateText(work.outputs) : {}
}

function callInput({ input, references }: Call): Json {
  return references.reduce(
    (value, { at, reference }) => withValueAt(value, at, reference),
    templateText(input),
  )
}
