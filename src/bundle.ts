// What each program's file calls. A program is a chunk of its own, so none pays for another's imports.
import { requireChunk } from './bundled/chunks.js'
import { openCodeCache } from './bundled/code-cache.js'
import { allowV8Flags } from './bundled/v8-flags.js'

export async function start(chunk: string): Promise<void> {
  allowV8Flags()
  openCodeCache()
  const { main } = requireChunk(chunk) as { main: () => Promise<void> }
  await main()
}
