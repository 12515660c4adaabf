import { createInterface } from 'node:readline'
import { saveCodeCache } from '../../bundled/code-cache.js'
import { messageOf } from '../../kernel/errors.js'
import { REPLY_PREFIX, type ToolkitReply, type ToolkitRequest } from './protocol.js'

/** The far side of `ToolkitProcess`. It lives until its input closes, which is when the Action ends or dies. */
export async function serveToolkit(): Promise<void> {
  // A cancel is when the seal has to be saved.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined)
  // A call that needs what is loaded ahead reports its fault.
  void Promise.allSettled([import('./cache-entries.js')])
  const lines = createInterface({ input: process.stdin }).on('close', () => process.exit())
  for await (const line of lines) {
    const { id, request } = JSON.parse(line) as { id: number; request: ToolkitRequest }
    const answered = perform(request).then(
      (result) => reply({ id, result }),
      (error: unknown) => reply({ id, error: messageOf(error) }),
    )
    if (request.call === 'reserve') void Promise.allSettled([answered.then(loadForUploads)])
  }
}

/** Any sooner, this would take a core from the step as it starts. */
async function loadForUploads(): Promise<void> {
  // Each upload asks whether its body is one, and Node then loads all of `fetch`.
  await Promise.resolve(FormData)
  await import('./artifacts.js')
}

function reply(message: ToolkitReply): void {
  process.stdout.write(`\n${REPLY_PREFIX}${JSON.stringify(message)}\n`)
  // At its exit, the step would be over and the next one starting.
  saveCodeCache()
}

async function perform(request: ToolkitRequest): Promise<string | undefined> {
  if (request.call === 'upload') {
    await (await import('./artifacts.js')).uploadFiles(request.name, request.files)
    return request.name
  }
  const { lookUpEntry, reserveEntry, restoreEntry, saveEntry } = await import('./cache-entries.js')
  const { key } = request
  if (request.call === 'reserve') return reserveEntry(key)
  if (request.call === 'lookUp') return lookUpEntry(key)
  if (request.call === 'restore') return restoreEntry(key, request.file)
  await saveEntry(key, request.uploadUrl)
  return key
}
