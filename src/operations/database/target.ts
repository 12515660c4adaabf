import { type Config, type Connection, defaultConnections, named } from '../../config/config.js'
import { type Json, type JsonObject, mapValues } from '../../kernel/json.js'
import { configError } from '../../kernel/operation-error.js'
import { starred } from '../../secrets/masker.js'
import type { OperationContext } from '../context.js'
import type { Dialect, Location } from './dialect.js'
import * as registered from './dialects.js'
import { DatabaseFault } from './driver.js'

export const dialects: Dialect[] = Object.values(registered)

/** The database that a call is aimed at. */
export interface Target extends Location {
  dialect: Dialect
  name: string
  writable: boolean
  /** Without its password. */
  shown: JsonObject
}

/** agctl assumes PostgreSQL where nothing says otherwise. */
function findDialect(isMeant: (dialect: Dialect) => boolean): Dialect {
  return dialects.find(isMeant) ?? registered.postgresql
}

export function dialectOfTemplate(config: Config, connection = defaultConnections(config)[0] ?? ''): Dialect {
  return findDialect(({ name }) => name === config.database.connections[connection]?.type)
}

export async function resolveTarget(args: { connection?: string; url?: string }, context: OperationContext) {
  const { connection, url } = args
  if (url !== undefined) {
    const { name: type } = findDialect(({ urlSchemes }) =>
      urlSchemes.includes(url.trim().replace(/[:+][^]*/, '')),
    )
    const target = targetOf('url', { type, url, default: false, writable: true, options: {} }, context)
    return { ...target, name: target.databaseName }
  }
  const config = await context.config()
  const name = connection ?? onlyDefault(config)
  const lookup = { noun: 'database connection', at: 'connection', detail: { connection: name } }
  return targetOf(name, named(config.database.connections, name, lookup), context)
}

function onlyDefault(config: Config): string {
  const names = defaultConnections(config)
  if (names[0] !== undefined && names.length === 1) return names[0]
  const several = `more than one connection is the default: ${names.join(', ')}`
  throw configError(names.length > 0 ? several : 'no database connection is named', {
    hint: 'Name a connection, or set defaults.database_connection in the config.',
  })
}

function targetOf(name: string, entry: Connection, context: OperationContext): Target {
  const shown = mapValues<Json, Json>({ ...entry, options: {} }, (value, key) => {
    if (key === 'password') return '***'
    return typeof value === 'string' ? starred(value) : value
  })
  const { type, writable } = entry
  const dialect = dialects.find((each) => each.name === type)
  if (!dialect) {
    const types = new Intl.ListFormat('en-GB').format(dialects.map((each) => each.name))
    throw configError(`connection "${name}": the type "${type}" is unknown; the types are ${types}`, {
      detail: { type },
    })
  }
  try {
    return { ...dialect.locate(entry, context), dialect, name, writable, shown }
  } catch (cause) {
    if (!(cause instanceof DatabaseFault)) throw cause
    const details = { detail: { connection: name }, hint: cause.details.hint, cause }
    throw configError(`connection "${name}": ${cause.message}`, details)
  }
}
