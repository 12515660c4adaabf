import { named } from '../../config/config.js'
import { summaryOf } from '../../kernel/expect.js'
import type { Failure, Finding } from '../../kernel/failure.js'
import type { Json } from '../../kernel/json.js'
import { configError, OperationError } from '../../kernel/operation-error.js'
import { poll } from '../../kernel/poll.js'
import type { OperationContext, Task } from '../context.js'
import type { Prepared } from '../operation.js'
import { preview } from '../preview.js'
import { observation } from '../traits.js'
import { openingText, spanOf } from '../window.js'
import type { AssertArguments } from './arguments.js'
import type { Found, Search } from './calls.js'

const DEFAULT_SECONDS = 5
const SHOWN_CALL_LENGTH = 1000
/** One more call breaks an exact count, and many break an upper bound. */
const FURTHER_CALLS = [1, 1000]

type Finder = (search: Search) => Promise<Found>

export async function prepareAssert(args: AssertArguments, context: OperationContext): Promise<Prepared> {
  const { stub } = args
  const { task } = context
  const finder = task ? await finderInRun(stub, task, context) : undefined
  return {
    effect: () => ({ ...observation('runner'), summary: `read the calls to ${stub}`, input: { stub } }),
    async run() {
      if (task?.windowPredatesAttempt()) throw windowIsGone(stub)
      return judge(args, finder ?? (await (await import('./control.js')).finderOf(args, context)), context)
    },
  }
}

async function finderInRun(stub: string, task: Task, context: OperationContext): Promise<Finder> {
  if (task.call.isProbe)
    throw configError('a mock forgets its calls with each attempt, so it cannot be a probe')
  const config = await context.config()
  const http = config.mocks?.http ?? { listen: '', stubs: {} }
  named(http.stubs, stub, { noun: 'stub', at: 'stub', type: 'TemplateNotFound', detail: { stub } })
  return async (search) =>
    (await (await import('./served.js')).serveMocks(http, config, task)).server.find(search)
}

function windowIsGone(stub: string): OperationError {
  const message = `the calls to ${stub} cannot be judged: the window opens at a task that ran in an earlier attempt, and its calls went with that attempt's mocks`
  return configError(message, {
    hint: 'Have that task run again, or start a new run. If it is safe to repeat, give it "scope: runner".',
  })
}

async function judge(args: AssertArguments, find: Finder, context: OperationContext) {
  const { task, secrets, signal } = context
  const { stub, contains, match, lookback } = args
  const fromBeginning = task ? args.fromBeginning : lookback === undefined
  const { sinceMs = 0, seconds } = spanOf({ ...args, fromBeginning }, DEFAULT_SECONDS, context)
  const findingsOf = (calls: Json[]) => [
    ...countFindings(args, calls.length, task),
    ...(task?.expect?.judge({ count: calls.length, calls }) ?? []),
  ]
  const look = async () => {
    const { calls, ...rest } = await find({ stub, sinceMs, contains, match })
    return { ...rest, output: { count: calls.length, calls }, findings: findingsOf(calls) }
  }
  const mayBreak = (calls: Json[]) =>
    FURTHER_CALLS.some((count) => findingsOf([...calls, ...Array<Json>(count).fill({})]).length > 0)
  // What holds of no calls at all, or what further calls would break, has to hold until the time is up.
  let hasHeld = false
  const isSettled = ({ findings, output }: Awaited<ReturnType<typeof look>>) => {
    if (findings.length > 0) return hasHeld
    hasHeld = true
    return output.count > 0 && !mayBreak(output.calls)
  }
  const { result } = await poll(look, isSettled, { withinSeconds: seconds, signal })
  const { output, findings, others, nearest } = result
  if (findings.length === 0) return output

  const from = openingText(sinceMs)
  const lines: Failure['context'] = [['read', `${callsText(output.count + others)} to ${stub}, from ${from}`]]
  const shown = output.calls.at(-1) ?? nearest
  if (shown) {
    const { method, path, body } = secrets.redact(shown) as typeof shown
    lines.push([
      output.count > 0 ? 'last call' : 'nearest',
      `${method} ${path} ${preview(body, secrets, SHOWN_CALL_LENGTH)}`,
    ])
  }
  throw new OperationError('AssertionError', summaryOf(findings), {
    findings,
    output,
    outcome: 'applied',
    context: lines,
    detail: { stub, ...output, timeout: seconds, nearest_miss: nearest },
  })
}

function countFindings(
  { stub, expectCount, contains, match }: AssertArguments,
  count: number,
  task?: Task,
): Finding[] {
  const filter = contains === undefined ? match && 'match' : 'contains'
  const received = `${stub} received ${callsText(count)}${filter ? ' of that kind' : ''}`
  if (expectCount === undefined)
    return count > 0 || task?.expect ? [] : [{ message: received, at: [filter ?? 'stub'] }]
  if (count === expectCount) return []
  return [
    {
      message: `${received}, and not ${expectCount}`,
      at: ['expectCount'],
      expected: expectCount,
      actual: count,
    },
  ]
}

function callsText(count: number): string {
  return count === 1 ? '1 call' : `${count || 'no'} calls`
}
