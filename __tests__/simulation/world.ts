import { TaskError } from '../../src/kernel/failure.js'
import type { Dice } from '../support/dice.js'
import type { Runner } from './runner.js'
import { PROBE_WITHIN_SECONDS } from './workflow.js'

export type StoreKind = 'cache' | 'read-only' | 'lossless'

/** The outside services and the state store, which know the truth and note each broken promise. */
export class World {
  /** While true, requests fail, replies get lost and saves are refused. */
  isStormy = true
  readonly story: string[] = []
  readonly faults: string[] = []
  /** The tasks that have happened, and that nobody has undone or asked for again. */
  readonly done = new Set<string>()
  readonly approved = new Set<string>()
  entries: { key: string; bytes: Uint8Array }[] = []
  /** When a probe first sees each thing that exists. */
  private readonly visibleFromMs = new Map<string, number>()
  private readonly usedKeys = new Set<string>()

  constructor(
    private readonly dice: Dice,
    private readonly tasks,
    readonly storeKind: StoreKind,
  ) {}

  kinds(runner?: Runner) {
    const hasOutage = this.trouble(12)
    const kind = (name: string, effectClass: string, expectations: string[], work) => {
      const idempotency = effectClass === 'observe' ? 'idempotent' : 'at_most_once'
      const traits = { effectClass, risk: 'low', idempotency, scope: 'external' }
      const prepare = (input) => ({
        effect: { ...traits, operation: name, summary: name },
        execute: async (execution) => {
          await runner.step()
          return work(input, execution)
        },
      })
      const properties = { name: {}, status: {}, undo: {}, removes: {} }
      const descriptor = { kind: name, traits, expectations, inputSchema: { type: 'object', properties } }
      return [name, { ...descriptor, validate: () => true, load: async () => ({ prepare }) }] as const
    }
    return new Map([
      kind('sim.change', 'external_mutate', [], (input, { idempotencyKey }) =>
        this.change(runner, input, idempotencyKey),
      ),
      kind('sim.look', 'observe', ['status'], ({ name, status }) => {
        if (hasOutage || this.trouble(8)) throw new TaskError('error', 'outage')
        const found = performance.now() >= (this.visibleFromMs.get(name) ?? Infinity) ? 200 : 404
        if (found !== status) throw new TaskError('assertion', `status ${found}`)
        return {}
      }),
      kind('sim.check', 'observe', [], () => {
        if (this.trouble(35)) throw new TaskError('assertion', 'flaky')
        return {}
      }),
    ])
  }

  store(runner: Runner) {
    const lossless = this.storeKind === 'lossless'
    const isRefusing = this.trouble(20)
    return {
      name: 'the store',
      lossless,
      remedy: '',
      readOnlyReason: this.storeKind === 'read-only' ? 'read-only' : undefined,
      get: async (wanted: string) => {
        await runner.step()
        return this.entries.find(({ key }) => key === wanted)
      },
      newest: async (prefix: string) => {
        await runner.step()
        return lossless || !this.trouble(8)
          ? this.entries.findLast(({ key }) => key.startsWith(prefix))
          : undefined
      },
      discard: async (firstKey: string, lastKey: string) => {
        for (const entry of lossless ? this.entries : [])
          if (entry.key >= firstKey && entry.key <= lastKey) entry.bytes = new Uint8Array()
      },
      create: async (entry) => {
        await runner.step()
        if (this.storeKind === 'read-only' || (isRefusing && this.trouble(85))) throw new Error('refused')
        const existing = this.entries.find(({ key }) => key === entry.key)
        if (existing) return existing.bytes === entry.bytes ? 'created' : 'taken'
        this.entries.push(entry)
        this.story.push('saved')
        await runner.step()
        if (this.trouble(5)) throw new Error('the reply was lost')
        return 'created'
      },
    }
  }

  /** The cache drops any of its entries: all of them, or the newest, which leaves a stale one. */
  evict(): void {
    if (this.storeKind === 'lossless' || !this.trouble(35)) return
    const percent = this.dice.pick([30, 60, 100])
    this.entries = this.entries.filter(() => !this.dice.chance(percent))
    this.story.push(`evicted, ${this.entries.length} left`)
  }

  /** A person takes longer to decide that than any probe lags. */
  giveUpEverything(): void {
    this.done.clear()
    for (const name of this.visibleFromMs.keys()) this.visibleFromMs.set(name, 0)
  }

  trouble(percent: number): boolean {
    return this.isStormy && this.dice.chance(percent)
  }

  private async change(runner: Runner, { name, undo, removes }, key?: string) {
    if (this.trouble(10)) throw new TaskError('error', '503', { outcome: 'not_applied' })
    if (this.trouble(10)) throw new TaskError('error', 'the request was lost')
    if (key === undefined || !this.usedKeys.has(key))
      (undo ? this.undo : this.apply).call(this, name, removes)
    if (key !== undefined) this.usedKeys.add(key)
    await runner.step()
    if (this.trouble(15)) throw new TaskError('error', 'the reply was lost')
    return {}
  }

  private apply(name: string, removes?: string): void {
    this.story.push(`APPLY ${name}`)
    if (this.done.has(name)) this.faults.push(`${name} happened twice`)
    const task = this.tasks.find(({ id }) => id === name)
    if (task.approval && !this.approved.has(name)) this.faults.push(`${name} happened without approval`)
    this.done.add(name)
    // What was torn down is there again, so the teardown is due again.
    if (this.tasks.some((other) => other.with.removes === name)) this.done.delete('teardown')
    this.visibleFromMs.delete(removes)
    const lagMs = this.trouble(50) ? PROBE_WITHIN_SECONDS * 900 : 0
    if (!this.visibleFromMs.has(name)) this.visibleFromMs.set(name, performance.now() + lagMs)
  }

  private undo(name: string): void {
    this.story.push(`UNDO ${name}`)
    if (!this.done.has(name) && !this.visibleFromMs.has(name)) this.faults.push(`${name} was undone twice`)
    this.done.delete(name)
    this.visibleFromMs.delete(name)
  }
}
