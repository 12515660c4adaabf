import type { Style } from './lines.js'
import type { ShownEnd, TaskRow } from './task-rows.js'
import type { Status } from './verdict.js'

/** A task's state as a reader sees it. */
export type Standing = TaskRow['state'] | 'reused' | 'heldEarlier' | 'tolerated' | 'noLongerHolds'

export const looks: Record<Standing, { word: string; mark: string; style: Style }> = {
  succeeded: { word: 'succeeded', mark: '✓', style: 'green' },
  reused: { word: 'reused', mark: '↺', style: 'cyan' },
  heldEarlier: { word: 'held earlier', mark: '↺', style: 'cyan' },
  failed: { word: 'failed', mark: '✗', style: 'red' },
  tolerated: { word: 'failed but tolerated', mark: '⚠', style: 'yellow' },
  noLongerHolds: { word: 'held earlier but failing now', mark: '⚠', style: 'yellow' },
  blocked: { word: 'blocked', mark: '?', style: 'yellow' },
  waiting_for_approval: { word: 'waiting for approval', mark: '?', style: 'yellow' },
  cancelled: { word: 'cancelled', mark: '⊘', style: 'yellow' },
  running: { word: 'not ended', mark: '…', style: 'yellow' },
  skipped: { word: 'skipped', mark: '-', style: 'dim' },
  pending: { word: 'not started', mark: '·', style: 'dim' },
}

export function standingOf({ state, tolerated, heldIn, heldEarlier, reusedFrom }: ShownEnd): Standing {
  if (state === 'failed' && tolerated) return heldIn === undefined ? 'tolerated' : 'noLongerHolds'
  if (heldEarlier) return 'heldEarlier'
  return state === 'succeeded' && reusedFrom ? 'reused' : state
}

/** How the verdict of a whole run looks. */
export function lookOfStatus(status: Status): (typeof looks)[Standing] {
  return looks[status === 'error' ? 'failed' : status === 'paused' ? 'waiting_for_approval' : status]
}

/** Such as `3 succeeded, 1 failed, 2 skipped`. */
export function tally(tasks: readonly TaskRow[]): string {
  const counts = new Map(Object.keys(looks).map((standing) => [standing, 0]))
  for (const standing of tasks.map(standingOf)) counts.set(standing, (counts.get(standing) ?? 0) + 1)
  return Object.entries(looks)
    .flatMap(([standing, { word }]) => (counts.get(standing) ? `${counts.get(standing) ?? 0} ${word}` : []))
    .join(', ')
}

/** Such as `skipped: its condition is false`. */
export function describeState(task: ShownEnd): string {
  const standing = standingOf(task)
  const source = task.state === 'succeeded' && task.reusedFrom && `reused from ${task.reusedFrom}`
  const state = [standing !== 'reused' && looks[standing].word, source].filter(Boolean).join(', ')
  return task.reason ? `${state}: ${task.reason}` : state
}
