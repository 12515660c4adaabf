import type { JsonObject } from '../../../kernel/json.js'
import { type Argument, flagNameOf } from '../../../operations/argument.js'
import { refuse } from '../../../operations/argument-faults.js'
import { argumentsFor, type Operation } from '../../../operations/operation.js'
import type { Flag } from '../../syntax/command.js'
import type { Command, Invocation } from '../command.js'

export function commandOf(operation: Operation): Command {
  const { name, help, command: { operand, label, handlesSignals } = {} } = operation
  const table = argumentsFor('command', operation)
  const flagged = Object.entries(table).filter(([key]) => key !== operand)
  return {
    name,
    help,
    operands: operand
      ? [table[operand]?.required ? operand.toUpperCase() : `[${operand.toUpperCase()}]`]
      : [],
    operandKey: operand,
    flags: Object.fromEntries(flagged.map(([key, argument]) => flagOf(key, argument))),
    label,
    handlesSignals,
    load: () =>
      Promise.resolve((args: JsonObject, invocation: Invocation) => run(operation, args, invocation)),
  }
}

function flagOf(key: string, argument: Argument): [string, Flag] {
  const { type, description, shown, required } = argument
  const { help = description.charAt(0).toLowerCase() + description.slice(1).replace(/\.$/, '') } = argument
  return [flagNameOf(key, argument), { key, type, help, shown, required, braces: argument.braces }]
}

async function run(operation: Operation, args: JsonObject, invocation: Invocation) {
  operation.command?.refuse?.(args)
  refuse(operation.check?.(args) ?? [])
  // Node 20 has no `navigator`, and `pg` then loads all of Node's `fetch` to learn which runtime it is in.
  if (!('navigator' in globalThis)) Object.assign(globalThis, { navigator: { userAgent: 'Node.js/20' } })
  try {
    if (!operation.task) return await (await operation.load())(args, invocation)
    const prepare = await operation.load()
    return await (await prepare(args, invocation)).run()
  } finally {
    await invocation.close()
  }
}
