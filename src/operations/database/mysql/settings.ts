import { userInfo } from 'node:os'
import type { Connection } from '../../../config/config.js'
import { asText } from '../../../matching/params.js'
import { checkedPort, filled, settingsInUrl, type UrlForm } from '../connection-entry.js'
import { settingsFault } from '../driver.js'

/** PyMySQL's names, which agctl's configs use, and the mysql client's `ssl-mode`. */
const keywords = [
  'host',
  'port',
  'database',
  'user',
  'password',
  'connect_timeout',
  'ssl_mode',
  'ssl_ca',
  'ssl_cert',
  'ssl_key',
  'ssl_key_password',
  'ssl_disabled',
  'ssl_verify_cert',
  'ssl_verify_identity',
] as const
const withoutEffect = /^(?:charset|use_unicode|autocommit|read_timeout|write_timeout)$/
const tlsModes = ['disabled', 'preferred', 'required', 'verify_ca', 'verify_identity'] as const

type Keywords = Partial<Record<(typeof keywords)[number], string>>

export interface MysqlSettings extends Omit<Keywords, 'port'> {
  host: string
  port: number
  user: string
  ssl_mode: (typeof tlsModes)[number]
}

/** As agctl decides: the entry's `options`, else its fields, else its `url`. */
export function mysqlSettings({
  url,
  host,
  port,
  dbname,
  user,
  password,
  options,
}: Connection): MysqlSettings {
  const chosen = Object.entries(options).filter(([name]) => !withoutEffect.test(name))
  const given: Keywords = {
    ...(url ? settingsInUrl(url, urlForm) : {}),
    ...filled(Object.entries({ host, port, database: dbname, user, password })),
    ...filled(chosen.map(([name, value]) => [keywordOf(name, 'the option'), asText(value ?? '')])),
  }
  return {
    ...given,
    host: given.host ?? 'localhost',
    port: checkedPort(given.port ?? 3306),
    user: given.user ?? userInfo().username,
    ssl_mode: tlsModeOf(given),
  }
}

/** Clients spell them in many ways: `ssl-mode`, `sslMode`, `ssl_mode`. */
function keywordOf(name: string, noun: string): string {
  const letters = (text: string) => text.toLowerCase().replace(/[-_]/g, '')
  const keyword = keywords.find((each) => letters(each) === letters(name))
  if (keyword) return keyword
  throw settingsFault(`${noun} "${name}" is not supported`, { hint: `These are: ${keywords.join(', ')}.` })
}

function tlsModeOf(given: Keywords): MysqlSettings['ssl_mode'] {
  const flag = (name: keyof Keywords) => {
    const value = given[name]
    if (value === undefined || /^(?:true|false|1|0)$/i.test(value)) return value && /^[t1]/i.test(value)
    throw settingsFault(`${name} must be true or false, not "${value}"`)
  }
  if (given.ssl_mode !== undefined) {
    const mode = tlsModes.find((each) => each === given.ssl_mode?.toLowerCase())
    if (!mode) throw settingsFault(`ssl_mode must be one of ${tlsModes.join(', ')}, not "${given.ssl_mode}"`)
    // Whoever names an authority expects it to be asked.
    return given.ssl_ca && (mode === 'preferred' || mode === 'required') ? 'verify_identity' : mode
  }
  if (flag('ssl_disabled')) return 'disabled'
  const checksName = flag('ssl_verify_identity')
  if (checksName || (flag('ssl_verify_cert') ?? given.ssl_ca))
    return checksName === false ? 'verify_ca' : 'verify_identity'
  return (given.ssl_cert ?? given.ssl_ca) ? 'required' : 'preferred'
}

const urlForm: UrlForm = {
  scheme: 'mysql',
  pattern:
    /^(?:mysql|mariadb)(?:\+\w+)?:\/\/(?:([^:/?]*)(?::([^/]*))?@)?(\[[^\]]*\]|[^:/?,@()]*)(?::(\d*))?(?:\/([^?@]*))?(?:\?(.*))?$/,
  databaseKeyword: 'database',
  // The service's own driver may have any parameter. One that asks for TLS must not be passed over.
  settingOf: (name, value) =>
    /ssl|tls/i.test(name) ? [keywordOf(name, "the url's parameter"), value] : undefined,
}
