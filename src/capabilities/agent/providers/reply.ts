import type {
  LanguageModelV3Content,
  LanguageModelV3FinishReason,
  LanguageModelV3GenerateResult,
  LanguageModelV3Usage,
} from '@ai-sdk/provider'
import type { Part, Reply } from '../model.js'
import type { Tokens } from '../pricing.js'

export type Generated = Pick<LanguageModelV3GenerateResult, 'content' | 'finishReason' | 'usage'>

const endings: Record<LanguageModelV3FinishReason['unified'], Reply['ending']> = {
  stop: 'complete',
  'tool-calls': 'complete',
  length: 'truncated',
  'content-filter': 'refused',
  error: 'abnormal',
  other: 'abnormal',
}

export function replyOf({ content, finishReason, usage }: Generated): Reply {
  const parts = content.flatMap(partOf)
  return {
    parts,
    ending: endings[finishReason.unified],
    reason: finishReason.raw,
    tokens: tokensOf(usage, parts.length > 0),
  }
}

function partOf(content: LanguageModelV3Content): Part[] {
  const { providerMetadata } = content
  // Through JSON, as it would come back from the ledger: without its undefined fields.
  const annotation = providerMetadata && {
    metadata: JSON.parse(JSON.stringify(providerMetadata)) as Part['metadata'],
  }
  if (content.type === 'text' || content.type === 'reasoning')
    return [{ type: content.type, text: content.text, ...annotation }]
  if (content.type !== 'tool-call') return []
  return [
    {
      type: 'tool-call',
      id: content.toolCallId,
      name: content.toolName,
      input: content.input,
      ...annotation,
    },
  ]
}

/** The adapters give zero for a count that is missing. Counts that cannot be true are taken as no report at all. */
function tokensOf(
  { inputTokens: input, outputTokens: output, raw }: LanguageModelV3Usage,
  hasOutput: boolean,
) {
  const inputTokens = input.total ?? 0
  // Some compatible servers count reasoning in the total only.
  const beyondInput = typeof raw?.total_tokens === 'number' ? raw.total_tokens - inputTokens : 0
  const tokens: Tokens = {
    inputTokens,
    outputTokens: Math.max(output.total ?? 0, beyondInput),
    reasoningTokens: output.reasoning ?? 0,
    cacheReadTokens: input.cacheRead ?? 0,
    cacheWriteTokens: input.cacheWrite ?? 0,
  }
  const areCounts = Object.values(tokens).every((count) => Number.isSafeInteger(count) && count >= 0)
  return areCounts && inputTokens > 0 && (tokens.outputTokens > 0 || !hasOutput) ? tokens : undefined
}
