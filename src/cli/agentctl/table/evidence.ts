import type { Command } from '../command.js'
import { choice, text } from './flags.js'

export const evidenceCommands: Command[] = [
  {
    name: 'runs list',
    help: 'List runs, newest first',
    flags: { limit: { type: 'text', shown: 'N', default: '20', help: 'How many' } },
    example: 'runs list --limit 5',
    load: async () => (await import('../commands/runs.js')).list,
  },
  {
    name: 'inspect',
    operands: ['RUN'],
    help: 'Show the tasks, effects and spend of a run',
    example: 'inspect latest',
    load: async () => (await import('../commands/inspect.js')).inspect,
  },
  {
    name: 'report',
    operands: ['RUN'],
    help: 'Print the report of a run',
    flags: {
      format: choice('FORMAT', ['text', 'markdown', 'junit', 'html'], 'Its form'),
      write: text('PATH', 'Write it to a file'),
    },
    example: 'report latest --format junit --write junit.xml',
    load: async () => (await import('../commands/report.js')).report,
  },
  {
    name: 'provenance',
    operands: ['RUN'],
    help: 'Print the provenance manifest of a run',
    flags: { write: text('PATH', 'Write it to a file') },
    example: 'provenance latest --write provenance.json',
    load: async () => (await import('../commands/provenance.js')).provenance,
  },
  {
    name: 'provenance verify',
    operands: ['FILE'],
    help: 'Check that no event of a manifest was edited, dropped or moved',
    flags: { head: text('DIGEST', 'The head digest that the run printed') },
    example: 'provenance verify provenance.json',
    load: async () => (await import('../commands/provenance.js')).verify,
  },
]
