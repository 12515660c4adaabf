import type { Step, TaskContext } from '../../kernel/capability.js'
import type { AgentDefinition } from '../../kernel/definitions.js'
import { TaskError } from '../../kernel/failure.js'
import { modelCallTraits } from '../../workflow/definitions/provider-kinds.js'
import type { Conversation } from './conversation.js'
import { withDeadline } from './deadline.js'
import type { Assignment, Model, Turn } from './model.js'
import { costMicrousd, highestCostMicrousd, ratesOf } from './pricing.js'
import { assertUsable } from './reply-checks.js'

const oneRequest = { providerRequests: 1, turns: 1 }
const inputDimensions = ['inputTokens', 'totalTokens', 'costMicrousd']

export function turnStep(
  assignment: Assignment,
  conversation: Conversation,
  openModel: () => Promise<Model>,
  context: TaskContext,
): Step {
  const { agent, provider } = assignment
  const { model, maxOutputTokens } = agent
  const { turn, request } = conversation
  const rates = ratesOf(context.plan.runtime.pricing, provider.name, model)
  const costOf = (price: (known: NonNullable<typeof rates>) => number): Turn['usage'] =>
    rates ? { costMicrousd: price(rates) } : { unpricedProviderRequests: 1 }
  const worstCase = () => ({
    ...oneRequest,
    inputTokens: conversation.mostInputTokens,
    outputTokens: maxOutputTokens,
    ...costOf((known) => highestCostMicrousd(conversation.mostInputTokens, maxOutputTokens, known)),
  })
  return {
    effect: {
      ...modelCallTraits,
      operation: provider.name,
      summary: `ask ${provider.name}/${model}, turn ${turn}`,
      input: { model, ...conversation.record },
      reserve: worstCase(),
    },
    async tighten({ dimension }, outer) {
      if (!inputDimensions.includes(dimension)) return {}
      const { count } = await openModel()
      try {
        conversation.noteCount(
          await withDeadline(outer, deadlineOf(agent), (signal) => count(request, signal)),
        )
        return { reserve: worstCase() }
      } catch (error) {
        return { obstacle: lastingObstacle(TaskError.from(error)) }
      }
    },
    async execute(execution): Promise<Turn> {
      const { ask } = await openModel()
      const reply = await withDeadline(execution.signal, deadlineOf(agent), (signal) =>
        ask(request, { signal, emit: (type, payload) => execution.stream(type, payload) }),
      ).catch((error: unknown) => {
        // A request that the provider turned away used no tokens. Any other is charged its whole reservation.
        if (TaskError.from(error).details.outcome === 'not_applied') execution.spend(oneRequest)
        throw error
      })
      const { tokens, parts } = reply
      const usage = tokens
        ? { ...oneRequest, ...tokens, ...costOf((known) => costMicrousd(tokens, known)) }
        : { ...worstCase(), unmeteredProviderRequests: 1 }
      execution.spend(usage)
      if (tokens) conversation.noteUsage(tokens.inputTokens)
      await assertUsable(reply, agent, request, context.secrets)
      return { parts, usage }
    },
  }
}

/** A fault that may pass is thrown, so that `retry` applies to it. Counting bills nothing. */
function lastingObstacle({ kind, message, details }: TaskError): string {
  if (kind === 'provider' && !details.transient)
    return `Each byte of input was taken as a token, since counting failed: ${message}`
  throw new TaskError(kind, `counting the request's tokens failed: ${message}`, {
    ...details,
    outcome: 'not_applied',
  })
}

function deadlineOf({ provider, timeoutSeconds: seconds }: AgentDefinition) {
  const message = `the provider ${provider} did not finish its reply within ${seconds} s`
  return { seconds, message, hint: "Raise the agent's timeoutSeconds." }
}
