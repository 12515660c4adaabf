export const PROBE_WITHIN_SECONDS = 5

/** A yes or no that steers tasks: a flag outside, an input, or "does it exist yet?". */
export interface Switch {
  source: 'flag' | 'input' | 'exists'
  /** The id of the task that reads it, or the input's name. */
  name: string
}

export interface Item {
  name: string
  amount: number
}

/** A list that is not written out. `name` is that of the input, the file or the task that gives it. */
export interface ListSource {
  from: 'input' | 'file' | 'task'
  name: string
  /** The first task that goes through it. */
  owner: string
}

/** One task, as the oracle understands it. `document.ts` spells it as a workflow would. */
export interface ModelTask {
  id: string
  role:
    | 'change' // makes one thing outside, or one for each of its items
    | 'teardown'
    | 'guard' // fails once `target` exists
    | 'exists' // tells whether `target` exists
    | 'find' // gives the list of `target`
    | 'unpublished' // gives those items of that list which do not exist yet
    | 'flag'
    | 'gate' // fails while it is red
    | 'check' // fails now and then, for no reason
    | 'router'
    | 'build'
    | 'sums'
    | 'secret'
  needs: string[]
  target?: string
  when?: { on: Switch; is: boolean }
  select?: Switch
  route?: { router: string; is: boolean }
  /** The files that it writes. */
  writes?: string[]
  /** The file that it uploads, or takes the checksum of. */
  file?: string
  isReproducible?: boolean
  /** It does not say which files it reads. */
  readsEverything?: boolean
  makes?: 'tag' | 'commit'
  /** The task whose tag it pushes. */
  pushes?: string
  /** In `body` the secret becomes part of the thing. Elsewhere it only lets the request in. */
  secret?: { from: string; place: 'body' | 'header' | 'token' }
  list?: { items: Item[]; hasKey: boolean; mayChange: boolean; source?: ListSource }
  hasProbe?: boolean
  hasCompensation?: boolean
  /** Workflow keys that are written as they are. */
  keys?: {
    idempotency?: 'keyed' | 'idempotent'
    approval?: 'always'
    failure?: 'continue'
    scope?: 'external'
    precondition?: true
    always?: true
    teardown?: true
  }
}

export interface Setting {
  /** `lossless` counts its attempts, as GitHub does. `uncounted` is lossless too, and its attempts can overlap. */
  store: 'cache' | 'read-only' | 'lossless' | 'uncounted' | 'local'
  visibility: 'private' | 'public' | 'encrypted'
  /** A well-annotated workflow, where nothing is lost and nothing changes. Nobody should be asked anything. */
  isOrdinary: boolean
  compensation: 'none' | 'manual' | 'automatic'
  maxConcurrency: number
  stormyAttempts: number
}

/** All that the seed decides before the engine runs. */
export interface Scenario extends Setting {
  tasks: ModelTask[]
  /** What each flag and input is at first. */
  switches: Record<string, boolean>
}

export function isMutation({ role }: ModelTask): boolean {
  return role === 'change' || role === 'teardown'
}

/** A thing is named for its task, as `change0`, or for an item of its task, as `change0/item1`. */
export function taskOfThing(tasks: ModelTask[], thing: string): ModelTask | undefined {
  return tasks.find(({ id }) => id === thing.split('/')[0])
}

export function ancestorsOf(tasks: ModelTask[], { needs }: ModelTask): ModelTask[] {
  const ids = new Set(needs)
  for (const task of tasks.toReversed()) if (ids.has(task.id)) task.needs.forEach((id) => ids.add(id))
  return tasks.filter(({ id }) => ids.has(id))
}
