import { readFileSync } from 'node:fs'
import { unescape } from 'node:querystring'
import { messageOf } from '../../kernel/errors.js'
import { withoutBrackets } from '../../net/address.js'
import { settingsFault } from './driver.js'

/** The settings that have a value, as text. */
export function filled(entries: [string, string | number | undefined][]): Record<string, string> {
  const given = entries.filter(([, value]) => (value ?? '') !== '')
  return Object.fromEntries(given.map(([key, value]) => [key, String(value)]))
}

export interface UrlForm {
  scheme: string
  /** Its groups are the user, the password, the host, the port, the database and the query. */
  pattern: RegExp
  databaseKeyword: string
  /** The setting that a parameter of the query stands for, if any. */
  settingOf: (name: string, value: string) => [keyword: string, value: string] | undefined
}

/** The settings in a URL. No message quotes it, since it may hold a password. */
export function settingsInUrl(url: string, { scheme, pattern, databaseKeyword, settingOf }: UrlForm) {
  const match = pattern.exec(url.trim())
  if (!match) {
    const hint = 'Name one host, and percent-encode any / in the password as %2F.'
    throw settingsFault(`the url is not of the form ${scheme}://USER:PASSWORD@HOST:PORT/DATABASE`, { hint })
  }
  const [, user, password, host = '', port, database, query = ''] = match
  const parts = Object.entries({
    user,
    password,
    host: withoutBrackets(host),
    port,
    [databaseKeyword]: database,
  })
  for (const pair of query.split('&').filter(Boolean)) {
    const [name = '', ...value] = pair.split('=')
    const setting = settingOf(name, value.join('='))
    if (setting) parts.push(setting)
  }
  return filled(parts.map(([keyword, value]) => [keyword, value && unescape(value)]))
}

export function checkedPort(given: string | number): number {
  const port = Number(given)
  if (Number.isInteger(port) && port >= 1 && port <= 65535) return port
  throw settingsFault('the port must be a number from 1 to 65535')
}

export function readPem(keyword: string, path: string): Buffer {
  try {
    return readFileSync(path)
  } catch (cause) {
    throw settingsFault(`cannot read ${keyword}: ${messageOf(cause)}`, { cause })
  }
}
