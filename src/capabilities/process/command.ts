import { resolve } from 'node:path'
import type { Capability, Execution, RunContext, TaskContext } from '../../kernel/capability.js'
import type { EffectTraits } from '../../kernel/effect.js'
import type { Expect } from '../../kernel/expect.js'
import { type Finding, TaskError, withDetails } from '../../kernel/failure.js'
import { type ExactNumber, type Json, type JsonObject, mapValues, valueAt } from '../../kernel/json.js'
import { perObject } from '../../kernel/memo.js'
import { poll } from '../../kernel/poll.js'
import { BASH_WORDS, valueVariable } from '../../kernel/script.js'
import { plural } from '../../text/plural.js'
import type { Launch } from './child.js'
import { inheritedEnvironment } from './environment.js'
import { footprintOf } from './footprint.js'
import { requireProcessGrants } from './grants.js'
import { settingsOf } from './known/settings.js'
import { assertArrived, probeOf } from './probes/step.js'
import { stepEnvironment } from './step-environment.js'
import {
  commandLineOf,
  type Exited,
  exitFailure,
  expectFailure,
  previewOfProcess,
  runTaskProcess,
} from './task-process.js'
import { onceTraits, PROCESS_POLICY_NAME, runTraits } from './traits.js'

type Scalar = string | number | boolean | ExactNumber

export type CommandInput = JsonObject & {
  command: Scalar[]
  shell?: 'bash'
  env?: Record<string, Scalar>
  cwd?: string
  within?: number
  exitCode?: number
  output?: string
}

export const run = commandCapability(runTraits)
export const once = commandCapability(onceTraits)

function commandCapability(traits: EffectTraits): Capability {
  return {
    prepare(json, context) {
      const input = json as CommandInput
      const launch = launchOf(input, context)
      const words = [launch.program, ...launch.args]
      const { workingDirectory } = context.place
      const footprint = footprintOf({ words, env: launch.env, cwd: launch.cwd, workingDirectory })
      const inherited = isMutation(traits, context) ? inheritedSettings(input, words, context) : {}
      const own = footprint.usesOidc ? withOidc(launch, context) : launch
      const probe = footprint.probe && probeOf(footprint.probe.load, footprint.probe.command, launch)
      return {
        probe,
        effect: {
          operation: context.call.kind,
          policyName: PROCESS_POLICY_NAME,
          summary: shownCommand(input),
          ...(Object.keys(inherited).length > 0 && { input: { ...json, inherited } }),
          ...traits,
          ...(footprint.isSafeToRepeat && { idempotency: 'idempotent' }),
          ...footprint.effect,
          ...(footprint.isOutward &&
            traits.scope === 'runner' &&
            !context.call.isProbe && {
              unlessScoped: {
                scope: 'unknown',
                idempotency: footprint.isSafeToRepeat ? 'idempotent' : 'unknown',
              },
            }),
        },
        async execute(execution) {
          const output = await runUntilItHolds(input, own, context, execution)
          if (footprint.mayFailSilently && valueAt(output, ['exitCode']) === 0)
            await assertArrived(probe, execution.signal)
          if (footprint.afterRepeat && execution.isRepeat) {
            await completeRepeat(footprint.afterRepeat, launch, context, execution)
          }
          return output
        },
        preview: previewOfProcess,
      }
    },
  }
}

export function launchOf(
  { command, shell, env = {}, cwd = '.' }: CommandInput,
  context: TaskContext,
): Launch {
  const words = command.map(String)
  const values = shell ? words.splice(BASH_WORDS.length + 1) : []
  const [program = '', ...args] = words
  if (program === '') throw badInput('the name of the program is empty', [])
  const badName = Object.keys(env).find((name) => !/^[^=\0]+$/.test(name))
  if (badName !== undefined) throw badInput(`"${badName}" cannot be a variable's name`, ['env', badName])
  if (!context.call.trusted) requireProcessGrants(context.plan.policy, program, Object.keys(env))
  const folder = resolve(context.place.workingDirectory, cwd)
  const inherited = inheritedBy(context)
  return {
    program,
    args,
    cwd: folder,
    env: {
      ...inherited,
      ...(inherited.PWD !== undefined && { PWD: folder }),
      ...mapValues(env, (value) => String(value)),
      ...Object.fromEntries(values.map((value, i) => [valueVariable(i), value])),
    },
  }
}

/** With these a process can prove to anyone that it is this job, so only a command that publishes gets them. */
function withOidc(launch: Launch, { call, env, secrets }: TaskContext): Launch {
  const { ACTIONS_ID_TOKEN_REQUEST_URL, ACTIONS_ID_TOKEN_REQUEST_TOKEN } = env
  if (!call.trusted || !ACTIONS_ID_TOKEN_REQUEST_URL || !ACTIONS_ID_TOKEN_REQUEST_TOKEN) return launch
  secrets.add(ACTIONS_ID_TOKEN_REQUEST_TOKEN)
  return { ...launch, env: { ACTIONS_ID_TOKEN_REQUEST_URL, ACTIONS_ID_TOKEN_REQUEST_TOKEN, ...launch.env } }
}

function inheritedBy(context: TaskContext) {
  return context.call.trusted ? context.shared(ofStep).inherited : context.shared(ofRunner)
}

const ofStep = ({ env }: RunContext) => stepEnvironment(env)
const ofRunner = ({ env }: RunContext) => inheritedEnvironment(env)

const externalTasks = ({ plan }: RunContext) =>
  new Set(plan.tasks.filter(({ scope }) => scope === 'external').map(({ id }) => id))

function isMutation({ scope }: EffectTraits, context: TaskContext): boolean {
  return !context.call.isProbe && (scope === 'external' || context.shared(externalTasks).has(context.taskId))
}

function inheritedSettings({ env = {} }: CommandInput, words: string[], context: TaskContext) {
  const settings = Object.entries(settingsOf(words, inheritedBy(context)))
  return Object.fromEntries(settings.filter(([name]) => !Object.hasOwn(env, name)))
}

export function heldBackFrom({ env = {} }: CommandInput, context: TaskContext): string[] {
  const names = context.call.trusted ? context.shared(ofStep).heldBack : []
  return names.filter((name) => !Object.hasOwn(env, name))
}

/** A script is shown without the options that every script has, and after the values that it reads. */
export function shownCommand({ command, shell }: CommandInput): string {
  const words = command.map(String)
  if (!shell) return commandLineOf(words)
  const [script = '', ...values] = words.slice(BASH_WORDS.length)
  return commandLineOf([
    ...values.map((value, i) => `${valueVariable(i)}=${value}`),
    'bash',
    '-c',
    script.trim(),
  ])
}

function badInput(message: string, at: string[]): TaskError {
  return new TaskError('error', message, { findings: [{ message, at }], outcome: 'not_applied' })
}

async function runUntilItHolds(
  input: CommandInput,
  launch: Launch,
  context: TaskContext,
  execution: Execution,
): Promise<Json> {
  const { signal } = execution
  const options = {
    commandLine: shownCommand(input),
    sought: input.output,
    heldBack: heldBackFrom(input, context).filter((name) => launch.env[name] === undefined),
  }
  const { expect } = context
  const outputOf = perObject((exited: Exited) => processOutput(exited, expect))
  const unmetBy = (exited: Exited) => expect?.judge(outputOf(exited)) ?? []
  const { result, tries } = await poll(
    () => runTaskProcess(launch, options, context, execution),
    (exited) => mismatchesOf(input, exited, expect).length + unmetBy(exited).length === 0,
    { withinSeconds: input.within, signal },
  ).catch((error: unknown) => {
    throw error instanceof TaskError ? error : withDetails(signal.reason ?? error, { outcome: 'uncertain' })
  })
  const findings = mismatchesOf(input, result, expect)
  if (findings.length + unmetBy(result).length === 0) return outputOf(result)
  const output = result.printsSecrets ? { exitCode: result.exitCode } : outputOf(result)
  const patience = input.within ? ` after ${input.within} s (${plural(tries, 'try', 'tries')})` : ''
  if (input.exitCode === undefined && input.output === undefined) {
    const { kind, message, details } = expect
      ? expectFailure(launch.program, result, outputOf(result), expect)
      : exitFailure(launch.program, result)
    throw new TaskError(kind, message + patience, { ...details, output })
  }
  const message = findings.map((finding) => finding.message).join(', and ') + patience
  throw new TaskError('assertion', message, { ...result.evidence(), findings, output })
}

/** The task's own command has succeeded by now, so no failure here means that nothing was applied. */
async function completeRepeat(words: string[], launch: Launch, context: TaskContext, execution: Execution) {
  const [program = '', ...args] = words
  const options = { commandLine: commandLineOf(words) }
  const exited = await runTaskProcess({ ...launch, program, args }, options, context, execution).catch(
    (error: unknown) => {
      throw withDetails(error, { outcome: 'uncertain' })
    },
  )
  if (exited.exitCode !== 0) throw exitFailure(program, exited)
}

/** `output` describes an error message, so by itself it also expects the process to have failed. */
function mismatchesOf({ exitCode, output }: CommandInput, exited: Exited, expect?: Expect): Finding[] {
  if (expect?.statesOutcome) return []
  const findings: Finding[] = []
  const actual = exited.exitCode
  if (exitCode === undefined && output !== undefined) {
    if (actual === 0) findings.push({ message: 'the command succeeded', at: ['output'] })
  } else if (actual !== (exitCode ?? 0)) {
    const expected = exitCode ?? 0
    findings.push({ message: `the exit code is not ${expected}`, at: ['exitCode'], expected, actual })
  }
  if (output !== undefined && !exited.stdout.found && !exited.stderr.found) {
    findings.push({ message: `the output does not contain "${output}"`, at: ['output'], expected: output })
  }
  return findings
}

/** What was cut goes by another name, so that a template cannot take it for the whole. */
function processOutput({ exitCode, stdout, stderr, printsSecrets }: Exited, expect?: Expect): JsonObject {
  // Standard error is mostly noise, and is kept only where something may judge it.
  const errors = expect && !printsSecrets && stderr.whole !== undefined && { stderr: stderr.whole.trim() }
  if (stdout.whole === undefined)
    return { exitCode, truncated: true, stdoutTail: printsSecrets ? '' : stdout.tail, ...errors }
  return { exitCode, stdout: stdout.whole.trim(), json: stdout.json, ...errors }
}
