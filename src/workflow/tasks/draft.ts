import type { PlanTask, Retry, Work } from '../../kernel/plan.js'
import type { Origin } from '../../kernel/source.js'
import type { ValuePath } from '../../kernel/template.js'
import { at, type Faults } from '../faults.js'
import type { TaskSyntax } from '../syntax.js'
import type { Read } from '../templates.js'
import type { Scope } from './scope.js'

/** A task's name, somewhere in another task. */
export interface Mention {
  id: string
  origin: Origin
  /** A `need` and a `name` must exist. What is `read` must also be an ancestor. */
  as: 'need' | 'name' | 'read'
  /** The template's own path, where a template names the task. */
  path?: ValuePath
}

/** A task before the graph is known. */
export interface Draft {
  task: PlanTask
  /** The children of an expansion share their mentions, so only one of them carries these. */
  mentions: Mention[]
  /** The working-memory keys that it reads. `undefined` stands for a key that is not known yet. */
  memoryReads: (string | undefined)[]
}

export const MAX_TASKS = 100_000

export function refuseOversize(taskCount: number, origin: Origin, faults: Faults): void {
  if (taskCount > MAX_TASKS)
    faults.fatal('schema_violation', origin, `the plan passes the limit of ${MAX_TASKS} tasks here`)
}

export const singleTry: Retry = { maxAttempts: 1, backoffMs: 0 }

/** Holds the place of work that is at fault, so that the graph can still be checked. */
export const noWork: Work = { type: 'aggregate', children: [] }

export function plainTask(
  id: string,
  origin: Origin,
  work: Work,
  needs: string[],
  failure: PlanTask['failure'],
): PlanTask {
  return { id, origin, work, needs, vars: {}, failure, retry: singleTry }
}

export function needsOf({ needs = [] }: TaskSyntax, origin: Origin, scope: Scope): Mention[] {
  return needs.map((name, i) => ({ id: scope.taskId(name), origin: at(origin, 'needs', i), as: 'need' }))
}

/** Inside a sub-workflow, every task also needs the one that holds its inputs. */
export function idsOf(needs: Mention[], { inputTaskId }: Scope): string[] {
  return [...new Set([...needs.map(({ id }) => id), ...(inputTaskId ? [inputTaskId] : [])])]
}

export function mentionsIn(reads: Read[], as: Mention['as'] = 'read'): Mention[] {
  return reads.flatMap(({ path, origin }) =>
    path[0] === 'tasks' ? [{ id: path[1] ?? '', origin, as, path }] : [],
  )
}

export function memoryKeysIn(reads: Read[]): string[] {
  return reads.flatMap(({ path: [root, key = ''] }) => (root === 'memory' ? [key] : []))
}
