import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect } from '@jest/globals'
import { useWorld } from '../action/world.js'
import { repositoryRoot } from '../support/bundle.js'
import { killTree } from '../support/github/process-tree.js'
import type { StartedStep, StepOptions } from '../support/github/runner.js'
import type { StepResult } from '../support/github/step-result.js'
import { type Case, type Mishap, Moments } from './faults.js'
import { type Remote, remoteWith } from './remote.js'

export const example = (name: string) => readFileSync(join(repositoryRoot, 'examples', name), 'utf8')

export interface Release extends Pick<StepOptions, 'inputs' | 'env'> {
  /** The commit. Its workflow is `workflow.yaml`. */
  files: Record<string, string>
  /** The remote's hooks, in place of those that report each push as `the push`. */
  hooks?: Record<string, string>
  /** The job's steps between the checkout and the Action. */
  prepare?(workspace: string): void
  /** What a maintainer who looks would say: whether the task's work is there now. */
  isInEffect?(task: string, remote: Remote): boolean | Promise<boolean>
  /** Tasks that the maintainer knows cannot be done twice. */
  unrepeatable?: string[]
  /** Tasks for which the maintainer sees no harm in `proceed`. */
  harmless?: string[]
}

const MAX_ATTEMPTS = 8

const strikes: Record<Mishap, (step: StartedStep) => unknown> = {
  'it fails': () => undefined,
  'the step is killed': ({ child }) => killTree(child),
  'the runner dies': (step) => step.die(),
  'the job is cancelled': ({ child }) => child.kill('SIGINT'),
}

/** A world in which a release meets one fault, and its maintainer answers and re-runs until it is green. */
export function useStage() {
  const world = useWorld()
  const stage = {
    world,
    moments: new Moments(),

    /** A shell command that reports `moment`, and fails if that is the fault. */
    reach(moment: string): string {
      const path = `/moments/${moment.replaceAll(' ', '-')}`
      world.routes[path] = (_, response) => (stage.moments.pass(moment, response) ? { body: '' } : undefined)
      return `curl -fsS ${world.service.url}${path}`
    },

    async play(release: Release, { visibility, mishap, moment, evicts }: Case) {
      const { files, inputs, env } = release
      const remote = remoteWith(files, {
        'pre-receive': stage.reach('before the push'),
        'post-receive': stage.reach('after the push'),
        ...release.hooks,
      })
      const run = world.github.workflowRun({ visibility, inputs, env })
      Object.assign(run, { sha: remote.sha, headSha: remote.sha })
      let step: StartedStep
      stage.moments.onFirst(moment, () => {
        strikes[mishap](step)
        return mishap === 'it fails' ? 'refuse' : 'hang'
      })
      world.github.cache.onUploaded = () => stage.moments.pass(`in the save ${stage.moments.reached.at(-1)}`)

      const attempts: (StepResult & { answers: string[] })[] = []
      const story = () =>
        attempts
          .map(({ summary, log, answers }) => `${summary || log}\n> ${answers.join('\n> ')}`)
          .join('\n\n')
      while (attempts.at(-1)?.status !== 'succeeded') {
        if (attempts.length === MAX_ATTEMPTS) throw new Error(`The release never ends:\n\n${story()}`)
        if (evicts && attempts.length === 1) world.github.cache.evict()
        const job = run.nextAttempt().job()
        remote.checkOut(job.workspace)
        release.prepare?.(job.workspace)
        step = job.start()
        const main = await step.finished
        const [post] = await job.finish()
        const result = post?.status ? post : main
        const answers = await truthfulAnswers(result.pending, release, remote)
        for (const answer of answers) run.comment(`/agentctl ${answer}`)
        attempts.push({ ...result, answers })
      }
      expect(stage.moments.reached).toContain(moment)
      return { remote, attempts, answers: attempts.flatMap(({ answers }) => answers) }
    },
  }
  beforeEach(() => {
    stage.moments = new Moments()
  })
  return stage
}

export type Stage = ReturnType<typeof useStage>

/**
 * Picks among the offered lines. Asked whether a task happened, the maintainer looks. Told that a task would not
 * agree with earlier ones, they have those done again, and `proceed` only where one cannot be.
 */
async function truthfulAnswers(offered: string[], release: Release, remote: Remote): Promise<string[]> {
  const { isInEffect, unrepeatable = [], harmless = [] } = release
  const lines = offered.map((line) => ({ verb: line.split(' ')[0], task: line.split(' ')[1] }))
  const hasHappened = async (task: string) =>
    lines.some((line) => line.verb === 'applied' && line.task === task) && (await isInEffect?.(task, remote))
  const held = lines.filter(({ verb }) => verb === 'proceed')
  const isHeld = (await Promise.all(held.map(({ task }) => hasHappened(task)))).some((happened) => !happened)
  const choices: Record<string, (task: string) => unknown> = {
    applied: hasHappened,
    'not-applied': async (task) => (await isInEffect?.(task, remote)) === false,
    rerun: (task) => isHeld && !unrepeatable.includes(task),
    proceed: (asked) =>
      harmless.includes(asked) ||
      (isHeld && lines.some(({ verb, task }) => verb === 'rerun' && unrepeatable.includes(task))),
  }
  const chosen = await Promise.all(lines.map(({ verb, task }) => choices[verb]?.(task)))
  return offered.filter((_, index) => chosen[index])
}
