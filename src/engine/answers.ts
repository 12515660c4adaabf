import { type Verb, verbs } from '../kernel/decision.js'
import { compensatedIdOf } from '../kernel/run.js'
import { didYouMean } from '../kernel/suggest.js'
import type { TaskGraph } from './graph.js'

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

function suggestion(word: string, candidates: readonly string[]): string {
  const closest = didYouMean(word, candidates)
  return closest === undefined ? '' : ` Did you mean ${closest}?`
}
