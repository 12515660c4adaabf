import type { Verb } from '../kernel/decision.js'
import { isPattern } from '../kernel/lists.js'
import type { PlanTask } from '../kernel/plan.js'
import type { TaskHistory } from '../kernel/run.js'
import { HEAD_ENTRY } from '../kernel/workspace.js'
import { type Concern, digestOfConcern, isMendedByRerun } from '../recovery/concern.js'
import type { Doubt, Presence } from '../recovery/presence.js'
import type { Ask } from '../recovery/ruling.js'
import { earlierRunOf, endOfEarlierRuns, type Situation } from '../recovery/situation.js'
import { teardownMayHaveRun } from '../recovery/standing.js'
import { DIGEST_VERSION } from '../secrets/masker.js'
import { concernWording } from './concern-wording.js'
import { ownTagWarning, whyUnchecked } from './idle-repeat.js'
import type { LiveAttempt, QuestionEvent } from './live-attempt.js'

interface Wording {
  title: string
  explanation: string
  verbs: Verb[]
  hint?: string
}

const AFTER_CLEAN_UP =
  ' A clean-up may have run since, and removed the signs of it. Answer not-applied only if it may happen again.'

const FOR_ANY_ITEM =
  ' Answer applied if it is for any item, even if others are still to do. Each item is then settled on its own.'

type Asker = Pick<LiveAttempt, 'remote' | 'situation'>

export function questionOf(asker: Asker, task: PlanTask, ask: Ask, presence: Presence): QuestionEvent {
  const { title, explanation, verbs, hint } = wordingOf(asker, task, ask, presence)
  const effectId = presence.state === 'doubt' ? presence.effect?.effectId : undefined
  return {
    kind: 'question.asked',
    task: task.id,
    facts: { id: asker.remote?.questionId(), reason: ask.reason, verbs, effectId },
    values: { title, explanation, hint },
  }
}

/** Asks whether a task may go on regardless, and offers what would remove the cause. */
export function askAbout(live: LiveAttempt, task: PlanTask, concern: Concern, verbs: Verb[]): void {
  const { remote, situation, questions } = live
  const { reason, applied } = concern
  const values = concernWording(situation.graph, task.id, concern, remote)
  const skipped = reason === 'list' ? 'them out' : 'it out, with all that needs it'
  if (verbs.includes('skip')) values.explanation += ` Answer skip to leave ${skipped}.`
  if (verbs.includes('applied'))
    values.explanation += ' An earlier try may have done its work: answer applied if so.'
  // No answer brings back a commit that was pushed and not kept.
  const lacksCommit = reason === 'refs' && concern.about.includes(HEAD_ENTRY)
  if (lacksCommit)
    values.explanation += ` If the earlier commit was pushed, remove it before a rerun, or do the work of ${situation.graph.nameOf(task.id)} by hand from that commit and answer applied.`
  const offered = lacksCommit ? [...new Set<Verb>([...verbs, 'applied'])] : verbs
  const facts = { id: remote?.questionId(digestOfConcern(concern)), reason, verbs: offered }
  questions.set(task.id, { kind: 'question.asked', task: task.id, facts, values })
  for (const id of isMendedByRerun(reason)
    ? applied.filter((each) => !situation.neighbours?.some(({ id }) => id === each))
    : []) {
    const title = `To do ${situation.graph.nameOf(id)} once more`
    questions.set(
      `rerun ${id}`,
      offerOf(live, id, 'rerun', title, 'It then gets what the remaining tasks get.'),
    )
  }
}

/** An optional answer, such as `start-over`. The run is not blocked on it. */
export function offerOf(
  { remote }: Asker,
  taskId: string | undefined,
  verb: Verb,
  title: string,
  explanation: string,
): QuestionEvent {
  const facts = { id: remote?.questionId(), reason: 'offer' as const, verbs: [verb] }
  return { kind: 'question.asked', task: taskId, facts, values: { title, explanation } }
}

function wordingOf({ situation }: Asker, task: PlanTask, ask: Ask, presence: Presence): Wording {
  const id = situation.graph.nameOf(task.id)
  const applied = presence.state === 'absent' ? '' : `${attemptName(situation, presence.attempt)} applied it`
  const choice = 'Answer reuse to go on with what is there, or rerun to do it once more.'
  const either = (title: string, why: string, hint?: string): Wording => ({
    title,
    explanation: `${why} ${choice}`,
    verbs: ['reuse', 'rerun'],
    hint,
  })
  switch (ask.reason) {
    case 'doubt': {
      const probes = situation.run.tasks.get(task.id)?.probes ?? []
      const hint =
        task.reconcile || (presence.state === 'doubt' && presence.probedIn !== undefined)
          ? whyUnsettled(probes, presence)
          : 'A reconcile: probe on this task would settle it without you.'
      const mayMakeRefs = situation.newRunner && situation.subjectOf(task.id)?.effect?.makesRefs
      const doubt = presence.state === 'doubt' ? presence : undefined
      const cleanUp = doubt?.effect && !task.always && teardownMayHaveRun({ situation, task }, doubt.since)
      const warning =
        (isPattern(task) ? FOR_ANY_ITEM : '') +
        (cleanUp ? AFTER_CLEAN_UP : '') +
        ownTagWarning(situation.run, task.id, mayMakeRefs)
      return { ...doubtWording(id, doubt, warning), hint }
    }
    case 'already-there': {
      const { former } = ask
      const why = former
        ? `${former.name}, which the workflow no longer has, ${former.hadSameInput ? 'ran with the same input' : 'made the same sort of change, and this task is new'}.`
        : 'Its probe held before this run had started it, so what is there may be someone else’s.'
      return {
        title:
          former?.hadSameInput === false
            ? `${id} may be ${former.name} under a new name`
            : `${id} seems to be done already`,
        explanation: `${why} Answer applied to take it as this task’s, or rerun to execute the task all the same.`,
        verbs: ['applied', 'rerun'],
      }
    }
    case 'input-changed':
      if (!ask.onlyFiles && hasOlderDigests(situation, presence))
        return either(
          `${id} may have been applied with another input`,
          `${applied} under an earlier version, which masked other secrets. Either its input has changed since, or it holds a secret and cannot be compared.`,
        )
      return either(
        `${id} was applied with another input`,
        `${applied}, and ${ask.onlyFiles ? 'a task before it has since made anew the files or refs that it names' : 'its resolved input has changed since'}.`,
      )
    case 'expectations':
      return either(
        `${id} was applied, but not checked`,
        `${applied}, ${whyUnchecked(task, situation.subjectOf(task.id) ?? { expectsMore: true }, presence)}`,
      )
    case 'restart':
      return either(`${id} is not safe to repeat`, `${applied}, and it is among the tasks to execute again.`)
    case 'teardown':
      return either(
        `${id} ran before what it follows ran again`,
        `${applied}, and a task that it needs has changed the outside since.`,
        'If it is safe to repeat, idempotency: idempotent would settle it without you.',
      )
    case 'torn-down':
      return either(
        `${id} may have been undone by a clean-up`,
        `${applied}, and ${situation.graph.nameOf(ask.cleanUp ?? '')} ran after it. A check that has yet to hold would now look at what the clean-up left.`,
        'If it is safe to repeat, idempotency: idempotent would settle it without you.',
      )
    case 'unknown-scope':
      return either(
        `${id} may have lived only on its runner`,
        `${applied}, and nothing says whether that outlasts the runner.`,
        'scope: runner or scope: external on this task would settle it without you.',
      )
    case 'withheld':
      if (ask.onlyExports)
        return either(
          `${id} is done, but what it set for later steps was not kept`,
          'Later steps would go without what it writes to GITHUB_OUTPUT, GITHUB_ENV or GITHUB_PATH.',
          'On a public repository, that is kept only with the input encryption-key. It is never kept if it holds a secret, or if the script was cut short.',
        )
      if (ask.onlyCookies)
        return either(
          `${id} was applied, but its cookies were not kept`,
          `${applied}, and it set cookies that later requests would now go without.`,
          'If it is safe to repeat, as a login is, idempotency: idempotent would settle it without you. So would cookies: false, if nothing needs them.',
        )
      if (ask.onlyFiles)
        return either(
          `${id} was applied, but its work was not kept`,
          `${applied}, and no checkpoint holds what it made.`,
        )
      return {
        title: `${id} was applied, but its output is not available`,
        explanation: `${applied}, and a later task reads a part of its output that was not kept, or was a secret. Only doing it once more gives that value.`,
        verbs: ['rerun'],
        hint: 'If it is safe to repeat, as a login is, idempotency: idempotent would settle it without you.',
      }
  }
}

function attemptName(situation: Situation, attempt: number): string {
  return earlierRunOf(situation, attempt)?.runId ?? `Attempt ${attempt - endOfEarlierRuns(situation)}`
}

const unsettledFindings = {
  holds: 'it holds, but no probe is on record that showed "not applied" before the task started.',
  not_applied: 'it shows "not applied", but a teardown may have run since.',
  nothing: 'it neither held nor matched notApplied.',
}

function whyUnsettled(probes: TaskHistory['probes'], presence: Presence): string | undefined {
  const probe = probes.at(-1)
  const started = presence.state === 'doubt' ? presence.effect : undefined
  const before = started && probes.findLast(({ seq }) => seq < started.seq)
  if (probe?.finding === 'holds' && before?.message)
    return `Its probe settled nothing: it holds, but it could not tell whether it did before the task started: ${before.message}`
  return probe && `Its probe settled nothing: ${probe.message ?? unsettledFindings[probe.finding]}`
}

type Cause = Pick<Doubt, 'cause' | 'effect' | 'since' | 'gaps'>

export function doubtWording(taskId: string, doubt: Cause | undefined, warning: string): Wording {
  return {
    title: `${taskId} ${doubt?.cause === 'compensation' ? 'may have been undone' : 'may already have run'}`,
    explanation: `${doubt ? causeOf(doubt) : ''} Check whether it is in effect now.${warning}`,
    verbs: ['applied', 'not-applied'],
  }
}

function causeOf({ cause, effect, since, gaps }: Cause): string {
  if (cause === 'compensation')
    return `It was applied, and attempt ${since} may have compensated it. If that undid it, it counts as not applied.`
  if (cause === 'gap' || !effect) {
    const attempts = gaps.length > 1 ? `attempts ${gaps.join(', ')}` : `attempt ${since}`
    return `No complete record of ${attempts} was found, and it could have started there.`
  }
  const started = `Attempt ${effect.attempt} started ${effect.summary ?? 'it'} at ${effect.time.slice(11, 19)} UTC`
  if (cause === 'interrupted') return `${started} and the runner stopped before it ended.`
  return `${started}, and it ended in a way that leaves the outcome open${effect.end?.message ? `: ${effect.end.message}` : ''}.`
}

function hasOlderDigests({ run }: Situation, presence: Presence): boolean {
  const then = presence.state !== 'absent' && run.attempts.find(({ attempt }) => attempt === presence.attempt)
  return then ? then.digestVersion !== DIGEST_VERSION : false
}
