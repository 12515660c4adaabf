import type { Run } from '../../src/kernel/run.js'
import { answerLine } from '../../src/kernel/decision.js'
import type { Dice } from '../support/dice.js'
import type { World } from './world.js'

/** The comments that a truthful person leaves after an attempt. In a storm they may also do nothing, or ask for more. */
export function commentsOn(run: Run, world: World, dice: Dice, tasks): string[] {
  const { questions } = run.attempts.at(-1)
  if (world.trouble(15)) return []
  // "It does not exist yet" could never hold again.
  const mayAskAgain = !tasks.some(({ id }) => id.startsWith('guard'))
  const startOver = questions.find(({ verbs }) => verbs.includes('start-over'))
  if (startOver && mayAskAgain && world.trouble(15)) {
    world.giveUpEverything()
    return [answerLine('start-over', undefined, startOver.id)]
  }
  return questions.flatMap(({ id, taskId, reason, verbs }) => {
    if (reason === 'offer') return []
    if (reason === 'approval') {
      world.approved.add(taskId)
      return answerLine('approve', taskId, id)
    }
    const happened = world.done.has(taskId)
    const verb = verbs.find((candidate) =>
      (happened ? ['applied', 'reuse'] : ['not-applied', 'rerun']).includes(candidate),
    )
    if (!verb) world.faults.push(`no true answer is offered for ${taskId}: ${verbs.join(', ')}`)
    return verb ? answerLine(verb, taskId, id) : []
  })
}
