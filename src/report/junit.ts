import { groupByFile } from './files.js'
import { renderLines } from './lines.js'
import { element, type Markup } from './markup.js'
import type { Report } from './model.js'
import { messageLines } from './problem-text.js'
import { labelOf, type Problem } from './problems.js'
import { describeState } from './states.js'
import { isParent, type TaskRow } from './task-rows.js'
import { problemBlock } from './terminal.js'

interface Case {
  name: string
  /** In a run of many files. */
  file?: string
  /** How it failed in an earlier attempt. */
  flake?: string
  durationMs: number
  result?: { type: 'failure' | 'error' | 'skipped'; message: string; code?: string; text?: string }
  note?: string
  problem?: Problem
}

/**
 * One suite for each file, and one test case for each task. A run that did not succeed always has a failure or an
 * error among them.
 */
export function renderJunit(report: Report): string {
  const { title, run } = report
  const cases = casesOf(report)
  const wallTimeMs = run?.wallTimeMs ?? 0
  const suites = [...groupByFile(cases)].map(([file, own]) => {
    const name = file ?? title
    const ms = own.length === cases.length ? wallTimeMs : own.reduce((sum, each) => sum + each.durationMs, 0)
    const lines = withOwnNames(own).map((each) => ['\n    ', testCase(each, name)])
    const attributes = { ...totalsOf(name, own, ms), timestamp: run?.startedAt.slice(0, 19), file }
    return ['\n  ', element('testsuite', attributes, lines, '\n  ')]
  })
  const all = element('testsuites', totalsOf(title, cases, wallTimeMs), suites, '\n')
  return `<?xml version="1.0" encoding="UTF-8"?>\n${all.text}\n`
}

function totalsOf(name: string, cases: Case[], durationMs: number) {
  const count = (type: string) => cases.filter(({ result }) => result?.type === type).length
  const counts = { failures: count('failure'), errors: count('error'), skipped: count('skipped') }
  return { name, tests: cases.length, ...counts, time: seconds(durationMs) }
}

/** Readers keep only one of several cases with the same name. */
function withOwnNames(cases: Case[]): Case[] {
  const counts = new Map<string, number>()
  return cases.map((each) => {
    const count = (counts.get(each.name) ?? 0) + 1
    counts.set(each.name, count)
    return count > 1 ? { ...each, name: `${each.name} (${count})` } : each
  })
}

function casesOf({ status, title, headline, tasks, problems }: Report): Case[] {
  const problemsByTask = new Map(problems.map((problem) => [problem.task?.id, problem]))
  const cases = [
    ...tasks
      // Its children speak for a parent.
      .filter((task) => !isParent(task) || task.state !== 'succeeded')
      .map((task) => ({ ...caseOfTask(task, problemsByTask.get(task.id)), file: task.file })),
    ...problems
      .filter(({ task, level }) => !task && level === 'error')
      .map((problem, index) => caseOfProblem(`${problem.code} (${index + 1})`, 0, problem)),
  ]
  const isRed = cases.some(({ result }) => result && result.type !== 'skipped')
  if (status === 'succeeded' ? cases.length > 0 : isRed) return cases
  const result =
    status === 'succeeded' ? undefined : { type: 'error' as const, message: headline, code: status }
  return [...cases, { name: `(${title})`, durationMs: 0, result }]
}

function caseOfTask(task: TaskRow, problem: Problem | undefined): Case {
  const { title: name, durationMs, state } = task
  if (problem) return caseOfProblem(name, durationMs, problem)
  const message = describeState(task)
  if (task.failedIn !== undefined) return { name, durationMs, flake: message }
  if (task.waived) return { name, durationMs, result: { type: 'skipped', message } }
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

function testCase({ name, file, durationMs, result, flake, note, problem }: Case, classname: string): Markup {
  const span = problem?.findings[0]?.span ?? problem?.span
  return element(
    'testcase',
    { name, classname, time: seconds(durationMs), file: span?.file ?? file, line: span?.line },
    result && element(result.type, { message: result.message, type: result.code }, result.text),
    flake && element('flakyFailure', { message: flake, type: 'flaky' }),
    note && element('system-out', {}, note),
  )
}

function seconds(ms: number): string {
  return (ms / 1000).toFixed(3)
}
