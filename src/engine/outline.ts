import type { Registry } from '../kernel/capability.js'
import type { Facts } from '../kernel/events.js'
import type { TaskOutline } from '../kernel/task-outline.js'
import type { Host } from '../kernel/host.js'
import { isJsonObject } from '../kernel/json.js'
import type { Plan, PlanTask } from '../kernel/plan.js'
import type { Template } from '../kernel/template.js'
import { isAssertion } from '../workflow/tasks/assertion.js'
import { itemIdsOf, labelsOf } from '../workflow/tasks/children.js'
import { templateText } from '../workflow/template-text.js'
import { stepNamesOf } from './step-names.js'

const LONGEST_STEP_NAME = 80

/** What anyone may know of a plan. */
export function adoptionOf(plan: Plan, host: Host): Facts<'plan.adopted'> {
  const { name, file, workflowDigest, planDigest, runtime } = plan
  const fileLimits = (plan.files ?? [])
    .map(({ settings }) => ({ file: settings.file, limits: settings.runtime.limits }))
    .filter(({ limits }) => Object.keys(limits).length > 0)
  return {
    name,
    file,
    workflowDigest,
    planDigest,
    limits: runtime.limits,
    ...(fileLimits.length > 0 && { fileLimits }),
    tasks: outlinesOf(plan, host),
  }
}

export function outlinesOf(plan: Plan, { kinds, secrets }: Host): TaskOutline[] {
  const [items, labels] = [itemIdsOf(plan.tasks), labelsOf(plan.tasks)]
  // Facts are not redacted, so a child whose item is a secret goes by its id.
  for (const [id, label] of labels) if (secrets.occurIn(label)) labels.delete(id)
  const stepNames = stepNamesOf(plan)
  const nameOf = ({ id, name }: PlanTask) => {
    if (name) return secrets.redactText(name)
    const made = stepNames.get(id)
    // It is cut only once it is redacted, since half a secret cannot be found.
    return made && Array.from(secrets.redactText(made)).slice(0, LONGEST_STEP_NAME).join('')
  }
  return plan.tasks.map((task) => ({
    ...outlineOf(task, kinds),
    name: nameOf(task),
    file: task.file,
    entries: task.expect && task.work.type === 'call' ? entryCountOf(task.expect) : undefined,
    item: items.get(task.id),
    label: labels.get(task.id),
    list: task.stamp?.parent,
  }))
}

function entryCountOf(expect: Template): number {
  return [templateText(expect)].flat().flatMap((map) => (isJsonObject(map) ? Object.keys(map) : [])).length
}

function outlineOf(task: PlanTask, kinds: Registry): TaskOutline {
  const { id, needs, work, reconcile, always } = task
  const assertion = isAssertion(task, kinds) || undefined
  if (work.type !== 'call')
    return { id, kind: work.type === 'file_fault' ? 'file' : work.type, needs, assertion }
  const { kind } = work.call
  const { runsAgent } = kinds.get(kind) ?? {}
  return { id, kind, needs, assertion, runsAgent, probed: reconcile && true, always }
}
