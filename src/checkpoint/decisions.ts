import { parseDecision } from '../engine/answers.js'
import { type Answer, answersConcern, isApproval } from '../kernel/decision.js'
import { outlastsRunner } from '../kernel/effect.js'
import { isList, listIdOf } from '../kernel/lists.js'
import { historyOf } from '../kernel/run.js'
import { gapsOf, type Situation } from '../recovery/situation.js'
import { standingOf } from '../recovery/standing.js'
import type { DecisionLine } from './attempt-request.js'
import { reprintedVerbOf } from './reprint.js'
import { parseQuestionId } from './state-name.js'

const MOST_WARNINGS = 5
const LONGEST_QUOTE = 120

/** Sorts the lines into the answers that the ledger lacks, and warnings about those that do not apply. */
export function screenDecisions(lines: DecisionLine[], situation: Situation, root: string) {
  const recorded = new Map(situation.run.answers.map((answer) => [topicOf(answer), answer.verb]))
  const newest = new Map<string, { answer: Answer; given: DecisionLine }>()
  const warnings: string[] = []
  const foreign: DecisionLine[] = []
  const ignore = ({ line, actor }: DecisionLine, reason: string) =>
    warnings.push(`"${line.slice(0, LONGEST_QUOTE)}" from ${actor} was ignored: ${reason}`)

  for (const given of lines) {
    const id = parseQuestionId(given.line.trim().split(/\s+/).at(-1) ?? '')
    if (id && !root.startsWith(id.root)) {
      foreign.push(given)
      continue
    }
    const answer = given.refusal === undefined ? read(given, situation) : `${given.refusal}.`
    if (typeof answer === 'string') {
      ignore(given, answer)
    } else {
      newest.delete(topicOf(answer))
      newest.set(topicOf(answer), { answer, given })
    }
  }
  const answers: Answer[] = []
  for (const [topic, { answer, given }] of newest) {
    if (recorded.get(topic) === answer.verb) continue
    const objection = objectionTo(answer, situation)
    if (objection === undefined) answers.push(answer)
    else ignore(given, objection)
  }
  // One thread holds the answers for every job and every push, so these are expected, and get one line.
  const lastForeign = foreign.at(-1)
  const others = foreign.length > 1 ? ` So do ${foreign.length - 1} more.` : ''
  if (lastForeign) ignore(lastForeign, `it answers another job or workflow run.${others}`)
  const untold = warnings.length - MOST_WARNINGS
  return {
    answers,
    warnings:
      untold > 1 ? [...warnings.slice(-MOST_WARNINGS), `${untold} more decisions were ignored.`] : warnings,
  }
}

/** Whether the line names no task, but may name a child of a computed list that this attempt has yet to read. */
export function awaitsList(line: string, { graph, run, attempt }: Situation): boolean {
  const unread = graph.plan.tasks.filter(isList).filter(({ work }) => {
    const record = run.lists.get(work.parent)
    return record?.attempt !== attempt || record.carried
  })
  return line
    .split(/\s+/)
    .filter((word) =>
      unread.some(({ work }) => ['[', '--'].some((mark) => word.startsWith(work.parent + mark))),
    )
    .some((word) => !graph.find(graph.idOf(word)))
}

/** Of the answers on one topic, the newest wins. */
function topicOf({ verb, taskId, through, inputDigest }: Answer): string {
  return JSON.stringify([
    taskId,
    isApproval(verb) ? `input ${inputDigest ?? 'any'}` : through,
    answersConcern(verb) && (inputDigest ?? 'any'),
  ])
}

function read(
  { line, actor, source, mayOmitId }: DecisionLine,
  { graph, attempt }: Situation,
): Answer | string {
  const decision = parseDecision(line, graph)
  if (typeof decision === 'string') return decision
  const { verb, taskId, questionId } = decision
  if (questionId === undefined && mayOmitId && isApproval(verb))
    return { verb, taskId, through: attempt - 1, actor, source }
  const id = parseQuestionId(questionId ?? '')
  if (!id || (isApproval(verb) && id.inputDigest === undefined)) {
    return 'it must end with the id of its question. Paste the whole line that the attempt printed.'
  }
  if (id.through >= attempt) return `it speaks for attempt ${id.through}, which has not ended.`
  const inputDigest = isApproval(verb) || answersConcern(verb) ? id.inputDigest : undefined
  return { verb, taskId, through: id.through, inputDigest, actor, source }
}

function objectionTo({ verb, taskId, through }: Answer, situation: Situation): string | undefined {
  if (isApproval(verb)) return undefined
  const { run } = situation
  const effects = taskId === undefined ? [...run.effects.values()] : historyOf(run, taskId).effects
  const later = effects.findLast(
    (effect) => effect.attempt > through && outlastsRunner(effect) && effect.end?.outcome !== 'not_applied',
  )
  if (later) {
    return `it is stale. It speaks for attempts up to ${through}, and ${later.taskId} ran in attempt ${later.attempt}.`
  }
  if (taskId === undefined) return undefined
  if (verb === 'rerun')
    return namesAnotherItem(situation, taskId, through)
      ? `attempt ${through} had another item of that name.`
      : undefined
  // An answer cannot make an assertion pass, or settle a task that no attempt was in doubt about.
  const asker = run.attempts.find(({ attempt }) => attempt === through)
  const wasAsked = asker?.questions.some(
    (question) => question.taskId === taskId && question.verbs.includes(verb),
  )
  // An attempt that thought its seal was lost has printed answers that only repeat the record.
  const repeatsRecord = () => {
    const task = situation.graph.find(taskId)
    return task && verb === reprintedVerbOf(standingOf(situation, task))
  }
  if (asker?.end && !wasAsked && !repeatsRecord()) return `attempt ${through} asked no such question.`
  const isOfList = answersConcern(verb) && situation.graph.find(listIdOf(taskId)) !== undefined
  return wasAsked || isOfList || situation.mayOutlastRunner(taskId)
    ? undefined
    : `${taskId} changes nothing outside the runner.`
}

/** An edited item keeps its name. An old comment about it must not have the new one executed. */
function namesAnotherItem(situation: Situation, taskId: string, through: number): boolean {
  const { graph, run } = situation
  const wasThere = historyOf(run, taskId).results.some(({ attempt }) => attempt <= through)
  return (
    graph.nameOf(taskId) !== taskId &&
    graph.find(taskId) !== undefined &&
    !wasThere &&
    !gapsOf(situation).some((gap) => gap <= through)
  )
}
