import type { Command } from '../command.js'
import { readyWorkflows } from '../ready/list.js'
import { sourceFlags, text } from './flags.js'

export const authoringCommands: Command[] = [
  {
    name: 'init',
    operands: ['[FOLDER]'],
    help: 'Write a first test file and a GitHub workflow. It overwrites nothing',
    flags: {
      action: {
        type: 'text',
        shown: 'USES',
        default: 'OWNER/agentctl-action@v1',
        help: 'Where GitHub finds this Action',
      },
      openapi: text('FILE', 'Write a test for each operation of this OpenAPI contract'),
      ...Object.fromEntries(
        Object.entries(readyWorkflows).map(([name, { help }]) => [name, { type: 'switch', help } as const]),
      ),
      provider: text('KIND', "The kind of the agent's provider. By default anthropic"),
      model: text('NAME', "The agent's model"),
      endpoint: text('URL', "The provider's full URL, if it is not the vendor's"),
    },
    example: 'init',
    load: async () => (await import('../commands/init.js')).init,
  },
  {
    name: 'check',
    operands: ['FILE...'],
    help: 'Report every fault in a workflow, without running it',
    flags: sourceFlags,
    example: 'check ci/orders.yaml',
    load: async () => (await import('../commands/check.js')).check,
  },
  {
    name: 'plan',
    operands: ['FILE'],
    help: 'Show the tasks that a workflow compiles to',
    flags: sourceFlags,
    example: 'plan ci/orders.yaml',
    load: async () => (await import('../commands/plan.js')).plan,
  },
  {
    name: 'explain',
    operands: ['FILE'],
    help: 'Show where each variable comes from',
    flags: sourceFlags,
    example: 'explain deploy.yaml --vars-file staging.yaml',
    load: async () => (await import('../commands/explain.js')).explain,
  },
  {
    name: 'doctor',
    operands: ['FILE'],
    help: 'Check that this machine has the secrets and programs that a workflow needs',
    flags: sourceFlags,
    example: 'doctor release.yaml',
    load: async () => (await import('../commands/doctor.js')).doctor,
  },
  {
    name: 'providers inspect',
    operands: ['FILE'],
    help: "Show what a workflow's model providers can do",
    flags: sourceFlags,
    example: 'providers inspect review.yaml',
    load: async () => (await import('../commands/providers.js')).inspectProviders,
  },
  {
    name: 'auth check',
    operands: ['FILE'],
    help: "Show whether each provider's key is there, without sending it",
    flags: sourceFlags,
    example: 'auth check review.yaml',
    load: async () => (await import('../commands/providers.js')).checkAuth,
  },
  {
    name: 'schema',
    help: 'Print the JSON Schema of workflow files, for editors',
    flags: {
      write: text('PATH', 'Write it to a file'),
      agctl: { type: 'switch', help: 'The schema of agctl.yaml instead' },
    },
    example: 'schema --write workflow.schema.json',
    load: async () => (await import('../commands/schema.js')).schema,
  },
  {
    name: 'completion',
    operands: ['SHELL'],
    help: 'Print a completion script for bash, zsh, fish or powershell',
    example: 'completion bash > ~/.local/share/bash-completion/completions/agentctl',
    load: async () => (await import('../commands/completion.js')).completion,
  },
  {
    name: 'version',
    help: 'Print the version',
    example: 'version',
    load: async () => (await import('../commands/version.js')).printVersion,
  },
]
