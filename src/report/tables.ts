import type { Report } from './model.js'
import { describeState } from './states.js'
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

/** What earlier attempts and people contributed, and what it all cost. */
export function accountTables({ tasks, decisions, spend }: Report): Table[] {
  const reused = tasks.filter(({ reusedFrom }) => reusedFrom)
  const repeated = tasks.filter(({ executedAgain }) => executedAgain)
  return [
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
