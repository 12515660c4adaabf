import { existsSync, mkdtempSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { isIP } from 'node:net'
import { join } from 'node:path'
import { rootCertificates } from 'node:tls'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { sha256 } from '../../kernel/digest.js'
import { TaskError } from '../../kernel/failure.js'
import { canonicalHost, portOf } from '../../net/address.js'
import type { Connector } from '../../net/connector.js'
import { withExtraCa } from '../../net/tls.js'
import { assertSize, unreadableMessage } from '../../text/files.js'
import type { FileTree } from '../../workflow/packs/source.js'
import { refuseEscape } from '../../workflow/side-files.js'
import { runChild } from '../process/child.js'
import { findOnPath } from '../process/program.js'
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

/** git opens its own connection, so it is held to the addresses, proxy and roots that the policy allows. */
async function httpsSettings(url: URL, connector: Connector, draft: string): Promise<Record<string, string>> {
  connector.checkUrl(url)
  const proxy = connector.proxyFor(url)
  const settings: Record<string, string> = {
    'http.followRedirects': 'false',
    'http.proxy': proxy?.href ?? '',
    'http.lowSpeedLimit': '1',
    'http.lowSpeedTime': '30',
  }
  if (!proxy && !isIP(canonicalHost(url.hostname))) {
    const addresses = await connector.addressesOf(url.hostname, portOf(url))
    const list = addresses.map((address) => (isIP(address) === 6 ? `[${address}]` : address))
    settings['http.curloptResolve'] = `${url.hostname}:${portOf(url)}:${list.join(',')}`
  }
  if (connector.customCa !== undefined) {
    const roots = (settings['http.sslCAInfo'] = join(draft, 'roots.pem'))
    writeFileSync(roots, [...rootCertificates, withExtraCa(connector.customCa)].join('\n'))
  }
  return settings
}

/** Runs git on `repository`, with none of the user's configuration or credentials, and returns its output. */
async function git(
  args: string[],
  repository: string,
  { env }: Supply,
  options: GitOptions = {},
): Promise<Buffer> {
  const { signal, maxMebibytes = 1 } = options
  const program = findOnPath('git', env)
  if (program === undefined) throw new TaskError('error', 'it needs git, which is not on the PATH')
  const settings = Object.entries({ 'gc.auto': '0', ...options.settings })
  const variables = {
    ...{ PATH: env.PATH, SystemRoot: env.SystemRoot, GIT_DIR: repository, LC_ALL: 'C' },
    ...{ GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: '/dev/null', GIT_TERMINAL_PROMPT: '0' },
    // A cache that came with a checkout could ask git to fetch a missing object by a command of its choice.
    GIT_ALLOW_PROTOCOL: args[0] === 'fetch' ? 'file:https' : '',
    GIT_CONFIG_COUNT: String(settings.length),
    ...Object.fromEntries(
      settings.flatMap(([key, value], i) => [
        [`GIT_CONFIG_KEY_${i}`, key] as const,
        [`GIT_CONFIG_VALUE_${i}`, value] as const,
      ]),
    ),
  }
  const output = { stdout: [] as Buffer[], stderr: [] as Buffer[] }
  let sizeBytes = 0
  const onOutput = (chunk: Buffer, stream: keyof typeof output) => {
    assertSize({ size: (sizeBytes += chunk.length) }, maxMebibytes)
    output[stream].push(chunk)
  }
  const launch = { program, args, cwd: repository, env: variables }
  if ((await runChild(launch, { signal, timeoutSeconds: LOCAL_SECONDS, onOutput })) === 0)
    return Buffer.concat(output.stdout)
  const reason = Buffer.concat(output.stderr).toString().trim().split('\n')[0]
  throw new TaskError(signal ? 'provider' : 'error', `git ${String(args[0])} failed: ${String(reason)}`)
}
