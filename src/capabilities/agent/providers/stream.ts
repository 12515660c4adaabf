import type {
  LanguageModelV3Content,
  LanguageModelV3StreamPart,
  SharedV3ProviderMetadata,
} from '@ai-sdk/provider'
import { messageOf } from '../../../kernel/errors.js'
import type { Json } from '../../../kernel/json.js'
import { WholeLines } from '../../../secrets/whole-lines.js'
import type { RequestOptions } from '../model.js'
import type { Generated } from './reply.js'

type Emit = RequestOptions['emit']
type TextType = 'text' | 'reasoning'

const deltaEvents = { text: 'response.output_text.delta', reasoning: 'response.reasoning.delta' }

/** Text that arrives in pieces. It is passed on in whole lines, since half a secret could not be redacted. */
class GrowingText {
  readonly content: { type: TextType; text: string; providerMetadata?: SharedV3ProviderMetadata }
  private readonly lines = new WholeLines()

  constructor(
    type: TextType,
    private readonly send: (delta: string) => void,
  ) {
    this.content = { type, text: '' }
  }

  add(delta: string): void {
    this.content.text += delta
    this.pass(this.lines.add(delta))
  }

  flush(): void {
    this.pass(this.lines.flush())
  }

  private pass(text: string): void {
    if (text !== '') this.send(text)
  }
}

/** Reads a streamed reply to its end. Every provider's stream is reported with the same events. */
export async function collectStream(
  stream: ReadableStream<LanguageModelV3StreamPart>,
  emit: Emit,
): Promise<Generated & { lastEvent: Json }> {
  const content: LanguageModelV3Content[] = []
  const texts = new Map<string, GrowingText>()
  const textFor = (type: TextType, id: string) => {
    const known = texts.get(type + id)
    if (known) return known
    const text = new GrowingText(type, (delta) => emit(deltaEvents[type], { delta }))
    texts.set(type + id, text)
    content.push(text.content)
    return text
  }

  let ending: Omit<Generated, 'content'> | undefined
  let lastEvent: Json = null
  emit('response.created', {})
  for await (const part of stream) {
    if (part.type === 'error') throw new Error(messageOf(part.error), { cause: part.error })
    else if (part.type === 'raw') lastEvent = (part.rawValue ?? null) as Json
    else if (part.type === 'finish') ending = part
    else if (part.type === 'tool-call') {
      content.push(part)
      emit('response.function_call', { name: part.toolName, arguments: part.input })
    } else if (isAboutText(part)) {
      const type = part.type.startsWith('text') ? 'text' : 'reasoning'
      const text = textFor(type, part.id)
      text.content.providerMetadata = part.providerMetadata ?? text.content.providerMetadata
      if ('delta' in part) text.add(part.delta)
      if (!part.type.endsWith('-end')) continue
      text.flush()
      texts.delete(type + part.id)
    }
  }
  // Some adapters finish a stream that merely stopped, with no reason of the provider's.
  if (!ending || (ending.finishReason.unified === 'other' && ending.finishReason.raw === undefined))
    throw new Error('its stream ended before the reply did')
  for (const text of texts.values()) text.flush()
  emit('response.completed', { finishReason: ending.finishReason.unified })
  return { ...ending, content, lastEvent }
}

function isAboutText(
  part: LanguageModelV3StreamPart,
): part is Extract<LanguageModelV3StreamPart, { type: `${TextType}-${string}` }> {
  return part.type.startsWith('text-') || part.type.startsWith('reasoning-')
}
