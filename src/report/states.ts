import type { Style } from './lines.js'
import type { ShownEnd, TaskRow } from './task-rows.js'
import type { Status } from './verdict.js'
import { formatDuration } from './wording.js'

/** A task's state as a reader sees it. */
export type Standing =
  | TaskRow['state']
  | 'reused'
  | 'heldEarlier'
  | 'tolerated'
  | 'noLongerHolds'
  | 'flaky'
  | 'failedInPart'
  | 'toleratedInPart'

export const looks: Record<Standing, { word: string; mark: string; style: Style }> = {
  succeeded: { word: 'succeeded', mark: '✓', style: 'green' },
  flaky: { word: 'flaky', mark: '✓', style: 'yellow' },
  reused: { word: 'reused', mark: '↺', style: 'cyan' },
  heldEarlier: { word: 'held earlier', mark: '↺', style: 'cyan' },
  failed: { word: 'failed', mark: '✗', style: 'red' },
  failedInPart: { word: 'failed in part', mark: '✗', style: 'red' },
  toleratedInPart: { word: 'failed in part but tolerated', mark: '⚠', style: 'yellow' },
  tolerated: { word: 'failed but tolerated', mark: '⚠', style: 'yellow' },
  noLongerHolds: { word: 'held earlier but failing now', mark: '⚠', style: 'yellow' },
  blocked: { word: 'blocked', mark: '?', style: 'yellow' },
  waiting_for_approval: { word: 'waiting for approval', mark: '?', style: 'yellow' },
  cancelled: { word: 'cancelled', mark: '⊘', style: 'yellow' },
  running: { word: 'not ended', mark: '…', style: 'yellow' },
  skipped: { word: 'skipped', mark: '-', style: 'dim' },
  pending: { word: 'not started', mark: '·', style: 'dim' },
}

export function standingOf(task: ShownEnd): Standing {
  const { state, tolerated, heldIn, heldEarlier, reusedFrom, failedIn, troubleBelow } = task
  if (troubleBelow) return `${troubleBelow}InPart`
  if (failedIn !== undefined) return 'flaky'
  if (state === 'failed' && tolerated) return heldIn === undefined ? 'tolerated' : 'noLongerHolds'
  if (heldEarlier) return 'heldEarlier'
  return state === 'succeeded' && reusedFrom ? 'reused' : state
}

/** How the verdict of a whole run looks. */
export function lookOfStatus(status: Status): (typeof looks)[Standing] {
  return looks[status === 'error' ? 'failed' : status === 'paused' ? 'waiting_for_approval' : status]
}

/** Such as `3 succeeded, 1 failed, 2 skipped`. */
export function tally(tasks: readonly ShownEnd[]): string {
  return tallyOf(tasks.map(standingOf))
}

export function tallyOf(standings: readonly Standing[]): string {
  const counts = new Map<string, number>()
  for (const standing of standings) counts.set(standing, (counts.get(standing) ?? 0) + 1)
  return Object.entries(looks)
    .flatMap(([standing, { word }]) => (counts.has(standing) ? `${counts.get(standing) ?? 0} ${word}` : []))
    .join(', ')
}

/** What a list of tasks says beside a name and its mark. */
export function notesOn(task: TaskRow): string[] {
  const { reason, tries, durationMs } = task
  return [
    standingOf(task) === 'succeeded' ? reason : describeState(task),
    tries > 0 && formatDuration(durationMs),
    tries > 1 && `${tries} tries`,
  ].flatMap((note) => note || [])
}

/** Such as `skipped: its condition is false`. */
export function describeState(task: ShownEnd): string {
  const standing = standingOf(task)
  if (task.failedIn !== undefined) return `flaky: it failed in attempt ${task.failedIn}, and passes now`
  const source = task.state === 'succeeded' && task.reusedFrom && `reused from ${task.reusedFrom}`
  const state = [standing !== 'reused' && looks[standing].word, source].filter(Boolean).join(', ')
  return task.reason ? `${state}: ${task.reason}` : state
}
