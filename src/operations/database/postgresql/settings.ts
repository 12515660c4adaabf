import { userInfo } from 'node:os'
import type { Connection } from '../../../config/config.js'
import type { Environment } from '../../../kernel/capability.js'
import { asText } from '../../../matching/params.js'
import { checkedPort, filled, settingsInUrl, type UrlForm } from '../connection-entry.js'
import { settingsFault } from '../driver.js'

/** libpq's keywords, and the variable that stands in for each. */
const variables = {
  host: 'PGHOST',
  port: 'PGPORT',
  dbname: 'PGDATABASE',
  user: 'PGUSER',
  password: 'PGPASSWORD',
  options: 'PGOPTIONS',
  application_name: 'PGAPPNAME',
  connect_timeout: 'PGCONNECT_TIMEOUT',
  channel_binding: 'PGCHANNELBINDING',
  sslmode: 'PGSSLMODE',
  sslrootcert: 'PGSSLROOTCERT',
  sslcert: 'PGSSLCERT',
  sslkey: 'PGSSLKEY',
  sslpassword: '',
}
const keywordsWithoutEffect = /^(?:keepalives\w*|client_encoding|gssencmode|target_session_attrs)$/
const choices = {
  sslmode: ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'],
  channel_binding: ['disable', 'prefer', 'require'],
}

type Keywords = Partial<Record<keyof typeof variables, string>>

export interface PostgresSettings extends Omit<Keywords, 'port'> {
  /** A name, an address, or the folder of a Unix socket. */
  host: string
  port: number
  user: string
  dbname: string
  sslmode: string
}

/** As libpq decides: the entry's own fields, else its `url`, else the `PG*` variables. */
export function postgresSettings(entry: Partial<Connection>, env: Environment): PostgresSettings {
  const { url, host, port, dbname, user, password, options = {} } = entry
  const tlsOptions = Object.entries(options).filter(([keyword]) => /^(?:ssl|channel_binding$)/.test(keyword))
  const given: Keywords = {
    ...filled(Object.entries(variables).map(([keyword, variable]) => [keyword, env[variable]])),
    ...(url ? settingsInUrl(url, urlForm) : {}),
    ...filled(tlsOptions.map(([keyword, value]) => [keyword, asText(value ?? '')])),
    ...filled(Object.entries({ host, port, dbname, user, password })),
  }
  const role = given.user ?? userInfo().username
  const settings = {
    ...given,
    host: given.host ?? 'localhost',
    port: checkedPort(given.port ?? 5432),
    user: role,
    dbname: given.dbname ?? role,
    sslmode: given.sslmode ?? (given.sslrootcert === 'system' ? 'verify-full' : 'prefer'),
  }
  for (const keyword of ['sslmode', 'channel_binding'] as const) {
    const value = settings[keyword]
    if (value === undefined || choices[keyword].includes(value)) continue
    throw settingsFault(`${keyword} must be one of ${choices[keyword].join(', ')}, not "${value}"`)
  }
  return settings
}

const urlForm: UrlForm = {
  scheme: 'postgresql',
  // `URL` refuses libpq's `postgresql://me@/shop`, which leaves out the host.
  pattern:
    /^postgres(?:ql)?:\/\/(?:([^:/?]*)(?::([^/]*))?@)?(\[[^\]]*\]|[^:/?,@]*)(?::(\d*))?(?:\/([^?@]*))?(?:\?(.*))?$/,
  databaseKeyword: 'dbname',
  settingOf(name, value) {
    if (name === 'ssl' && value === 'true') return ['sslmode', 'require']
    if (Object.hasOwn(variables, name)) return [name, value]
    if (keywordsWithoutEffect.test(name)) return undefined
    throw settingsFault(`the url's parameter "${name}" is not supported`, {
      hint: `These are: ${Object.keys(variables).join(', ')}.`,
    })
  },
}
