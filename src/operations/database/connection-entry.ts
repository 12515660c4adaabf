import { readFileSync } from 'node:fs'
import { messageOf } from '../../kernel/errors.js'
import { settingsFault } from './driver.js'

/** The settings that have a value, as text. */
export function filled(entries: [string, string | number | undefined][]): Record<string, string> {
  const given = entries.filter(([, value]) => (value ?? '') !== '')
  return Object.fromEntries(given.map(([key, value]) => [key, String(value)]))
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
