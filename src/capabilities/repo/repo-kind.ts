import type { Capability, RunContext, TaskContext } from '../../kernel/capability.js'
import { TaskError } from '../../kernel/failure.js'
import type { JsonObject } from '../../kernel/json.js'
import { readTraits } from '../builtins/traits.js'
import { Checkout } from '../workspace/survey/checkout.js'

export interface Repo {
  /** At the working directory. */
  checkout: Checkout
  context: TaskContext
  signal: AbortSignal
}

/** A kind that only looks at the checkout. */
export function repoKind<Input>(
  summaryOf: (input: Input) => string,
  look: (input: Input, repo: Repo) => Promise<JsonObject>,
): Capability {
  return {
    prepare(input, context) {
      const { kind } = context.call
      return {
        effect: { ...readTraits, operation: kind, policyName: kind, summary: summaryOf(input as Input) },
        execute: async ({ signal }) =>
          look(input as Input, { checkout: await openCheckout(context), context, signal }),
      }
    },
  }
}

async function openCheckout({ place: { workingDirectory }, env }: RunContext): Promise<Checkout> {
  const checkout = await Checkout.at(workingDirectory, env)
  if (checkout) return checkout
  throw new TaskError('error', `git finds no checkout at ${workingDirectory}`, {
    hint: 'Check the repository out first. git must be on the PATH, and must trust the owner of the folder.',
    endsAgent: true,
  })
}

/** What goes wrong with an argument. A model is told, and may try another. */
export function badArgument(key: string, message: string): TaskError {
  return new TaskError('error', message, { findings: [{ message, at: [key] }], outcome: 'not_applied' })
}
