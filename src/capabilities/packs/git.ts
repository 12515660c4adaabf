import { existsSync, mkdtempSync, realpathSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { sha256 } from '../../kernel/digest.js'
import { TaskError } from '../../kernel/failure.js'
import { assertSize, unreadableMessage } from '../../text/files.js'
import type { FileTree } from '../../workflow/packs/source.js'
import { refuseEscape } from '../../workflow/side-files.js'
import { runChild } from '../process/child.js'
import { bareGit, httpsSettings } from '../workspace/bare-git.js'
import type { Supply } from './supply.js'

const LOCAL_SECONDS = 120

interface GitOptions {
  settings?: Record<string, string>
  signal?: AbortSignal
  maxMebibytes?: number
}

/** The cache holds one commit in a bare repository. Nothing is checked out, so no hook or filter can run. */
export async function openCommit(
  { git: url, rev }: { git: string; rev: string },
  supply: Supply,
): Promise<FileTree> {
  const repository = join(supply.cacheFolder, `git-${sha256(url).slice(0, 16)}-${rev}`)
  if (!existsSync(repository)) await fetchCommit(url, rev, repository, supply)
  return {
    read: (path, maxMebibytes) =>
      git(['cat-file', 'blob', `${rev}:${path}`], repository, supply, { maxMebibytes }),
  }
}

async function fetchCommit(url: string, rev: string, repository: string, supply: Supply): Promise<void> {
  supply.createCacheFolder()
  const draft = mkdtempSync(`${repository}.`)
  const fetchFrom = (address: string, options: GitOptions) =>
    git(
      ['fetch', '--quiet', '--no-tags', '--depth=1', '--', address, `${rev}:refs/pack`],
      draft,
      supply,
      options,
    )
  try {
    await git(['init', '--quiet', '--bare', '--template='], draft, supply)
    const address = new URL(url, pathToFileURL(join(supply.folder, '/')))
    if (address.protocol === 'file:') {
      await fetchFrom(containedUrl(address, supply.folder), {})
    } else {
      await supply.online(async (connector, signal) =>
        fetchFrom(address.href, { signal, settings: await httpsSettings(address, connector, draft) }),
      )
    }
    renameSync(draft, repository)
  } catch (error) {
    // Another process may have fetched the same commit meanwhile.
    if (!existsSync(repository)) throw error
  } finally {
    rmSync(draft, { recursive: true, force: true })
  }
}

function containedUrl(address: URL, folder: string): string {
  try {
    const path = fileURLToPath(address)
    refuseEscape(path, path, folder, "the workflow's folder")
    return pathToFileURL(realpathSync(path)).href
  } catch (cause) {
    throw new Error(unreadableMessage(address.href, cause), { cause })
  }
}

/** Runs git on `repository`, and returns its output. */
async function git(
  args: string[],
  repository: string,
  { env }: Supply,
  options: GitOptions = {},
): Promise<Buffer> {
  const { signal, maxMebibytes = 1 } = options
  const output = { stdout: [] as Buffer[], stderr: [] as Buffer[] }
  let sizeBytes = 0
  const onOutput = (chunk: Buffer, stream: keyof typeof output) => {
    assertSize({ size: (sizeBytes += chunk.length) }, maxMebibytes)
    output[stream].push(chunk)
  }
  const launch = bareGit(args, repository, env, { settings: options.settings, protocols: 'file:https' })
  if ((await runChild(launch, { signal, timeoutSeconds: LOCAL_SECONDS, onOutput })) === 0)
    return Buffer.concat(output.stdout)
  const reason = Buffer.concat(output.stderr).toString().trim().split('\n')[0]
  throw new TaskError(signal ? 'provider' : 'error', `git ${String(args[0])} failed: ${String(reason)}`)
}
