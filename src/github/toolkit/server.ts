import { dirname } from 'node:path'
import { createInterface } from 'node:readline'
import { saveCodeCache } from '../../bundled/code-cache.js'
import { messageOf } from '../../kernel/errors.js'
import { REPLY_PREFIX, type ToolkitReply, type ToolkitRequest } from './protocol.js'

/** The far side of `ToolkitProcess`. It lives until its input closes, which is when the Action ends or dies. */
export async function serveToolkit(): Promise<void> {
  // A cancel is when the seal has to be saved.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined)
  // Both load while the run goes on. A call that needs one reports its fault.
  void Promise.allSettled([import('./cache-entries.js').then(() => import('@actions/artifact'))])
  const lines = createInterface({ input: process.stdin }).on('close', () => process.exit())
  for await (const line of lines) {
    const { id, request } = JSON.parse(line) as { id: number; request: ToolkitRequest }
    perform(request).then(
      (result) => reply({ id, result }),
      (error: unknown) => reply({ id, error: messageOf(error) }),
    )
  }
}

function reply(message: ToolkitReply): void {
  process.stdout.write(`\n${REPLY_PREFIX}${JSON.stringify(message)}\n`)
  // The Action kills this process, so it never sees its own exit.
  saveCodeCache()
}

async function perform(request: ToolkitRequest): Promise<string | undefined> {
  if (request.call === 'upload') {
    const { default: artifacts } = await import('@actions/artifact')
    await artifacts.uploadArtifact(request.name, request.files, dirname(request.files[0] ?? ''))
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
