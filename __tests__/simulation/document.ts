import { type Item, type ModelTask, PROBE_WITHIN_SECONDS, type Scenario, type Switch } from './model.js'

/** The `spec` of a scenario's workflow, with its lists as they are now. */
export function specOf(scenario: Scenario, lists: Map<string, Item[]>) {
  const { tasks, switches, maxConcurrency, compensation } = scenario
  return {
    inputs: { ...inputsAmong(switches), ...listInputsOf(scenario) },
    policy: { approval: 'never' },
    runtime: { maxConcurrency },
    ...(compensation === 'automatic' && { compensation: { onFailure: 'automatic' } }),
    tasks: tasks.map((task) => ({
      id: task.id,
      needs: task.needs,
      ...(task.when && { when: `${task.when.is ? '' : 'not '}${pathOf(task.when.on)}` }),
      ...workOf(task, tasks, lists.get(task.id)),
      ...task.keys,
    })),
  }
}

export function inputsAmong(switches: Record<string, boolean>) {
  return Object.fromEntries(Object.entries(switches).filter(([name]) => name.startsWith('input')))
}

/** As they are in `lists`, or else as they were at first. */
export function listInputsOf({ tasks }: Scenario, lists?: Map<string, Item[]>) {
  const given = tasks.filter(({ list }) => list?.source?.from === 'input')
  return Object.fromEntries(given.map(({ id, list }) => [list.source.name, lists?.get(id) ?? list.items]))
}

function itemsOf({ source }: ModelTask['list'], items: Item[]) {
  if (!source) return { items }
  const { from, name } = source
  if (from === 'file') return { file: `${name}.json` }
  return { items: from === 'input' ? `\${{ inputs.${name} }}` : `\${{ tasks.${name}.output.items }}` }
}

function pathOf({ source, name }: Switch): string {
  return source === 'input' ? `inputs.${name}` : `tasks.${name}.output.value`
}

function workOf(task: ModelTask, tasks: ModelTask[], items?: Item[]) {
  const { id: name, role, target } = task
  if (role === 'change') return changeOf(task, items)
  if (role === 'teardown') return { uses: 'sim.change', with: { name } }
  if (role === 'guard') return { uses: 'sim.look', with: { name: target, status: 404 } }
  if (role === 'secret') return { uses: 'sim.secret', with: { name }, secrets: ['value'] }
  if (role !== 'router') return { uses: `sim.${role}`, with: { name } }
  const branch = (is: boolean) =>
    tasks.filter(({ route }) => route?.router === name && route.is === is).map(({ id }) => id)
  const cases = [{ equals: true, tasks: branch(true) }]
  return {
    uses: 'router',
    route: { select: `\${{ ${pathOf(task.select)} }}`, cases, default: branch(false) },
  }
}

function changeOf({ id, list, secret, hasProbe, hasCompensation }: ModelTask, items?: Item[]) {
  const name = list ? `${id}/\${{ vars.item.name }}` : id
  const value = `\${{ tasks.${secret?.from}.output.value }}`
  const carriers = {
    body: { body: { value } },
    token: { session: value },
    header: { headers: { Authorization: `Bearer ${value}` } },
  }
  const probe = { uses: 'sim.look', with: { name, status: 200 }, notApplied: { status: 404 } }
  return {
    uses: 'sim.change',
    with: { name, ...(list && { amount: '${{ vars.item.amount }}' }), ...(secret && carriers[secret.place]) },
    ...(list && { foreach: { ...itemsOf(list, items), ...(list.hasKey && { key: 'name' }) } }),
    ...(hasProbe && { reconcile: { ...probe, within: PROBE_WITHIN_SECONDS } }),
    ...(hasCompensation && { compensate: { uses: 'sim.undo', with: { name } } }),
  }
}
