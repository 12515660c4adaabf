import type { Command } from '../command.js'
import {
  choice,
  executionFlags,
  inputFlags,
  list,
  required,
  sourceFlags,
  statementFlags,
  suiteFlags,
  text,
} from './flags.js'

const jobFlags = {
  'state-url': required('URL', 'A PostgreSQL URL or a folder that outlives the job'),
  'state-key': required('KEY', 'The same for every attempt of one job, and no other'),
  decision: list('LINE', 'An answer that an earlier attempt asked for'),
  'encryption-key-env': text('NAME', 'The variable that holds the key of the state'),
}

export const runningCommands: Command[] = [
  {
    name: 'run',
    operands: ['FILE...'],
    help: 'Run a workflow, or many',
    flags: {
      ...inputFlags,
      ...sourceFlags,
      ...executionFlags,
      ...suiteFlags,
      check: { type: 'switch', help: 'Preview it: change nothing, and run no process' },
    },
    example: 'run release.yaml --input version=1.4.0',
    load: async () => (await import('../commands/run.js')).run,
  },
  {
    name: 'ci',
    operands: ['FILE...'],
    help: 'Run one attempt of a CI job, going on from its remote state',
    flags: {
      ...jobFlags,
      'resume-from': text('STATE', 'The state that another job printed'),
      command: choice('NAME', ['run', 'repair', 'compensate'], 'What to do'),
      ...inputFlags,
      ...sourceFlags,
      ...executionFlags,
      ...suiteFlags,
    },
    example: 'ci release.yaml --state-url "$STATE_URL" --state-key "$CI_PIPELINE_ID-$CI_JOB_NAME"',
    load: async () => (await import('../commands/ci.js')).ci,
  },
  {
    name: 'once',
    operands: ['COMMAND...'],
    help: 'Run a command that a retry of its CI job must not repeat',
    flags: {
      ...jobFlags,
      probe: text('SCRIPT', "A bash script that succeeds if the command's work is there"),
      'not-applied': text('TEXT', 'What the probe prints when it fails because the work is not there'),
    },
    example: 'once --state-url "$STATE_URL" --state-key "$CI_PIPELINE_ID-publish" -- npm publish',
    load: async () => (await import('../commands/once.js')).once,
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
