import { join } from 'node:path'
import { afterAll, beforeAll, expect } from '@jest/globals'
import { filesOf } from '../action/files.js'
import { type Fault, faultsAt } from '../releases/faults.js'
import { folderWith, repositoryRoot } from '../support/bundle.js'
import { GitHub } from '../support/github/emulator.js'
import type { StartedStep } from '../support/github/runner.js'
import { type Front, startFront } from './front.js'

export const toolAt = (path: string) => join(repositoryRoot, '.tools', path)

export interface Publisher {
  front: Front
  task: object
  laterTasks?: object[]
  files: Record<string, string | Uint8Array>
  env: Record<string, string>
  prepare?(workspace: string): void
}

export const fails = (when: string): Fault => ({ mishap: 'it fails', moment: `${when} upload 1` })
export const dies = (when: string): Fault => ({ mishap: 'the runner dies', moment: `${when} upload 1` })

/** Rows for `test.each`. `AGENTCTL_ALL_FAULTS=1` plays all six in place of `few`. */
export function faultsOr(...few: Fault[]): [string, Fault][] {
  const moments = ['before', 'during', 'after'].map((when) => `${when} upload 1`)
  const faults = process.env.AGENTCTL_ALL_FAULTS ? faultsAt(moments, ['it fails', 'the runner dies']) : few
  return faults.map((fault) => [`${fault.mishap} ${fault.moment}`, fault])
}

/** Each release has a front and a workflow run of its own, so that the tests of a file can wait side by side. */
export function useReleases() {
  const fronts: Front[] = []
  const releases = {
    github: undefined as unknown as GitHub,

    async front(...args: Parameters<typeof startFront>) {
      const front = await startFront(...args)
      fronts.push(front)
      return front
    },

    /** Gives a function that plays the next attempt, on a public repository with no key. */
    start({ front, task, laterTasks = [], files, env, prepare }: Publisher, fault?: Fault) {
      const run = releases.github.workflowRun({
        visibility: 'public',
        files: { ...filesOf([{ id: 'publish', ...task }, ...laterTasks]), ...files },
        // The front opens no tunnel, so a tool that forgot its settings could reach nothing else.
        env: { HOME: folderWith(), HTTPS_PROXY: front.url, NO_PROXY: '127.0.0.1', ...env },
      })
      let step: StartedStep
      front.moments.onFirst(fault?.moment ?? '', () => {
        if (fault?.mishap === 'it fails') return 'refuse'
        step.die()
        return 'hang'
      })
      return async () => {
        const job = run.nextAttempt().job()
        prepare?.(job.workspace)
        step = job.start()
        const result = await step.finished
        await job.finish()
        return { ...result, asks: result.pending.filter((line) => line.startsWith('applied ')).length > 0 }
      }
    },

    /** After `fault`, a re-run is green with no question, and the server has seen `uploads` uploads in all. */
    async expectSurvival(publisher: Publisher, fault: Fault, uploads = 1) {
      const attempt = releases.start(publisher, fault)
      const first = await attempt()
      expect(publisher.front.moments.reached.includes(fault.moment) || first.log).toBe(true)
      const last = first.status === 'succeeded' ? first : await attempt()
      expect(last.status === 'succeeded' || last.summary + last.log).toBe(true)
      expect([first.asks, publisher.front.uploads]).toEqual([false, uploads])
    },
  }
  beforeAll(async () => {
    releases.github = await GitHub.start()
  })
  afterAll(() => Promise.all([releases.github.close(), ...fronts.map((front) => front.close())]))
  return releases
}
