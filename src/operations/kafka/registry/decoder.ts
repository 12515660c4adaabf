import { messageOf } from '../../../kernel/errors.js'
import { stringifyJson } from '../../../kernel/json.js'
import { OperationError } from '../../../kernel/operation-error.js'
import type { OperationContext } from '../../context.js'
import { within } from '../../within.js'
import { type Frame, placeOf, type Received } from '../message.js'
import { Registry } from './client.js'
import type { Codec } from './codec.js'
import { codecOf } from './formats.js'
import { isFramed, unframed } from './frame.js'
import type { RegistrySettings } from './settings.js'

/** Puts each frame's content into its message, or says in the message why that cannot be done. */
export async function openDecoder(
  settings: RegistrySettings,
  context: OperationContext,
  patienceSeconds: number | undefined,
): Promise<(chunk: Received[]) => Promise<void>> {
  const registry = new Registry(settings, context)
  const patiently = <Answer>(ask: () => Promise<Answer>) => within(patienceSeconds, context.signal, ask)
  await patiently(() => registry.check())
  const codecs = new Map<string, Promise<Codec | string>>()

  function codecFor(id: number, { side, format }: Frame, { message }: Received) {
    const key = `${format} ${id}`
    let codec = codecs.get(key)
    if (!codec) {
      const owner = `the ${side} at ${placeOf(message)}`
      codec = patiently(() => registry.schemaWithId(id, owner)).then((schema) => codecOf(schema, format))
      codecs.set(key, codec)
    }
    return codec
  }

  async function problemDecoding(frame: Frame, item: Received): Promise<string | undefined> {
    const { side, format, bytes } = frame
    if (!isFramed(bytes)) return `its ${side} is not ${format}: it does not start with a schema's id`
    const { schemaId, payload } = unframed(bytes)
    const codec = await codecFor(schemaId, frame, item)
    if (typeof codec === 'string') return `schema ${schemaId} of its ${side} ${codec}`
    try {
      item.message[side] = codec.decode(payload)
    } catch (error) {
      return `its ${side} does not fit schema ${schemaId}: ${messageOf(error)}`
    }
    return undefined
  }

  return async (chunk) => {
    for (const item of chunk) {
      try {
        for (const frame of item.frames) item.undecodable ??= await problemDecoding(frame, item)
        item.text = stringifyJson([item.message.key, item.message.value])
      } catch (error) {
        if (!(error instanceof OperationError)) throw error
        // It ends the search only if no earlier message does.
        item.registryFault = error
        return
      }
    }
  }
}
