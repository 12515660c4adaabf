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
  if (run.state !== 'failed' || compensation !== 'automatic' || store === 'local') return
  const reported = [...run.tasks]
    .filter(([id, { state }]) => id.startsWith('compensate--') && ['failed', 'blocked'].includes(state))
    .map(([id]) => file.thingOf(id))
  judgeLeftovers(world, reported)
}

/** After a compensation, all that is left must have been `reported`, or be held back by something that was. */
export function judgeLeftovers(world: World, reported: string[]): void {
  const isExplained = (thing: string) =>
    reported.some((other) => other === thing || world.needs(other, thing))
  const left = world.undoable().filter((thing) => !isExplained(thing))
  if (left.length > 0) world.fault('an undo was silently left out', left.join(', '))
}
