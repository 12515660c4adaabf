import { type Answer, isApproval, type Verb, verbs } from '../kernel/decision.js'
import { mutates } from '../kernel/effect.js'
import { AgentctlError } from '../kernel/errors.js'
import { compensatedIdOf, historyOf, type Run } from '../kernel/run.js'
import { didYouMean } from '../kernel/suggest.js'
import type { TaskGraph } from '../recovery/graph.js'

export interface ParsedDecision {
  verb: Verb
  taskId?: string
  questionId?: string
}

/** Reads `VERB TASK [ID]` or `start-over [ID]`. A string says what is wrong with the line. */
export function parseDecision(line: string, graph: TaskGraph): ParsedDecision | string {
  const [word = '', ...rest] = line
    .trim()
    .replace(/^\/agentctl\s+/, '')
    .split(/\s+/)
  const verb = verbs.find((known) => known === word)
  if (!verb)
    return `"${word}" is no decision.${suggestion(word, verbs) || ` Use one of: ${verbs.join(', ')}.`}`
  const taskId = verb === 'start-over' ? undefined : (rest.shift() ?? '')
  if (rest.length > 1) return 'it has more words than a decision, its task and an id.'
  if (taskId !== undefined && !graph.find(taskId) && !graph.find(compensatedIdOf(taskId))) {
    return `the workflow has no task "${taskId}".${suggestion(
      taskId,
      graph.plan.tasks.map(({ id }) => id),
    )}`
  }
  return { verb, taskId, questionId: rest[0] }
}

/** An answer that is given to `resume`, about the attempt that the run stopped in. */
export function localAnswer(line: string, graph: TaskGraph, run: Run): Answer {
  const refusal = (why: string) => new AgentctlError('usage', `--decision "${line}": ${why}`)
  const decision = parseDecision(line, graph)
  if (typeof decision === 'string') throw refusal(decision)
  const { verb, taskId } = decision
  if (taskId === undefined) throw refusal('to start over on this machine, use agentctl fork.')
  const { attempt: through = 0, questions = [] } = run.attempts.at(-1) ?? {}
  // Nobody's word can stand in for an assertion, or for a task that has not started.
  const isOpen =
    isApproval(verb) ||
    verb === 'rerun' ||
    questions.some((question) => question.taskId === taskId && question.verbs.includes(verb)) ||
    historyOf(run, taskId).effects.some(mutates)
  if (!isOpen) throw refusal(`${taskId} has changed nothing, and the run did not ask this.`)
  return { verb, taskId, through, actor: 'cli-user', source: 'flag' }
}

function suggestion(word: string, candidates: readonly string[]): string {
  const closest = didYouMean(word, candidates)
  return closest === undefined ? '' : ` Did you mean ${closest}?`
}
