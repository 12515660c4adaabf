import { searchModes } from '../../../capabilities/memory/traits.js'
import type { Command } from '../command.js'
import { choice, list, text } from './flags.js'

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
      text: text('TEXT', 'What searches look at, in place of the value'),
      metadata: text('JSON', 'Values that a search can filter by'),
      'retention-days': text('N', 'When it expires'),
    },
    example: `memory put notes greeting '"hello"' --retention-days 30`,
    load: async () => (await load()).put,
  },
  {
    name: 'memory search',
    operands: ['NAMESPACE', 'QUERY'],
    help: 'Find entries, best first',
    flags: {
      mode: choice('MODE', searchModes, 'How to score them'),
      limit: { type: 'text', shown: 'N', default: '10', help: 'The most results' },
      filter: list('KEY=JSON', 'Metadata that an entry must have'),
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
