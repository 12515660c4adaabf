import type { StateEntry, StateStore } from '../../src/checkpoint/state-store.js'
import type { Runner } from './runner.js'
import type { World } from './world.js'

/** Where CI attempts keep their state: a cache that drops entries, or a store that never does. */
export class ModelStore {
  private entries: StateEntry[] = []
  private holder: Runner | undefined
  private readonly lossless: boolean

  constructor(private readonly world: World) {
    this.lossless = ['lossless', 'uncounted'].includes(world.scenario.store)
  }

  /** As one process sees it. */
  for(runner: Runner): StateStore {
    const { world, lossless } = this
    const { weather } = world
    const isReadOnly = world.scenario.store === 'read-only'
    const isRefusing = weather.trouble(15)
    world.mayHaveLostRecords ||= !lossless && (isRefusing || isReadOnly)
    return {
      ...{ name: 'the store', lossless, remedy: '', readOnlyReason: isReadOnly ? 'read-only' : undefined },
      get: async (wanted) => {
        await runner.step()
        return this.entries.find(({ key }) => key === wanted)
      },
      newest: async (prefix) => {
        await runner.step()
        if (lossless || !weather.trouble(6)) return this.entries.findLast(({ key }) => key.startsWith(prefix))
        world.mayHaveLostRecords = true
        world.story.push('a read missed')
        return undefined
      },
      discard: async (firstKey, lastKey) => {
        for (const entry of lossless ? this.entries : [])
          if (entry.key >= firstKey && entry.key <= lastKey) entry.bytes = new Uint8Array()
      },
      create: async (entry) => {
        await runner.step()
        if (isReadOnly || (isRefusing && weather.trouble(85))) throw new Error('refused')
        const existing = this.entries.find(({ key }) => key === entry.key)
        if (existing) return existing.bytes === entry.bytes ? 'created' : 'taken'
        this.entries.push(entry)
        world.story.push('saved')
        await runner.step()
        if (weather.trouble(5)) throw new Error('the reply was lost')
        return 'created'
      },
      ...(lossless && { hold: async (_, { byForce }) => this.hold(runner, byForce) }),
    }
  }

  /** The cache drops any of its entries: all of them, or the newest, which leaves a stale one. */
  evict(): void {
    const { weather, story } = this.world
    if (this.lossless || !weather.trouble(30)) return
    const percent = weather.dice.pick([30, 60, 100])
    this.entries = this.entries.filter(() => !weather.dice.chance(percent))
    this.world.mayHaveLostRecords = true
    story.push(`evicted, ${this.entries.length} left`)
  }

  private hold(runner: Runner, byForce?: boolean) {
    if (this.holder?.isDead === false && !byForce) return { heldBy: 'another runner' }
    this.holder = runner
    const isHeld = async () => this.holder === runner
    return { isHeld, release: async () => void ((await isHeld()) && (this.holder = undefined)) }
  }
}
