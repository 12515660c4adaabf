import { messageOf } from '../kernel/errors.js'
import { isDenied } from './api.js'
import type { Step } from './step.js'

/** The API allows 100, and has been seen to answer 502 to pages that large. */
const JOBS_A_PAGE = 30

interface ListedStep {
  number: number
  name: string
  status: string
  conclusion: string | null
}

interface ListedJob {
  id: number
  name: string
  conclusion: string | null
  started_at: string
  completed_at: string | null
  steps?: ListedStep[]
}

/** Those of `attempts` in which, by the jobs API, this step never started. Any doubt leaves an attempt out. */
export async function attemptsSatOut(step: Step, attempts: number[]): Promise<number[]> {
  const ownId = step.inputs.job.check_run_id
  if (typeof ownId !== 'number') return []
  try {
    const { octokit, repository } = await step.api()
    const { runId, attempt: current } = step.trigger
    const wanted = new Set([
      current,
      ...attempts.flatMap((attempt) => (attempt > 1 ? [attempt - 1, attempt] : [1])),
    ])
    const listings = new Map<number, ListedJob[]>()
    for (const attempt of wanted) {
      const request = { ...repository, run_id: runId, attempt_number: attempt, per_page: JOBS_A_PAGE }
      listings.set(
        attempt,
        await octokit.paginate(octokit.rest.actions.listJobsForWorkflowRunAttempt, request),
      )
    }
    const jobsOf = (attempt: number) => listings.get(attempt) ?? []
    const own = jobsOf(current).find(({ id }) => id === ownId)
    if (!own) return []
    return attempts.filter((attempt) => satOut(own, jobsOf(current), jobsOf(attempt), jobsOf(attempt - 1)))
  } catch (error) {
    const remedy = isDenied(error) ? 'Give the job the permission "actions: read".' : 'A re-run asks again.'
    step.log.notice(
      `The list of jobs could not be read (${messageOf(error)}), so this step may have run in attempt ` +
        `${attempts.join(', ')} for all that is known. ${remedy}`,
    )
    return []
  }
}

/** Across attempts a job is known only by its name, so every job that may be ours has to be cleared. */
function satOut(own: ListedJob, now: ListedJob[], then: ListedJob[], before: ListedJob[]): boolean {
  const namesakes = then.filter(({ name }) => name === own.name)
  if (namesakes.length > 0) {
    return namesakes.every(
      (job) => job.conclusion === 'skipped' || isCarriedOver(job, before) || skippedOurStep(job, own),
    )
  }
  // A matrix that was skipped is listed once, under a name without any leg.
  const strangers = then.filter(({ name }) => !now.some((job) => job.name === name))
  return strangers.length > 0 && strangers.every(({ conclusion }) => conclusion === 'skipped')
}

/** "Re-run failed jobs" lists the other jobs again, with the times at which they really ran. */
function isCarriedOver(job: ListedJob, before: ListedJob[]): boolean {
  return (
    job.completed_at !== null &&
    before.some(
      ({ name, started_at, completed_at }) =>
        name === job.name && started_at === job.started_at && completed_at === job.completed_at,
    )
  )
}

/**
 * Steps have no ids, and the API lags behind the runner: the step that it shows in progress is ours, or one before
 * ours. So that step and all later ones must have been skipped. A dead runner reports nothing, which is not `skipped`.
 */
function skippedOurStep({ steps = [] }: ListedJob, own: ListedJob): boolean {
  const earliest = own.steps?.find(({ status }) => status === 'in_progress')
  const first = steps.find(({ number }) => number === earliest?.number)
  if (!first || first.name !== earliest?.name) return false
  const isCleanUp = ({ name }: ListedStep) =>
    name === 'Complete job' ||
    name === 'Stop containers' ||
    steps.some((step) => name === `Post ${step.name}`)
  const later = steps.filter(({ number }) => number > first.number)
  return (
    first.conclusion === 'skipped' &&
    later.some(({ name }) => name === 'Complete job') &&
    later.every((step) => step.conclusion === 'skipped' || isCleanUp(step))
  )
}
