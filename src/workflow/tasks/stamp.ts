import { digestOf } from '../../kernel/digest.js'
import type { Json, JsonObject } from '../../kernel/json.js'
import type { PlanTask } from '../../kernel/plan.js'
import type { Template } from '../../kernel/template.js'
import { renamer } from './rename.js'

/** The variables of one child: as written, which its id is made from, and as parsed. */
export interface Bindings {
  written: JsonObject
  vars: Record<string, Template>
  key?: Json
  /** Of a computed list's child, whose id holds no place in the list. */
  id?: string
  known?: Partial<PlanTask['expansion']>
}

/** Keys are sorted at every depth: if reordering them changed an id, a re-run would repeat that child. */
export function childOf(parent: PlanTask, index: number, bindings: Bindings): PlanTask {
  const { written, vars, key, known } = bindings
  const id =
    bindings.id ?? `${parent.id}--${String(index).padStart(4, '0')}-${digestOf(written).slice(0, 12)}`
  const expansion = {
    parent: parent.id,
    index,
    bindings: written,
    ...(key !== undefined && { key }),
    ...known,
  }
  return Object.assign({}, parent, { id, vars: { ...parent.vars, ...vars }, expansion })
}

/**
 * The tasks of one item, in the order of `pattern`, which is the written task as it would be without its list. That
 * is one task, or all those of a sub-workflow: first its inputs, and last the task itself, which becomes the child.
 */
export function stamp(pattern: readonly PlanTask[], index: number, bindings: Bindings): PlanTask[] {
  const parent = pattern.at(-1)
  if (!parent) return []
  const child = childOf(parent, index, bindings)
  if (pattern.length === 1) return [child]

  const ids = new Map(pattern.map(({ id }) => [id, child.id + id.slice(parent.id.length)]))
  const id = (written: string) => ids.get(written) ?? written
  // Any other path is shared, not copied, since `useOutputNames` may yet change it in place.
  const rename = renamer(id, (path) => {
    const inside = path[0] === 'tasks' ? ids.get(path[1] ?? '') : undefined
    return inside === undefined ? path : path.with(1, inside)
  })
  // Only `with` and `when` read the item. The tasks inside get it through their inputs.
  const inner = pattern
    .slice(0, -1)
    .map((task, i) => rename(i === 0 ? { ...task, vars: { ...task.vars, ...bindings.vars } } : task))
  return [...inner, { ...rename(child), expansion: child.expansion }]
}
