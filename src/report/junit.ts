import { renderLines } from './lines.js'
import { element, type Markup } from './markup.js'
import type { Report } from './model.js'
import { messageLines } from './problem-text.js'
import { labelOf, type Problem } from './problems.js'
import { describeState } from './states.js'
import type { TaskRow } from './task-rows.js'
import { problemBlock } from './terminal.js'

interface Case {
  name: string
  durationMs: number
  result?: { type: 'failure' | 'error' | 'skipped'; message: string; code?: string; text?: string }
  note?: string
  problem?: Problem
}

/** One test case for each task. A run that did not succeed always has a failure or an error among them. */
export function renderJunit(report: Report): string {
  const { title, run } = report
  const cases = casesOf(report)
  const count = (type: string) => cases.filter(({ result }) => result?.type === type).length
  const totals = {
    name: title,
    tests: cases.length,
    failures: count('failure'),
    errors: count('error'),
    skipped: count('skipped'),
    time: seconds(run?.wallTimeMs ?? 0),
  }
  const lines = cases.map((each) => ['\n    ', testCase(each, title)])
  const suite = element('testsuite', { ...totals, timestamp: run?.startedAt.slice(0, 19) }, lines, '\n  ')
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('testsuites', totals, '\n  ', suite, '\n').text}\n`
}

function casesOf({ status, title, headline, tasks, problems }: Report): Case[] {
  const problemsByTask = new Map(problems.map((problem) => [problem.task?.id, problem]))
  const cases = [
    ...tasks.map((task) => caseOfTask(task, problemsByTask.get(task.id))),
    ...problems
      .filter(({ task, level }) => !task && level === 'error')
      // Readers keep only one of several cases with the same name.
      .map((problem, index) => caseOfProblem(`${problem.code} (${index + 1})`, 0, problem)),
  ]
  const isRed = cases.some(({ result }) => result && result.type !== 'skipped')
  if (status === 'succeeded' ? cases.length > 0 : isRed) return cases
  const result =
    status === 'succeeded' ? undefined : { type: 'error' as const, message: headline, code: status }
  return [...cases, { name: `(${title})`, durationMs: 0, result }]
}

function caseOfTask(task: TaskRow, problem: Problem | undefined): Case {
  const { name, durationMs, state } = task
  if (problem) return caseOfProblem(name, durationMs, problem)
  const message = describeState(task)
  if (state === 'succeeded')
    return { name, durationMs, note: task.reusedFrom || task.heldEarlier ? message : undefined }
  const type = state === 'skipped' || state === 'pending' ? 'skipped' : 'error'
  return { name, durationMs, result: { type, message, code: type === 'error' ? state : undefined } }
}

function caseOfProblem(name: string, durationMs: number, problem: Problem): Case {
  const [message = ''] = messageLines(problem)
  const text = renderLines(problemBlock(problem))
  // JUnit has no state for a failure that does not count, and it must not look like a pass.
  const result: Case['result'] =
    problem.level === 'warning'
      ? { type: 'skipped', message: `${labelOf(problem)}: ${message}`, text }
      : { type: problem.type === 'assertion' ? 'failure' : 'error', message, code: problem.code, text }
  return { name, durationMs, result, problem }
}

function testCase({ name, durationMs, result, note, problem }: Case, classname: string): Markup {
  const span = problem?.findings[0]?.span ?? problem?.span
  return element(
    'testcase',
    { name, classname, time: seconds(durationMs), file: span?.file, line: span?.line },
    result && element(result.type, { message: result.message, type: result.code }, result.text),
    note && element('system-out', {}, note),
  )
}

function seconds(ms: number): string {
  return (ms / 1000).toFixed(3)
}
