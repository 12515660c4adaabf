import type { Command, Flags } from '../command.js'
import { executionFlags, inputFlags, sourceFlags, statementFlags } from './flags.js'

/** A secret is never stored, so a run whose inputs or variables held one needs them again. */
const withheldFlags: Flags = { ...inputFlags, ...sourceFlags, ...executionFlags }

const plan: Flags = { plan: { help: 'Only say what would be done, and why' } }
const from = { value: 'TASK', repeatable: true, help: 'Execute this task and all that depend on it' } as const
const decision = {
  value: 'LINE',
  repeatable: true,
  help: 'An answer to a question, such as "reuse publish"',
} as const

const rerunFlags: Flags = {
  ...plan,
  decision,
  'restart-successful': { help: 'Allow --from to name a task that succeeded' },
  reason: { value: 'TEXT', help: 'Why, for the record' },
  ...withheldFlags,
}

export const recoveryCommands: Command[] = [
  {
    name: 'resume',
    operands: ['RUN'],
    summary: 'Go on with a run that paused, blocked or died',
    flags: {
      decision,
      ...withheldFlags,
    },
    example: 'resume latest',
    load: async () => (await import('../commands/resume.js')).resume,
  },
  {
    name: 'retry',
    operands: ['FILE', 'RUN'],
    summary: 'Run the same workflow again, reusing what succeeded',
    flags: { failed: { help: 'Start from every task that failed' }, from, ...rerunFlags },
    example: 'retry release.yaml latest --failed',
    load: async () => (await import('../commands/rerun.js')).retry,
  },
  {
    name: 'repair',
    operands: ['FILE', 'RUN'],
    summary: 'Run a corrected workflow, reusing what the edit leaves valid',
    flags: { from: { ...from, required: true }, ...rerunFlags },
    example: 'repair release.yaml latest --from announce --plan',
    load: async () => (await import('../commands/rerun.js')).repair,
  },
  {
    name: 'compensate',
    operands: ['RUN'],
    summary: "Undo a run's effects with its tasks' compensations",
    flags: {
      task: { value: 'TASK', repeatable: true, help: 'Only this task' },
      ...plan,
      decision,
      ...withheldFlags,
    },
    example: 'compensate latest --plan',
    load: async () => (await import('../commands/compensate.js')).compensate,
  },
  {
    name: 'fork',
    operands: ['RUN'],
    summary: 'Run a stored workflow afresh, repeating every effect',
    flags: withheldFlags,
    example: 'fork latest',
    load: async () => (await import('../commands/fork.js')).fork,
  },
  {
    name: 'replay',
    operands: ['RUN'],
    summary: 'Copy the recorded results into a new run, executing nothing',
    example: 'replay latest',
    load: async () => (await import('../commands/replay.js')).replay,
  },
  {
    name: 'effects list',
    operands: ['RUN'],
    summary: 'List what a run did to the world',
    flags: { task: { value: 'TASK', help: 'Only this task' } },
    example: 'effects list latest --task publish',
    load: async () => (await import('../commands/effects.js')).list,
  },
  {
    name: 'effects inspect',
    operands: ['ID'],
    summary: 'Show one effect',
    example: 'effects inspect "$EFFECT"',
    load: async () => (await import('../commands/effects.js')).inspect,
  },
  {
    name: 'effects reconcile',
    operands: ['ID'],
    summary: 'Record whether an uncertain effect happened',
    flags: {
      status: {
        value: 'STATUS',
        choices: ['applied', 'not-applied', 'compensated'],
        required: true,
        help: 'What you found',
      },
      ...statementFlags,
      'result-file': { value: 'FILE', help: "JSON: the applied effect's result, for later tasks to read" },
      'result-schema-file': { value: 'FILE', help: 'A JSON Schema that the result must match' },
      'evidence-file': { value: 'FILE', help: 'JSON: what shows it' },
      'compensation-effect': { value: 'ID', help: 'The effect that undid it' },
      approved: { help: 'Give the approval that the policy asks for this kind of effect' },
    },
    example: 'effects reconcile "$EFFECT" --status not-applied --reason "not in the registry"',
    load: async () => (await import('../commands/reconcile.js')).reconcile,
  },
  {
    name: 'effects continue-remote',
    operands: ['ID'],
    summary: "Wait for an uncertain A2A effect's remote task, without sending it again",
    flags: {
      ...statementFlags,
      approved: { help: 'Give the approval that the policy asks for this kind of effect' },
      'timeout-seconds': { value: 'N', help: 'Stop waiting after this long' },
    },
    example: 'effects continue-remote "$EFFECT" --reason "the runner died"',
    load: async () => (await import('../commands/continue-remote.js')).continueRemote,
  },
]
