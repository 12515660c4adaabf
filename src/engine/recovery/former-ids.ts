import { outlastsRunner } from '../../kernel/effect.js'
import { compensatedIdOf } from '../../kernel/run.js'
import type { TaskGraph } from '../graph.js'
import type { Situation, Subject } from './situation.js'

const byGraph = new WeakMap<TaskGraph, Map<string, string>>()

/** A task that has left the workflow, and may have made this very change. A rename or a new `foreach` item does that. */
export function formerIdOf({ graph, run }: Situation, { inputDigest }: Subject): string | undefined {
  let formerIds = byGraph.get(graph)
  if (!formerIds) {
    formerIds = new Map()
    for (const [id, { starts, effects }] of run.tasks) {
      if (graph.find(id) ?? graph.find(compensatedIdOf(id))) continue
      if (!effects.some((effect) => outlastsRunner(effect) && effect.end?.outcome !== 'not_applied')) continue
      for (const start of starts) formerIds.set(start.inputDigest, id)
    }
    byGraph.set(graph, formerIds)
  }
  return formerIds.get(inputDigest)
}
