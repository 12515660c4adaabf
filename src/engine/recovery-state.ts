import { outlastsRunner } from '../kernel/effect.js'
import { valueAt } from '../kernel/json.js'
import { historyOf } from '../kernel/run.js'
import { plansIn } from '../kernel/suite.js'
import { sourcesToNote } from '../recovery/changes.js'
import type { TaskGraph } from '../recovery/graph.js'
import { hasMovedChildren, type JoinedHistory, joinRuns } from '../recovery/history.js'
import { outlivesRunner, type Situation, type Subject } from '../recovery/situation.js'
import type { AttemptSetup, LiveAttempt } from './live-attempt.js'
import { foreseePlan } from './look-ahead.js'
import { OpenDoubts } from './open-doubts.js'
import { readDigestsOf } from './task-end.js'

/** What an attempt tells the planner of itself. */
export function recoveryStateOf(setup: AttemptSetup, ownGraph: TaskGraph, live: () => LiveAttempt) {
  const { ledger, plan, facts, remote, sourceValues } = setup
  const graph = sourceValues?.graph ?? ownGraph
  const { run, spans } = historyFor(setup, graph) ?? { run: ledger.run, spans: [] }
  const subjects = new Map<string, Subject>()
  const situation: Situation = {
    graph,
    run,
    get kinds() {
      return live().session.host.kinds
    },
    attempt: run.attempts.at(-1)?.attempt ?? facts.attempt,
    newRunner: facts.newRunner,
    neighbours: setup.neighbours,
    earlierRuns: spans.slice(0, -1),
    compensates:
      setup.compensateOnly === true ||
      plansIn(plan).some(({ compensation }) => compensation.onFailure === 'automatic'),
    mayOutlastRunner(taskId) {
      const subject = subjects.get(taskId)
      const expected = subject ? outlivesRunner(subject) : live().foreseen?.has(taskId) === true
      return expected || historyOf(run, taskId).effects.some(outlastsRunner)
    },
    subjectOf: (taskId) => subjects.get(taskId) ?? atWorst(live().foreseen?.get(taskId)),
    hasFile: (digest) => remote?.hasFile(digest) ?? true,
  }
  return {
    situation,
    subjects,
    provisional: new Set<string>(),
    rechecks: new Map<string, Promise<void>>(),
    failedGates: new Set<string>(),
    doubts: new OpenDoubts(),
  }
}

/** Most runs are their own history, and need no second fold. */
function historyFor({ ledger, relatives = [] }: AttemptSetup, graph: TaskGraph): JoinedHistory | undefined {
  if (relatives.length === 0 && !hasMovedChildren(ledger.run, graph)) return undefined
  const history = joinRuns(graph, [...relatives, ledger.events])
  ledger.listen((event) => history.add(event))
  return history
}

/** The names of files may come from outputs that do not exist yet. */
function atWorst(subject: Subject | undefined): Subject | undefined {
  const { effect } = subject ?? {}
  return subject && effect?.reads
    ? { ...subject, effect: { ...effect, reads: { ...effect.reads, everything: true } } }
    : subject
}

/** Gathers what the planner needs before the first task. Looking ahead takes time, so a first attempt skips it. */
export async function lookAhead(live: LiveAttempt, wantsForesight = false): Promise<void> {
  const { situation, ledger } = live
  if (!ledger.run.attempts.at(-1)?.inputDigests) noteInputs(live)
  if (wantsForesight || situation.attempt > 1)
    live.foreseen ??= await foreseePlan(live.session, live, ledger.run)
}

/** A run on one machine keeps its inputs, but its retry reads the environment anew. */
function noteInputs(live: LiveAttempt): void {
  const { situation, ledger, remote, values } = live
  if (!remote && !situation.graph.plan.env) return
  const sources = sourcesToNote(situation).get('') ?? []
  const variables = sources.filter(({ isVariable }) => isVariable)
  const inputs = remote ? sources.filter(({ isVariable }) => !isVariable) : []
  if (variables.length === 0 && inputs.length === 0) return
  const readDigests = {
    ...readDigestsOf(live, inputs, (path) => valueAt(values.roots.inputs, path)),
    ...readDigestsOf(live, variables, (path) => valueAt(values.roots.env, path)),
  }
  ledger.record({ kind: 'inputs.noted', facts: { readDigests } })
}
