import { basename, dirname, join } from 'node:path'
import { messageOf } from '../../kernel/errors.js'
import { TaskError } from '../../kernel/failure.js'
import type { Host } from '../../kernel/host.js'
import { NetworkError } from '../../kernel/network-error.js'
import type { SecretReference } from '../../kernel/policy.js'
import { createStateFolder } from '../../store/state-folder.js'
import type { FetchRequest, FileTree } from '../../workflow/packs/source.js'
import { createConnector } from '../run-connector.js'
import { readSecret } from '../secrets/read-secret.js'
import type { Supply } from './supply.js'

const DOWNLOAD_SECONDS = 120

export async function fetchPack(request: FetchRequest, { env, secrets }: Host): Promise<FileTree> {
  const { source, folder, base, policy, offline } = request
  const context = { plan: { policy }, place: { base }, env }

  async function resolveSecret(reference: SecretReference): Promise<string> {
    const value = await readSecret(reference, context, false)
    secrets.add(value)
    return value
  }

  const online: Supply['online'] = async (download) => {
    if (offline) {
      const hint = 'load it once without --offline'
      throw new TaskError('error', 'it is not in the cache, and --offline forbids a download', { hint })
    }
    const connector = await createConnector({ ...context, resolveSecret })
    const deadline = new AbortController()
    const late = new TaskError('provider', `its download did not end within ${DOWNLOAD_SECONDS} s`)
    const timer = setTimeout(() => deadline.abort(late), DOWNLOAD_SECONDS * 1000)
    try {
      return await download(connector, deadline.signal)
    } catch (cause) {
      throw cause instanceof NetworkError ? new TaskError('provider', messageOf(cause), { cause }) : cause
    } finally {
      clearTimeout(timer)
      connector.close()
    }
  }

  const cacheFolder = join(folder, '.agentctl', 'pack-cache')
  // The history may come to lie beside it, and must be ignored by git.
  const createCacheFolder = () => createStateFolder(dirname(cacheFolder), basename(cacheFolder))
  const supply = { folder, cacheFolder, createCacheFolder, env, online }
  if ('git' in source) return (await import('./git.js')).openCommit(source, supply)
  return (await import('./archive.js')).openArchive(source, supply)
}
