import type { Run } from '../../src/kernel/run.js'
import type { WorkflowFile } from './workflow-file.js'
import type { World } from './world.js'

/** Holds the verdict of an attempt that has just ended against the world. */
export function judgeRun(world: World, file: WorkflowFile, run: Run): void {
  const { mode } = run.created
  const states = [...run.tasks].map(([id, { state, current }]) => {
    return `${id}:${current?.disposition === 'reused' ? 'reused' : state}`
  })
  world.story.push(`${mode} ${run.state}: ${states.join(' ')}`, ...run.attempts.at(-1).warnings)
  if (run.state === 'succeeded' && mode !== 'compensation') world.judgeGreen()
  const { compensation, store } = world.scenario
  judgeOrder(world, file, run)
  if (run.state !== 'failed' || compensation !== 'automatic' || store === 'local') return
  const reported = [...run.tasks]
    .filter(([id, { state }]) => id.startsWith('compensate--') && ['failed', 'blocked'].includes(state))
    .map(([id]) => file.thingOf(id))
  judgeLeftovers(world, reported)
}

/** After a compensation, all that is left must have been `reported`, or be held back by something that was. */
export function judgeLeftovers(world: World, reported: string[]): void {
  // A report on `change0[*]` is about every child.
  const isExplained = (thing: string) =>
    reported.some((other) => other === thing || thing.startsWith(`${other}/`) || world.needs(other, thing))
  const left = world.undoable().filter((thing) => !isExplained(thing))
  if (left.length > 0) world.fault('an undo was silently left out', left.join(', '))
}

/** Side by side, a mutation may have passed its last check before another was blocked. */
function judgeOrder(world: World, file: WorkflowFile, { attempts, tasks, effects }: Run): void {
  if (world.scenario.maxConcurrency > 1) return
  const { attempt } = attempts.at(-1)
  const taskOf = (id: string) => (id.startsWith('compensate--') ? undefined : world.taskOf(file.thingOf(id)))
  const [blockedAt = Infinity] = [...tasks]
    .filter(
      ([id, { current }]) =>
        current?.state === 'blocked' &&
        current.attempt === attempt &&
        taskOf(id)?.keys.failure !== 'continue',
    )
    .flatMap(([id, { current }]) => (taskOf(id) ? current.seq : []))
    .sort((left, right) => left - right)
  for (const { seq, operation, taskId } of effects.values()) {
    if (seq > blockedAt && operation === 'sim.change' && taskOf(taskId)?.role === 'change')
      world.fault('an effect started beside a blocked task', taskId)
  }
}
