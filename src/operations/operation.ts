import type { CapabilityDescriptor, Execution, TaskTerms } from '../kernel/capability.js'
import type { Effect, EffectTraits } from '../kernel/effect.js'
import type { OutputShape } from '../kernel/expect.js'
import type { Json, JsonObject } from '../kernel/json.js'
import type { Arguments, Values } from './argument.js'
import type { ArgumentFault } from './argument-faults.js'
import type { CommandContext, OperationContext, Task } from './context.js'

export type CallEffect = Omit<Effect, 'operation' | 'policyName'>

/** A call whose arguments have been checked. Nothing has been sent. */
export interface Prepared {
  /** Says what a task would do, and refuses what the policy forbids. */
  effect(task: Task): CallEffect | Promise<CallEffect>
  /** A command has no `execution`. */
  run(execution?: Execution): Promise<Json>
}

export type Prepare<Args> = (args: Args, context: OperationContext) => Prepared | Promise<Prepared>

interface Common<Table extends Arguments, Args> {
  /** The command, such as `db query`. The task kind has a dot for the space. */
  name: string
  help: string
  arguments: Table
  /** Arguments that do not go together. In a workflow, a value is `undefined` while it is a template. */
  check?: (given: Partial<JsonObject>, task?: TaskTerms) => ArgumentFault[]
  command?: {
    /** The argument that is given without a flag. */
    operand?: keyof Table & string
    /** Throws what only the command refuses, ahead of `check`. */
    refuse?(args: Args): void
    /** For a command whose name in the envelope depends on its flags. */
    label?: (given: Partial<JsonObject>) => string
    /** It ends by itself, and in good order, when `signal` aborts. */
    handlesSignals?: true
  }
}

export interface TaskAndCommand<Table extends Arguments = Arguments, Args = JsonObject> extends Common<
  Table,
  Args
> {
  task: {
    description: string
    /** The worst that a call can be. */
    traits: EffectTraits
    observes?: CapabilityDescriptor['observes']
    output: OutputShape
    /** Every call is an assertion. */
    asserts?: true
    /** What it judges would mix with what other files do meanwhile. */
    exclusive?: true
    /** What a probe's `notApplied` replaces, if that is not the arguments with an evaluator. */
    expectations?: (keyof Table & string)[]
  }
  load(): Promise<Prepare<Args>>
}

interface CommandOnly<Table extends Arguments, Args> extends Common<Table, Args> {
  task?: undefined
  load(): Promise<(args: Args, context: CommandContext) => Promise<Json>>
}

/** Every program loads every definition, so one imports nothing heavy and leaves the work to `load`. */
export type Operation<Table extends Arguments = Arguments, Args = JsonObject> =
  TaskAndCommand<Table, Args> | CommandOnly<Table, Args>

/** Checks the code against the arguments. Their types end here: the schema or the flags vouch for a call's values. */
export function operation<Table extends Arguments>(definition: Operation<Table, Values<Table>>): Operation
export function operation(definition: object): object {
  return definition
}

export const kindOf = ({ name }: Operation) => name.replace(' ', '.')

/** The arguments that a task, or the command, takes. */
export function argumentsFor(caller: 'task' | 'command', { arguments: table }: Operation): Arguments {
  return Object.fromEntries(Object.entries(table).filter(([, { only = caller }]) => only === caller))
}
