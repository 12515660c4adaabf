import type { Command } from '../command.js'

const load = () => import('../commands/memory.js')

export const memoryCommands: Command[] = [
  {
    name: 'memory get',
    operands: ['NAMESPACE', 'KEY'],
    help: 'Print a value of long-term memory',
    example: 'memory get notes greeting',
    load: async () => (await load()).get,
  },
  {
    name: 'memory put',
    operands: ['NAMESPACE', 'KEY', 'JSON'],
    help: 'Write one',
    flags: {
      text: { type: 'text', shown: 'TEXT', help: 'What searches look at, in place of the value' },
      metadata: { type: 'text', shown: 'JSON', help: 'Values that a search can filter by' },
      'retention-days': { type: 'text', shown: 'N', help: 'When it expires' },
    },
    example: `memory put notes greeting '"hello"' --retention-days 30`,
    load: async () => (await load()).put,
  },
  {
    name: 'memory search',
    operands: ['NAMESPACE', 'QUERY'],
    help: 'Find entries, best first',
    flags: {
      mode: {
        type: 'text',
        shown: 'MODE',
        choices: ['text', 'vector', 'hybrid'],
        default: 'text',
        help: 'How to score them',
      },
      limit: { type: 'text', shown: 'N', default: '10', help: 'The most results' },
      filter: { type: 'list', shown: 'KEY=JSON', help: 'Metadata that an entry must have' },
    },
    example: 'memory search notes hello --mode hybrid',
    load: async () => (await load()).search,
  },
  {
    name: 'memory reindex',
    operands: ['NAMESPACE'],
    help: "Move a namespace to local_hash, and drop any model's vectors",
    example: 'memory reindex notes',
    load: async () => (await load()).reindex,
  },
]
