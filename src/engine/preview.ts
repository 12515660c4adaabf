import { type Json, valueAt } from '../kernel/json.js'
import type { PlanTask } from '../kernel/plan.js'
import { EffectSite } from './effect-site.js'
import { assertAllowed, perform } from './gate.js'
import type { LiveAttempt } from './live-attempt.js'
import type { Prepared } from './preparation.js'
import { endTask } from './task-end.js'
import type { LiveFrame } from './task-frame.js'

const notExecuted = { status: 'requires_execution', changed: false }

/** `run --check`: what can be known without changing or sending anything. */
export async function previewCall(live: LiveAttempt, frame: LiveFrame, { step }: Prepared): Promise<void> {
  const { task } = frame
  if (step.effect) assertAllowed(live, step.effect)
  const isPure = live.subjects.get(task.id)?.nature === 'pure'
  if (!step.preview && !isPure) {
    endUnpredictable(live, task)
    return
  }
  const output = step.preview
    ? await step.preview()
    : await perform(new EffectSite(live, task, 1, live.controller.signal), step, 'own')
  endTask(live, task, {}, { output, memory: frame.writes, unpredictable: isStandIn(output) })
}

export function endUnpredictable(live: LiveAttempt, task: PlanTask): void {
  endTask(live, task, {}, { output: notExecuted, unpredictable: true })
}

function isStandIn(output: Json): boolean {
  return valueAt(output, ['status']) === notExecuted.status
}
