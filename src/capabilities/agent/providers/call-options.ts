import type {
  JSONSchema7,
  LanguageModelV3CallOptions,
  LanguageModelV3Message,
  SharedV3ProviderOptions,
} from '@ai-sdk/provider'
import type { AgentDefinition } from '../../../kernel/definitions.js'
import { approximate, type JsonObject } from '../../../kernel/json.js'
import { perObject } from '../../../kernel/memo.js'
import type { JsonSchema } from '../../../kernel/schema.js'
import { argumentsOf, type Exchange, type ModelRequest, type Part } from '../model.js'
import type { Dialect } from './dialect.js'
import { portableToolSchema } from './tool-schema.js'

/** A request in the adapters' common form. */
export function callOptionsOf(
  { maxOutputTokens, structuredOutput }: AgentDefinition,
  { instructions, prompt, tools, exchanges }: ModelRequest,
  { options, systemOptions, looseTools }: ReturnType<Dialect>,
): LanguageModelV3CallOptions {
  return {
    prompt: [
      { role: 'system', content: instructions, providerOptions: systemOptions },
      { role: 'user', content: [{ type: 'text', text: prompt }] },
      ...exchanges.flatMap(knownMessagesOf),
    ],
    maxOutputTokens,
    tools: tools.map(({ inputSchema, ...tool }) => ({
      type: 'function',
      ...tool,
      inputSchema: plainSchema(portableToolSchema(inputSchema as JsonObject)),
      ...(looseTools && { strict: false }),
    })),
    responseFormat: structuredOutput && { type: 'json', schema: plainSchema(structuredOutput) },
    providerOptions: options,
  }
}

function plainSchema(schema: JsonSchema): JSONSchema7 {
  return approximate(schema as JsonObject) as JSONSchema7
}

/** Every request repeats all the exchanges before it. */
const knownMessagesOf = perObject(messagesOf)

function messagesOf({ parts, results }: Exchange): LanguageModelV3Message[] {
  return [
    {
      role: 'assistant',
      content: parts.filter(saysAnything).map((part) => {
        const providerOptions = part.metadata as SharedV3ProviderOptions | undefined
        if (part.type !== 'tool-call') return { type: part.type, text: part.text, providerOptions }
        // A provider refuses a history with arguments that are not an object, even its own model's.
        const input = approximate(argumentsOf(part) ?? {})
        return { type: part.type, toolCallId: part.id, toolName: part.name, input, providerOptions }
      }),
    },
    {
      role: 'tool',
      content: results.map(({ call, text, failed }) => ({
        type: 'tool-result',
        toolCallId: call.id,
        toolName: call.name,
        output: { type: failed ? 'error-text' : 'text', value: text },
      })),
    },
  ]
}

/** Anthropic refuses a blank text in the history, even its own model's. Gemini's may carry a signature. */
function saysAnything(part: Part): boolean {
  return part.type !== 'text' || part.text.trim() !== '' || part.metadata !== undefined
}
