// One attempt at a single script: the same engine, on a workflow of one task.
import { randomBytes } from 'node:crypto'
import { namesCommandFile } from '../../capabilities/script/command-files.js'
import { fingerprintOf } from '../../capabilities/script/fingerprint.js'
import { kindsFor } from '../../capabilities/script/kinds.js'
import { PROBE, SCRIPT, type Script, type Sightings } from '../../capabilities/script/script.js'
import type { Session } from '../../engine/session.js'
import type { Registry } from '../../kernel/capability.js'
import type { JsonObject } from '../../kernel/json.js'
import type { Run } from '../../kernel/run.js'
import { loadWorkflow } from '../../workflow/load.js'
import { runAttempt } from '../attempt.js'
import type { AttemptRequest, AttemptResult } from '../attempt-request.js'
import { parseQuestionId, stateIdOf } from '../state-name.js'
import { withholdsValues } from '../state-store.js'
import { exportsOf, handOn } from './exports.js'

/** How long a probe waits for the work of a script that was cut short to show. */
const PROBE_SECONDS = 10

export type OnceRequest = Omit<AttemptRequest, 'plan' | 'inputs' | 'github' | 'command' | 'place'> & {
  script: Script
  workingDirectory: string
}

export interface OnceResult extends AttemptResult, Sightings {
  exports: Record<string, string>
  /** It was done earlier, and what it wrote for later steps is not at hand. */
  lacksExports: boolean
}

export async function runOnce(session: Session, { script, ...request }: OnceRequest): Promise<OnceResult> {
  const { workingDirectory, identity } = request
  const seen: Sightings = {}
  const fingerprint = fingerprintOf(script, session.host.secrets)
  // It is kept among the ledger's values, which are never published, and every attempt goes by the first one's.
  const inputs: JsonObject = withholdsValues(request) ? {} : { nonce: randomBytes(16).toString('hex') }
  let run: Run | undefined
  const mayExport = namesCommandFile(script, workingDirectory)
  const kinds = kindsFor(script, mayExport, session.host.kinds, () => fingerprint(run && nonceOf(run)), seen)
  const result = await runAttempt(
    {
      ...session,
      host: { ...session.host, kinds },
      log: undefined,
      onEvent(event, current) {
        run = current
        session.onEvent?.(event, current)
      },
    },
    {
      ...{ ...request, inputs, keepsInputs: true, github: {}, command: 'run' },
      plan: await planOf(script, kinds, workingDirectory),
      place: { workingDirectory, base: workingDirectory },
      // The other scripts of a job read the same answers.
      decisions: async () => (await request.decisions()).filter(({ line }) => !isForAnother(line, identity)),
    },
  )
  const { exports, isWhole } = seen.exports
    ? { exports: seen.exports, isWhole: true }
    : exportsOf(result.run, mayExport)
  handOn(exports, script.env)
  return { ...result, ...seen, exports, lacksExports: !isWhole }
}

function nonceOf({ attempts }: Run): string | undefined {
  return attempts.map(({ inputs }) => inputs?.nonce).find((nonce) => typeof nonce === 'string')
}

function isForAnother(line: string, identity: string): boolean {
  const id = parseQuestionId(line.trim().split(/\s+/).at(-1) ?? '')
  return id !== undefined && !stateIdOf(identity).startsWith(id.root)
}

async function planOf({ probe }: Script, kinds: Registry, workingDirectory: string) {
  const reconcile = probe && {
    run: [PROBE],
    within: PROBE_SECONDS,
    ...(probe.notApplied !== undefined && { notApplied: { output: 'not-applied' } }),
  }
  const text = JSON.stringify({
    policy: { approval: 'never' },
    tasks: [{ id: SCRIPT, once: [SCRIPT], reconcile }],
  })
  const { plan } = await loadWorkflow('once', { kinds, workingDirectory, text })
  // It may take as long as the job lets it.
  return { ...plan, tasks: plan.tasks.map((task) => ({ ...task, timeoutSeconds: undefined })) }
}
