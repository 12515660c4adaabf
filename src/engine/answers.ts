import { type Answer, isApproval, type Verb, verbs } from '../kernel/decision.js'
import { mutates } from '../kernel/effect.js'
import { AgentctlError } from '../kernel/errors.js'
import { listIdOf } from '../kernel/lists.js'
import { compensatedIdOf, historyOf } from '../kernel/run.js'
import type { TaskGraph } from '../recovery/graph.js'
import { endOfEarlierRuns, type Situation } from '../recovery/situation.js'
import { didYouMean } from '../text/suggest.js'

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
  const taskId = verb === 'start-over' ? undefined : graph.idOf(rest.shift() ?? '')
  if (rest.length > 1) return 'it has more words than a decision, its task and an id.'
  if (taskId !== undefined && !graph.find(taskId) && !graph.find(compensatedIdOf(taskId))) {
    const [, parent = '', item] = /^(.+?)\[(.+)\]$/.exec(taskId) ?? []
    // The nearest name would be another item, about which the answer says nothing.
    if (graph.find(listIdOf(parent)))
      return `the list of ${parent} has no item "${String(item)}" in this attempt.`
    return `the workflow has no task "${taskId}".${suggestion(
      taskId,
      graph.plan.tasks.map(({ id }) => graph.nameOf(id)),
    )}`
  }
  return { verb, taskId, questionId: rest[0] }
}

/** An answer that is given to a command on one machine, about all that came before the attempt that it starts. */
export function localAnswer(line: string, situation: Situation): Answer {
  const { graph, run, attempt } = situation
  const refusal = (why: string) => new AgentctlError('usage', `--decision "${line}": ${why}`)
  const decision = parseDecision(line, graph)
  if (typeof decision === 'string') throw refusal(decision)
  const { verb, taskId } = decision
  if (taskId === undefined) throw refusal('to start over on this machine, use agentctl fork.')
  const through = attempt - 1
  const { questions = [] } = run.attempts.find((earlier) => earlier.attempt === through) ?? {}
  // An answer cannot make an assertion pass, or settle a task that has not started.
  const isOpen =
    isApproval(verb) ||
    verb === 'rerun' ||
    questions.some((question) => question.taskId === taskId && question.verbs.includes(verb)) ||
    historyOf(run, taskId).effects.some(mutates) ||
    // A task that is new in a repair may be an applied one under another name.
    (verb === 'applied' && through === endOfEarlierRuns(situation) && situation.mayOutlastRunner(taskId))
  if (!isOpen) throw refusal(`${graph.nameOf(taskId)} has changed nothing, and the run did not ask this.`)
  return { verb, taskId, through, actor: 'cli-user', source: 'flag' }
}

/** Adds an answer to the history of a run that is only planned. */
export function presume({ run, attempt }: Situation, answer: Answer): void {
  run.answers.push({ ...answer, attempt, seq: 0, time: '', withheld: false })
}

/** The answers that were presumed, as the run that is then started records them. */
export function presumedAnswers({ run, attempt }: Situation): Answer[] {
  return run.answers
    .filter((answer) => answer.attempt === attempt)
    .map(({ verb, taskId, actor, source }) => ({ verb, taskId, through: 0, actor, source }))
}

function suggestion(word: string, candidates: readonly string[]): string {
  const closest = didYouMean(word, candidates)
  return closest === undefined ? '' : ` Did you mean ${closest}?`
}
