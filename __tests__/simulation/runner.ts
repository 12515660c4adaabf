import { kindsOf } from './kinds.js'
import { Disk } from './disk.js'
import { ModelWorkspace } from './workspace.js'
import type { World } from './world.js'
import { Masker } from '../../src/secrets/masker.js'

export const newMachine = () => ({ disk: new Disk(), workspace: new ModelWorkspace() })

/** One process on a machine. Once it has died, nothing that it tries has any effect, and nothing answers it. */
export class Runner {
  isDead = false
  /** Happens after a request was sent, and before it arrives. */
  whileRequestIsSlow?: () => Promise<void>
  readonly workspace: ModelWorkspace
  readonly session
  private announceDeath!: (nothing: undefined) => void
  readonly died = new Promise<undefined>((resolve) => (this.announceDeath = resolve))

  constructor(
    world: World,
    readonly machine = newMachine(),
    private stepsToLive = Infinity,
  ) {
    this.workspace = machine.workspace
    const history = machine.disk.historyFor(this)
    const openWorkspace = async () => this.workspace.open(history.files, () => this.step())
    const host = { kinds: kindsOf(world, this), env: {}, secrets: new Masker(), openWorkspace }
    this.session = { history, host }
  }

  /** In a storm, it may die. */
  static mortal(world: World, machine?: Runner['machine']): Runner {
    const { weather } = world
    return new Runner(world, machine, weather.trouble(40) ? weather.dice.between(0, 24) : Infinity)
  }

  /** A point at which it may die. */
  async step(): Promise<void> {
    if (--this.stepsToLive < 0) this.isDead = true
    if (!this.isDead) return
    this.announceDeath(undefined)
    await new Promise(() => undefined)
  }

  /** The process ends with its work. There is no result if it died first. */
  async run<Result>(work: Promise<Result>): Promise<Result | undefined> {
    return Promise.race([work, this.died]).finally(() => (this.isDead = true))
  }
}
