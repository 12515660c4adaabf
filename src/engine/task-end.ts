import type { Facts } from '../kernel/events.js'
import { type Failure, type Finding, TaskError } from '../kernel/failure.js'
import type { Json } from '../kernel/json.js'
import type { PlanTask } from '../kernel/plan.js'
import type { Origin } from '../kernel/source.js'
import { schemaViolations } from '../workflow/json-schema.js'
import { locate } from '../workflow/locate.js'
import type { LiveAttempt } from './live-attempt.js'
import { maskOutput } from './secret-output.js'
import type { Product } from './values.js'

type EndFacts = Partial<Facts<'task.ended'>>

/** Makes the product readable by later tasks, and records it. */
export function endTask(
  live: LiveAttempt,
  task: PlanTask,
  facts: EndFacts,
  product: Product & { failure?: Failure } = {},
): void {
  const { output, memory, failure, withheld = false } = product
  const masked = output === undefined ? undefined : maskOutput(task, output, live.ledger.secrets)
  const subject = live.subjects.get(task.id)
  live.values.set(task.id, product)
  live.ledger.record(
    {
      kind: 'task.ended',
      task: task.id,
      facts: {
        state: 'succeeded',
        disposition: 'executed',
        nature: subject?.nature,
        inputDigest: subject?.inputDigest,
        expectationsDigest: subject?.expectationsDigest,
        unpredictable: product.unpredictable === true || undefined,
        ...facts,
      },
      values: { output: facts.outputOf === undefined ? masked : undefined, memory, failure },
    },
    { withheld: withheld || masked !== output },
  )
}

export function skipTask(live: LiveAttempt, task: PlanTask, reason: string, output?: Json): void {
  endTask(live, task, { state: 'skipped', reason }, { output })
}

/** `origin` is where the findings' paths start. */
export async function failTask(
  live: LiveAttempt,
  task: PlanTask,
  error: TaskError,
  origin: Origin,
): Promise<void> {
  const failure = await withSpans(live, error.toFailure(), task.origin, origin)
  const cancelled = error.kind === 'cancelled'
  // A denial, a rejection or an exhausted budget never shows as success.
  const tolerated =
    task.failure === 'warn' && ['assertion', 'error', 'timeout', 'provider'].includes(error.kind)
  const goesOn =
    tolerated || (task.failure === 'continue' && error.kind !== 'budget' && error.kind !== 'rejected')
  if (!goesOn) live.stopped = true
  if (!tolerated) live.hasFailed = true
  const subject = live.subjects.get(task.id)
  live.values.set(task.id, {})
  live.ledger.record({
    kind: 'task.ended',
    task: task.id,
    facts: {
      state: cancelled ? 'cancelled' : 'failed',
      disposition: 'executed',
      nature: subject?.nature,
      inputDigest: subject?.inputDigest,
      failureKind: error.kind,
      tolerated: tolerated || undefined,
    },
    values: { failure },
  })
}

export async function withSpans(
  { plan }: LiveAttempt,
  failure: Failure,
  whole: Origin,
  parts: Origin,
): Promise<Failure> {
  const findings: Finding[] = []
  for (const { message, at, expected, actual } of failure.findings)
    findings.push({ message, at, expected, actual, span: await locate(plan.sources, parts, at) })
  const { kind, message, context, hint } = failure
  return { kind, message, findings, context, hint, span: await locate(plan.sources, whole) }
}

export async function assertOutputSchema({ outputSchema }: PlanTask, output: Json): Promise<void> {
  const violations = outputSchema ? await schemaViolations(outputSchema, output) : []
  if (violations.length > 0)
    throw new TaskError('error', `the output does not match its schema: ${violations.join('; ')}`)
}
