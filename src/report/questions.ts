import { answerLine, type QuestionReason, type Verb } from '../kernel/decision.js'
import { answerNameOf, type Question, type Run } from '../kernel/run.js'
import type { SourceSpan } from '../kernel/source.js'
import { fileOf, taskNameOf } from './task-names.js'

export interface OpenQuestion {
  reason: QuestionReason
  /** The run cannot go on without an answer. */
  waits: boolean
  /** Such as `Blocked`. */
  label: string
  taskName?: string
  /** The task's, in a run of many files. */
  file?: string
  title: string
  explanation?: string
  hint?: string
  /** How to use `answers`. */
  instruction: string
  /** Without `/agentctl`. Empty outside CI, where commands answer. */
  answers: { line: string; meaning: string }[]
  span?: SourceSpan
}

const meanings: Record<Verb, string> = {
  approve: 'let it run',
  reject: 'do not run it',
  applied: 'it happened, so go on without repeating it',
  'not-applied': 'it did not happen, so execute it',
  rerun: 'execute it again',
  reuse: 'keep its earlier result',
  proceed: 'go on regardless',
  skip: 'leave it out, as a false condition would',
  'start-over': 'reuse nothing, and execute every task again',
}

const labels: Partial<Record<QuestionReason, string>> = {
  approval: 'Approval needed',
  offer: 'Optional',
  reprint: 'Not saved',
}

const instructions: Partial<Record<QuestionReason, string>> = {
  offer: 'If you want that, give this as a decision, then re-run the job:',
  reprint: 'This attempt could not save its state. Paste these before re-running:',
}

export function questionsOf(run: Run): OpenQuestion[] {
  const questions = (run.attempts.at(-1)?.questions ?? []).map((question) => openQuestion(run, question))
  return questions.sort((left, right) => Number(isOffer(left)) - Number(isOffer(right)))
}

/** An answer that nobody has to give. */
export function isOffer({ reason }: OpenQuestion): boolean {
  return reason === 'offer'
}

/** For formats that can show code. */
export function markedTitle({ title, taskName }: OpenQuestion): string {
  return taskName && title.startsWith(`${taskName} `)
    ? `\`${taskName}\`${title.slice(taskName.length)}`
    : title
}

function openQuestion(run: Run, question: Question): OpenQuestion {
  const { id, reason, taskId, verbs, title, explanation, hint } = question
  const taskName = taskId && taskNameOf(run, taskId)
  const answerName = taskId && answerNameOf(run, taskId)
  const named = taskId && title?.startsWith(`${taskId} `) ? `${taskName}${title.slice(taskId.length)}` : title
  return {
    reason,
    waits: reason !== 'offer' && reason !== 'reprint',
    label: labels[reason] ?? 'Blocked',
    taskName,
    file: taskId && fileOf(run, taskId),
    title:
      named ??
      `${taskName ? `\`${taskName}\`` : 'The run'} has a question (${reason}; the details are withheld)`,
    explanation,
    hint,
    instruction: instructions[reason] ?? 'Answer with one of these, then re-run the job:',
    answers: id
      ? verbs.map((verb) => ({ line: answerLine(verb, answerName, id), meaning: meanings[verb] }))
      : [],
    span: run.tasks.get(taskId ?? '')?.current?.failure?.span,
  }
}
