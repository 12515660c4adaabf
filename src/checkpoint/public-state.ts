import type { Registry } from '../kernel/capability.js'
import { safeToRepeat } from '../kernel/effect.js'
import { AgentctlError } from '../kernel/errors.js'
import { runsAgent } from '../kernel/kinds.js'
import { type Plan } from '../kernel/plan.js'
import { outputReadsIn, TaskGraph } from '../recovery/graph.js'
import type { Subject } from '../recovery/situation.js'

export const whyWithheld = 'forks can read the cache of a public repository'
export const keyRemedy = 'Set the encryption-key input to a secret, made with: openssl rand -base64 32'

/** Refuses a plan whose re-run would need a withheld output, from a task that it may not repeat. */
export function assertNoOutputIsNeeded(
  plan: Plan,
  mutations: ReadonlyMap<string, Subject | undefined>,
): void {
  const graph = new TaskGraph(plan)
  const readByCompensations = new Map(
    outputReadsIn(plan.tasks.flatMap(({ compensate }) => compensate?.call.input ?? [])),
  )
  for (const [id, subject] of mutations) {
    const isRepeatable = subject?.effect
      ? safeToRepeat(subject.effect) && !subject.effect.skipsExisting
      : graph.find(id)?.idempotency !== undefined
    const [read] = graph.readsOf(id)
    if (isRepeatable || !(read ?? readByCompensations.has(id))) continue
    const reader = read ? (read.reader?.id ?? 'spec.outputs') : 'a compensation'
    throw new AgentctlError(
      'usage',
      `${reader} reads the output of ${id}, which cannot be repeated, and without encryption-key no checkpoint keeps it: ${whyWithheld}`,
      { hint: keyRemedy },
    )
  }
}

/** What a re-run will have to make again, because no checkpoint may hold it. */
export function publicStateWarning({ tasks }: Plan, kinds: Registry): string | undefined {
  const makers = [
    ...new Set(tasks.filter(({ produces }) => produces).map(({ id, expansion }) => expansion?.parent ?? id)),
  ]
  const losses = [
    tasks.some((task) => runsAgent(kinds, task)) && 'may pay for the agents again',
    makers.length > 0 && `cannot put back the files that ${makers.join(', ')} produces`,
  ].filter(Boolean)
  return losses.length > 0
    ? `A re-run ${losses.join(', and ')}: ${whyWithheld}, so no answers or files are kept. ${keyRemedy}`
    : undefined
}
