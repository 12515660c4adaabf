import type { ServerResponse } from 'node:http'

export const kills = ['the step is killed', 'the runner dies', 'the job is cancelled'] as const
const mishaps = ['it fails', ...kills] as const
export type Mishap = (typeof mishaps)[number]
const visibilities = ['private', 'public'] as const
type Visibility = (typeof visibilities)[number]

/** The one thing that goes wrong in a release, the first time that it gets to `moment`. */
export interface Fault {
  mishap: Mishap
  /** Such as `before upload 2`. `in the save after upload 2` is while the next checkpoint is on its way. */
  moment: string
  /** The cache loses every entry before the next attempt. */
  evicts?: boolean
}

export function faultsAt(moments: string[], chosen: readonly Mishap[] = mishaps): Fault[] {
  return moments.flatMap((moment) => chosen.map((mishap) => ({ mishap, moment })))
}

export const around = (...steps: string[]) => steps.flatMap((step) => [`before ${step}`, `after ${step}`])

export const evicting = (faults: Fault[]): Fault[] => faults.map((fault) => ({ ...fault, evicts: true }))

export type Case = Fault & { visibility: Visibility }

export function onBothRepositories(faults: Fault[]): Case[] {
  return faults.flatMap((fault) => visibilities.map((visibility) => ({ ...fault, visibility })))
}

/** Rows for `test.each`. `AGENTCTL_ALL_FAULTS=1` plays `all` in place of the few that every run of the suite does. */
export function casesOf<Row extends Case>(few: Row[], all: Row[]): [string, Row][] {
  return (process.env.AGENTCTL_ALL_FAULTS ? all : few).map((row) => [
    `${row.visibility}: ${row.mishap} ${row.moment}${row.evicts ? ', and the cache is evicted' : ''}`,
    row,
  ])
}

/** The programs of a release report here how far they are, so that a fault strikes at a known point. */
export class Moments {
  readonly reached: string[] = []
  private awaited: { moment: string; strike(): 'refuse' | 'hang' } | undefined

  onFirst(moment: string, strike: () => 'refuse' | 'hang'): void {
    this.awaited = { moment, strike }
  }

  /** Whether the program may go on. If not, `response` has been refused with `status`, or is left to hang. */
  pass(moment: string, response?: ServerResponse, status = 500): boolean {
    this.reached.push(moment)
    if (this.awaited?.moment !== moment) return true
    const { strike } = this.awaited
    this.awaited = undefined
    if (strike() === 'refuse') response?.writeHead(status).end()
    return false
  }
}
