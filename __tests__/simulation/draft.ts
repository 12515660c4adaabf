import type { Dice } from '../support/dice.js'
import type { ModelTask, Setting, Switch } from './model.js'

/** A random workflow while it is being made. */
export class Draft {
  readonly tasks: ModelTask[] = []
  readonly switches: Record<string, boolean> = {}
  private readonly steering: Switch[] = []

  constructor(
    readonly dice: Dice,
    readonly setting: Setting,
  ) {}

  /** Never in an ordinary workflow. */
  awkward(percent: number): boolean {
    return !this.setting.isOrdinary && this.dice.chance(percent)
  }

  add(role: ModelTask['role'], fields: Partial<ModelTask> = {}): ModelTask {
    const task = { id: this.nextId(role), role, needs: [], ...fields }
    this.tasks.push(task)
    return task
  }

  nextId(role: ModelTask['role']): string {
    return role + this.tasks.filter((task) => task.role === role).length
  }

  someEarlier(): string[] {
    const mayBeNeeded = ({ role }: ModelTask) => ['change', 'check', 'gate'].includes(role)
    return this.tasks.filter((task) => mayBeNeeded(task) && this.dice.chance(50)).map(({ id }) => id)
  }

  /** Later tasks may read the same one, which is what ties them together. */
  someSwitch(): Switch {
    if (this.steering.length > 0 && this.dice.chance(65)) return this.dice.pick(this.steering)
    const made: Switch = this.dice.chance(65)
      ? { source: 'flag', name: this.add('flag', { keys: this.someScope() }).id }
      : { source: 'input', name: `input${this.steering.length}` }
    this.switches[made.name] = this.dice.chance(75)
    this.steering.push(made)
    return made
  }

  /** A task that reads may be a process on the runner, or an observation of the outside. */
  someScope(): ModelTask['keys'] {
    return this.dice.chance(50) ? { scope: 'external' } : {}
  }

  /** A mutation, with random annotations. */
  change(fields: Partial<ModelTask> = {}): ModelTask {
    const { dice, setting } = this
    const when = fields.when ?? (dice.chance(10) ? { on: this.someSwitch(), is: true } : undefined)
    const steering = when && when.on.source !== 'input' ? [when.on.name] : []
    const isFixed = !fields.list?.mayChange && !fields.pushes
    const change = this.add('change', {
      hasProbe: !this.awkward(55),
      hasCompensation: setting.compensation !== 'none' && isFixed && dice.chance(75),
      readsEverything: this.awkward(12),
      ...fields,
      when,
      needs: [...new Set([...(fields.needs ?? []), ...steering, ...this.someEarlier()])],
      keys: {
        ...(dice.chance(12) && { idempotency: 'keyed' }),
        ...(this.awkward(7) && { approval: 'always' }),
        ...(dice.chance(12) && { failure: 'continue' }),
        ...fields.keys,
      },
    })
    if (dice.chance(30)) this.add('check', { needs: [change.id] })
    return change
  }
}
