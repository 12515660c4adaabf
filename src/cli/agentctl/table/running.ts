import type { Command } from '../command.js'
import { executionFlags, inputFlags, sourceFlags, statementFlags } from './flags.js'

export const runningCommands: Command[] = [
  {
    name: 'run',
    operands: ['FILE'],
    help: 'Run a workflow',
    flags: {
      ...inputFlags,
      ...sourceFlags,
      ...executionFlags,
      check: { type: 'switch', help: 'Preview it: change nothing, and run no process' },
    },
    example: 'run release.yaml --input version=1.4.0',
    load: async () => (await import('../commands/run.js')).run,
  },
  {
    name: 'ci',
    operands: ['FILE'],
    help: 'Run one attempt of a CI job, going on from its remote state',
    flags: {
      'state-url': {
        type: 'text',
        shown: 'URL',
        required: true,
        help: 'A PostgreSQL URL or a folder that outlives the job',
      },
      'state-key': {
        type: 'text',
        shown: 'KEY',
        required: true,
        help: 'The same for every attempt of one job, and no other',
      },
      decision: { type: 'list', shown: 'LINE', help: 'An answer that an earlier attempt asked for' },
      'resume-from': { type: 'text', shown: 'STATE', help: 'The state that another job printed' },
      command: {
        type: 'text',
        shown: 'NAME',
        choices: ['run', 'repair', 'compensate'],
        default: 'run',
        help: 'What to do',
      },
      'encryption-key-env': {
        type: 'text',
        shown: 'NAME',
        help: 'The variable that holds the key of the state',
      },
      ...inputFlags,
      ...sourceFlags,
      ...executionFlags,
    },
    example: 'ci release.yaml --state-url "$STATE_URL" --state-key "$CI_PIPELINE_ID-$CI_JOB_NAME"',
    load: async () => (await import('../commands/ci.js')).ci,
  },
  {
    name: 'cancel',
    operands: ['RUN'],
    help: 'Stop a run for good',
    example: 'cancel latest',
    load: async () => (await import('../commands/cancel.js')).cancel,
  },
  {
    name: 'approvals list',
    operands: ['RUN'],
    help: 'List the approvals that a run waits for',
    example: 'approvals list latest',
    load: async () => (await import('../commands/approvals.js')).list,
  },
  {
    name: 'approvals approve',
    operands: ['ID'],
    help: 'Allow a gated effect',
    flags: statementFlags,
    example: 'approvals approve approval-3f9a1c0e5b7d2a64 --reason reviewed',
    load: async () => (await import('../commands/approvals.js')).approve,
  },
  {
    name: 'approvals reject',
    operands: ['ID'],
    help: 'Refuse a gated effect',
    flags: statementFlags,
    example: 'approvals reject approval-3f9a1c0e5b7d2a64 --reason "wrong version"',
    load: async () => (await import('../commands/approvals.js')).reject,
  },
]
