import { digestOf } from '../../kernel/digest.js'
import { type JsonObject, stringifyJson } from '../../kernel/json.js'
import type { Secrets } from '../../kernel/secrets.js'
import type { Assignment, ModelRequest, ToolDescription, ToolResult, Turn } from './model.js'

/** For the provider's own framing of a request. */
const FRAMING_TOKENS = 256

/** What the model has been told so far. A provider is outside the run, so it is sent no known secret. */
export class Conversation {
  readonly request: ModelRequest
  /** No token is shorter than a byte, so the size of the next request bounds its input. */
  mostInputTokens: number
  private repliesDigest = ''

  constructor(
    { agent, instructions, prompt }: Assignment,
    tools: ToolDescription[],
    private readonly secrets: Secrets,
  ) {
    this.request = {
      instructions: secrets.redactText(instructions),
      prompt: secrets.redactText(prompt),
      tools,
      exchanges: [],
    }
    this.mostInputTokens = bytesOf([this.request, agent.structuredOutput]) + FRAMING_TOKENS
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

  add({ parts, usage }: Turn, results: ToolResult[]): void {
    this.request.exchanges.push({ parts, results })
    // A provider may keep the reasoning to itself, and still count it as input.
    this.mostInputTokens += bytesOf([parts, results.map(({ text }) => text)]) + (usage.reasoningTokens ?? 0)
    this.repliesDigest = digestOf([this.repliesDigest, this.secrets.redact(parts)])
  }
}

function bytesOf(value: unknown): number {
  return Buffer.byteLength(stringifyJson(value))
}
