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
import { type Source, sourcesOf } from './sources.js'

/** A mutation is about to get another secret from a task than an applied one got from it. */
export function secretConcern(
  situation: Situation,
  task: PlanTask,
  { voidedThrough }: Standing,
): Concern | undefined {
  if (!declaresSecrets(situation)) return undefined
  for (const generator of generatorsOf(situation, task)) {
    const others = earlierMutations(situation).filter(
      (other) =>
        other.task !== task &&
        generatorsOf(situation, other.task).has(generator) &&
        attemptsThatStand(situation, other, voidedThrough).some((attempt) =>
          mayDifferSince(situation, generator, attempt),
        ),
    )
    const last = others.at(-1)
    if (!last) continue
    const applied = others.map((other) => other.task.id)
    return { reason: 'secret', applied, attempt: last.attempt, about: [generator.id] }
  }
  return undefined
}

const declaresSecrets = perObject(({ graph }: Situation) => graph.plan.tasks.some(({ secrets }) => secrets))

function mayDifferSince({ run }: Situation, { id }: PlanTask, attempt: number): boolean {
  const made = historyOf(run, id).results.filter(
    ({ state, disposition }) => state === 'succeeded' && disposition === 'executed',
  )
  const [then, now] = [made.findLast((result) => result.attempt <= attempt), made.at(-1)]
  if (then === now) return false
  const isSameAttempt = then?.attempt === attempt || !run.attempts.at(-1)?.newRunner
  return !isSameAttempt || then?.secretsDigest === undefined || then.secretsDigest !== now?.secretsDigest
}

function generatorsOf(situation: Situation, task: PlanTask): Set<PlanTask> {
  if (task.work.type !== 'call') return new Set()
  return new Set(
    sourcesOf(situation, task, withoutCredentialHeaders(task.work.call.input))
      .filter(isGeneratedSecret)
      .flatMap(({ giver }) => giver ?? []),
  )
}

function isGeneratedSecret({ giver, path }: Source): boolean {
  if (!giver?.secrets || giver.idempotency === 'idempotent') return false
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
