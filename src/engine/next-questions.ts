import type { Verdict } from '../kernel/events.js'
import type { PlanTask } from '../kernel/plan.js'
import { historyOf } from '../kernel/run.js'
import { planTask } from '../recovery/planner.js'
import { guardedMutations } from '../recovery/relatives.js'
import { standingOf } from '../recovery/standing.js'
import type { LiveAttempt, QuestionEvent } from './live-attempt.js'
import { offerOf, questionOf } from './questions.js'

/** What the next attempt would ask, so that it can be answered before anyone presses re-run. */
export function questionsOfNextAttempt(live: LiveAttempt, verdict: Verdict): QuestionEvent[] {
  const next = { ...live.situation, attempt: live.facts.attempt + 1, hasFile: () => true }
  const questions = new Map<string, QuestionEvent>()
  const reusable = new Set<string>()
  const due = new Set<string>()
  for (const task of live.plan.tasks) {
    const subject = live.subjects.get(task.id)
    if (!subject || live.questions.has(task.id)) continue
    const { standing, ...ruling } = planTask(next, task, subject)
    if (ruling.action === 'reuse') reusable.add(task.id)
    if (ruling.action === 'execute') due.add(task.id)
    if (ruling.action === 'ask') questions.set(task.id, questionOf(live, task, ruling, standing.presence))
    if (subject.nature === 'observation' && historyOf(live.ledger.run, task.id).state === 'failed') {
      for (const [id, question] of questionsBehind(live, task))
        if (!live.questions.has(id)) questions.set(id, question)
    }
  }
  // Only `start-over` lifts a pin.
  const isPinned = [...live.questions.values()].some(({ facts }) =>
    ['condition', 'steering', 'list'].includes(facts.reason),
  )
  const reruns = verdict === 'failed' ? rerunOffers(live, reusable, questions.size > 0) : []
  const reusedAny = [...live.ledger.run.tasks.values()].some(
    ({ current }) => current?.disposition === 'reused',
  )
  const isTornDown = [...live.questions.values(), ...questions.values()].some(
    ({ facts }) => facts.reason === 'torn-down',
  )
  const mayStartOver = isPinned || isTornDown || reruns.length > 0 || (verdict === 'failed' && reusedAny)
  const startOver = offerOf(
    live,
    undefined,
    'start-over',
    'To start from nothing',
    'This gives up every earlier result, so the next attempt executes all tasks again, external changes included.',
  )
  return [
    ...questions.values(),
    ...reruns,
    ...teardownOffers(live, new Set([...due, ...questions.keys(), ...live.questions.keys()])),
    ...(mayStartOver ? [startOver] : []),
  ]
}

/** "Does not exist yet" fails for good if a lost attempt has already made it, and only a person can say so. */
function questionsBehind(live: LiveAttempt, observation: PlanTask): [string, QuestionEvent][] {
  return [...guardedMutations(live.situation, observation)].flatMap(({ id, presence }) => {
    const task = live.graph.find(id)
    if (!task || presence.state !== 'doubt') return []
    return [
      [id, questionOf(live, { ...task, reconcile: undefined }, { action: 'ask', reason: 'doubt' }, presence)],
    ]
  })
}

function rerunOffers(live: LiveAttempt, reusable: Set<string>, hasQuestions: boolean): QuestionEvent[] {
  const sources = hasQuestions ? undefined : fixedSources(live, reusable)
  const reruns = (sources ?? []).map(({ id }) =>
    offerOf(
      live,
      id,
      'rerun',
      'A re-run alone cannot change this result',
      `The failure follows from the result of ${live.graph.nameOf(id)}, which a re-run reuses. This executes it again.`,
    ),
  )
  if (sources?.length === 0) {
    live.ledger.warn(
      'A re-run cannot change this result: what failed depends only on the workflow and its inputs.',
    )
  }
  return reruns
}

/** Nothing says what a teardown removes. It may be the work of any mutation above it, which needs no offer if it is `covered`: due anyway, or asked about. */
function teardownOffers(live: LiveAttempt, covered: Set<string>): QuestionEvent[] {
  const { graph, situation } = live
  const isApplied = (task: PlanTask) =>
    situation.mayOutlastRunner(task.id) && standingOf(situation, task).presence.state === 'applied'
  const suspects = new Map(
    graph.plan.tasks
      .filter((task) => task.teardown && isApplied(task))
      .flatMap((teardown) =>
        graph
          .ancestorsOf(teardown)
          .filter((task) => !task.always && isApplied(task) && !covered.has(task.id))
          .map(({ id }) => [id, graph.nameOf(teardown.id)] as const),
      ),
  )
  return [...suspects].map(([id, teardown]) => {
    const title = `A re-run reuses ${graph.nameOf(id)}, although ${teardown} has run after it`
    return offerOf(
      live,
      id,
      'rerun',
      title,
      'If the teardown removed what it made, this makes that again, and the teardown follows.',
    )
  })
}

/** When every failure is computed from results that a re-run would reuse: the nearest of those. */
function fixedSources(live: LiveAttempt, reusable: Set<string>): PlanTask[] | undefined {
  const { run } = live.ledger
  const resultOf = ({ id }: PlanTask) => historyOf(run, id).current
  const reached = new Set(
    live.plan.tasks.filter((task) => resultOf(task)?.state === 'failed' && !resultOf(task)?.tolerated),
  )
  if (reached.size === 0 || [...reached].some((task) => resultOf(task)?.failureKind !== 'assertion'))
    return undefined
  const sources: PlanTask[] = []
  for (const task of reached) {
    if (reusable.has(task.id)) sources.push(task)
    else if (resultOf(task)?.nature !== 'pure') return undefined
    else for (const need of live.graph.needsOf(task)) reached.add(need)
  }
  return sources
}
