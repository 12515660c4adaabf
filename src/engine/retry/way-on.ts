// A command that is suggested must work, so each is planned before it is printed.
import { answerNameOf, historyOf } from '../../kernel/run.js'
import { TaskGraph } from '../../recovery/graph.js'
import type { Block } from '../../recovery/upstream-rules.js'
import type { Session } from '../session.js'
import { planRerun, type RerunRequest } from './plan.js'

const MOST_ROUNDS = 12

export interface WayOn {
  request: RerunRequest
  /** What must be reconciled first. */
  doubts: Block[]
}

/**
 * The nearest request that nothing blocks but uncertain effects. Where a person has the choice, it keeps what was
 * applied, or with `repeats` executes again the tasks that first raise that choice.
 */
export async function findWayOn(
  session: Session,
  first: RerunRequest,
  firstBlocks: Block[],
  { repeats }: { repeats: boolean },
): Promise<WayOn | undefined> {
  let [request, blocks] = [first, firstBlocks]
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const open = blocks.filter(({ doubt }) => !doubt)
    if (open.length === 0) return { request, doubts: blocks }
    const hasChosen = request.decisions?.length !== first.decisions?.length
    const next = mended(request, open, repeats && !hasChosen)
    if (!next) return undefined
    request = next
    blocks = (await planRerun(session, request)).blocks
  }
  return undefined
}

function mended(request: RerunRequest, blocks: Block[], repeats: boolean): RerunRequest | undefined {
  const { source, plan, decisions = [] } = request
  const graph = new TaskGraph(plan)
  if (blocks.some(({ rule }) => rule === 'retry_workflow_definition_mismatch')) {
    // A child has another id once its list is edited, and keeps its name.
    const kept = request.roots
      .map((id) => graph.idOf(answerNameOf(source, id)))
      .filter((id) => graph.find(id))
    const unfinished = plan.tasks.find(({ id }) => historyOf(source, id).state !== 'succeeded')
    return { ...request, mode: 'repair', roots: kept.length > 0 || !unfinished ? kept : [unfinished.id] }
  }
  if (blocks.some(({ verbs, needsRoot }) => !verbs && !needsRoot)) return undefined
  // A new root changes what is asked, so the choices wait for it.
  const named = blocks.flatMap(({ verbs, taskId }) => (verbs ? [] : taskId))
  if (named.length > 0) {
    const roots = [...new Set([...request.roots, ...named])]
    const restarts = roots.some((id) => historyOf(source, id).state === 'succeeded')
    return { ...request, roots, restartSuccessful: request.restartSuccessful || restarts }
  }
  const asked = new Set(blocks.map(({ taskId }) => taskId))
  const answers = blocks.map(({ verbs: [keep = 'rerun'] = [], taskId }) => {
    const task = graph.find(taskId)
    const isFirst = repeats && task && !graph.hasAncestor(task, ({ id }) => asked.has(id))
    return `${isFirst ? 'rerun' : keep} ${graph.nameOf(taskId)}`
  })
  return { ...request, decisions: [...decisions, ...answers] }
}
