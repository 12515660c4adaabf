// Which of the tasks that are ready may start.
import type { Registry } from '../kernel/capability.js'
import type { Plan, PlanTask } from '../kernel/plan.js'
import { plansIn } from '../kernel/suite.js'
import { callsOf } from '../kernel/calls-of-task.js'
import { type TaskGraph } from '../recovery/graph.js'

const DEFAULT_JOBS = 16

/** The tasks of one file. */
interface Lane {
  plan: Plan
  position: number
  isExclusive: boolean
  /** Latest first, so that the next task is the last one. */
  ready: PlanTask[]
  running: number
  leave?: () => void
}

/** Files start in their order and run side by side, each with its own `maxConcurrency`. */
export class Lanes {
  private readonly lanes = new Map<string, Lane>()
  private readonly open = new Set<Lane>()
  /** Those that have a task ready, and are not open. Latest first. */
  private readonly waiting: Lane[] = []
  private readonly plan: Plan

  constructor(
    private readonly graph: TaskGraph,
    kinds: Registry,
    /** Called when a file starts. What it returns is called when that has nothing more to run. */
    private readonly enter: (plan: Plan) => () => void,
  ) {
    this.plan = graph.plan
    for (const [position, plan] of plansIn(this.plan).entries()) {
      const isExclusive = this.plan.files !== undefined && runsAlone(plan, kinds)
      this.lanes.set(plan.file, { plan, position, isExclusive, ready: [], running: 0 })
    }
  }

  get isEmpty(): boolean {
    return this.open.size + this.waiting.length === 0
  }

  has(task: PlanTask): boolean {
    return this.laneOf(task).ready.includes(task)
  }

  add(task: PlanTask): void {
    const lane = this.laneOf(task)
    if (lane.ready.length === 0 && !this.open.has(lane))
      insert(this.waiting, lane, ({ position }) => position)
    insert(lane.ready, task, ({ id }) => this.graph.positionOf(id))
  }

  /** The next task to start, if any may. */
  take(): PlanTask | undefined {
    const lane =
      [...this.open].find(
        ({ ready, running, plan }) => ready.length > 0 && running < plan.runtime.maxConcurrency,
      ) ?? this.openNext()
    if (lane) lane.running++
    return lane?.ready.pop()
  }

  /** Call it after adding the tasks that this one's end has made ready. */
  finish(task: PlanTask): void {
    const lane = this.laneOf(task)
    if (--lane.running > 0 || lane.ready.length > 0) return
    this.open.delete(lane)
    lane.leave?.()
  }

  private openNext(): Lane | undefined {
    const [next, [other]] = [this.waiting.at(-1), this.open]
    if (!next || this.open.size >= (this.plan.request?.jobs ?? DEFAULT_JOBS)) return undefined
    if (other && (other.isExclusive || next.isExclusive)) return undefined
    this.waiting.pop()
    this.open.add(next)
    next.leave = this.enter(next.plan)
    return next
  }

  private laneOf({ id, file = this.plan.file }: PlanTask): Lane {
    const lane = this.lanes.get(file)
    if (!lane) throw new Error(`the plan lacks the file of ${id}`)
    return lane
  }
}

function runsAlone({ exclusive, tasks }: Plan, kinds: Registry): boolean {
  return exclusive ?? tasks.flatMap(callsOf).some(({ kind }) => kinds.get(kind)?.exclusive)
}

/** Keeps a list latest first. By bisection, since one task's end may release thousands. */
function insert<Item>(items: Item[], item: Item, positionOf: (item: Item) => number): void {
  const position = positionOf(item)
  let [low, high] = [0, items.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (positionOf(items[middle] ?? item) > position) low = middle + 1
    else high = middle
  }
  items.splice(low, 0, item)
}
