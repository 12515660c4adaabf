import type { ConnectionOptions } from 'node:tls'
import type { Cluster } from '../../../config/config.js'
import { registryFault } from '../../../config/kafka-review.js'
import { configError } from '../../../kernel/operation-error.js'
import { basicAuthorization } from '../../../net/credentials.js'
import type { OperationContext } from '../../context.js'
import { tlsOptions } from '../tls-options.js'

export interface RegistrySettings {
  cluster: string
  /** It ends in a slash, and holds no login. */
  root: string
  /** The header with the login, if there is one. */
  login: Record<string, string>
  /** It reads the PEM files, which an earlier task may write. */
  tls?: () => ConnectionOptions
}

export function registrySettings(
  settings: Cluster,
  cluster: string,
  context: OperationContext,
): RegistrySettings {
  const fault = registryFault(settings)
  if (fault) throw configError(`the cluster "${cluster}" ${fault}`, { detail: { cluster } })
  const url = new URL(settings.schema_registry_url ?? '')
  const { basic_auth: login, ssl } = settings.schema_registry ?? {}
  if (login) {
    url.username = encodeURIComponent(login.username ?? '')
    url.password = encodeURIComponent(login.password ?? '')
  }
  const root = (url.origin + url.pathname).replace(/\/*$/, '/')
  return {
    cluster,
    root,
    login: basicAuthorization('authorization', url),
    tls: ssl && (() => tlsOptions(ssl, context)),
  }
}
