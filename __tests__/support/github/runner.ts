import type { ChildProcess } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { parse } from 'yaml'
import { type Finished, folderWith, launch, repositoryRoot } from '../bundle.js'
import type { ListedJob, ListedStep } from './jobs.js'
import { killTree } from './process-tree.js'
import { runtimeToken } from './route.js'
import { commandFiles, readStepResult, type StepResult } from './step-result.js'
import type { WorkflowRun } from './workflow-run.js'

export interface JobOptions {
  /** The checkout. */
  files?: Record<string, string | Uint8Array>
  /** The job's id, `build` by default. */
  job?: string
  matrix?: Record<string, unknown>
  /** The job is in a reusable workflow, called by the job of this name. */
  calledBy?: string
  /** `ACTIONS_CACHE_MODE`. With `absent`, the runner offers neither cache nor artifacts. */
  cacheMode?: 'read' | 'write' | 'write-only' | 'none' | 'absent'
}

export interface StepOptions {
  /** The step's id, `agentctl` by default. */
  step?: string
  /** The step's `with`. `workflow` is `workflow.yaml` by default. */
  inputs?: Record<string, string>
  env?: Record<string, string | undefined>
  nodeArguments?: string[]
}

export interface StartedStep<Result = StepResult> {
  /** Signal it for a cancel or a crash. */
  child: ChildProcess
  /** The runner dies: the step and all that it started are killed, and no post step runs. */
  die(): void
  /** A cancel in a container job. Only the `docker exec` client is signalled: the job goes on, and the step lives. */
  abandon(): void
  finished: Promise<Result>
}

const declared: Record<string, { default?: string }> = parse(
  readFileSync(join(repositoryRoot, 'action.yml'), 'utf8'),
).inputs
const REPOSITORY = 'acme/shop'
const CALLER = `${REPOSITORY}/.github/workflows/ci.yml@refs/heads/main`
const CALLED = `${REPOSITORY}/.github/workflows/called.yml@refs/heads/main`

/** One job on a runner of its own. It starts the built Action as GitHub's runner does. */
export class Runner {
  readonly workspace: string
  readonly temp: string
  readonly listed: ListedJob
  /** What steps have put in front of `PATH`. */
  readonly path: string[] = []
  private readonly posts: ((changed: StepOptions['env']) => Promise<StepResult>)[] = []
  private isDead = false

  constructor(
    private readonly run: WorkflowRun,
    private readonly options: JobOptions & StepOptions,
  ) {
    const { files, job = 'build', matrix, calledBy } = options
    this.workspace = folderWith(files)
    this.temp = folderWith({ 'event.json': JSON.stringify(run.payload) })
    this.listed = run.github.jobs.add({
      run_id: run.id,
      run_attempt: run.attemptNumber,
      name: `${calledBy ? `${calledBy} / ` : ''}${job}${matrix ? ` (${Object.values(matrix).join(', ')})` : ''}`,
      steps: ['Set up job', 'checkout'].map((name, index) => ({
        number: index + 1,
        name,
        status: 'completed',
        conclusion: 'success',
      })),
    })
  }

  /** What every step of this job gets. */
  get env(): Record<string, string | undefined> {
    const { github, id, attemptNumber, sha, ref, eventName } = this.run
    const { job = 'build', cacheMode } = this.options
    return {
      ...github.env,
      ACTIONS_RUNTIME_TOKEN: runtimeToken(id, this.listed.id, ref),
      ...(cacheMode === 'absent' ? { ACTIONS_RESULTS_URL: undefined } : { ACTIONS_CACHE_MODE: cacheMode }),
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      GITHUB_ACTOR: 'maintainer',
      GITHUB_EVENT_NAME: eventName,
      GITHUB_EVENT_PATH: join(this.temp, 'event.json'),
      GITHUB_JOB: job,
      GITHUB_REF: ref,
      GITHUB_REF_NAME: ref.split('/').slice(2).join('/'),
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_RUN_ATTEMPT: String(attemptNumber),
      GITHUB_RUN_ID: String(id),
      GITHUB_SHA: sha,
      GITHUB_WORKFLOW: 'CI',
      GITHUB_WORKFLOW_REF: CALLER,
      GITHUB_WORKSPACE: this.workspace,
      PATH: [...this.path, process.env.PATH].join(delimiter),
      RUNNER_TEMP: this.temp,
    }
  }

  start(options: StepOptions = {}): StartedStep {
    const { step = 'agentctl', nodeArguments } = { ...this.options, ...options }
    const inputs = this.inputVariables({ ...this.options.inputs, ...options.inputs })
    const env = { GITHUB_ACTION: step, ...inputs, ...this.options.env, ...options.env }
    const steps = this.listed.steps!
    const listed: ListedStep = {
      number: steps.length + 1,
      name: step,
      status: 'in_progress',
      conclusion: null,
    }
    steps.push(listed)
    const { child, finished, abandon } = this.launch('action', env, nodeArguments)
    const die = () => {
      this.isDead = true
      killTree(child)
    }
    const recorded = finished.then((result) => {
      if (this.isDead) return result
      Object.assign(listed, {
        status: 'completed',
        conclusion: result.exitCode === 0 ? 'success' : 'failure',
      })
      this.path.unshift(...result.path)
      const state = Object.entries(result.state).map(([name, value]) => [`STATE_${name}`, value])
      this.posts.unshift(
        (changed) => this.launch('post', { ...env, ...Object.fromEntries(state), ...changed }).finished,
      )
      return result
    })
    return { child, die, abandon, finished: recorded }
  }

  step(options?: StepOptions): Promise<StepResult> {
    return this.start(options).finished
  }

  /** Runs the post steps, the last step's first, and ends the job. `changed` goes over their environment. */
  async finish(changed?: StepOptions['env']): Promise<StepResult[]> {
    const results = []
    for (const post of this.isDead ? [] : this.posts) results.push(await post(changed))
    const conclusion = this.listed.steps!.every((step) => step.conclusion === 'success')
      ? 'success'
      : 'failure'
    Object.assign(this.listed, { status: 'completed', conclusion, completed_at: new Date().toISOString() })
    return results
  }

  private launch(program: 'action' | 'post', env: StepOptions['env'], nodeArguments?: string[]) {
    const files = commandFiles()
    const { workspace } = this
    const { child, finished } = launch(program, [], {
      cwd: workspace,
      env: { ...this.env, ...files, ...env },
      nodeArguments,
    })
    let abandon!: () => void
    const abandoned = new Promise<Finished>((resolve) => {
      abandon = () => resolve({ exitCode: null, signal: 'SIGINT', stdout: '', stderr: '' })
    })
    const ended = Promise.race([finished, abandoned])
    return { child, abandon, finished: ended.then((end) => readStepResult(end, files, workspace)) }
  }

  inputVariables(given: Record<string, string>): Record<string, string> {
    const { matrix = null, calledBy } = this.options
    const job = { status: 'success', check_run_id: this.listed.id, workflow_ref: calledBy ? CALLED : CALLER }
    const expressions: Record<string, string> = {
      '${{ github.token }}': this.run.github.token,
      '${{ toJSON(matrix) }}': JSON.stringify(matrix, null, 2),
      '${{ toJSON(job) }}': JSON.stringify(job, null, 2),
    }
    const unknown = Object.keys(given).find((name) => !(name in declared))
    if (unknown) throw new Error(`action.yml declares no input "${unknown}"`)
    const values: Record<string, string> = { workflow: 'once' in given ? '' : 'workflow.yaml', ...given }
    return Object.fromEntries(
      Object.entries(declared).map(([name, { default: fallback = '' }]) => [
        `INPUT_${name.toUpperCase()}`,
        values[name] ?? expressions[fallback] ?? fallback,
      ]),
    )
  }
}
