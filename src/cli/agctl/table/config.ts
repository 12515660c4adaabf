import type { Command } from '../command.js'

export const configCommands: Command[] = [
  {
    name: 'discover',
    help: 'List what the config offers',
    flags: {
      category: {
        type: 'text',
        shown: 'NAME',
        help: 'services, http-templates, kafka-patterns, db-templates, mock-http-stubs, log-sources, grpc-services or grpc-methods',
      },
      name: { type: 'text', shown: 'NAME', help: 'one item of the category' },
      search: { type: 'text', help: 'find items by name or description' },
    },
    label: ({ category, name, search }) => {
      if (category === undefined)
        return search !== undefined && name === undefined ? 'discover.search' : 'discover.summary'
      if (search !== undefined) return 'discover.summary'
      return name === undefined ? 'discover.category' : 'discover.item'
    },
    load: async () => (await import('../commands/discover.js')).discover,
  },
  {
    name: 'config validate',
    help: 'Check the config',
    flags: {},
    load: async () => (await import('../commands/config.js')).validate,
  },
  {
    name: 'config show',
    help: 'Print the config as it is used, with secrets masked',
    flags: { unmask: { type: 'switch', help: 'print secrets too' } },
    load: async () => (await import('../commands/config.js')).show,
  },
  {
    name: 'config init',
    help: 'Write a sample config',
    flags: {
      output: { type: 'text', short: 'o', shown: 'FILE', help: 'where to write it (default: agctl.yaml)' },
      force: { type: 'switch', help: 'replace a file that exists' },
    },
    load: async () => (await import('../commands/config.js')).init,
  },
  {
    name: 'config migrate',
    help: 'Rewrite the config as version 3, and keep a .bak',
    flags: { 'dry-run': { type: 'switch', help: 'report the changes and write nothing' } },
    load: async () => (await import('../commands/config.js')).migrate,
  },
]
