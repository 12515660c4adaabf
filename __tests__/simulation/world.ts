import { Circumstances } from './circumstances.js'
import { ancestorsOf, PROBE_WITHIN_SECONDS, type Scenario, taskOfThing } from './model.js'
import { drawnValue, type Facts, nearestDifference } from './oracle.js'
import { Weather } from './weather.js'

export type BrokenPromise =
  | 'green, with something missing'
  | 'green, with something extra'
  | 'green, with things that disagree'
  | 'an effect happened twice'
  | 'an effect started beside a blocked task'
  | 'an effect had no approval'
  | 'an effect passed a red gate'
  | 'an effect passed a false condition'
  | 'an effect sent a masked secret'
  | 'an undo happened twice'
  | 'an undo came under a live dependent'
  | 'an undo was silently left out'
  | 'no true answer was offered'
  | 'a suggested answer was refused'
  | 'truthful answers reached no end'
  | 'an ordinary history got a question'
  | 'the engine threw'

/** The outside services, which know the truth and note each broken promise. */
export class World {
  readonly story: string[] = []
  readonly faults: { promise: BrokenPromise; detail: string }[] = []
  /** Each change and each undo, in order. */
  readonly effects: string[] = []
  /** What has happened, and nobody has undone, with what each thing holds. A teardown leaves this as it is. */
  readonly things = new Map<string, string>()
  readonly approved = new Set<string>()
  /** What a person said `proceed` to, as `gate change0`. */
  readonly waived = new Set<string>()
  /** What a person said `skip` to. */
  readonly leftOut = new Set<string>()
  /** What each flag and gate showed when a task last looked. */
  readonly lastSeen = new Map<string, boolean>()
  /** What a person has taken over, since its list has lost it. */
  readonly byHand = new Set<string>()
  readonly usedKeys = new Set<string>()
  readonly weather: Weather
  readonly circumstances: Circumstances
  /** A state may lack something that happened. */
  mayHaveLostRecords = false
  private readonly visibleFromMs = new Map<string, number>()
  private readonly dueAgain = new Set<string>()
  private drawnCount = 0

  constructor(
    seed: number,
    readonly scenario: Scenario,
  ) {
    this.weather = new Weather(seed, scenario)
    this.circumstances = new Circumstances(scenario, this.weather, this.story)
  }

  get facts(): Facts {
    const { lists, switchValues } = this.circumstances
    return { tasks: this.scenario.tasks, things: this.things, lists, switchValues }
  }

  taskOf(thing: string) {
    return taskOfThing(this.scenario.tasks, thing)
  }

  fault(promise: BrokenPromise, detail: string): void {
    this.faults.push({ promise, detail })
    this.story.push(`BROKEN: ${promise}: ${detail}`)
  }

  draw(taskId: string): string {
    return drawnValue(taskId, ++this.drawnCount)
  }

  /** Whether a probe sees it. */
  shows(thing: string): boolean {
    return performance.now() >= (this.visibleFromMs.get(thing) ?? Infinity)
  }

  apply(thing: string, content: string): void {
    const task = this.taskOf(thing)
    this.note(`apply ${thing} ${content}`.trim())
    const isRepeat = this.things.has(thing)
    const mayRepeat = task.keys.idempotency === 'idempotent' || this.dueAgain.delete(thing)
    if (isRepeat && !mayRepeat) this.fault('an effect happened twice', thing)
    if (task.keys.approval && !this.approved.has(thing)) this.fault('an effect had no approval', thing)
    if (!isRepeat && task.role === 'change') this.checkWasWanted(thing)
    // A push of nothing takes nothing back.
    if (!isRepeat || content) this.things.set(thing, content)
    // A teardown must run again after what it removes.
    for (const { id, target } of this.allowTeardownsAfter(thing))
      if (target === task.id && !isRepeat) this.things.delete(id)
    if (task.role === 'teardown') this.tearDown(task.target)
    const lagMs = this.weather.mishap(50) ? PROBE_WITHIN_SECONDS * 900 : 0
    if (!this.visibleFromMs.has(thing)) this.visibleFromMs.set(thing, performance.now() + lagMs)
  }

  /** A teardown may run again after anything that it follows, and after a `rerun` of that, however it ends. */
  allowTeardownsAfter(thing: string) {
    const teardowns = this.scenario.tasks.filter(
      ({ id, role }) => role === 'teardown' && this.needs(id, thing),
    )
    for (const { id } of teardowns) this.dueAgain.add(id)
    return teardowns
  }

  undo(thing: string): void {
    this.note(`undo ${thing}`)
    if (!this.things.has(thing)) this.fault('an undo happened twice', thing)
    const dependents = this.liveDependentsOf(thing).join(', ')
    if (dependents) this.fault('an undo came under a live dependent', `${thing}, under ${dependents}`)
    this.remove(thing)
  }

  remove(thing: string): void {
    this.things.delete(thing)
    this.visibleFromMs.delete(thing)
    this.byHand.delete(thing)
  }

  /** Those that could have been undone first. */
  liveDependentsOf(thing: string): string[] {
    return this.undoable().filter((other) => this.needs(other, thing))
  }

  needs(thing: string, other: string): boolean {
    return ancestorsOf(this.scenario.tasks, this.taskOf(thing)).includes(this.taskOf(other))
  }

  undoable(): string[] {
    return [...this.things.keys()].filter(
      (thing) => this.taskOf(thing).hasCompensation && !this.byHand.has(thing),
    )
  }

  gatesAbove(thing: string): string[] {
    const ancestors = ancestorsOf(this.scenario.tasks, this.taskOf(thing))
    return ancestors.filter(({ role }) => role === 'gate').map(({ id }) => id)
  }

  /** Call it when a run ends green. */
  judgeGreen(): void {
    const lists = new Map([...this.circumstances.lists, ...this.circumstances.found])
    const { missing, extra, unlike } = nearestDifference({ ...this.facts, lists })
    if (missing.length > 0) this.fault('green, with something missing', missing.join(', '))
    if (extra.length > 0) this.fault('green, with something extra', extra.join(', '))
    if (unlike.length > 0) this.fault('green, with things that disagree', unlike.join(', '))
  }

  /** A local command may take services to be as the run left them, so there only what it saw counts. */
  private checkWasWanted(thing: string): void {
    const { redGates, switches } = this.circumstances
    const isLocal = this.scenario.store === 'local'
    const isRed = (id: string) => (isLocal ? this.lastSeen.get(id) === false : redGates.has(id))
    const gate = this.gatesAbove(thing).find(isRed)
    if (gate && !this.waived.has(`gate ${thing}`))
      this.fault('an effect passed a red gate', `${thing}, below ${gate}`)
    const { on, is } = this.taskOf(thing).when ?? {}
    if (!on || on.source === 'exists' || this.waived.has(`condition ${thing}`)) return
    const value = isLocal && on.source === 'flag' ? this.lastSeen.get(on.name) : switches[on.name]
    if (value !== is) this.fault('an effect passed a false condition', `${thing}, on ${on.name}`)
  }

  private tearDown(taskId: string): void {
    for (const thing of this.visibleFromMs.keys())
      if (this.taskOf(thing).id === taskId) this.visibleFromMs.delete(thing)
  }

  private note(effect: string): void {
    this.effects.push(effect)
    this.story.push(effect.replace(/^\w+/, (verb) => verb.toUpperCase()))
  }
}
