import { createHash } from 'node:crypto'
import type { GitHub } from './emulator.js'
import type { ListedJob } from './jobs.js'
import { type JobOptions, Runner, type StartedStep, type StepOptions } from './runner.js'
import type { StepResult } from './step-result.js'

export interface WorkflowRunOptions extends JobOptions, StepOptions {
  /** `push` by default. A `pull_request` is number 7, with a head commit of its own. */
  event?: string
  /** Goes over the event's payload. Except on a `pull_request`, `GITHUB_SHA` is the default branch's tip. */
  payload?: object
  /** `private` by default. `unknown` leaves the repository out of the event. */
  visibility?: 'private' | 'public' | 'unknown'
}

export interface AttemptResult extends StepResult {
  /** Absent when the runner died. */
  post?: StepResult
}

const THREAD_NUMBER = 7

/**
 * One workflow run and its attempts. `attempt()` is a press of "Re-run" on a job with one step. For more jobs or
 * steps, call `nextAttempt()` and then `job()`. Options given later go over those given here.
 */
export class WorkflowRun {
  attemptNumber = 0
  readonly sha: string
  readonly headSha: string
  readonly ref: string
  readonly eventName: string
  readonly payload: object

  constructor(
    readonly github: GitHub,
    readonly id: number,
    readonly options: WorkflowRunOptions,
  ) {
    const { event = 'push', visibility = 'private' } = options
    const isPullRequest = event === 'pull_request'
    this.eventName = event
    this.sha = createHash('sha1').update(`commit ${id}`).digest('hex')
    this.headSha = isPullRequest ? createHash('sha1').update(`head ${id}`).digest('hex') : this.sha
    this.ref = isPullRequest ? `refs/pull/${THREAD_NUMBER}/merge` : 'refs/heads/main'
    this.payload = {
      ...(visibility !== 'unknown' && { repository: { private: visibility === 'private', visibility } }),
      ...(isPullRequest && { pull_request: { number: THREAD_NUMBER, head: { sha: this.headSha } } }),
      ...(event === 'issues' && { issue: { number: THREAD_NUMBER } }),
      ...options.payload,
    }
  }

  nextAttempt(): this {
    this.attemptNumber++
    return this
  }

  /** A job of the current attempt, on a new runner with a fresh checkout. */
  job(options: JobOptions = {}): Runner {
    return new Runner(this, { ...this.options, ...options })
  }

  /** Starts the next attempt. The post step follows the step, unless `die()` was called. */
  start(options: JobOptions & StepOptions = {}): StartedStep<AttemptResult> {
    const runner = this.nextAttempt().job(options)
    const step = runner.start(options)
    const finished = step.finished.then(async (result) => ({ ...result, post: (await runner.finish())[0] }))
    return { ...step, finished }
  }

  attempt(options?: JobOptions & StepOptions): Promise<AttemptResult> {
    return this.start(options).finished
  }

  /** An attempt in which the Action's step never started, as the jobs API shows it. */
  sitOut(
    how: 'job-skipped' | 'step-skipped' | 'carried-over' = 'job-skipped',
    options?: JobOptions,
  ): ListedJob {
    const { listed } = this.nextAttempt().job(options)
    Object.assign(listed, { status: 'completed', completed_at: listed.started_at })
    if (how === 'job-skipped') return Object.assign(listed, { conclusion: 'skipped', steps: [] })
    if (how === 'carried-over') {
      const earlier = this.github.jobs
        .of(this.id, this.attemptNumber - 1)
        .find(({ name }) => name === listed.name)
      return Object.assign(listed, earlier, { id: listed.id, run_attempt: listed.run_attempt })
    }
    listed.conclusion = listed.steps![1].conclusion = 'failure'
    listed.steps!.push(
      { number: 3, name: 'agentctl', status: 'completed', conclusion: 'skipped' },
      { number: 6, name: 'Post checkout', status: 'completed', conclusion: 'success' },
      { number: 7, name: 'Complete job', status: 'completed', conclusion: 'success' },
    )
    return listed
  }

  /** Comments on the pull request, issue or commit that started the run. `maintainer` has write access. */
  comment(body: string, login = 'maintainer') {
    const thread = this.eventName === 'push' ? `commits/${this.sha}` : `issues/${THREAD_NUMBER}`
    return this.github.comments.add(thread, login, body)
  }
}
