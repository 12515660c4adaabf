import { writeFileSync } from 'node:fs'
import { isIP } from 'node:net'
import { join } from 'node:path'
import { rootCertificates } from 'node:tls'
import type { Environment } from '../../kernel/capability.js'
import { TaskError } from '../../kernel/failure.js'
import { canonicalHost, portOf } from '../../net/address.js'
import type { Connector } from '../../net/connector.js'
import { withExtraCa } from '../../net/tls.js'
import type { Launch } from '../process/child.js'
import { findOnPath } from '../process/program.js'
import { settingVariables } from './git-settings.js'

/** git on a bare repository, with none of the user's configuration or credentials. Only `fetch` may use `protocols`. */
export function bareGit(
  args: string[],
  repository: string,
  env: Environment,
  options: { settings?: Record<string, string>; protocols?: string } = {},
): Launch {
  const program = findOnPath('git', env)
  if (program === undefined) throw new TaskError('error', 'it needs git, which is not on the PATH')
  const settings = Object.entries({ 'gc.auto': '0', ...options.settings })
  const variables = {
    ...{ PATH: env.PATH, SystemRoot: env.SystemRoot, GIT_DIR: repository, LC_ALL: 'C' },
    ...{ GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: '/dev/null', GIT_TERMINAL_PROMPT: '0' },
    // A cache that came with a checkout could ask git to fetch a missing object by a command of its choice.
    GIT_ALLOW_PROTOCOL: args[0] === 'fetch' ? (options.protocols ?? '') : '',
    ...settingVariables(settings),
  }
  return { program, args, cwd: repository, env: variables }
}

/** git opens its own connection, so it is held to the addresses, proxy and roots that the policy allows. */
export async function httpsSettings(
  url: URL,
  connector: Connector,
  folder: string,
): Promise<Record<string, string>> {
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
    const roots = (settings['http.sslCAInfo'] = join(folder, 'roots.pem'))
    writeFileSync(roots, [...rootCertificates, withExtraCa(connector.customCa)].join('\n'))
  }
  return settings
}
