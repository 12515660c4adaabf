import type { AgentDefinition } from '../../kernel/definitions.js'
import { isJsonObject, type Json, type JsonObject, jsonOrText } from '../../kernel/json.js'
import type { JsonSchema } from '../../kernel/schema.js'
import type { Tokens } from './pricing.js'
import type { Provider } from './provider-access.js'

/** Anthropic's adapter asks some models for structured output through a tool of this name. */
export const OUTPUT_TOOL = 'json'

/** What one agent task was asked to do. */
export interface Assignment {
  agent: AgentDefinition
  provider: Provider
  instructions: string
  prompt: string
}

/** `metadata` is what the provider wants back with the part, such as the signature of its reasoning. */
type Annotated = { metadata?: Record<string, JsonObject> }
type TextPart = Annotated & { type: 'text' | 'reasoning'; text: string }
/** `input` is the model's own text, which need not be JSON. */
export type ToolCall = Annotated & { type: 'tool-call'; id: string; name: string; input: string }
export type Part = TextPart | ToolCall

export interface ToolResult {
  call: ToolCall
  text: string
  failed: boolean
  /** It was a mutation, and succeeded. */
  changed?: boolean
}

/** A reply that called tools, and what they returned. */
export interface Exchange {
  parts: Part[]
  results: ToolResult[]
}

export interface ToolDescription {
  name: string
  description: string
  inputSchema: JsonSchema
}

export interface ModelRequest {
  instructions: string
  prompt: string
  tools: ToolDescription[]
  exchanges: Exchange[]
}

export interface Reply {
  parts: Part[]
  ending: 'complete' | 'truncated' | 'refused' | 'abnormal'
  /** The provider's own word for the ending. */
  reason?: string
  /** Absent when the provider did not report them. */
  tokens?: Tokens
}

export interface RequestOptions {
  signal: AbortSignal
  /** Hears the events of a streamed reply. */
  emit: (type: string, payload: Json) => void
}

export interface Model {
  /** Sends one request, once. A fault is a `TaskError` whose outcome is `not_applied` if nothing can be billed. */
  ask: (request: ModelRequest, options: RequestOptions) => Promise<Reply>
  /** The input tokens of a request, by the provider's count. Nothing is generated. */
  count: (request: ModelRequest, signal: AbortSignal) => Promise<number>
}

/** OpenAI marks what a model says on the way to its answer as commentary. */
export function textOf(parts: Part[]): string {
  return parts
    .map((part) => (part.type === 'text' && part.metadata?.openai?.phase !== 'commentary' ? part.text : ''))
    .join('')
}

export function toolCallsOf(parts: Part[]): ToolCall[] {
  return parts.filter((part) => part.type === 'tool-call')
}

/** Some models send no text at all for a tool that takes no arguments. */
export function argumentsOf({ input }: ToolCall): JsonObject | undefined {
  const value = jsonOrText(input.trim() || '{}')
  return isJsonObject(value) ? value : undefined
}

/** The recorded result of one request. */
export type Turn = { parts: Part[]; usage: Record<string, number> }
