import type { Command } from '../command.js'

export const evidenceCommands: Command[] = [
  {
    name: 'runs list',
    summary: 'List runs, newest first',
    flags: { limit: { value: 'N', default: '20', help: 'How many' } },
    example: 'runs list --limit 5',
    load: async () => (await import('../commands/runs.js')).list,
  },
  {
    name: 'inspect',
    operands: ['RUN'],
    summary: 'Show the tasks, effects and spend of a run',
    example: 'inspect latest',
    load: async () => (await import('../commands/inspect.js')).inspect,
  },
  {
    name: 'report',
    operands: ['RUN'],
    summary: 'Print the report of a run',
    flags: {
      format: {
        value: 'FORMAT',
        choices: ['text', 'markdown', 'junit', 'html'],
        default: 'text',
        help: 'Its form',
      },
      write: { value: 'PATH', help: 'Write it to a file' },
    },
    example: 'report latest --format junit --write junit.xml',
    load: async () => (await import('../commands/report.js')).report,
  },
  {
    name: 'provenance',
    operands: ['RUN'],
    summary: 'Print the provenance manifest of a run',
    flags: { write: { value: 'PATH', help: 'Write it to a file' } },
    example: 'provenance latest --write provenance.json',
    load: async () => (await import('../commands/provenance.js')).provenance,
  },
  {
    name: 'provenance verify',
    operands: ['FILE'],
    summary: 'Check that no event of a manifest was edited, dropped or moved',
    flags: { head: { value: 'DIGEST', help: 'The head digest that the run printed' } },
    example: 'provenance verify provenance.json',
    load: async () => (await import('../commands/provenance.js')).verify,
  },
]
