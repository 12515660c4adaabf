import type { Flag, Flags } from '../../syntax/command.js'
import type { Command } from '../command.js'
import { executionFlags, inputFlags, list, required, sourceFlags, statementFlags, text } from './flags.js'

/** A secret is never stored, so a run whose inputs or variables held one needs them again. */
const withheldFlags: Flags = { ...inputFlags, ...sourceFlags, ...executionFlags }

const plan: Flags = { plan: { type: 'switch', help: 'Only say what would be done, and why' } }
const from = list('TASK', 'Execute this task and all that depend on it')
const decision = list('LINE', 'An answer to a question, such as "reuse publish"')

const approved: Flag = {
  type: 'switch',
  help: 'Give the approval that the policy asks for this kind of effect',
}
const rerunFlags: Flags = {
  ...plan,
  decision,
  'restart-successful': { type: 'switch', help: 'Allow --from to name a task that succeeded' },
  reason: text('TEXT', 'Why, for the record'),
  ...withheldFlags,
}

export const recoveryCommands: Command[] = [
  {
    name: 'resume',
    operands: ['RUN'],
    help: 'Go on with a run that paused, blocked or died',
    flags: { decision, ...withheldFlags },
    example: 'resume latest',
    load: async () => (await import('../commands/resume.js')).resume,
  },
  {
    name: 'retry',
    operands: ['FILE', 'RUN'],
    help: 'Run the same workflow again, reusing what succeeded',
    flags: { failed: { type: 'switch', help: 'Start from every task that failed' }, from, ...rerunFlags },
    example: 'retry release.yaml latest --failed',
    load: async () => (await import('../commands/rerun.js')).retry,
  },
  {
    name: 'repair',
    operands: ['FILE', 'RUN'],
    help: 'Run a corrected workflow, reusing what the edit leaves valid',
    flags: { from: { ...from, required: true }, ...rerunFlags },
    example: 'repair release.yaml latest --from announce --plan',
    load: async () => (await import('../commands/rerun.js')).repair,
  },
  {
    name: 'compensate',
    operands: ['RUN'],
    help: "Undo a run's effects with its tasks' compensations",
    flags: { task: list('TASK', 'Only this task'), ...plan, decision, ...withheldFlags },
    example: 'compensate latest --plan',
    load: async () => (await import('../commands/compensate.js')).compensate,
  },
  {
    name: 'fork',
    operands: ['RUN'],
    help: 'Run a stored workflow afresh, repeating every effect',
    flags: withheldFlags,
    example: 'fork latest',
    load: async () => (await import('../commands/fork.js')).fork,
  },
  {
    name: 'replay',
    operands: ['RUN'],
    help: 'Copy the recorded results into a new run, executing nothing',
    example: 'replay latest',
    load: async () => (await import('../commands/replay.js')).replay,
  },
  {
    name: 'effects list',
    operands: ['RUN'],
    help: 'List what a run did to the world',
    flags: { task: text('TASK', 'Only this task') },
    example: 'effects list latest --task publish',
    load: async () => (await import('../commands/effects.js')).list,
  },
  {
    name: 'effects inspect',
    operands: ['ID'],
    help: 'Show one effect',
    example: 'effects inspect "$EFFECT"',
    load: async () => (await import('../commands/effects.js')).inspect,
  },
  {
    name: 'effects reconcile',
    operands: ['ID'],
    help: 'Record whether an uncertain effect happened',
    flags: {
      status: { ...required('STATUS', 'What you found'), choices: ['applied', 'not-applied', 'compensated'] },
      ...statementFlags,
      'result-file': text('FILE', "JSON: the applied effect's result, for later tasks to read"),
      'result-schema-file': text('FILE', 'A JSON Schema that the result must match'),
      'evidence-file': text('FILE', 'JSON: what shows it'),
      'compensation-effect': text('ID', 'The effect that undid it'),
      approved,
    },
    example: 'effects reconcile "$EFFECT" --status not-applied --reason "not in the registry"',
    load: async () => (await import('../commands/reconcile.js')).reconcile,
  },
  {
    name: 'effects continue-remote',
    operands: ['ID'],
    help: "Wait for an uncertain A2A effect's remote task, without sending it again",
    flags: {
      ...statementFlags,
      approved,
      'timeout-seconds': text('N', 'Stop waiting after this long'),
    },
    example: 'effects continue-remote "$EFFECT" --reason "the runner died"',
    load: async () => (await import('../commands/continue-remote.js')).continueRemote,
  },
]
