import type { Registry } from '../../kernel/capability.js'
import type { PlanTask } from '../../kernel/plan.js'
import type { ValuePath } from '../../kernel/template.js'
import { fieldOf } from '../../matching/expect/subject.js'

/**
 * Lets a placeholder read `status` and `headers.Location`, as `expect` does. A task's kind is not known when a path
 * is parsed, so the path is changed in place here, and all that reads the plan sees the output's own names.
 */
export function useOutputNames(path: ValuePath, tasks: ReadonlyMap<string, PlanTask>, kinds: Registry): void {
  const own = tasks.get(path[1] ?? '')?.work
  // Then the path goes on with `items[0].output`, and all children are of one kind.
  const hasItems = own?.type === 'aggregate' || own?.type === 'loop_aggregate'
  const work = hasItems ? tasks.get(own.children[0] ?? '')?.work : own
  const start = hasItems ? 6 : 3
  const shape = work?.type === 'call' ? kinds.get(work.call.kind)?.output : undefined
  const [holder, field, name] = path.slice(start - 1)
  if (!shape || holder !== 'output' || field === undefined) return
  path[start] = fieldOf(field, shape)
  // Only a response has headers at the top of its output, and their names are in lower case.
  if (name !== undefined && shape.headers?.includes(field)) path[start + 1] = name.toLowerCase()
}
