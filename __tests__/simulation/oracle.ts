// What one uninterrupted green run would leave behind. It knows the model, and nothing of the engine.
import { type Item, isMutation, type ModelTask, type Switch, taskOfThing } from './model.js'

/** What exists outside, by name, with what each thing holds. */
export type Things = ReadonlyMap<string, string>

/** All that can differ from one uninterrupted run to another: each switch, and each value that a task draws. */
export type Choices = Record<string, boolean | string>

export interface Facts {
  tasks: ModelTask[]
  lists: Map<string, Item[]>
  things: Things
  /** Every value that each switch has had. */
  switchValues: Map<string, Set<boolean>>
}

/** A value that is new each time, such as a build's bytes or a password. */
export const drawnValue = (taskId: string, serial: number) => `<${taskId}#${serial}-0123456789>`

function uninterruptedRun({ tasks, lists }: Facts, choices: Choices): Things {
  const things = new Map<string, string>()
  const files = new Map<string, string>()
  const tags = new Map<string, string>()
  const skipped = new Set<string>()
  const drawn = (id: string) => String(choices[id] ?? drawnValue(id, 0))
  // Nothing exists before the run.
  const isOn = ({ source, name }: Switch) => source !== 'exists' && choices[name] === true

  for (const task of tasks) {
    const { id, role, when, route, file, secret } = task
    const isChosen =
      (!when || isOn(when.on) === when.is) &&
      (!route || isOn(tasks.find((router) => router.id === route.router).select) === route.is)
    if (role !== 'teardown' && (!isChosen || task.needs.some((need) => skipped.has(need)))) {
      // The task that gathers a list's children succeeds whatever became of them.
      if (!task.list) skipped.add(id)
      continue
    }
    for (const path of task.writes ?? [])
      files.set(path, file ? `sum of ${files.get(file)}` : task.isReproducible ? 'the same bytes' : drawn(id))
    if (task.makes) tags.set(id, task.makes === 'commit' ? drawn(id) : 'the checkout')
    if (!isMutation(task)) continue
    const parts = [
      files.get(file),
      tags.get(task.pushes ?? id),
      secret?.place === 'body' && drawn(secret.from),
    ]
    if (task.list) for (const { name, amount } of lists.get(id)) things.set(`${id}/${name}`, String(amount))
    else things.set(id, parts.filter(Boolean).join())
  }
  return things
}

/** The uninterrupted runs that could have drawn what the world holds, each with how the world differs from it. */
export function comparisons(facts: Facts) {
  const options = new Map<string, Set<boolean | string>>(facts.switchValues)
  for (const [value, taskId] of [...facts.things.values()].join().matchAll(/<(\w+)#[\d-]+>/g))
    options.set(taskId, new Set(options.get(taskId)).add(value))
  const everyChoice = [...options].reduce<Choices[]>(
    (all, [name, values]) =>
      all.flatMap((choices) => [...values].map((value) => ({ ...choices, [name]: value }))),
    [{}],
  )
  return everyChoice.map((choices) => ({ choices, ...differences(facts, uninterruptedRun(facts, choices)) }))
}

function differences({ tasks, lists, things }: Facts, expected: Things) {
  // Taking an item off a list does not take back what was done for it.
  const hasLeftItsList = (thing: string) =>
    lists.get(taskOfThing(tasks, thing).id)?.every(({ name }) => !thing.endsWith(`/${name}`))
  const names = [...things.keys()].filter((name) => !hasLeftItsList(name))
  return {
    missing: [...expected.keys()].filter((name) => !things.has(name)),
    extra: names.filter((name) => !expected.has(name)),
    unlike: names.filter((name) => expected.has(name) && expected.get(name) !== things.get(name)),
  }
}

/** How the world differs from the nearest uninterrupted run. All three lists are empty if one explains it. */
export function nearestDifference(facts: Facts) {
  const distance = ({ missing, extra, unlike }) => missing.length + extra.length + unlike.length
  return comparisons(facts).reduce((best, next) => (distance(next) < distance(best) ? next : best))
}
