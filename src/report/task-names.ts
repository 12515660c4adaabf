import type { TaskOutline } from '../kernel/events.js'
import { perObject } from '../kernel/memo.js'
import { compensationIdOf, type Run } from '../kernel/run.js'

const namesIn = perObject(
  (outline: TaskOutline[]) =>
    new Map(
      outline.flatMap(({ id, label }): [string, string][] =>
        label === undefined
          ? []
          : [
              [id, label],
              [compensationIdOf(id), compensationIdOf(label)],
            ],
      ),
    ),
)

/** What people call a task: `publish[core]` for a child, also one of an earlier plan, and otherwise its id. */
export function taskNameOf({ outlines }: Run, taskId: string): string {
  const outline = outlines.findLast((each) => namesIn(each).has(taskId))
  return (outline && namesIn(outline).get(taskId)) ?? taskId
}

/** The name by which an answer finds the task. Only the labels of the newest plan are sure to. */
export function answerNameOf({ workflow }: Run, taskId: string): string {
  return workflow.tasks.find(({ id }) => id === taskId)?.label ?? taskId
}
