import type { ModelRates, Pricing } from '../../kernel/definitions.js'

/** Cached tokens are part of the input, and reasoning tokens part of the output. */
export type Tokens = Record<
  'inputTokens' | 'outputTokens' | 'reasoningTokens' | 'cacheReadTokens' | 'cacheWriteTokens',
  number
>

export const noTokens: Tokens = {
  inputTokens: 0,
  outputTokens: 0,
  reasoningTokens: 0,
  cacheReadTokens: 0,
  cacheWriteTokens: 0,
}

export function ratesOf(
  pricing: Pricing | undefined,
  provider: string,
  model: string,
): ModelRates | undefined {
  return pricing?.models[`${provider}/${model}`]
}

export function costMicrousd(tokens: Tokens, rates: ModelRates): number {
  const { input, output, reasoning, cacheRead, cacheWrite } = everyRate(rates)
  const { inputTokens, outputTokens, reasoningTokens, cacheReadTokens, cacheWriteTokens } = tokens
  return (
    priceOf(inputTokens - cacheReadTokens - cacheWriteTokens, input) +
    priceOf(cacheReadTokens, cacheRead) +
    priceOf(cacheWriteTokens, cacheWrite) +
    priceOf(outputTokens - reasoningTokens, output) +
    priceOf(reasoningTokens, reasoning)
  )
}

/** The cost if every token falls in its dearest class. */
export function highestCostMicrousd(inputTokens: number, outputTokens: number, rates: ModelRates): number {
  const { input, output, reasoning, cacheRead, cacheWrite } = everyRate(rates)
  return (
    priceOf(inputTokens, Math.max(input, cacheRead, cacheWrite)) +
    priceOf(outputTokens, Math.max(output, reasoning))
  )
}

function everyRate(rates: ModelRates) {
  const { inputMicrousdPerMillionTokens: input, outputMicrousdPerMillionTokens: output } = rates
  return {
    input,
    output,
    reasoning: rates.reasoningMicrousdPerMillionTokens ?? output,
    cacheRead: rates.cacheReadMicrousdPerMillionTokens ?? input,
    cacheWrite: rates.cacheWriteMicrousdPerMillionTokens ?? input,
  }
}

function priceOf(tokens: number, microusdPerMillion: number): number {
  return Math.ceil((Math.max(0, tokens) * microusdPerMillion) / 1e6)
}
