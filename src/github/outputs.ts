import { setOutput } from '@actions/core'
import { stringifyJson } from '../kernel/json.js'
import type { Outcome } from './outcome.js'

export interface ReportFiles {
  provenance?: string
  junit?: string
}

/** Sets every output of action.yml. Without an outcome, they are those of a step that crashed. */
export function setOutputs(outcome?: Outcome, files: ReportFiles = {}): void {
  const status = outcome?.report.status ?? 'error'
  const outputs = {
    status: status === 'running' ? 'error' : status,
    'run-id': outcome?.report.run?.id,
    outputs: stringifyJson(outcome?.outputs ?? {}),
    state: outcome?.state,
    pending: outcome?.report.pending.join('\n'),
    'provenance-path': files.provenance,
    'junit-path': files.junit,
  }
  for (const [name, value = ''] of Object.entries(outputs)) setOutput(name, value)
}
