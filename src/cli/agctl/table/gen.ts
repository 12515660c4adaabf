import type { Command } from '../command.js'

export const genCommands: Command[] = [
  {
    name: 'gen uuid',
    help: 'Print a random UUID',
    flags: {
      count: { type: 'count', help: 'print a list of this many' },
      upper: { type: 'switch', help: 'in upper case' },
    },
    load: async () => (await import('../commands/gen.js')).uuid,
  },
  {
    name: 'gen ts',
    help: 'Print the time, in seconds since 1970',
    flags: { ms: { type: 'switch', help: 'in milliseconds' }, iso: { type: 'switch', help: 'as ISO 8601' } },
    load: async () => (await import('../commands/gen.js')).timestamp,
  },
  {
    name: 'gen rand',
    help: 'Print random hex digits',
    flags: { length: { type: 'count', help: 'how many (default: 16)' } },
    load: async () => (await import('../commands/gen.js')).random,
  },
]
