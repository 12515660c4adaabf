import { pageOf, type Route } from './route.js'

export interface ListedStep {
  number: number
  name: string
  status: 'queued' | 'in_progress' | 'completed'
  conclusion: string | null
}

export interface ListedJob {
  id: number
  run_id: number
  run_attempt: number
  name: string
  status: 'in_progress' | 'completed'
  conclusion: string | null
  started_at: string
  completed_at: string | null
  steps?: ListedStep[]
}

/** The jobs of each attempt of each workflow run. */
export class Jobs {
  readonly all: ListedJob[] = []

  readonly routes: Route[] = [
    [
      /^GET \/repos\/[^/]+\/[^/]+\/actions\/runs\/(\d+)\/attempts\/(\d+)\/jobs$/,
      (call) => {
        const jobs = this.of(Number(call.params[0]), Number(call.params[1]))
        return pageOf(call, jobs, (page) => ({ total_count: jobs.length, jobs: page }))
      },
    ],
  ]

  of(runId: number, attempt: number): ListedJob[] {
    return this.all.filter((job) => job.run_id === runId && job.run_attempt === attempt)
  }

  add(job: Pick<ListedJob, 'run_id' | 'run_attempt' | 'name'> & Partial<ListedJob>): ListedJob {
    const started_at = new Date().toISOString()
    const id = 9000 + this.all.length
    this.all.push({ status: 'in_progress', conclusion: null, started_at, completed_at: null, ...job, id })
    return this.all.at(-1)!
  }
}
