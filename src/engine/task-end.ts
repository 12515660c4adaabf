import { digestOf } from '../kernel/digest.js'
import type { Facts } from '../kernel/events.js'
import { type Failure, type Finding, isFaultOfWork, TaskError } from '../kernel/failure.js'
import { type Json, valueAt, withValueAt } from '../kernel/json.js'
import type { PlanTask } from '../kernel/plan.js'
import type { TaskResult } from '../kernel/run.js'
import { isMasked } from '../kernel/secrets.js'
import type { Origin } from '../kernel/source.js'
import type { ValuePath } from '../kernel/template.js'
import { merged } from '../matching/subset.js'
import { keptListsOf, listsToKeep, sourcesToNote } from '../recovery/changes.js'
import { pinnedResultOf } from '../recovery/pins.js'
import type { Presence } from '../recovery/presence.js'
import type { Reuse } from '../recovery/ruling.js'
import { endOfEarlierRuns } from '../recovery/situation.js'
import type { Source } from '../recovery/sources.js'
import { schemaViolations } from '../workflow/json-schema.js'
import { locate } from '../workflow/locate.js'
import { stopsTheRun } from './failures.js'
import type { LiveAttempt } from './live-attempt.js'
import { suspectOf } from './mock-faults.js'
import { maskNewOutput, missingSecret, secretsDigestOf, secretsGivenBy } from './secret-output.js'
import { pinnedTo, type Product } from './values.js'

type EndFacts = Partial<Facts<'task.ended'>>

const READ_DIGEST_LENGTH = 12

/** Makes the product readable by later tasks, and records it. */
export function endTask(
  live: LiveAttempt,
  task: PlanTask,
  facts: EndFacts,
  product: Product & { failure?: Failure } = {},
): void {
  const { output, memory, failure, withheld = false } = product
  const masked = output === undefined ? undefined : maskNewOutput(live, task, output)
  const subject = live.subjects.get(task.id)
  const hasSucceeded = (facts.state ?? 'succeeded') === 'succeeded'
  const pin = hasSucceeded ? pinnedResultOf(live.situation, task, subject) : undefined
  const read =
    hasSucceeded && live.remote && masked !== undefined && sourcesToNote(live.situation).get(task.id)
  const given = secretsGivenBy(live, task, output, masked)
  if (given.length > 0 && task.idempotency !== 'idempotent') live.secretGivers.add(task.id)
  live.values.set(task.id, pin ? pinnedTo(withKeptLists(live, pin, output), product) : product)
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
        pinned: pin && true,
        readDigests: read ? readDigestsOf(live, read, (path) => valueAt(masked, path)) : undefined,
        lists: hasSucceeded ? listsIn(live, task, masked) : undefined,
        mockFailedAfter: suspectOf(live),
        ...facts,
      },
      values: {
        output: facts.outputOf === undefined ? masked : undefined,
        memory,
        failure,
        secretsDigest: withheld ? undefined : secretsDigestOf(live.keySeed, given),
      },
    },
    { withheld: withheld || masked !== output },
  )
}

/** The lists in an output that a public checkpoint keeps. */
function listsIn({ remote, situation, ledger }: LiveAttempt, { id }: PlanTask, masked: Json | undefined) {
  const lists = (remote?.withholds ? (listsToKeep(situation).get(id) ?? []) : []).flatMap((path) => {
    const items = valueAt(masked, path)
    const isKept = Array.isArray(items) && !isMasked(ledger.secrets.redact(items))
    return isKept ? [[path.join('.'), items] as const] : []
  })
  return lists.length > 0 ? Object.fromEntries(lists) : undefined
}

/** Where only its lists were kept of a pinned output, the rest is as it is now. */
function withKeptLists({ situation }: LiveAttempt, pin: TaskResult, fresh: Json | undefined): Product {
  const lists = pin.output === undefined ? keptListsOf(situation, pin) : []
  if (lists.length === 0) return pin
  return { output: lists.reduce((output, { path, items }) => withValueAt(output, path, items), fresh) }
}

/** By name. They are public, so credentials are masked first. */
export function readDigestsOf(
  { ledger }: LiveAttempt,
  sources: Source[],
  read: (path: ValuePath) => Json | undefined,
) {
  const digestAt = (path: ValuePath) =>
    digestOf(ledger.secrets.redact({ [path.at(-1) ?? '']: read(path) ?? null }))
  return Object.fromEntries(
    sources.map(({ name, path }) => [name, digestAt(path).slice(0, READ_DIGEST_LENGTH)]),
  )
}

/** The task waits for an answer. */
export function blockTask(live: LiveAttempt, task: PlanTask, reason: string): void {
  if (task.failure === 'stop') live.doubts.isBlocked = true
  endTask(live, task, { state: 'blocked', reason })
}

export function skipTask(live: LiveAttempt, task: PlanTask, reason: string, output?: Json): void {
  endTask(live, task, { state: 'skipped', reason }, { output })
}

/** `origin` is where the findings' paths start. `heldEarlier` stands in for a gate that has done its job. */
export async function failTask(
  live: LiveAttempt,
  task: PlanTask,
  error: TaskError,
  origin: Origin,
  heldEarlier?: () => Reuse | undefined,
): Promise<void> {
  const failure = await withSpans(live, onRequestLine(error.toFailure(), task, origin), task.origin, origin)
  const cancelled = error.kind === 'cancelled'
  // A denial, a rejection or an exhausted budget never shows as success.
  const isOrdinary = isFaultOfWork(error.kind) && !error.details.isBinding
  const held = isOrdinary && task.failure !== 'warn' ? heldEarlier?.() : undefined
  const tolerated = isOrdinary && (task.failure === 'warn' || held !== undefined)
  if (held && !task.precondition) live.failedGates.add(task.id)
  if (held?.provisional) live.provisional.add(task.id)
  if (!tolerated) live.hasFailed = true
  const subject = live.subjects.get(task.id)
  const failedOutput = held ? undefined : outputLeftBy(task, error)
  const masked = failedOutput === undefined ? undefined : maskNewOutput(live, task, failedOutput)
  live.values.set(task.id, held ? { output: held.output, withheld: held.withheld } : { failedOutput })
  live.ledger.record(
    {
      kind: 'task.ended',
      task: task.id,
      facts: {
        state: cancelled ? 'cancelled' : 'failed',
        disposition: 'executed',
        nature: subject?.nature,
        inputDigest: subject?.inputDigest,
        failureKind: error.kind,
        tolerated: tolerated || undefined,
        heldIn: held && Math.max(0, held.attempt - endOfEarlierRuns(live.situation)),
      },
      values: { failure, output: masked },
    },
    { withheld: masked !== failedOutput },
  )
  if (stopsTheRun(live.ledger.run, task)) live.stopped = true
}

/** What is about the whole request, or its method or target, belongs on the `http:` line, and not on `with`. */
function onRequestLine(failure: Failure, { work }: PlanTask, parts: Origin): Failure {
  const origin = work.type === 'call' && work.call.origin === parts ? work.call.requestLine : undefined
  if (!origin) return failure
  const findings = failure.findings.map((finding) => {
    const [key = 'url'] = finding.at ?? []
    const isOnLine = !finding.origin && (key === 'method' || key === 'url' || key === 'path')
    return isOnLine ? { ...finding, origin, at: [] } : finding
  })
  return { ...failure, findings }
}

/** An expectation that failed leaves what it judged, so that a teardown can read an id from it. */
function outputLeftBy(
  task: PlanTask,
  { kind, details: { output, failedOutput } }: TaskError,
): Json | undefined {
  if (kind !== 'assertion' || output === undefined || missingSecret(task, output)) return failedOutput
  return failedOutput === undefined ? output : merged(failedOutput, output)
}

/** `expect` is a map of entries, or a list of such maps. */
function entryAt({ path }: Origin, at: Finding['at'] = []): string | undefined {
  return path.at(-1) === 'expect' ? at.slice(0, typeof at[0] === 'number' ? 2 : 1).join(' ') : undefined
}

export async function withSpans(
  { plan }: LiveAttempt,
  failure: Failure,
  whole: Origin,
  parts: Origin,
): Promise<Failure> {
  const findings: Finding[] = []
  for (const { origin = parts, ...finding } of failure.findings)
    findings.push({
      ...finding,
      entry: entryAt(origin, finding.at),
      span: finding.span ?? (await locate(plan.sources, origin, finding.at)),
    })
  return { ...failure, findings, span: await locate(plan.sources, whole) }
}

export async function assertOutputSchema({ outputSchema }: PlanTask, output: Json): Promise<void> {
  const violations = outputSchema ? await schemaViolations(outputSchema, output) : []
  if (violations.length > 0)
    throw new TaskError('error', `the output does not match its schema: ${violations.join('; ')}`)
}

/** What a probe or a maintainer gave in place of the task's own output is not held to its schema. */
export async function assertReusedOutput(task: PlanTask, presence: Presence, { output, withheld }: Reuse) {
  const isOwnResult = presence.state !== 'applied' || presence.proof === 'result'
  if (isOwnResult && !withheld && output !== undefined) await assertOutputSchema(task, output)
}
