import type { Command } from '../command.js'

const load = () => import('../commands/memory.js')

export const memoryCommands: Command[] = [
  {
    name: 'memory get',
    operands: ['NAMESPACE', 'KEY'],
    summary: 'Print a value of long-term memory',
    example: 'memory get notes greeting',
    load: async () => (await load()).get,
  },
  {
    name: 'memory put',
    operands: ['NAMESPACE', 'KEY', 'JSON'],
    summary: 'Write one',
    flags: {
      text: { value: 'TEXT', help: 'What searches look at, in place of the value' },
      metadata: { value: 'JSON', help: 'Values that a search can filter by' },
      'retention-days': { value: 'N', help: 'When it expires' },
    },
    example: `memory put notes greeting '"hello"' --retention-days 30`,
    load: async () => (await load()).put,
  },
  {
    name: 'memory search',
    operands: ['NAMESPACE', 'QUERY'],
    summary: 'Find entries, best first',
    flags: {
      mode: {
        value: 'MODE',
        choices: ['text', 'vector', 'hybrid'],
        default: 'text',
        help: 'How to score them',
      },
      limit: { value: 'N', default: '10', help: 'The most results' },
      filter: { value: 'KEY=JSON', repeatable: true, help: 'Metadata that an entry must have' },
    },
    example: 'memory search notes hello --mode hybrid',
    load: async () => (await load()).search,
  },
  {
    name: 'memory reindex',
    operands: ['NAMESPACE'],
    summary: "Move a namespace to local_hash, and drop any model's vectors",
    example: 'memory reindex notes',
    load: async () => (await load()).reindex,
  },
]
