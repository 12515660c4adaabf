import { listIdOf, patternIdOf } from '../../kernel/lists.js'
import type { PlanTask, Work } from '../../kernel/plan.js'
import { at } from '../faults.js'
import { MAX_CHILDREN } from '../schema/tasks.js'
import type { TaskSyntax } from '../syntax.js'
import { solePathOf, TemplateParser } from '../templates.js'
import { type Layer, readsOf, templatesOf } from '../variables.js'
import type { Site } from './call.js'
import { type Draft, memoryKeysIn, mentionsIn, plainTask } from './draft.js'
import { refuseCredentialKey } from './item-keys.js'
import type { Bindings } from './stamp.js'

type Foreach = NonNullable<TaskSyntax['foreach']>

/** The bindings of the child that stands for all, until the list is known. */
export function patternBindings({ id }: PlanTask): Bindings {
  return { written: {}, vars: {}, id: patternIdOf(id), known: { label: patternIdOf(id) } }
}

/** Puts the task that reads the list before `drafts`, which are the pattern and then the task that gathers. */
export function withList(drafts: Draft[], foreach: Foreach, site: Site, own?: Layer): Draft[] {
  const [first, parent] = [drafts[0]?.task, drafts.at(-1)?.task]
  if (!first || !parent) return drafts
  const { origin, scope, compilation } = site
  const { faults, variables } = compilation
  const { as, key, file, items, maxItems = MAX_CHILDREN } = foreach
  const isFile = file !== undefined
  const here = at(origin, 'foreach', isFile ? 'file' : 'items')
  const parser = new TemplateParser(faults, scope.rename)
  const errorCount = faults.errorCount
  const source = parser.value(file ?? items ?? [], here)
  if (!isFile && items === undefined) {
    if (!faults.isLost(here) && !faults.isLost(at(origin, 'foreach', 'file')))
      faults.invalid(at(origin, 'foreach'), '"foreach" needs "items" or "file"')
  } else if (isFile && items !== undefined)
    faults.invalid(here, '"file" cannot stand beside "items"', 'keep one of them')
  else if (!isFile && errorCount === faults.errorCount && !solePathOf(source))
    faults.invalid(
      here,
      '"items" must be a list, or one placeholder and nothing else',
      'for a file, use "file"',
    )
  if (key !== undefined) refuseCredentialKey(key, at(origin, 'foreach'), faults)

  for (const { task } of drafts.slice(0, -1)) {
    if (task.work.type === 'list')
      faults.invalid(
        at(task.origin, 'foreach'),
        'a computed list cannot stand inside another',
        'write one of them out',
      )
    else if (task.memoryWrites)
      faults.invalid(
        task.origin,
        'the children of a computed list cannot write working memory',
        'read their outputs',
      )
    task.stamp = { parent: parent.id, pattern: task.id }
  }

  const selected = variables.select(parser.reads, own)
  const reads = [...parser.reads, ...readsOf(selected)]
  compilation.environment?.note(reads, compilation)
  const work: Work = { type: 'list', parent: parent.id, source, as, maxItems, key, isFile }
  const { failure, always, teardown } = parent
  const { needs } = first
  first.needs = [...needs, listIdOf(parent.id)]
  const task: PlanTask = {
    ...plainTask(listIdOf(parent.id), origin, work, needs, failure),
    vars: templatesOf(selected),
    ...(always && { always }),
    ...(teardown && { teardown }),
  }
  return [{ task, mentions: mentionsIn(reads), memoryReads: memoryKeysIn(reads) }, ...drafts]
}
