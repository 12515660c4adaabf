import { plural } from '../text/plural.js'
import { filesOf, isQuiet } from './files.js'
import type { Report } from './model.js'
import { describeState, looks, tally } from './states.js'
import type { TaskRow } from './task-rows.js'
import { uncheckedAssertions } from './verdict.js'

/** A cell is untrusted text, which may have `code spans`. A table without rows is left out. */
export interface Table {
  heading: string
  columns: string[]
  rows: string[][]
}

export function uncheckedTable({ run, tasks }: Report): Table {
  return taskTable('Assertions that were not checked', uncheckedAssertions(run?.mode, tasks))
}

const MAX_QUIET_FILES = 10

/** The files that call for a look, and then the others if those are few. */
export function filesTable({ tasks }: Report): Table {
  const files = filesOf(tasks)
  const quiet = files.filter(isQuiet)
  const isFew = quiet.length <= MAX_QUIET_FILES
  const rows = [...files.filter((file) => !isQuiet(file)), ...(isFew ? quiet : [])].map(
    ({ file, standing, tasks: own }) => [
      `\`${file}\``,
      `${looks[standing].mark} ${looks[standing].word}`,
      tally(own),
    ],
  )
  const together = (['succeeded', 'heldEarlier'] as const).flatMap((standing) => {
    const alike = isFew ? [] : quiet.filter((file) => file.standing === standing)
    const { mark, word } = looks[standing]
    const counts = tally(alike.flatMap((file) => file.tasks))
    return alike.length > 0 ? [[plural(alike.length, 'file'), `${mark} ${word}`, counts]] : []
  })
  return { heading: 'Files', columns: ['File', 'State', 'Tasks'], rows: [...rows, ...together] }
}

/** What the run left out of its contracts, what earlier attempts and people contributed, and what it all cost. */
export function accountTables({ tasks, effects, decisions, spend, coverage }: Report): Table[] {
  // The table of files speaks for a file that a re-run skipped.
  const skipped = filesOf(tasks).filter(({ standing }) => standing === 'heldEarlier')
  const skippedTasks = new Set(skipped.flatMap((file) => file.tasks))
  const reused = tasks.filter((task) => task.reusedFrom && !skippedTasks.has(task))
  // The other files run again as a whole, which is news only of a change that outlasts the runner.
  const lasting = new Set(effects.filter(({ scope }) => scope !== 'runner').map(({ taskName }) => taskName))
  const repeated = tasks.filter(
    ({ executedAgain, file, name }) => executedAgain && (!file || lasting.has(name)),
  )
  const flaky = tasks.filter(({ failedIn }) => failedIn !== undefined)
  return [
    taskTable('Flaky', flaky),
    {
      heading: 'Operations that nothing called',
      columns: ['Operation', 'Contract'],
      rows: coverage.flatMap(({ file, uncalled }) => uncalled.map((name) => [`\`${name}\``, file])),
    },
    taskTable('Reused', reused),
    taskTable('Executed again', repeated),
    {
      heading: 'Decisions',
      columns: ['Decision', 'By', 'Through', 'Attempt'],
      rows: decisions.map(({ verb, taskName, actor, source, attempt }) => [
        `\`${[verb, taskName].join(' ').trim()}\``,
        actor,
        source ? `\`${source}\`` : 'a command',
        String(attempt),
      ]),
    },
    {
      heading: 'Spend',
      columns: ['Budget', 'Used', 'Limit'],
      rows: spend.map(({ label, used, limit = 'none', exhausted }) => [
        label,
        used,
        exhausted ? `${limit} (ran out)` : limit,
      ]),
    },
  ]
}

function taskTable(heading: string, tasks: TaskRow[]): Table {
  const rows = tasks.map((task) => [
    `\`${task.name}\``,
    task.kind,
    describeState({ ...task, reason: undefined }),
    task.reason ?? '',
  ])
  return { heading, columns: ['Task', 'Kind', 'State', 'Why'], rows }
}
