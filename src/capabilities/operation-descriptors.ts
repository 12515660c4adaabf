import type { CapabilityDescriptor } from '../kernel/capability.js'
import { type Argument, schemaOf } from '../operations/argument.js'
import { argumentsFor, kindOf, type TaskAndCommand } from '../operations/operation.js'
import { operations } from '../operations/operations.js'

export const operationDescriptors = operations.flatMap((operation) =>
  operation.task ? descriptorOf(operation) : [],
)

function descriptorOf(operation: TaskAndCommand): CapabilityDescriptor {
  const kind = kindOf(operation)
  const table = argumentsFor('task', operation)
  const entries = Object.entries(table)
  const keysOf = (fits: (argument: Argument) => boolean) =>
    entries.filter(([, argument]) => fits(argument)).map(([key]) => key)
  return {
    kind,
    policyName: kind,
    inputSchema: schemaOf(table),
    predictability: 'requires_execution',
    expectations: keysOf((argument) => 'evaluator' in argument),
    secretFields: keysOf(({ secret }) => secret === 'fields'),
    secretValues: keysOf(({ secret }) => secret === 'values'),
    splices: Object.fromEntries(entries.flatMap(([key, { splice }]) => (splice ? [[key, splice]] : []))),
    ...operation.task,
    check: operation.check,
    async load() {
      const [{ taskOf }, prepare] = await Promise.all([import('./operation-task.js'), operation.load()])
      return taskOf(prepare, table)
    },
  }
}
