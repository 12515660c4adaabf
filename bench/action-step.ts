import { setTimeout as sleep } from 'node:timers/promises'
import { launch } from '../__tests__/support/bundle.js'
import type { GitHub } from '../__tests__/support/github/emulator.js'
import { commandFiles } from '../__tests__/support/github/step-result.js'
import type { HttpServer } from '../__tests__/support/http-server.js'
import { assertSuccess, type Work } from './measure.js'

/** One step of a job, and what the servers must see of it. */
export interface Job {
  workspace: () => string
  inputs?: Record<string, string>
  saves: number
  checks?: number
  /** The requests that reach the service. */
  sent?: number
  /** Added to each call of the emulator. */
  delayMs?: number
  /** A first attempt goes before it, untimed. */
  isRerun?: boolean
}

export function step(github: GitHub, service: HttpServer, args: string[], job: Job): Work {
  const { saves, checks = 1, sent = 0, delayMs, isRerun } = job
  const records = [github.cache.saved, github.checks.runs, github.artifacts.uploaded, service.requests]
  let env: Record<string, string>
  return {
    args,
    async cwd() {
      const run = github.workflowRun()
      const nextAttempt = () => {
        const workspace = job.workspace()
        env = {
          ...run.nextAttempt().job().env,
          ...commandFiles(),
          ...{ GITHUB_WORKSPACE: workspace, RUNNER_TEMP: workspace, GITHUB_ACTION: 'bench' },
          ...{ INPUT_WORKFLOW: 'workflow.yaml', 'INPUT_GITHUB-TOKEN': github.token, ...job.inputs },
        }
        return workspace
      }
      if (isRerun) assertSuccess(await launch('action', [], { cwd: nextAttempt(), env }).finished)
      for (const list of [...records, github.requests]) list.length = 0
      github.onRequest = delayMs ? () => sleep(delayMs) : undefined
      return nextAttempt()
    },
    env: () => env,
    check(output) {
      github.onRequest = undefined
      assertSuccess(output)
      github.cache.evict()
      const seen = records.map((list) => list.length).join()
      if (seen !== [saves, checks, 1, sent].join())
        throw new Error(`saves, checks, artifacts and requests to the service: ${seen}`)
      // Three for each save, one to confirm the seal, and four for the artifact. A re-run reads too.
      if (!isRerun && github.requests.length !== 3 * saves + 1 + 4 + checks)
        throw new Error(`other calls than expected:\n${github.requests.join('\n')}`)
    },
  }
}
