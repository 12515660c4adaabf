import type { Execution, RunContext, TaskContext } from '../../kernel/capability.js'
import type { ActionDefinition } from '../../kernel/definitions.js'
import { type Expect, summaryOf } from '../../kernel/expect.js'
import { TaskError, type TaskErrorDetails, withDetails } from '../../kernel/failure.js'
import type { JsonObject } from '../../kernel/json.js'
import { type Launch, runChild, type StreamName } from './child.js'
import { EFFECT_VARIABLE, noteProcess } from './survivor.js'
import { Transcript } from './transcript.js'

const KEPT_BYTES = 1024 * 1024

type OutputLimits = Pick<
  ActionDefinition,
  'stdoutLimitBytes' | 'stderrLimitBytes' | 'combinedOutputLimitBytes'
>

export interface ProcessOptions {
  /** The command as the workflow has it, for messages. */
  commandLine: string
  timeoutSeconds?: number
  /** Output past one of these stops the process. Without them, it is only cut. */
  limits?: OutputLimits
  /** Standard output is a reply, not something to print. */
  replies?: boolean
  sought?: string
  /** The names of the step's variables that the process did not get. */
  heldBack?: string[]
}

export interface Exited extends Record<StreamName, Transcript> {
  exitCode: number
  /** The task's `secrets` names parts of the output, which only a whole, successful output is sure to have. */
  printsSecrets: boolean
  /** What a failure should say of this process. */
  evidence(): TaskErrorDetails
}

/** Runs a task's process: its output goes to the log and counts against the budget. */
export async function runTaskProcess(
  launch: Launch,
  options: ProcessOptions,
  context: TaskContext,
  execution: Execution,
): Promise<Exited> {
  const { limits, commandLine, timeoutSeconds, heldBack = [] } = options
  // What the task's `secrets` names is not known until the process has ended, so nothing is shown before.
  const printsSecrets = context.shared(tasksWithSecrets).has(context.taskId)
  let backlog: Promise<unknown> | undefined
  const show = (text: string, stream: StreamName) => {
    const wait = context.log(text, stream)
    if (!(wait instanceof Promise)) return
    const caughtUp = Promise.allSettled([wait]).then(() => {
      if (backlog === caughtUp) backlog = undefined
    })
    backlog = caughtUp
  }
  const transcribe = (stream: StreamName, shown: boolean) =>
    new Transcript({
      secrets: context.secrets,
      keepBytes: limits?.[`${stream}LimitBytes`] ?? KEPT_BYTES,
      onLines: shown && !printsSecrets ? (text) => show(text, stream) : undefined,
      sought: options.sought,
    })
  const streams = { stdout: transcribe('stdout', !options.replies), stderr: transcribe('stderr', true) }
  let exitCode: number | null = null
  const evidence = (): TaskErrorDetails => ({
    context: [
      ['command', commandLine],
      ...(printsSecrets ? [hiddenOutput] : lastWords(streams, options.replies)),
      ...(heldBack.length > 0 ? [heldBackLine(heldBack)] : []),
    ],
    failedOutput: {
      exitCode,
      stdoutTail: printsSecrets || options.replies ? '' : streams.stdout.tail,
      stderrTail: printsSecrets ? '' : streams.stderr.tail,
    },
  })
  const { effectId, idempotencyKey, signal } = execution
  const env = {
    ...launch.env,
    [EFFECT_VARIABLE]: effectId,
    ...(idempotencyKey && { AGENTCTL_IDEMPOTENCY_KEY: idempotencyKey }),
  }
  const onStart = (pid: number) => noteProcess(effectId, pid)
  const printedBytes = () => streams.stdout.sizeBytes + streams.stderr.sizeBytes
  const onOutput = (chunk: Buffer, stream: StreamName) => {
    streams[stream].write(chunk)
    if (limits) checkLimit(limits, `${stream}LimitBytes`, streams[stream].sizeBytes)
    if (limits) checkLimit(limits, 'combinedOutputLimitBytes', printedBytes())
    checkBudget(context, printedBytes())
  }
  try {
    const supervision = { signal, timeoutSeconds, onStart, onOutput, backlog: () => backlog }
    exitCode = await runChild({ ...launch, env }, supervision)
    streams.stdout.end()
    streams.stderr.end()
    return { ...streams, exitCode, printsSecrets, evidence }
  } catch (error) {
    throw withDetails(error, {
      ...evidence(),
      findings: [{ message: TaskError.from(error).message, at: [] }],
    })
  } finally {
    execution.spend({ processOutputBytes: printedBytes() })
  }
}

/** A non-zero exit leaves it open what the process did: `npm publish` can fail after its upload. */
export function exitFailure(program: string, exited: Exited, details: TaskErrorDetails = {}): TaskError {
  const message = `${program} exited with code ${exited.exitCode}`
  return new TaskError('error', message, {
    ...exited.evidence(),
    findings: [{ message, at: [] }],
    outcome: 'uncertain',
    transient: true,
    ...details,
  })
}

/** For a process that did not meet its task's `expect`, or that exited with a code which nothing expects. */
export function expectFailure(
  program: string,
  exited: Exited,
  output: JsonObject,
  expect: Expect,
): TaskError {
  const endedWell = exited.exitCode === 0 || expect.acceptsOutcome(output)
  const ofExit = exitFailure(program, exited).details
  const findings = [
    ...(endedWell || expect.statesOutcome ? [] : (ofExit.findings ?? [])),
    ...expect.judge(output),
  ]
  return new TaskError('assertion', summaryOf(findings), {
    ...ofExit,
    ...(endedWell && { outcome: 'applied', transient: false }),
    findings,
    output: exited.printsSecrets ? { exitCode: exited.exitCode } : output,
  })
}

export function previewOfProcess(): JsonObject {
  return { status: 'requires_execution', changed: false, predictability: 'requires_execution' }
}

/** Words are quoted only where a reader needs it, and in a way that leaves a secret recognisable. */
export function commandLineOf(words: string[]): string {
  return words.map((word) => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word))).join(' ')
}

const hiddenOutput: [string, string] = ['output', 'not shown, because the task declares secrets in it']

export function heldBackLine(names: string[]): [string, string] {
  return ['held back', `${names.join(', ')} (to pass one on, name it under "env")`]
}

function tasksWithSecrets({ plan }: RunContext): Set<string> {
  return new Set(plan.tasks.filter(({ secrets }) => secrets?.length).map(({ id }) => id))
}

/** Many programs, compilers among them, report their errors on standard output. */
function lastWords({ stdout, stderr }: Record<StreamName, Transcript>, replies = false): [string, string][] {
  const tails: [string, string][] = [
    ['stdout', replies ? '' : stdout.tail],
    ['stderr', stderr.tail],
  ]
  return tails.filter(([, text]) => text !== '')
}

function checkLimit(limits: OutputLimits, setting: keyof OutputLimits, sizeBytes: number): void {
  if (sizeBytes <= limits[setting]) return
  throw new TaskError('error', `the process printed more than ${setting} (${limits[setting]} bytes)`, {
    hint: `Raise ${setting} on the action, or have the process print less.`,
  })
}

/** The engine settles the budget when a step ends, which a process that prints for ever never does. */
function checkBudget({ plan }: RunContext, sizeBytes: number): void {
  const limit = plan.runtime.limits.processOutputBytes ?? Infinity
  if (sizeBytes <= limit) return
  throw new TaskError('budget', `the processOutputBytes budget of ${limit} is exhausted`, {
    hint: 'Raise runtime.budgets.maxProcessOutputBytes, or have the process print less.',
  })
}
