import { dirname } from 'node:path'
import { createInterface } from 'node:readline'
import { messageOf } from '../../kernel/errors.js'
import { ENTRY_FILE, REPLY_PREFIX, type ToolkitReply, type ToolkitRequest } from './protocol.js'

/** The far side of `ToolkitProcess`. It lives until its input closes, which is when the Action ends or dies. */
export async function serveToolkit(): Promise<void> {
  // A cancel is when the seal has to be saved.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined)
  // Both load while the run goes on. A call that needs one reports its fault.
  void Promise.allSettled([import('@actions/cache').then(() => import('@actions/artifact'))])
  const lines = createInterface({ input: process.stdin }).on('close', () => process.exit())
  for await (const line of lines) {
    const reply: ToolkitReply = await perform(JSON.parse(line) as ToolkitRequest).then(
      (result) => ({ result }),
      (error: unknown) => ({ error: messageOf(error) }),
    )
    process.stdout.write(`\n${REPLY_PREFIX}${JSON.stringify(reply)}\n`)
  }
}

async function perform(request: ToolkitRequest): Promise<string | undefined> {
  if (request.call === 'upload') {
    const { default: artifacts } = await import('@actions/artifact')
    await artifacts.uploadArtifact(request.name, request.files, dirname(request.files[0] ?? ''))
    return request.name
  }
  const { restoreCache, saveCache } = await import('@actions/cache')
  const { key } = request
  const acrossSystems = true
  if (request.call === 'save') {
    return (await saveCache([ENTRY_FILE], key, {}, acrossSystems)) === -1 ? undefined : key
  }
  return restoreCache([ENTRY_FILE], key, [key], { lookupOnly: request.lookupOnly }, acrossSystems)
}
