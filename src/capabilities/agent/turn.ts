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

export function turnStep(
  assignment: Assignment,
  conversation: Conversation,
  openModel: () => Promise<Model>,
  context: TaskContext,
): Step {
  const { agent, provider } = assignment
  const { model, maxOutputTokens } = agent
  const { turn, mostInputTokens, request } = conversation
  const rates = ratesOf(context.plan.runtime.pricing, provider.name, model)
  const costOf = (price: (known: NonNullable<typeof rates>) => number): Turn['usage'] =>
    rates ? { costMicrousd: price(rates) } : { unpricedProviderRequests: 1 }
  const reserve = {
    ...oneRequest,
    inputTokens: mostInputTokens,
    outputTokens: maxOutputTokens,
    ...costOf((known) => highestCostMicrousd(mostInputTokens, maxOutputTokens, known)),
  }
  return {
    effect: {
      ...modelCallTraits,
      operation: provider.name,
      summary: `ask ${provider.name}/${model}, turn ${turn}`,
      input: { model, ...conversation.record },
      reserve,
    },
    async execute(execution): Promise<Turn> {
      const ask = await openModel()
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
        : { ...reserve, unmeteredProviderRequests: 1 }
      execution.spend(usage)
      await assertUsable(reply, agent, request, context.secrets)
      return { parts, usage }
    },
  }
}

function deadlineOf({ provider, timeoutSeconds: seconds }: AgentDefinition) {
  const message = `the provider ${provider} did not finish its reply within ${seconds} s`
  return { seconds, message, hint: "Raise the agent's timeoutSeconds." }
}
