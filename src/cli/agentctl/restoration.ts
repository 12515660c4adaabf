import { existsSync } from 'node:fs'
import type { Place } from '../../kernel/capability.js'
import { AgentctlError } from '../../kernel/errors.js'
import { type Json, jsonEqual, type JsonObject, valueAt } from '../../kernel/json.js'
import type { Plan } from '../../kernel/plan.js'
import type { Run } from '../../kernel/run.js'
import { isMasked, type Secrets } from '../../kernel/secrets.js'
import { displayPath } from '../../text/files.js'
import { fitBooleans } from '../../workflow/booleans.js'
import { isPlanOf } from '../../workflow/digests.js'
import { inputsOf } from './inputs.js'
import type { Invocation } from './invocation.js'
import { whereNow, workspaceOf } from './workspace.js'

/** What a stored run started from. Whatever redaction took out of it is read again, or asked for. */
export async function restoreStart(invocation: Invocation, run: Run, planned = run) {
  const place = restorePlace(invocation, run)
  const plan = await restorePlan(invocation, planned, place)
  return { plan, place, inputs: await restoreInputs(invocation, run), github: run.attempts.at(-1)?.github }
}

export function restorePlace(invocation: Invocation, { created, attempts }: Run): Place {
  const stored = attempts.at(-1)?.place
  if (!stored) {
    throw new AgentctlError('failed', `${created.runId} has no record of how it started`, {
      hint: 'Start a new run: agentctl run FILE',
    })
  }
  const workspace = workspaceOf(invocation)
  if (workspace !== undefined) return { ...stored, workingDirectory: workspace, base: workspace }
  const lost = [stored.workingDirectory, stored.base].find((folder) => !existsSync(folder))
  if (lost === undefined) return stored
  throw new AgentctlError('usage', `${created.runId} ran in ${lost}, which no longer exists`, {
    hint: 'Say where it is now with --workspace.',
  })
}

async function restorePlan(invocation: Invocation, run: Run, place: Place): Promise<Plan> {
  const { created, workflow } = run
  if (workflow.plan && !workflow.withheld && !invocation.has('var') && !invocation.has('vars-file')) {
    return withPackFilesAt(place, workflow.plan, run)
  }
  const { compile, compileSuite } = await import('./source.js')
  const { request, files } = workflow.plan ?? {}
  const { plan } = await (request
    ? compileSuite(invocation, { request, files, place })
    : compile(invocation, whereNow(workflow.file, run, place)[0], place))
  if (isPlanOf(plan, workflow)) return plan
  const why = workflow.withheld ? 'its stored plan is redacted, and ' : ''
  throw new AgentctlError(
    'usage',
    `${created.runId} cannot go on: ${why}${workflow.file} compiles to another`,
    {
      hint: 'Put the file back as it was, and give the same --var and --vars-file as the run had.',
    },
  )
}

/** The engine checks the copies that a pack's commands would now run. */
function withPackFilesAt(place: Place, plan: Plan, run: Run): Plan {
  if (!plan.packFiles) return plan
  const files = Object.entries(plan.packFiles).flatMap(([file, integrity]) =>
    whereNow(file, run, place).map((path) => [displayPath(place.workingDirectory, path), integrity] as const),
  )
  return { ...plan, packFiles: Object.fromEntries(files) }
}

/** Inputs always come from the run. The flags only give again those that held a secret. */
export async function restoreInputs(invocation: Invocation, { created, attempts }: Run): Promise<JsonObject> {
  const { inputs: stored = {}, withheld = false } = attempts.at(-1) ?? {}
  const given = fitBooleans(stored, await inputsOf(invocation), 'inputs').values
  const masked = Object.keys(stored).filter((key) => withheld && isMasked(stored[key]))
  const missing = masked.filter((key) => !Object.hasOwn(given, key) || isMasked(given[key]))
  if (missing.length > 0) {
    throw new AgentctlError(
      'usage',
      `${created.runId} did not store its secret inputs: ${missing.join(', ')}`,
      {
        hint: `Give them again: ${missing.map((key) => `--input ${key}=VALUE`).join(' ')}`,
      },
    )
  }
  for (const [key, value] of Object.entries(given)) {
    if (masked.includes(key)) keepSecret(invocation.secrets, key, stored[key], value)
    else if (!jsonEqual(valueAt(stored, [key]), value)) {
      throw new AgentctlError('usage', `the input "${key}" differs from that of ${created.runId}`, {
        hint: 'A run keeps its inputs. For others, start a new one: agentctl run FILE',
      })
    }
  }
  return { ...stored, ...given }
}

/** What was a secret stays one, even if this process's environment does not say so. */
function keepSecret(secrets: Secrets, name: string, stored: Json | undefined, given: Json = null): void {
  if (!isMasked(stored) || jsonEqual({ [name]: stored ?? null }, secrets.redact({ [name]: given }))) return
  if (typeof stored !== 'object' || stored === null) return secrets.addAll(given)
  for (const key of Object.keys(stored))
    keepSecret(secrets, key, valueAt(stored, [key]), valueAt(given, [key]))
}
