import type { JsonObject } from '../kernel/json.js'
import type { PlanTask } from '../kernel/plan.js'
import { judgesAfresh } from '../recovery/observations.js'
import type { LiveAttempt } from './live-attempt.js'
import type { TaskFrame } from './preparation.js'
import { windowPredatesAttempt, windowStartMs } from './window.js'

export interface LiveFrame extends TaskFrame {
  /** What the task wrote to working memory. */
  writes: JsonObject
  /** A task whose redacted output it read in place of the real one. */
  maskedSource?: string
}

export function frameOf(live: LiveAttempt, task: PlanTask): LiveFrame {
  const { session, ledger, values, situation } = live
  const frame: LiveFrame = {
    task,
    run: live.context,
    lookup: judgesAfresh(situation, task)
      ? values.freshLookupFor(task, (taskId) => situation.graph.find(taskId)?.precondition === true)
      : values.lookupFor(task, (taskId) => (frame.maskedSource = taskId)),
    failures: values.failures,
    dry: live.preview,
    writes: {},
    services: {
      diff: session.diff ?? false,
      memory: {
        get: (key) => values.memoryFor(task.id, key),
        set(key, value) {
          if (task.memoryWrites && !task.memoryWrites.includes(key)) {
            throw new Error(`the key ${key} is not among this task's memoryWrites`)
          }
          frame.writes = { ...frame.writes, [key]: value }
        },
      },
      windowStartMs: () => windowStartMs(live, task),
      windowPredatesAttempt: () => windowPredatesAttempt(live, task),
      isOnNewRunner: situation.newRunner,
      log(text, stream) {
        // What `secrets:` names is not known until the process has ended.
        if (task.secrets) return undefined
        return session.log?.(situation.graph.nameOf(task.id), ledger.secrets.redactText(text), stream)
      },
    },
  }
  return frame
}
