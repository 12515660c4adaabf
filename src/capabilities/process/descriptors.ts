import type { CapabilityDescriptor } from '../../kernel/capability.js'
import type { JsonSchema } from '../../kernel/schema.js'
import { fields, withStatus } from '../builtins/descriptors.js'
import { declaredProcessTraits, onceTraits, PROCESS_POLICY_NAME, runTraits } from './traits.js'

const scalar = { type: ['string', 'number', 'boolean'] }

function commandSchema(more: Record<string, JsonSchema> = {}): JsonSchema {
  return fields(['command'], {
    command: { type: 'array', minItems: 1, items: scalar, description: 'The program and its arguments.' },
    shell: {
      enum: ['bash'],
      description: 'The words after the script are the values of its placeholders.',
    },
    env: {
      type: 'object',
      additionalProperties: scalar,
      description: 'Variables for the process. A value may be a secret reference.',
    },
    cwd: { type: 'string', description: 'The folder to start in, relative to the working directory.' },
    ...more,
  })
}

const commandOutput = {
  fields: ['exitCode', 'stdout', 'json', 'stderr', 'truncated', 'stdoutTail'],
  outcome: 'exitCode',
}

export const processDescriptors: CapabilityDescriptor[] = [
  {
    kind: 'process.run',
    description: 'Runs a command whose effects stay on the runner.',
    output: commandOutput,
    inputSchema: commandSchema({
      within: { type: 'number', minimum: 0, description: 'Try until it succeeds, for this many seconds.' },
      exitCode: { type: 'integer', description: 'The exit code that a probe expects.' },
      output: { type: 'string', minLength: 1, description: 'Text that a probe expects in stdout or stderr.' },
    }),
    traits: runTraits,
    policyName: PROCESS_POLICY_NAME,
    predictability: 'requires_execution',
    expectations: ['exitCode', 'output'],
    secretFields: ['env'],
    internal: true,
    load: async () => (await import('./command.js')).run,
  },
  {
    kind: 'process.once',
    description: 'Runs a command that changes the outside world, and never repeats it.',
    output: commandOutput,
    inputSchema: commandSchema(),
    traits: onceTraits,
    policyName: PROCESS_POLICY_NAME,
    predictability: 'requires_execution',
    secretFields: ['env'],
    internal: true,
    load: async () => (await import('./command.js')).once,
  },
  {
    kind: 'builtin.shell.exec',
    description: 'Runs the command of a declared action, with only the variables that it names.',
    output: { ...withStatus('exitCode', 'stdout', 'stderr'), outcome: 'exitCode' },
    inputSchema: { type: 'object', additionalProperties: false, properties: {} },
    traits: declaredProcessTraits,
    policyName: PROCESS_POLICY_NAME,
    predictability: 'requires_execution',
    load: async () => (await import('./shell-exec.js')).shellExec,
  },
  {
    kind: 'extension.process',
    description: 'Calls a program that speaks the process extension protocol.',
    inputSchema: { type: 'object' },
    traits: declaredProcessTraits,
    policyName: 'extension.process',
    predictability: 'requires_execution',
    load: async () => (await import('./extension.js')).extension,
  },
]
