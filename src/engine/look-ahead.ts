import type { Place, RunContext } from '../kernel/capability.js'
import { mutates } from '../kernel/effect.js'
import type { Diagnostic } from '../kernel/errors.js'
import { TaskError } from '../kernel/failure.js'
import { emptyRun } from '../kernel/fold.js'
import { type JsonObject, mapValues } from '../kernel/json.js'
import type { Plan, PlanTask } from '../kernel/plan.js'
import type { Run } from '../kernel/run.js'
import type { Lookup } from '../kernel/template.js'
import { TaskGraph } from '../recovery/graph.js'
import { outlivesRunner, type Subject } from '../recovery/situation.js'
import { locate } from '../workflow/locate.js'
import { NEEDS_ID, NEEDS_ID_HINT } from '../workflow/tasks/steps.js'
import { fieldsOf, literalOf } from '../workflow/templates.js'
import { rootsOf } from './environment-values.js'
import {
  kindOf,
  prepareCall,
  renderInput,
  subjectOf,
  type TaskFrame,
  withoutExpectations,
} from './preparation.js'
import { type OpenContext, openDryContext } from './run-context.js'
import type { DrySession } from './session.js'
import { Values } from './values.js'

/** A frame for looking at a task without executing it. */
function dryFrame(run: RunContext, task: PlanTask, values: Values, lookup?: Lookup): TaskFrame {
  return {
    task,
    run,
    lookup: lookup ?? values.lookupFor(task),
    dry: true,
    services: {
      diff: false,
      memory: { get: (key) => values.memoryFor(task.id, key), set: () => undefined },
      windowStartMs: Date.now,
      windowPredatesAttempt: () => false,
      isOnNewRunner: false,
      log: () => undefined,
    },
  }
}

/** A task as it would be if it started now. It throws what the task would fail with. */
export async function drySubject(
  run: RunContext,
  task: PlanTask,
  values: Values,
  lookup?: Lookup,
): Promise<Subject | undefined> {
  if (task.work.type !== 'call') return undefined
  const { call } = task.work
  const frame = dryFrame(run, task, values, lookup)
  return subjectOf(frame, call, await prepareCall(frame, call, renderInput(frame, call)))
}

/** What templates can read before any task has run. */
export function idleValues(
  context: RunContext,
  inputs: JsonObject = {},
  github: JsonObject = {},
  earlier?: Run,
): Values {
  return new Values(new TaskGraph(context.plan), emptyRun(), rootsOf(context, { inputs, github }, earlier))
}

/**
 * What a task will be, before the outputs that it reads exist: each stands in as a word. Where that is not
 * enough to tell, as with a whole URL from an output, the answer is `undefined`.
 */
export async function foresee(run: RunContext, task: PlanTask, values: Values): Promise<Subject | undefined> {
  if (task.work.type !== 'call') return undefined
  const { call } = task.work
  const known = values.lookupFor({ id: task.id, file: task.file, vars: {} })
  const lookup: Lookup = (path) => (path[0] === 'vars' ? variables(path) : known(path)) ?? '1'
  const variables = (path: string[]) => attempt(() => values.lookupFor(task)(path))
  const frame = dryFrame(run, task, values, lookup)
  try {
    const request = withoutExpectations(frame, call, renderInput(frame, call))
    return subjectOf(frame, call, await prepareCall(frame, call, request))
  } catch (error) {
    unforeseeable(error)
    return undefined
  }
}

function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read()
  } catch (error) {
    unforeseeable(error)
    return undefined
  }
}

/** The task itself reports such a fault when it is reached. */
export function unforeseeable(error: unknown): undefined {
  if (!(error instanceof TaskError)) throw error
}

/** Whether each task may change the outside world. What cannot be foreseen counts as the worst of its kind. */
async function foreseeMutations(run: OpenContext, values: Values): Promise<Map<string, Subject | undefined>> {
  const mutations = new Map<string, Subject | undefined>()
  for (const task of run.plan.tasks) {
    if (task.work.type !== 'call' || task.scope === 'runner') continue
    const { call } = task.work
    const { traits, runsAgent, observes } = kindOf(run, call)
    if (observes?.(mapValues(fieldsOf(call.input), (field) => literalOf(field) ?? null))) continue
    const canMutate = traits && mutates(traits) && (traits.scope !== 'runner' || task.scope === 'external')
    // Only its command tells whether a `run:` publishes.
    if (!canMutate && !runsAgent && traits?.effectClass !== 'process_execution') continue
    const subject = await foresee(run.of(task), task, values)
    if (subject ? outlivesRunner(subject) : canMutate || runsAgent) mutations.set(task.id, subject)
  }
  return mutations
}

/** `foreseeMutations`, before there is an attempt. */
export async function foreseePlan(
  session: DrySession,
  { plan, place, inputs, github }: { plan: Plan; place: Place; inputs: JsonObject; github: JsonObject },
  earlier?: Run,
): Promise<Map<string, Subject | undefined>> {
  const context = openDryContext(session, plan, place)
  return foreseeMutations(context, idleValues(context, inputs, github, earlier)).finally(() =>
    context.close(),
  )
}

/**
 * For `check`: the mutations of which a re-run could not tell whether they outlive the runner,
 * and the steps that a run would refuse for want of an id.
 */
export async function scopeWarnings(session: DrySession, plan: Plan, place: Place, inputs: JsonObject = {}) {
  const mutations = await foreseePlan(session, { plan, place, inputs, github: {} })
  const warnings = new Map<string, Diagnostic>()
  for (const { id, origin, expansion, unnamed } of plan.tasks) {
    const subject = mutations.get(id)
    const isOutward = subject?.effect?.unlessScoped !== undefined
    // The compiler has already warned of other processes.
    const isUnknown =
      subject?.nature === 'unknown' && (isOutward || subject.effect?.effectClass !== 'process_execution')
    const lacksId = unnamed && subject
    if (!isUnknown && !lacksId) continue
    const name = expansion?.parent ?? id
    const { message, help } = lacksId
      ? { message: NEEDS_ID, help: NEEDS_ID_HINT }
      : scopeWording(name, isOutward)
    const span = await locate(plan.sources, origin)
    warnings.set(name, { code: 'incompatible_state', severity: 'warning', message, span, help })
  }
  return [...warnings.values()]
}

function scopeWording(name: string, isOutward: boolean) {
  return isOutward
    ? {
        message: `${name} seems to publish or deploy, though run: is for what stays on the runner`,
        help: 'Write once: in place of run:, or give the task scope: runner.',
      }
    : {
        message: `${name} changes something on a loopback host, which may be a tunnel, so a re-run will ask what to do`,
        help: 'Add the host to policy.ephemeralHosts if it dies with the runner, or give the task scope: external.',
      }
}
