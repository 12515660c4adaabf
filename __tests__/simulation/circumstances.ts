import type { Item, ModelTask, Scenario } from './model.js'
import type { Weather } from './weather.js'

/** What a workflow reads and does not control: flags, inputs, gates and its own lists. */
export class Circumstances {
  readonly switches: Record<string, boolean>
  /** Every value that each switch has had. */
  readonly switchValues = new Map<string, Set<boolean>>()
  readonly redGates = new Set<string>()
  readonly lists = new Map<string, Item[]>()
  /** The lists as a task last saw them. An observation with no mutation left below it does not look again. */
  readonly found = new Map<string, Item[]>()
  /** After `proceed`, only gates change: the person could not have known of anything later. */
  isSettled = false
  private addedItems = 0

  constructor(
    private readonly scenario: Scenario,
    private readonly weather: Weather,
    private readonly story: string[],
  ) {
    this.switches = { ...scenario.switches }
    for (const [name, value] of Object.entries(this.switches)) this.switchValues.set(name, new Set([value]))
    for (const { id, list } of scenario.tasks) if (list) this.lists.set(id, list.items)
  }

  /** Between two attempts. */
  drift(mayEdit: (list: ModelTask['list']) => boolean): void {
    const { scenario, weather, story, switches } = this
    this.redGates.clear()
    for (const { id, role } of scenario.tasks)
      if (role === 'gate' && weather.trouble(35)) this.redGates.add(id)
    story.push(...[...this.redGates].map((id) => `${id} is red`))
    if (this.isSettled) return
    for (const name of Object.keys(switches)) {
      // A local command takes its inputs from the earlier run.
      const isFixed = scenario.store === 'local' && name.startsWith('input')
      if (!isFixed && weather.trouble(30)) this.setSwitch(name, !switches[name])
    }
    for (const { id, list } of scenario.tasks) {
      const owner = list?.source?.owner ?? id
      if (owner !== id) this.lists.set(id, this.lists.get(owner))
      if (owner !== id || !list?.mayChange || !mayEdit(list) || !weather.trouble(60)) continue
      for (let edits = weather.dice.between(1, 2); edits > 0; edits--)
        this.lists.set(id, this.edited(this.lists.get(id), this.keepsAmounts(list)))
      story.push(`${id} now lists ${JSON.stringify(this.lists.get(id))}`)
    }
  }

  /** A task looks up the list that `owner` and its twins go through. */
  find(owner: string): Item[] {
    for (const { id, list } of this.scenario.tasks)
      if (list?.source?.owner === owner) this.found.set(id, this.lists.get(id))
    return this.lists.get(owner)
  }

  setSwitch(name: string, value: boolean): void {
    if (this.switches[name] !== value) this.story.push(`${name} is now ${value}`)
    this.switches[name] = value
    this.switchValues.get(name).add(value)
  }

  /** A pinned item keeps its amount. And where records get lost, nothing could show that an amount has changed. */
  private keepsAmounts({ source }: ModelTask['list']): boolean {
    return source?.from === 'task' || ['cache', 'read-only'].includes(this.scenario.store)
  }

  private edited(items: Item[], keepsAmounts: boolean): Item[] {
    const { dice } = this.weather
    const index = dice.between(0, items.length - 1)
    const item = items[index]
    const edits = [
      () => (items.length > 1 ? items.toSpliced(index, 1) : items),
      () => items.toSpliced(index, 0, { name: `added${this.addedItems++}`, amount: 1 }),
      () => [...items.toSpliced(index, 1), item],
      () => items.with(index, { ...item, amount: item.amount + 1 }),
    ]
    return dice.pick(keepsAmounts ? edits.slice(0, -1) : edits)()
  }
}
