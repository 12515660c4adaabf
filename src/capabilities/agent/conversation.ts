import { digestOf } from '../../kernel/digest.js'
import { type JsonObject, stringifyJson } from '../../kernel/json.js'
import type { Secrets } from '../../kernel/secrets.js'
import type { Assignment, ModelRequest, ToolDescription, ToolResult, Turn } from './model.js'

/** For the provider's own framing of a request. */
const FRAMING_TOKENS = 256
/** Anthropic adds instructions of its own, of several hundred tokens, for tools and structured output. */
const ANTHROPIC_PREAMBLE_TOKENS = 1024
/** Anthropic calls its count an estimate. */
const COUNT_MARGIN = 1.02

/** What the model has been told so far. A provider is outside the run, so it is sent no known secret. */
export class Conversation {
  readonly request: ModelRequest
  /** Bounds the input of the next request. What the provider has not measured counts a token for each byte. */
  mostInputTokens: number
  /** What a provider may bill as input and leave out of its count: the output's schema, and earlier reasoning. */
  private uncountedTokens: number
  private repliesDigest = ''

  constructor(
    { agent, provider, instructions, prompt }: Assignment,
    tools: ToolDescription[],
    private readonly secrets: Secrets,
  ) {
    this.request = {
      instructions: secrets.redactText(instructions),
      prompt: secrets.redactText(prompt),
      tools,
      exchanges: [],
    }
    const hasPreamble = provider.kind === 'anthropic' && (tools.length > 0 || agent.structuredOutput)
    this.uncountedTokens = bytesOf(agent.structuredOutput ?? '')
    this.mostInputTokens =
      bytesOf([this.request, agent.structuredOutput]) +
      FRAMING_TOKENS +
      (hasPreamble ? ANTHROPIC_PREAMBLE_TOKENS : 0)
  }

  get turn(): number {
    return this.request.exchanges.length + 1
  }

  /**
   * What the ledger keeps of the next request: replies and tool results are on record already. Results are no
   * part of it, so that a tool which executes again on a new runner leaves the later turns standing.
   */
  get record(): JsonObject {
    const { turn, request, repliesDigest } = this
    return turn === 1
      ? { turn, instructions: request.instructions, prompt: request.prompt }
      : { turn, repliesDigest }
  }

  noteCount(counted: number): void {
    const bound = Math.ceil(counted * COUNT_MARGIN) + FRAMING_TOKENS + this.uncountedTokens
    this.mostInputTokens = Math.max(counted, Math.min(bound, this.mostInputTokens))
  }

  /** Only for a request that was just sent. A recorded turn may have seen other results of the tools. */
  noteUsage(inputTokens: number): void {
    this.mostInputTokens = inputTokens + FRAMING_TOKENS
  }

  add({ parts, usage }: Turn, results: ToolResult[]): void {
    this.request.exchanges.push({ parts, results })
    // A provider may keep the reasoning to itself, and still count it as input.
    this.mostInputTokens += bytesOf([parts, results.map(({ text }) => text)]) + (usage.reasoningTokens ?? 0)
    this.uncountedTokens += usage.reasoningTokens ?? 0
    this.repliesDigest = digestOf([this.repliesDigest, this.secrets.redact(parts)])
  }
}

function bytesOf(value: unknown): number {
  return Buffer.byteLength(stringifyJson(value))
}
