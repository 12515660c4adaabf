import type { Usage } from '../../kernel/budget.js'
import type { RunContext } from '../../kernel/capability.js'
import { TaskError } from '../../kernel/failure.js'
import { type Json, valueAt } from '../../kernel/json.js'
import { withDeadline } from '../agent/deadline.js'
import { costMicrousd, noTokens, ratesOf } from '../agent/pricing.js'
import { type Provider, providerHeaders } from '../agent/provider-access.js'
import { exchangeFailure } from '../agent/providers/faults.js'
import { post } from '../agent/providers/transport.js'
import { connectorOf } from '../run-connector.js'
import type { Embedder } from './embedding.js'
import { refusal } from './entry.js'

/** One request to OpenAI's `embeddings`, beside the provider's `responses` endpoint, on the run's budgets. */
export function openAiEmbedder(text: string, provider: Provider, context: RunContext): Embedder {
  const { definitions, runtime } = context.plan
  const { model = '', dimensions } = definitions.longTermMemory.embedding
  const rates = ratesOf(runtime.pricing, provider.name, model)
  if (!rates && runtime.limits.costMicrousd !== undefined) {
    throw refusal(
      `runtime.budgets.maxCostMicrousd needs the rates of ${provider.name}/${model} in runtime.pricing`,
    )
  }
  const usageOf = (inputTokens: number): Usage => ({
    providerRequests: 1,
    inputTokens,
    ...(rates
      ? { costMicrousd: costMicrousd({ ...noTokens, inputTokens }, rates) }
      : { unpricedProviderRequests: 1 }),
  })
  // No token is shorter than a byte.
  const reserve = usageOf(Buffer.byteLength(text))
  const seconds = runtime.defaultTimeoutSeconds
  const deadline = {
    seconds,
    message: `no reply came within ${seconds} s`,
    hint: 'Raise runtime.defaultTimeoutSeconds.',
  }
  // The first models have one length, and refuse to be told it.
  const body = {
    model,
    input: context.secrets.redactText(text),
    encoding_format: 'float',
    dimensions: model.includes('ada-002') ? undefined : dimensions,
  }

  return {
    reserve,
    async embed(execution) {
      const reply = await withDeadline(execution.signal, deadline, (signal) =>
        ask(provider, body, signal, context),
      ).catch((cause: unknown) => {
        const { kind, message, details } =
          cause instanceof TaskError ? cause : exchangeFailure(provider.name, cause)
        execution.spend(details.outcome === 'not_applied' ? { providerRequests: 1 } : reserve)
        // Whatever became of the request, memory is as it was.
        throw new TaskError(kind, message, { ...details, outcome: 'not_applied' })
      })
      const tokens = valueAt(reply, ['usage', 'prompt_tokens'])
      const isCount = typeof tokens === 'number' && Number.isSafeInteger(tokens) && tokens > 0
      execution.spend(isCount ? usageOf(tokens) : reserve)
      const numbers = valueAt(reply, ['data', 0, 'embedding'])
      const vector = Float32Array.from(Array.isArray(numbers) ? numbers : [], (each) =>
        typeof each === 'number' ? each : NaN,
      )
      if (vector.length !== dimensions || !vector.every(Number.isFinite)) {
        const message = `the provider ${provider.name} returned no embedding of ${dimensions} numbers`
        throw new TaskError('provider', message, {
          outcome: 'not_applied',
          hint: 'Check memory.longTerm.embedding.',
        })
      }
      return { provider: `openai/${model}`, dimensions, vector }
    },
  }
}

async function ask(
  provider: Provider,
  body: object,
  signal: AbortSignal,
  context: RunContext,
): Promise<Json> {
  const url = new URL(provider.endpoint ?? '')
  url.pathname = url.pathname.replace(/(?:\/responses|\/embeddings)?\/?$/, '/embeddings')
  const [headers, connector] = [await providerHeaders(provider, context), await connectorOf(context)]
  const response = await post(
    { name: provider.name, url, headers, connector, secrets: context.secrets },
    { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body), signal },
  )
  return (await response.json()) as Json
}
