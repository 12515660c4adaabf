// An input's digest cannot tell one secret from another, so generated passwords have a rule of their own.
import { listIdOf } from '../kernel/lists.js'
import { perObject } from '../kernel/memo.js'
import type { PlanTask } from '../kernel/plan.js'
import { historyOf } from '../kernel/run.js'
import { isMaskedAt } from '../kernel/secrets.js'
import type { Template } from '../kernel/template.js'
import { namesCredential } from '../secrets/names.js'
import type { Concern } from './concern.js'
import { attemptsThatStand, earlierMutations } from './relatives.js'
import type { Situation } from './situation.js'
import { listSourcesOf, preparersOf, type Source, sourcesOf } from './sources.js'

/** The secrets that a mutation gets from other tasks. */
export function secretsReaching(
  situation: Situation,
  task: PlanTask,
  givers: ReadonlySet<string>,
): GeneratedValue[] {
  if (givers.size === 0) return []
  const generatorsOf = (reader: PlanTask) =>
    new Set(
      outputsReaching(situation)(reader).flatMap(({ giver, path }) =>
        giver && givers.has(giver.id) && isMaskedAt(historyOf(situation.run, giver.id).current?.output, path)
          ? giver
          : [],
      ),
    )
  return [...generatorsOf(task)].map((generator) => ({
    name: generator.id,
    isReadBy: (other) => generatorsOf(other).has(generator),
    mayDifferSince: (attempt) => mayDifferSince(situation, generator, attempt),
  }))
}

export interface GeneratedValue {
  name: string
  isReadBy(task: PlanTask): boolean
  mayDifferSince(attempt: number): boolean
}

/** The other mutations that got an earlier form of a value which `task` reads. */
export function otherValueConcern(
  situation: Situation,
  task: PlanTask,
  voidedThrough: number,
  value: GeneratedValue,
): Concern | undefined {
  const uses = earlierMutations(situation)
    .filter((other) => other.task !== task && value.isReadBy(other.task))
    .flatMap((other) =>
      attemptsThatStand(situation, other, voidedThrough)
        .filter((attempt) => value.mayDifferSince(attempt))
        .map((attempt) => ({ id: other.task.id, attempt })),
    )
  if (uses.length === 0) return undefined
  const applied = [...new Set(uses.map(({ id }) => id))]
  const attempt = Math.max(...uses.map((use) => use.attempt))
  return { reason: 'secret', applied, attempt, about: [value.name] }
}

function mayDifferSince({ run }: Situation, { id }: PlanTask, attempt: number): boolean {
  const made = historyOf(run, id).results.filter(
    ({ state, disposition }) => state === 'succeeded' && disposition === 'executed',
  )
  const [then, now] = [made.findLast((result) => result.attempt <= attempt), made.at(-1)]
  if (then === now) return false
  const isSameAttempt = then?.attempt === attempt || !run.attempts.at(-1)?.newRunner
  return !isSameAttempt || then?.secretsDigest === undefined || then.secretsDigest !== now?.secretsDigest
}

/** What reaches a task from other tasks: directly, or through the output or the files of a process on the runner. */
const outputsReaching = perObject((situation: Situation) =>
  perObject((task: PlanTask): Source[] => {
    const reaching: Source[] = []
    const readsFiles = situation.subjectOf(task.id)?.effect?.reads !== undefined
    const preparers = new Set(preparersOf(situation, task))
    const readers = new Set([task, ...(readsFiles ? preparers : [])])
    for (const reader of readers) {
      const nodes = reader.work.type === 'call' ? withoutCredentials(reader.work.call.input) : []
      const list = reader.stamp && situation.graph.find(listIdOf(reader.stamp.parent))
      for (const source of [...sourcesOf(situation, reader, nodes), ...listSourcesOf(situation, list)]) {
        if (!source.isState) reaching.push(source)
        if (source.giver && preparers.has(source.giver)) readers.add(source.giver)
      }
    }
    return reaching
  }),
)

/** A token that only authenticates a request does not change what the request does. */
function withoutCredentials(input: Template): Template[] {
  if (!('map' in input)) return [input]
  const { headers } = input.map
  const rest = Object.entries(input.map).flatMap(([key, value]) =>
    key === 'headers' || key === 'auth' ? [] : value,
  )
  const others =
    headers && 'map' in headers
      ? Object.entries(headers.map).flatMap(([name, value]) => (namesCredential(name) ? [] : value))
      : (headers ?? [])
  return rest.concat(others)
}
