import { groupBy } from '../text/group-by.js'
import { type Standing, standingOf } from './states.js'
import type { ShownEnd, TaskRow } from './task-rows.js'

/** One file of a run of many. */
export interface FileRow<Task = TaskRow> {
  file: string
  tasks: Task[]
  standing: Standing
}

/** A file stands as the first of these that any of its tasks does. */
const worstFirst: Standing[] = [
  'failed',
  'blocked',
  'waiting_for_approval',
  'cancelled',
  'running',
  'pending',
  'noLongerHolds',
  'tolerated',
  'flaky',
  'succeeded',
  'heldEarlier',
  'reused',
]

/** In plan order. Empty for a run of one file. */
export function filesOf<Task extends ShownEnd & { file?: string }>(tasks: readonly Task[]): FileRow<Task>[] {
  return [...groupByFile(tasks)].flatMap(([file, own]) => (file === undefined ? [] : fileRowOf(file, own)))
}

export function groupByFile<Task extends { file?: string }>(tasks: readonly Task[]) {
  return groupBy(tasks, ({ file }) => file)
}

export function fileRowOf<Task extends ShownEnd>(file: string, tasks: Task[]): FileRow<Task> {
  const standings = new Set(tasks.map(standingOf))
  const standing = worstFirst.find((each) => standings.has(each)) ?? 'skipped'
  const hasHeld = standing === 'reused' && !tasks.some(({ waived }) => waived)
  return { file, tasks, standing: hasHeld ? 'heldEarlier' : standing }
}

/** There is nothing in it to look at. */
export function isQuiet({ standing }: Pick<FileRow, 'standing'>): boolean {
  return standing === 'succeeded' || standing === 'heldEarlier'
}
