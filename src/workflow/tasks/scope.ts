import type { Source } from '../catalog.js'
import type { Rename } from '../templates.js'

/** What names mean in one list of tasks: the workflow's own, or one use of a sub-workflow. */
export interface Scope {
  source: Source
  /** The sub-workflows that lead here, outermost first. */
  callers: string[]
  inputTaskId?: string
  /** The plan's id for a task that is named here. */
  taskId: (name: string) => string
  /** What the keys of working memory and the namespaces of long-term memory start with. */
  memoryPrefix: string
  rename: Rename
}

export function rootScope(source: Source): Scope {
  return { source, callers: [], taskId: (name) => name, memoryPrefix: '', rename: (path) => path }
}

interface Invocation {
  id: string
  name: string
  inputTaskId: string
  localIds: ReadonlySet<string>
  source: Source
}

export function innerScope(outer: Scope, { id, name, inputTaskId, localIds, source }: Invocation): Scope {
  const taskId = (local: string) => (localIds.has(local) ? `${id}--${local}` : outer.taskId(local))
  const memoryPrefix = `${id.replaceAll('-', '_')}__`
  const rename: Rename = (path) => {
    const [root, first = '', ...rest] = path
    if (root === 'inputs') return ['tasks', inputTaskId, 'output', first, ...rest]
    if (root === 'tasks') return [root, taskId(first), ...rest]
    return root === 'memory' ? [root, memoryPrefix + first, ...rest] : path
  }
  return { source, callers: [...outer.callers, name], inputTaskId, taskId, memoryPrefix, rename }
}
