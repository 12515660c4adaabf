// An input's digest cannot tell one secret from another, so a password that a task generates is followed by itself.
import { perObject } from '../kernel/memo.js'
import type { PlanTask } from '../kernel/plan.js'
import { historyOf } from '../kernel/run.js'
import { isCredentialHeader } from '../kernel/secrets.js'
import type { Template } from '../kernel/template.js'
import type { Concern } from './concern.js'
import type { Standing } from './presence.js'
import { attemptsThatStand, earlierMutations } from './relatives.js'
import type { Situation } from './situation.js'
import { preparersOf, type Source, sourcesOf } from './sources.js'

/** A mutation is about to get another secret from a task than an applied one got from it. */
export function secretConcern(
  situation: Situation,
  task: PlanTask,
  { voidedThrough }: Standing,
): Concern | undefined {
  if (!declaresSecrets(situation)) return undefined
  for (const generator of generatorsIn(situation)(task)) {
    const uses = earlierMutations(situation)
      .filter((other) => other.task !== task && generatorsIn(situation)(other.task).has(generator))
      .flatMap((other) =>
        attemptsThatStand(situation, other, voidedThrough)
          .filter((attempt) => mayDifferSince(situation, generator, attempt))
          .map((attempt) => ({ id: other.task.id, attempt })),
      )
    if (uses.length === 0) continue
    const applied = [...new Set(uses.map(({ id }) => id))]
    const attempt = Math.max(...uses.map((use) => use.attempt))
    return { reason: 'secret', applied, attempt, about: [generator.id] }
  }
  return undefined
}

const declaresSecrets = perObject(({ graph }: Situation) =>
  graph.plan.tasks.some(({ secrets, idempotency }) => secrets && idempotency !== 'idempotent'),
)

function mayDifferSince({ run }: Situation, { id }: PlanTask, attempt: number): boolean {
  const made = historyOf(run, id).results.filter(
    ({ state, disposition }) => state === 'succeeded' && disposition === 'executed',
  )
  const [then, now] = [made.findLast((result) => result.attempt <= attempt), made.at(-1)]
  if (then === now) return false
  const isSameAttempt = then?.attempt === attempt || !run.attempts.at(-1)?.newRunner
  return !isSameAttempt || then?.secretsDigest === undefined || then.secretsDigest !== now?.secretsDigest
}

/** The tasks whose secret reaches `task`: directly, or through the output or the files of a process on the runner. */
function generatorsOf(situation: Situation, task: PlanTask): Set<PlanTask> {
  const generators = new Set<PlanTask>()
  const readsFiles = situation.subjectOf(task.id)?.effect?.reads !== undefined
  const preparers = new Set(preparersOf(situation, task))
  const readers = new Set([task, ...(readsFiles ? preparers : [])])
  for (const reader of readers) {
    const nodes = reader.work.type === 'call' ? withoutCredentialHeaders(reader.work.call.input) : []
    for (const source of sourcesOf(situation, reader, nodes)) {
      if (source.giver && isGeneratedSecret(source)) generators.add(source.giver)
      else if (source.giver && preparers.has(source.giver)) readers.add(source.giver)
    }
  }
  return generators
}

const generatorsIn = perObject((situation: Situation) =>
  perObject((task: PlanTask) => generatorsOf(situation, task)),
)

function isGeneratedSecret({ giver, path, isState }: Source): boolean {
  if (!giver?.secrets || isState || giver.idempotency === 'idempotent') return false
  // A process's `json` is its `stdout` again.
  const spellings = new Set(['stdout', 'json'])
  return giver.secrets.some(
    (secret) =>
      secret.every((key, index) => (path[index] ?? key) === key) ||
      (secret[0] !== path[0] && spellings.has(secret[0] ?? '') && spellings.has(path[0] ?? '')),
  )
}

/** A token that only opens the door is no part of what is done behind it. */
function withoutCredentialHeaders(input: Template): Template[] {
  if (!('map' in input)) return [input]
  const { headers, ...rest } = input.map
  const others =
    headers && 'map' in headers
      ? Object.entries(headers.map).flatMap(([name, value]) => (isCredentialHeader(name) ? [] : value))
      : (headers ?? [])
  return Object.values(rest).concat(others)
}
