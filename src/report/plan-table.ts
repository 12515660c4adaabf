import type { Plan, PlanTask } from '../kernel/plan.js'
import { labelsOf } from '../workflow/tasks/children.js'
import { columns } from './columns.js'
import { defuse } from './untrusted.js'

const MAX_NEEDS_SHOWN = 3

export function planTable({ name, tasks, runtime, planDigest }: Plan): string {
  const labels = labelsOf(tasks)
  const nameOf = (id: string) => labels.get(id) ?? id
  const table = columns([['TASK', 'USES', 'NEEDS', 'WHEN'], ...tasks.map((task) => rowOf(task, nameOf))])
  return defuse(`${table}\n\n${name}: ${runtime.maxConcurrency} at a time, plan digest ${planDigest}`)
}

function rowOf(
  { id, work, needs, when, always, teardown }: PlanTask,
  nameOf: (id: string) => string,
): string[] {
  const uses = work.type === 'call' ? [work.call.kind, work.call.name].join(' ').trim() : work.type
  const waitsFor = needs.length > MAX_NEEDS_SHOWN ? `${needs.length} tasks` : needs.map(nameOf).join(', ')
  return [nameOf(id), uses, waitsFor, when?.source ?? (teardown ? 'teardown' : always ? 'always' : '')]
}
