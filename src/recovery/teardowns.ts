// Nothing says what a teardown removes. These are the cases in which its history shows whether it is due once more.
import { mutates } from '../kernel/effect.js'
import type { PlanTask } from '../kernel/plan.js'
import { historyOf } from '../kernel/run.js'
import { isMasked } from '../kernel/secrets.js'
import { type Applied, type Presence, triesOf } from './presence.js'
import type { Situation } from './situation.js'
import { inputSourcesOf } from './sources.js'
import { standingsIn } from './standing.js'

/** `due`: what it follows was made anew. `done`: only a login was. Otherwise the usual rules hold. */
export function judgeTeardown(
  situation: Situation,
  teardown: PlanTask,
  { attempt: since }: Applied,
): 'due' | 'done' | undefined {
  const { graph, run } = situation
  // A repeat that was refused may have found nothing to remove, and would be refused for ever.
  if (historyOf(run, teardown.id).effects.some((effect) => mutates(effect) && effect.attempt > since))
    return undefined
  const standingOf = standingsIn(situation)
  const above = graph
    .ancestorsOf(teardown)
    .filter(({ id }) => situation.mayOutlastRunner(id))
    .map((task) => ({ task, presence: standingOf(task).presence }))
    .filter(({ task, presence }) => presence.state !== 'absent' || situation.willChange?.(task))
  const redone = above.filter(
    ({ task, presence }) =>
      situation.willChange?.(task) === true || (presence.state !== 'absent' && presence.attempt > since),
  )
  if (redone.length === 0) return undefined
  const isAskedFor = ({ id }: PlanTask) =>
    run.answers.some(({ verb, taskId, through }) => verb === 'rerun' && taskId === id && through >= since)
  if (redone.some(({ task }) => !task.always && isAskedFor(task))) return 'due'

  const isRepeat = (presence: Presence) =>
    presence.state === 'applied' &&
    presence.firstAttempt <= since &&
    triesOf(presence).at(-1)?.idempotency === 'idempotent'
  if (!redone.every(({ task, presence }) => task.always === true || isRepeat(presence))) return undefined
  const reused = above.filter((each) => !each.task.always && !redone.includes(each))
  if (reused.length === 0) return redone.some(({ task }) => !task.always) ? 'due' : undefined
  // It names what a reused task made, so it is no logout.
  const givers = inputSourcesOf(situation, teardown).map(({ giver }) => giver)
  const removesWhatIsReused = reused.some(({ task }) => givers.includes(task))
  return removesWhatIsReused && redone.every(({ presence }) => isLogin(presence)) ? 'done' : undefined
}

function isLogin(presence: Presence): boolean {
  if (presence.state !== 'applied' || presence.effect?.idempotency !== 'idempotent') return false
  return presence.effect.end?.setCookies === true || isMasked(presence.output ?? null)
}
