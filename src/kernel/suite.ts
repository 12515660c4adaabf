// A run of many files is one plan. These give each file back as the plan that it was compiled to.
import { perObject } from './memo.js'
import type { Plan, PlanTask, SuiteFile } from './plan.js'

export type FilePlan = Omit<SuiteFile, 'settings' | 'sources'> & { plan: Plan }

/** By file, in the order in which they start. Empty for a run of one file. */
export const filesOf = perObject(({ files = [], tasks, sources }: Plan): ReadonlyMap<string, FilePlan> => {
  const plans = new Map<string, FilePlan>()
  for (const { settings, sources: names, ...rest } of files) {
    const own = Object.fromEntries(names.map((name) => [name, sources[name] ?? '']))
    plans.set(settings.file, { ...rest, plan: { ...settings, sources: own, tasks: [] } })
  }
  if (plans.size > 0) for (const task of tasks) plans.get(task.file ?? '')?.plan.tasks.push(task)
  return plans
})

/** The plan whose policy, definitions and other settings hold for a task. */
export function planOf(plan: Plan, task?: Pick<PlanTask, 'file'>): Plan {
  return task?.file === undefined ? plan : (filesOf(plan).get(task.file)?.plan ?? plan)
}

/** Each file's own plan. */
export function plansIn(plan: Plan): Plan[] {
  return plan.files ? [...filesOf(plan).values()].map((file) => file.plan) : [plan]
}

/** The names that a folder's set-up or teardown may have. */
export function fileNamesOf(role: NonNullable<SuiteFile['role']>): string[] {
  return [`${role}.yaml`, `${role}.yml`]
}

export function isNamedAs(role: NonNullable<SuiteFile['role']>, file: string): boolean {
  return fileNamesOf(role).includes(file.slice(file.lastIndexOf('/') + 1))
}
