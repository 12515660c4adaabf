import { resolve } from 'node:path'
import { createHost, packFetcherOf } from '../capabilities/host.js'
import { githubContext } from '../checkpoint/github-context.js'
import { secretsKnownTo } from '../engine/known-secrets.js'
import { resumeRun, startRun } from '../engine/local-run.js'
import type { Session } from '../engine/session.js'
import type { Place } from '../kernel/capability.js'
import { AgentctlError, type Diagnostic, messageOf } from '../kernel/errors.js'
import type { Verdict } from '../kernel/events.js'
import { isJsonObject, jsonEqual, type JsonObject, valueAt } from '../kernel/json.js'
import type { Plan } from '../kernel/plan.js'
import { historyOf, type Run } from '../kernel/run.js'
import { buildReport } from '../report/model.js'
import { buildManifest, type Manifest } from '../report/provenance.js'
import { renderTerminal } from '../report/terminal.js'
import { Masker } from '../secrets/masker.js'
import { defaultDatabase } from '../store/default-database.js'
import { History } from '../store/history.js'
import { isPlanOf } from '../workflow/digests.js'
import { type LoadedWorkflow, loadWorkflow } from '../workflow/load.js'
import { refuseSlips, screenInputs } from '../workflow/slips.js'
import type { ControlPlane } from './control-plane.js'
import { kindsWith } from './custom-kinds.js'
import { jsonOf, plainJson } from './plain-json.js'
import { refuseUnknown } from './task.js'

export interface CompileOptions {
  /** Its capabilities can be named in `uses`, and its policy applies to them. */
  plane?: ControlPlane
  /** Where relative paths and commands start. By default the process's. */
  workingDirectory?: string
  vars?: Record<string, unknown>
}

export interface RunOptions {
  inputs?: Record<string, unknown>
  /** The history, relative to the working directory. */
  database?: string
  /** By default `process.env`. */
  env?: Record<string, string | undefined>
  /** Aborting it cancels the run. */
  signal?: AbortSignal
  /** Only `true` approves. Without this function, a task that needs approval pauses the run. */
  approve?: (request: { taskId: string; summary: string; input: unknown }) => boolean | Promise<boolean>
  /** Receives what processes print, redacted. */
  onOutput?: (taskId: string, text: string, stream: 'stdout' | 'stderr') => void
}

export interface Workflow {
  readonly name: string
  readonly digest: string
  readonly taskIds: readonly string[]
  readonly warnings: readonly Diagnostic[]
}

export interface WorkflowResult {
  runId: string
  status: Verdict | 'running'
  /** As it was recorded, so without secrets. */
  output: unknown
  tasks: Record<string, { state: string; output: unknown; error: string | undefined }>
  /** The verdict and every failure, as a terminal shows them. */
  report: string
  manifest: Manifest
}

const compiled = new WeakMap<
  Workflow,
  Pick<LoadedWorkflow, 'plan' | 'screen'> & { place: Place; plane?: ControlPlane }
>()

/** Rejects with one `AgentctlError`, whose `diagnostics` hold every fault of the file. */
export async function compileWorkflow(file: string, options: CompileOptions = {}): Promise<Workflow> {
  const { plane, workingDirectory: folder = '.', vars, ...unknown } = options
  refuseUnknown(unknown, 'compileWorkflow')
  const workingDirectory = resolve(folder)
  const kinds = await kindsWith(plane)
  const host = createHost(process.env)
  const { plan, warnings, base, screen } = await loadWorkflow(file, {
    kinds,
    workingDirectory,
    vars: mapOf(vars),
    fetchPack: packFetcherOf(host),
    secretsOf: (plan) => secretsKnownTo(host, plan),
  })
  const taskIds = plan.tasks.map(({ id }) => id)
  const workflow = { name: plan.name, digest: plan.workflowDigest, taskIds, warnings }
  compiled.set(workflow, { plan, screen, place: { workingDirectory, base }, plane })
  return workflow
}

/** Resolves however the run ends: only `status` says whether it succeeded. */
export async function runWorkflow(workflow: Workflow, options: RunOptions = {}): Promise<WorkflowResult> {
  const { session, request, screen } = await open(workflow, options)
  const { inputs, slips } = screen(mapOf(options.inputs))
  refuseSlips(slips)
  const github = githubContext(session.host.env)
  return resultOf(session, await startRun(session, { ...request, inputs, github }))
}

/** Goes on with a run that is paused, blocked or interrupted. `decisions` are lines such as `applied publish`. */
export async function resumeWorkflow(
  workflow: Workflow,
  runId: string,
  { decisions, ...options }: RunOptions & { decisions?: string[] } = {},
): Promise<WorkflowResult> {
  const { session, request } = await open(workflow, options)
  const { created, workflow: recorded, attempts } = await session.history.readRun(runId)
  if (!isPlanOf(request.plan, recorded)) {
    throw new AgentctlError(
      'usage',
      `${created.runId} is a run of another workflow, or of another version of it`,
    )
  }
  const inputs =
    options.inputs && inputsAgain(request.plan, attempts.at(-1)?.inputs ?? {}, mapOf(options.inputs))
  return resultOf(session, await resumeRun(session, created.runId, { ...request, inputs, decisions }))
}

/** What the run already has stays as it is, even if a new run would refuse it. */
function inputsAgain(plan: Plan, stored: JsonObject, given: JsonObject): JsonObject {
  const changed = Object.entries(given).filter(([name, value]) => !jsonEqual(valueAt(stored, [name]), value))
  const { inputs, slips } = screenInputs(plan, Object.keys(stored), Object.fromEntries(changed))
  refuseSlips(slips)
  return inputs
}

async function open(workflow: Workflow, options: RunOptions) {
  const {
    inputs,
    database = defaultDatabase,
    env = process.env,
    signal,
    approve,
    onOutput,
    ...unknown
  } = options
  refuseUnknown(unknown, 'a run')
  const source = compiled.get(workflow)
  if (!source) throw new AgentctlError('usage', 'a workflow must come from compileWorkflow()')
  const { plan, place, plane, screen } = source
  const session: Session = {
    history: new History(resolve(place.workingDirectory, database), { env }),
    host: createHost(env, new Masker(), await kindsWith(plane)),
    describeFailures: async (...args) =>
      (await import('../report/failure-text.js')).describeFailures(...args, { env }),
    signal,
    log: onOutput,
    prompt:
      approve &&
      (async ({ taskId, summary = '', input = null }) => {
        const answer: unknown = await approve({ taskId, summary, input: plainJson(input) })
        return answer === true
      }),
  }
  return { session, request: { plan, place }, screen }
}

function mapOf(values: Record<string, unknown> = {}): JsonObject {
  try {
    const map = jsonOf(values)
    if (isJsonObject(map)) return map
    throw new Error('it is another kind of value')
  } catch (cause) {
    throw new AgentctlError('usage', `inputs or vars is not a JSON object: ${messageOf(cause)}`, { cause })
  }
}

async function resultOf({ history }: Session, run: Run): Promise<WorkflowResult> {
  const { runId } = run.created
  const tasks = run.workflow.tasks.map(({ id }) => {
    const { state, current } = historyOf(run, id)
    return [
      id,
      { state, output: plainJson(current?.output ?? null), error: current?.failure?.message },
    ] as const
  })
  return {
    runId,
    status: run.state,
    output: plainJson(run.attempts.at(-1)?.end?.output ?? null),
    tasks: Object.fromEntries(tasks),
    // The report's own advice names commands, which know no custom capabilities.
    report: renderTerminal({ ...buildReport(run), next: undefined }, { colour: false }),
    manifest: buildManifest(await history.readEvents(runId)),
  }
}
