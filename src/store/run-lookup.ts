import { AgentctlError } from '../kernel/errors.js'
import type { Database } from './database.js'
import { selectRuns } from './run-table.js'

const LISTED_CANDIDATES = 10

export function unknownRun(database: Database, runId: string): AgentctlError {
  return new AgentctlError('storage', `there is no run "${runId}" in ${database.name}`, {
    hint: 'List the runs with "agentctl runs list", or name another database with --db.',
  })
}

/** `wanted` is an id, the start of exactly one, or `latest`. */
export function findRun(database: Database, wanted: string): string {
  const runIds = selectRuns(database).map(({ runId }) => runId)
  if (runIds.includes(wanted)) return wanted
  const matches =
    wanted === 'latest' ? runIds.slice(0, 1) : runIds.filter((id) => wanted && id.startsWith(wanted))
  if (matches[0] === undefined) throw unknownRun(database, wanted)
  if (matches.length === 1) return matches[0]
  const listed =
    matches.slice(0, LISTED_CANDIDATES).join(', ') + (matches.length > LISTED_CANDIDATES ? ', …' : '')
  throw new AgentctlError('storage', `"${wanted}" is the start of ${matches.length} runs: ${listed}`, {
    hint: 'Give more of the id.',
  })
}

/** The run that first recorded it. An effect that waits for approval has not started, but has its id. */
export function findRunOf(database: Database, what: 'effect' | 'approval', id: string): string {
  const runId = database.value(
    `SELECT run_id FROM events
     WHERE kind IN ('effect.started', 'approval.requested') AND json_extract(facts, ?) = ?
     ORDER BY time LIMIT 1`,
    [`$.${what}Id`, id],
  )
  if (typeof runId === 'string') return runId
  throw new AgentctlError('storage', `there is no ${what} "${id}" in ${database.name}`, {
    hint: `List a run's ${what}s with "agentctl ${what}s list RUN", and give the whole id.`,
  })
}
