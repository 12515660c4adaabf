import { randomUUID } from 'node:crypto'
import type { Draw } from '../kernel/events.js'
import type { FailureText } from '../kernel/failure.js'
import { isJsonObject, type Json, type JsonObject, mapValues, valueAt } from '../kernel/json.js'
import { perObject } from '../kernel/memo.js'
import type { Plan, PlanTask } from '../kernel/plan.js'
import { compensatedIdOf, drawsOf, historyOf, type Run, type TaskResult } from '../kernel/run.js'
import { isMasked, type Secrets } from '../kernel/secrets.js'
import { planOf } from '../kernel/suite.js'
import type { Lookup, ValuePath } from '../kernel/template.js'
import { Generators } from '../matching/generators.js'
import { steadyResultOf } from '../recovery/changes.js'
import type { TaskGraph } from '../recovery/graph.js'
import { type Generator, generatorAt } from '../workflow/generated.js'
import { render } from '../workflow/render.js'
import { fieldsOf } from '../workflow/templates.js'
import { type Roots, rootsOfFile, variableOf } from './environment-values.js'

export interface Product {
  /** What a failed process or expectation left. Templates can read it, but it never stands for a result. */
  failedOutput?: Json
  output?: Json
  /** What the task gave in this attempt, where `output` is pinned to an earlier one's. */
  fresh?: Json
  memory?: JsonObject
  /** It came from the ledger, where redaction had altered it. */
  withheld?: boolean
  /** Under `run --check`: the task did not execute, so its real output is unknown. */
  unpredictable?: boolean
}

/** Under `run --check`, a template read something that only a real run gives. */
export class Unpredictable extends Error {}

export type Reader = Pick<PlanTask, 'id' | 'file' | 'vars'>

/** The live values of an attempt. They are never redacted, and never leave the process from here. */
export class Values {
  /** By the task that reads `run.failures`, once it has been reached. */
  readonly failures = new Map<string, FailureText>()
  private readonly products = new Map<string, Product>()
  /** In plan order. Tasks end roughly in that order, so searches start from the end. */
  private readonly memoryWrites = new Map<string, { taskId: string; value: Json }[]>()
  private readonly rootsIn = perObject((plan: Plan) =>
    plan === this.graph.plan ? this.roots : rootsOfFile(plan, this.roots),
  )
  /** By place: the draws that are not on record. */
  private readonly draws = new Map<string, Draw>()

  constructor(
    readonly graph: TaskGraph,
    private readonly run: Run,
    readonly roots: Roots,
    /** It hears of each generated credential. */
    private readonly secrets?: Secrets,
  ) {}

  set(taskId: string, product: Product): void {
    this.products.set(taskId, product)
    for (const [key, value] of Object.entries(product.memory ?? {})) {
      const position = this.graph.positionOf(taskId)
      const slot = this.slotOf(taskId, key)
      const writes = this.memoryWrites.get(slot) ?? []
      const before = writes.findLastIndex((write) => this.graph.positionOf(write.taskId) <= position)
      writes.splice(before + 1, 0, { taskId, value })
      this.memoryWrites.set(slot, writes)
    }
  }

  /** Takes what each task last gave its readers from a history, for work that follows attempts that are over. */
  restoreAll(run = this.run, through?: number): void {
    for (const taskId of run.tasks.keys()) {
      const result = steadyResultOf(run, taskId, through)
      if (result) this.set(taskId, productOf(result))
    }
  }

  private generated(generator: Generator): string {
    const { place } = generator
    const draw = drawsOf(this.run)?.get(place) ?? this.draws.get(place) ?? newDraw(place)
    this.draws.set(place, draw)
    const value = new Generators(draw.seed, draw.timeMs).valueOf(generator.token)
    if (generator.isSecret) this.secrets?.add(value)
    return value
  }

  productOf(taskId: string): Product | undefined {
    return this.products.get(taskId)
  }

  stateOf(taskId: string): { state: string; error: string | null } {
    const { state, current } = historyOf(this.run, taskId)
    const skipReason = state === 'skipped' && current?.output === undefined ? current?.reason : undefined
    return { state, error: current?.failure?.message ?? skipReason ?? null }
  }

  /** A reader sees the last write before its own place in the plan, so timing never matters. */
  memoryFor(readerId: string, key: string): Json | undefined {
    const position = this.graph.positionOf(readerId)
    const newest = this.memoryWrites
      .get(this.slotOf(readerId, key))
      ?.findLast((write) => this.graph.positionOf(write.taskId) < position)
    return newest ? newest.value : valueAt(this.planOf(readerId).memory, [key])
  }

  private planOf(taskId: string): Plan {
    return planOf(this.graph.plan, this.graph.find(taskId) ?? this.graph.find(compensatedIdOf(taskId)))
  }

  /** Each file has a working memory of its own. */
  private slotOf(taskId: string, key: string): string {
    return `${this.planOf(taskId).file}\0${key}`
  }

  /** `onMasked` hears of each task whose redacted output was read in place of the real one. */
  lookupFor(reader: Reader, onMasked?: (taskId: string) => void): Lookup {
    return this.lookup(reader, (taskId, path) => this.readTask(taskId, path, onMasked))
  }

  /** `lookupFor`, with what each task gave in this attempt in place of a pinned output, unless `staysPinned`. */
  freshLookupFor(reader: Reader, staysPinned?: (taskId: string) => boolean): Lookup {
    return this.lookup(reader, (taskId, path) => {
      const fresh =
        path[0] === 'output' && !staysPinned?.(taskId) ? this.products.get(taskId)?.fresh : undefined
      return fresh === undefined ? this.readTask(taskId, path) : valueAt(fresh, path.slice(1))
    })
  }

  private lookup(reader: Reader, readTask: (taskId: string, path: ValuePath) => Json | undefined): Lookup {
    const plan = planOf(this.graph.plan, reader)
    const roots = this.rootsIn(plan)
    const lookup = (path: ValuePath): Json | undefined => {
      const [root, name, ...rest] = path
      if (root === 'inputs' || root === 'github') return valueAt(roots[root], path.slice(1))
      if (name === undefined) return root === 'vars' ? mapValues(reader.vars, () => null) : undefined
      // Only what a set-up hands down reads this: `files.FILE.PATH` is PATH as that file reads it.
      if (root === 'files') return this.lookupFor({ id: '', file: name, vars: {} })(rest)
      if (root === 'env') return variableOf(plan, roots, name, lookup)
      const generator = generatorAt(path)
      if (generator) return this.generated(generator)
      if (root === 'memory') return valueAt(this.memoryFor(reader.id, name), rest)
      if (root === 'run') return this.failures.get(reader.id)?.text
      if (root === 'tasks') return readTask(name, rest)
      const variable = Object.hasOwn(reader.vars, name) ? reader.vars[name] : undefined
      return variable && valueAt(render(variable, lookup), rest)
    }
    return lookup
  }

  private readTask(
    taskId: string,
    [field, ...path]: ValuePath,
    onMasked?: (taskId: string) => void,
  ): Json | undefined {
    if (field === 'state' || field === 'error') return this.stateOf(taskId)[field]
    const product = this.products.get(taskId)
    const task = product?.withheld || product?.output === undefined ? this.graph.find(taskId) : undefined
    // A sub-workflow's inputs only pass values on, so a secret among them is read where it came from.
    if (task?.work.type === 'subworkflow_input' && product?.withheld)
      return valueAt(render(task.work.input, this.lookupFor(task, onMasked)), path)
    // So is one among a file's outputs. A teardown also gets those that a failed set-up had come far enough to give.
    const passedOn = task?.work.type === 'file_boundary' && fieldsOf(task.work.outputs)[path[0] ?? '']
    if (passedOn) return valueAt(render(passedOn, this.lookupFor(task, onMasked)), path.slice(1))
    const value = valueAt(product?.failedOutput ?? product?.output, path)
    if (product?.unpredictable && value === undefined) throw new Unpredictable()
    if (product?.withheld && value !== undefined && isMasked(value)) onMasked?.(taskId)
    return value
  }
}

export function newDraw(place: string): Draw {
  return { place, seed: randomUUID(), timeMs: Date.now() }
}

export function productOf({ output, memory, withheld }: Product): Product {
  return { output, memory, withheld }
}

/** What the readers of a result got: its own output, or the earlier one that stood in for it. */
export function productGivenBy(run: Run, result: TaskResult): Product {
  const hadStandIn = result.pinned === true || result.heldIn !== undefined
  if (result.failure && !hadStandIn) return { failedOutput: result.output, withheld: result.withheld }
  return productOf((hadStandIn ? steadyResultOf(run, result.taskId, result.attempt) : undefined) ?? result)
}

/** `product`, with an earlier output for its readers. A secret in that was never stored, so the live one fills in. */
export function pinnedTo({ output: earlier }: Product, product: Product): Product {
  if (earlier === undefined) return product
  const output = unmasked(earlier, product.output)
  return { ...product, output, fresh: product.output, withheld: isMasked(output) }
}

function unmasked(earlier: Json, live: Json | undefined): Json {
  if (!isMasked(earlier)) return earlier
  if (Array.isArray(earlier)) return earlier.map((item, index) => unmasked(item, valueAt(live, [index])))
  if (isJsonObject(earlier)) return mapValues(earlier, (item, key) => unmasked(item, valueAt(live, [key])))
  return live ?? earlier
}
