import { type Concern, isMendedByRerun } from '../recovery/concern.js'
import type { TaskGraph } from '../recovery/graph.js'
import type { Remote } from './live-attempt.js'

const MOST_NAMED = 8

export interface ConcernWording {
  title: string
  explanation: string
  /** The key that would have avoided the question. */
  hint: string
}

export function concernWording(
  graph: TaskGraph,
  taskId: string,
  concern: Concern,
  { withholds, keepsCommits }: Partial<Remote> = {},
): ConcernWording {
  const task = graph.nameOf(taskId)
  const applied = listOf(concern.applied.map((id) => graph.nameOf(id)))
  const isOfFiles = concern.reason === 'files' || concern.reason === 'refs'
  const about = listOf(
    concern.about.map((name) => (isOfFiles ? name.replace(/^\.git\//, '') : graph.nameOf(name))),
  )
  const proceed = `Answer proceed to execute ${task} regardless`
  const each = concern.applied.length > 1 ? 'each of ' : ''
  const orRepeat = `To make them agree, answer rerun for ${each}${applied}, which then executes once more. Answer proceed only if the difference does no harm.`
  const precondition = `If ${about || 'that'} speaks only of the time before ${applied || 'the release'}, precondition: true on it would settle this without you.`
  if (isMendedByRerun(concern.reason) && concern.applied.includes(taskId)) {
    const others = listOf(concern.applied.flatMap((id) => (id === taskId ? [] : graph.nameOf(id))))
    return {
      title: `${task} may have had other ${isOfFiles ? 'files' : 'values'} than ${others} had`,
      explanation: `It was applied in an attempt whose record is lost, and ${others} executed in a later one. No record shows that these were the same: ${about}. ${orRepeat}`,
      hint: `With state-url, no attempt’s record is ever lost.${isOfFiles ? ' If a task does not read them, say so with reads.' : ''}`,
    }
  }
  switch (concern.reason) {
    case 'gate':
      return {
        title: `${task} relies on ${about}, ${concern.isUnrecorded ? 'whose values have changed' : 'which fails now'}`,
        explanation: `It held in an earlier attempt${applied && `, before ${applied}`}. Mend the cause and try again. ${proceed}.`,
        hint: precondition,
      }
    case 'condition':
      return {
        title: `${task} is still to do, but its condition no longer holds`,
        explanation: `It held in the attempt that started ${applied}${about && `, and ${about} has changed since`}. ${proceed}.`,
        hint: precondition,
      }
    case 'steering':
      return {
        title: applied
          ? `${task} reads a value that has changed since it steered ${applied}`
          : `${task} would be skipped, but other items of its list may have been let through`,
        explanation: `Nothing shows that ${about} is what it was in attempt ${concern.attempt}, and the old value was not kept. ${proceed}, whatever its condition says, and with the new value.`,
        hint: /^(?:inputs|env)\./.test(about)
          ? `Give every attempt the same ${about.startsWith('env.') ? 'variables' : 'inputs'}, or have a task compute the value, since its output is kept.`
          : about.endsWith('.state')
            ? 'Have the task print what it finds, and read its output, since that is kept.'
            : withholds
              ? 'With encryption-key or state-url, the old value would have been kept.'
              : 'With state-url, no attempt’s record is ever lost.',
      }
    case 'files':
      return {
        title: `${task} would read other files than ${applied} had`,
        explanation: concern.isUnrecorded
          ? `No record shows that these are the same as in attempt ${concern.attempt}: ${about}. ${orRepeat}`
          : `These differ from attempt ${concern.attempt}, or are missing: ${about}. ${orRepeat}`,
        hint: `produces on the task that makes them would carry them over${withholds ? ', with encryption-key' : ''}. If ${task} does not read them, say so with reads.`,
      }
    case 'refs':
      return {
        title: `${task} needs refs that ${applied} had`,
        explanation: concern.isUnrecorded
          ? `Attempt ${concern.attempt} may have made tags or commits, and left no record of them. ${orRepeat}`
          : `These differ from attempt ${concern.attempt}, or were not kept: ${about}. ${orRepeat}`,
        hint: keepsCommits
          ? 'Refs are kept if a once task makes them, and its runner outlives it. A run task makes them anew.'
          : 'Commits that a once task makes are kept with encryption-key or state-url, and so are the tags on them.',
      }
    case 'secret':
      if (about.startsWith('vars.')) {
        return {
          title: `${task} would get another ${about} than ${applied} got`,
          explanation: `It was generated anew, since the value of attempt ${concern.attempt} was not kept. ${orRepeat}`,
          hint: 'A generated credential is never stored, so give it as a secret. With state-url, no other generated value is ever lost.',
        }
      }
      return {
        title: `${task} would get another secret than ${applied} got`,
        explanation: `${about} has made its secret anew, and the earlier one was never stored. ${orRepeat}`,
        hint: `If any value that ${about} gives will do, as with a login, idempotency: idempotent on it would settle this without you.`,
      }
    case 'list':
      return listWording(task, concern)
    case 'order':
      return {
        title: `${task} is not undone while ${applied} is in effect`,
        explanation: `${applied} needed it, and has not been compensated. Answer proceed to undo it regardless.`,
        hint: `Compensate ${applied} first.`,
      }
  }
}

function listWording(task: string, { change, attempt, items = [] }: Concern): ConcernWording {
  const earlier = `attempt ${attempt} started on`
  switch (change) {
    case 'grown':
      return {
        title: `${task} has ${items.length > 1 ? `${items.length} items that were` : 'an item that was'} not in the list that ${earlier}`,
        explanation: 'Answer proceed to take the new items on as well.',
        hint: 'If it is an earlier item that has changed, foreach.key would have it known by the part that stays.',
      }
    case 'shrunk':
      return {
        title: `${task} has lost an item of the list that ${earlier}`,
        explanation:
          'Its work may be half done. Finish or undo that by hand, and answer proceed to go on without it.',
        hint: 'A list that a task gives as its output is kept, unless it holds a secret.',
      }
    case 'hidden':
      return {
        title: `${task} may have new items, since what its list is made from has changed`,
        explanation: `Answer proceed to go on with the list that ${earlier}.`,
        hint: 'Have foreach.items read the list straight from the task that finds it, or say precondition: true on that task.',
      }
    default:
      return {
        title: `${task} may have had other items in attempt ${attempt}`,
        explanation:
          'Its list was not kept. Finish by hand, also in the tasks that follow, what was started for any item that it now lacks, and answer proceed to go on with the list as it is now.',
        hint: 'With state-url, no attempt’s record is ever lost. A list that holds a secret is never kept.',
      }
  }
}

function listOf(names: string[]): string {
  const untold = names.length - MOST_NAMED
  return untold > 1 ? `${names.slice(0, MOST_NAMED).join(', ')} and ${untold} more` : names.join(', ')
}
