import type { Answer } from '../kernel/decision.js'
import { runsAgent } from '../kernel/kinds.js'
import { type PlanTask } from '../kernel/plan.js'
import { type EffectRecord, statusOf, type TaskResult } from '../kernel/run.js'
import { startsRegardless } from './graph.js'
import {
  type Applied,
  type Doubt,
  type Presence,
  type Standing,
  startedIn,
  type Trace,
  triesOf,
} from './presence.js'
import { gapsOf, type Situation } from './situation.js'
import { optionalSteps } from './steps.js'
import { type Moment, timelineOf } from './timeline.js'

const absent: Presence = { state: 'absent' }

export function standingOf(situation: Situation, task: PlanTask): Standing {
  return standingsIn(situation)(task)
}

/** `standingOf` for many tasks, which share the work on their ancestors. It holds until the ledger grows. */
export function standingsIn(situation: Situation): (task: PlanTask) => Standing {
  // A task cannot have started in a gap throughout which something that it needs was absent.
  const unfinishedIn = new Map<string, number[]>()
  const gapsOfNeeds = (task: PlanTask) =>
    startsRegardless(task) ? [] : [...new Set(task.needs.flatMap((id) => unfinishedIn.get(id) ?? []))]
  function heldBackIn(task: PlanTask): number[] {
    for (const ancestor of situation.graph.ancestorsOf(task, ({ id }) => unfinishedIn.has(id))) {
      const heldBack = gapsOfNeeds(ancestor)
      const holdsOthersBack =
        ancestor.failure !== 'warn' &&
        isPlainMutation(situation, ancestor) &&
        !optionalSteps(situation.graph).has(ancestor)
      const absentIn = holdsOthersBack ? replay(situation, ancestor, () => heldBack).absentIn : []
      unfinishedIn.set(ancestor.id, heldBack.concat(absentIn))
    }
    return gapsOfNeeds(task)
  }
  return (task) => replay(situation, task, heldBackIn)
}

/** An agent can succeed without changing anything, so its absence says nothing of its dependents. */
function isPlainMutation(situation: Situation, task: PlanTask): boolean {
  return !runsAgent(situation.kinds, task) && situation.mayOutlastRunner(task.id)
}

function replay(situation: Situation, task: PlanTask, heldBackIn: Setting['heldBackIn']): Standing {
  const standing: Standing = {
    presence: absent,
    voidedThrough: 0,
    forced: false,
    acceptedThrough: 0,
    baseline: false,
    absentIn: [],
  }
  for (const moment of timelineOf(situation, task)) {
    standing.presence = advance(standing, moment, { situation, task, heldBackIn })
  }
  return standing
}

interface Setting {
  situation: Situation
  task: PlanTask
  /** It goes through all of a task's ancestors, so it is asked last. */
  heldBackIn: (task: PlanTask) => number[]
}

function advance(standing: Standing, moment: Moment, setting: Setting): Presence {
  const { presence } = standing
  switch (moment.type) {
    case 'mutation':
      return afterMutation(standing, moment)
    case 'compensation':
      return afterCompensation(standing, moment)
    case 'reconciliation':
      return afterReconciliation(standing, moment)
    case 'probe':
      return afterProbe(standing, moment, setting)
    case 'result':
      return afterResult(presence, moment.result)
    case 'gap':
      return afterGap(standing, moment, setting)
    case 'answer':
      return afterAnswer(standing, moment.answer, setting)
  }
}

function afterMutation(
  standing: Standing,
  { effect, inputDigest, attempt }: Moment & { type: 'mutation' },
): Presence {
  const { presence } = standing
  const { end } = effect
  if (end?.outcome === 'not_applied') return presence
  standing.acceptedThrough = 0
  const trace = {
    ...traceAfter(presence, attempt),
    effect,
    inputDigest,
    tries: [...triesOf(presence), effect],
  }
  if (end?.outcome === 'applied') {
    const expectations = end.failureKind ? 'failed' : 'held'
    return {
      state: 'applied',
      ...trace,
      proof: 'result',
      output: end.result,
      withheld: end.withheld,
      expectations,
    }
  }
  const cause = end ? 'uncertain' : 'interrupted'
  if (presence.state === 'doubt') return { ...presence, ...trace, cause, probedIn: undefined }
  return { state: 'doubt', ...trace, cause, since: attempt, mayBeUndone: false, before: presence, gaps: [] }
}

function afterCompensation(
  standing: Standing,
  { effect, attempt }: Moment & { type: 'compensation' },
): Presence {
  const status = statusOf(effect)
  if (status === 'not_applied') return standing.presence
  return status === 'applied'
    ? voided(standing, attempt)
    : mayHaveBeenUndone(standing.presence, attempt, effect)
}

function afterResult(presence: Presence, result: TaskResult): Presence {
  if (presence.state !== 'applied' || result.state !== 'succeeded' || presence.result) return presence
  return { ...presence, result, output: result.output, withheld: result.withheld, expectations: 'held' }
}

function afterReconciliation(standing: Standing, moment: Moment & { type: 'reconciliation' }): Presence {
  const { presence } = standing
  const { status, result, withheld } = moment.reconciliation
  if (status === 'compensated') return voided(standing, moment.attempt)
  if (presence.state === 'absent' || presence.effect !== moment.effect) return presence
  if (status === 'applied')
    return { ...vouchedFor(presence, 'person', moment.attempt), output: result, withheld }
  return presence.state === 'doubt' ? presence.before : presence
}

function afterProbe(
  standing: Standing,
  { probe, attempt }: Moment & { type: 'probe' },
  setting: Setting,
): Presence {
  const { presence } = standing
  if (presence.state !== 'doubt') {
    if (presence.state === 'absent' && probe.finding !== 'nothing')
      standing.baseline = probe.finding !== 'holds'
    return presence
  }
  if (probe.finding === 'holds' && standing.baseline) {
    if (presence.cause === 'compensation') return presence.before
    return { ...vouchedFor(presence, 'probe', attempt), output: probe.output, withheld: probe.withheld }
  }
  // Where the doubt is whether it was undone, any teardown since it was applied would look the same.
  const since = presence.before.state === 'applied' ? presence.before.attempt : presence.since
  if (probe.finding === 'not_applied' && !teardownMayHaveRun(setting, since)) {
    const settled = ruledOut(standing, presence, setting)
    standing.baseline = true
    return settled
  }
  return { ...presence, probedIn: attempt }
}

function afterGap(
  standing: Standing,
  { attempt, taskEnded }: Moment & { type: 'gap' },
  setting: Setting,
): Presence {
  const { situation, task, heldBackIn } = setting
  let { presence } = standing
  if (!situation.mayOutlastRunner(task.id)) return presence
  const mayHaveStarted = () => !taskEnded && !heldBackIn(task).includes(attempt)
  const hasMoreToDo = presence.state === 'applied' && runsAgent(situation.kinds, task) && !presence.result

  if (presence.state === 'doubt') {
    presence = { ...presence, attempt, gaps: [...presence.gaps, attempt] }
  } else if ((presence.state === 'absent' || hasMoreToDo) && mayHaveStarted()) {
    const gaps = [attempt]
    presence = {
      state: 'doubt',
      cause: 'gap',
      ...traceAfter(presence, attempt),
      since: attempt,
      mayBeUndone: false,
      before: presence,
      gaps,
    }
  }
  const mayHaveCompensated = situation.compensates && task.compensate !== undefined
  return mayHaveCompensated ? mayHaveBeenUndone(presence, attempt) : presence
}

function afterAnswer(standing: Standing, { verb, through }: Answer, setting: Setting): Presence {
  const { presence } = standing
  if (verb === 'rerun' || verb === 'start-over') {
    const from = standing.forcedFrom ?? (presence.state === 'absent' ? undefined : startedIn(presence))
    const gone = voided(standing, through)
    if (verb === 'rerun') Object.assign(standing, { forced: true, forcedFrom: from })
    return gone
  }
  if (verb === 'not-applied')
    return presence.state === 'doubt' ? ruledOut(standing, presence, setting) : presence
  if (verb === 'reuse') standing.acceptedThrough = through
  if (presence.state === 'applied') return presence
  if (presence.state === 'doubt' && presence.cause === 'compensation') return presence.before
  return vouchedFor(presence.state === 'doubt' ? presence : traceAfter(presence, through), 'person', through)
}

/** What is left of `presence` once the task happens, or may have, in `attempt`. */
function traceAfter(presence: Presence, attempt: number): Trace {
  const firstAttempt = presence.state === 'absent' ? attempt : presence.firstAttempt
  return { attempt, firstAttempt, tries: triesOf(presence) }
}

function vouchedFor(
  { attempt, firstAttempt, effect, inputDigest, tries }: Trace,
  proof: Applied['proof'],
  settledIn: number,
): Applied {
  const trace = { attempt, firstAttempt, effect, inputDigest, tries }
  return { state: 'applied', ...trace, proof, settledIn, withheld: false, expectations: 'unknown' }
}

function mayHaveBeenUndone(presence: Presence, attempt: number, undo?: EffectRecord): Presence {
  if (presence.state === 'absent') return presence
  if (presence.state === 'doubt') return { ...presence, mayBeUndone: true, undo }
  const { effect, inputDigest } = presence
  const doubt = { since: attempt, mayBeUndone: true, undo, before: presence, gaps: [] }
  return {
    state: 'doubt',
    cause: 'compensation',
    ...traceAfter(presence, attempt),
    effect,
    inputDigest,
    ...doubt,
  }
}

/** The doubt is settled as "not applied". Where it may have been undone, that does not mean "never applied". */
function ruledOut(standing: Standing, doubt: Doubt, setting: Setting): Presence {
  if (doubt.mayBeUndone) return voided(standing, doubt.attempt)
  if (doubt.before.state === 'absent' && !teardownMayHaveRun(setting, doubt.since)) {
    standing.absentIn.push(...doubt.gaps)
  }
  return doubt.before
}

function voided(standing: Standing, attempt: number): Presence {
  Object.assign(standing, {
    voidedThrough: attempt,
    forced: false,
    forcedFrom: undefined,
    acceptedThrough: 0,
    baseline: false,
  })
  return absent
}

/** An `always` task that changes the outside may have removed what `task` made, in attempt `since` or later. */
export function teardownMayHaveRun({ situation, task }: Omit<Setting, 'heldBackIn'>, since: number): boolean {
  const { graph, run } = situation
  const inGap = gapsOf(situation).some((gap) => gap >= since)
  const teardowns = graph.plan.tasks.filter(
    (other) => other.always && other !== task && situation.mayOutlastRunner(other.id),
  )
  if (teardowns.length === 0) return false
  const earlier = new Set(graph.ancestorsOf(task))
  return teardowns
    .filter((teardown) => !earlier.has(teardown))
    .some(
      ({ id }) =>
        inGap ||
        run.tasks
          .get(id)
          ?.effects.some(
            (effect) =>
              effect.attempt >= since && effect.scope !== 'runner' && effect.end?.outcome !== 'not_applied',
          ),
    )
}
