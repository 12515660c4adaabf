import type { Plan, PlanTask } from '../kernel/plan.js'
import { columns } from './columns.js'
import { defuse } from './untrusted.js'

const MAX_NEEDS_SHOWN = 3

export function planTable({ name, tasks, runtime, planDigest }: Plan): string {
  const table = columns([['TASK', 'USES', 'NEEDS', 'WHEN'], ...tasks.map(rowOf)])
  return defuse(`${table}\n\n${name}: ${runtime.maxConcurrency} at a time, plan digest ${planDigest}`)
}

function rowOf({ id, work, needs, when, always }: PlanTask): string[] {
  const uses = work.type === 'call' ? [work.call.kind, work.call.name].join(' ').trim() : work.type
  const waitsFor = needs.length > MAX_NEEDS_SHOWN ? `${needs.length} tasks` : needs.join(', ')
  return [id, uses, waitsFor, when?.source ?? (always ? 'always' : '')]
}
