// A generator in `vars` gives a new value in each attempt, until an external mutation has used one.
import type { Draw } from '../kernel/events.js'
import { listIdOf } from '../kernel/lists.js'
import { perObject } from '../kernel/memo.js'
import type { PlanTask } from '../kernel/plan.js'
import { drawsOf } from '../kernel/run.js'
import { planOf } from '../kernel/suite.js'
import { type Generator, generatorAt } from '../workflow/generated.js'
import { pathsOf } from '../workflow/render.js'
import { templatesOf } from '../workflow/tasks/task-templates.js'
import { type GeneratedValue, secretsReaching } from './generated-secrets.js'
import { reachable, type TaskGraph } from './graph.js'
import type { Trace, Doubt } from './presence.js'
import { earlierMutations } from './relatives.js'
import type { Situation } from './situation.js'
import { preparersOf } from './sources.js'

/** Those in a task's variables, and in the variables that `spec.env` reads. */
function generatorsOf({ plan }: TaskGraph, task: PlanTask): Generator[] {
  return [task.vars, planOf(plan, task).env?.vars ?? {}]
    .flatMap((vars) => Object.values(vars))
    .flatMap((template) => pathsOf(template))
    .flatMap((path) => generatorAt(path) ?? [])
}

export const generatorsIn = perObject((graph: TaskGraph): Generator[] => {
  const all = graph.plan.tasks.flatMap((task) => generatorsOf(graph, task))
  return [...new Map(all.map((each) => [each.place + each.token, each])).values()]
})

/** What a task reads itself, or through the outputs, the memory and the files that other tasks leave. */
const generatorsReaching = perObject((situation: Situation) =>
  perObject((task: PlanTask): Generator[] => {
    const { graph } = situation
    if (generatorsIn(graph).length === 0) return []
    const giversOf = (reader: PlanTask) => [
      ...[
        ...templatesOf(reader)
          .flatMap((template) => pathsOf(template))
          .flatMap(([root, id = '']) => (root === 'tasks' ? id : [])),
        ...('children' in reader.work ? reader.work.children : []),
        ...(reader.after ?? []),
        ...(reader.stamp ? [listIdOf(reader.stamp.parent)] : []),
      ].flatMap((id) => graph.find(id) ?? []),
      ...(reader === task && situation.subjectOf(task.id)?.effect?.reads ? preparersOf(situation, task) : []),
    ]
    return [task, ...reachable(task, giversOf)].flatMap((reader) => generatorsOf(graph, reader))
  }),
)

/** By place: the earlier draws that this attempt has to use again. */
export function keptDraws(situation: Situation): ReadonlyMap<string, Draw> {
  // On one machine, a resumed or retried run goes on with what the tasks before it have made.
  if (!situation.newRunner) return drawsOf(situation.run) ?? new Map()
  const kept = new Map<string, Draw>()
  for (const { task, standing, attempt } of earlierMutations(situation)) {
    const { presence } = standing
    const attempts = presence.state === 'absent' ? [attempt] : attemptsOf(presence)
    for (const { place } of generatorsReaching(situation)(task)) {
      const draw = kept.get(place) ?? attempts.map((each) => drawIn(situation, each, place)).find(Boolean)
      if (draw) kept.set(place, draw)
    }
  }
  return kept
}

/** A mutation in doubt that had other values can neither be looked for nor safely repeated. */
export function hadOtherDraws(situation: Situation, task: PlanTask, doubt: Doubt): boolean {
  return generatorsReaching(situation)(task).some(({ place }) =>
    attemptsOf(doubt).some((attempt) => mayDiffer(situation, attempt, place)),
  )
}

/** What a mutation gets that a re-run may make anew: secrets from other tasks, and values from generators. */
export function generatedValuesOf(
  situation: Situation,
  task: PlanTask,
  secretGivers: ReadonlySet<string>,
): GeneratedValue[] {
  return [...secretsReaching(situation, task, secretGivers), ...drawsReaching(situation, task)]
}

function drawsReaching(situation: Situation, task: PlanTask): GeneratedValue[] {
  const reaching = generatorsReaching(situation)
  return reaching(task).map(({ place, name }) => ({
    name,
    isReadBy: (other) => reaching(other).some((each) => each.place === place),
    mayDifferSince: (attempt) => mayDiffer(situation, attempt, place),
  }))
}

/** The attempts in which it was sent, or may have been. */
function attemptsOf({
  tries,
  firstAttempt,
  attempt,
  gaps = [],
}: Trace & Partial<Pick<Doubt, 'gaps'>>): number[] {
  return [...(tries.length > 0 ? tries.map((each) => each.attempt) : [firstAttempt, attempt]), ...gaps]
}

function drawIn({ run }: Situation, attempt: number, place: string): Draw | undefined {
  return run.attempts.find((each) => each.attempt === attempt)?.draws?.get(place)
}

function mayDiffer(situation: Situation, attempt: number, place: string): boolean {
  if (attempt === situation.attempt || !situation.newRunner) return false
  const then = drawIn(situation, attempt, place)
  return then === undefined || then.seed !== drawsOf(situation.run)?.get(place)?.seed
}
