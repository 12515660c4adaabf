import { resolve } from 'node:path'
import { unescape } from 'node:querystring'
import { type Config, type Connection, defaultConnections, named } from '../../config/config.js'
import { type Json, type JsonObject, mapValues } from '../../kernel/json.js'
import { configError } from '../../kernel/operation-error.js'
import { starred } from '../../secrets/masker.js'
import type { OperationContext } from '../context.js'
import { DatabaseFault } from './driver.js'
import { type PostgresSettings, postgresSettings } from './postgresql/settings.js'

type Location =
  { dialect: 'postgresql'; settings: PostgresSettings } | { dialect: 'sqlite'; path: string | undefined }

/** The database that a call is aimed at. */
export type Target = Location & {
  name: string
  writable: boolean
  /** Without its password. */
  shown: JsonObject
}

export async function resolveTarget(
  { connection, url }: { connection?: string; url?: string },
  context: OperationContext,
): Promise<Target> {
  if (url !== undefined) {
    const target = targetOf(
      'url',
      { type: 'postgresql', url, default: false, writable: true, options: {} },
      context,
    )
    return target.dialect === 'postgresql' ? { ...target, name: target.settings.dbname } : target
  }
  const config = await context.config()
  const name = connection ?? onlyDefault(config)
  const lookup = { noun: 'database connection', at: 'connection', detail: { connection: name } }
  return targetOf(name, named(config.database.connections, name, lookup), context)
}

function onlyDefault(config: Config): string {
  const names = defaultConnections(config)
  if (names[0] !== undefined && names.length === 1) return names[0]
  throw configError(
    names.length > 0
      ? `more than one connection is the default: ${names.join(', ')}`
      : 'no database connection is named',
    {
      hint: 'Name a connection, or set defaults.database_connection in the config.',
    },
  )
}

function targetOf(name: string, entry: Connection, context: OperationContext): Target {
  const shown = mapValues<Json, Json>({ ...entry, options: {} }, (value, key) => {
    if (key === 'password') return '***'
    return typeof value === 'string' ? starred(value) : value
  })
  const { type, writable } = entry
  if (type === 'sqlite') return { name, writable, shown, dialect: type, path: sqlitePath(entry, context) }
  if (type === 'postgresql')
    return { name, writable, shown, dialect: type, settings: settingsOf(name, entry, context) }
  const problem = type === 'mysql' ? 'MySQL is not supported' : `the type "${type}" is unknown`
  throw configError(`connection "${name}": ${problem}; the types are postgresql and sqlite`, {
    detail: { type },
  })
}

function settingsOf(name: string, entry: Connection, { env, secrets }: OperationContext): PostgresSettings {
  try {
    const settings = postgresSettings(entry, env)
    const { user, password = null, sslpassword = null } = settings
    secrets.learn({ user, password, sslpassword })
    return settings
  } catch (cause) {
    if (!(cause instanceof DatabaseFault)) throw cause
    throw configError(`connection "${name}": ${cause.message}`, {
      detail: { connection: name },
      hint: cause.details.hint,
      cause,
    })
  }
}

/** A path or a `file:` URI. */
function sqlitePath({ url, dbname }: Connection, { workingDirectory }: OperationContext): string | undefined {
  const text = url ?? dbname ?? ':memory:'
  const path = text.startsWith('file:')
    ? unescape(text.replace(/^file:(?:\/\/(?:localhost)?)?|[?#].*/g, ''))
    : text
  return path === ':memory:' ? undefined : resolve(workingDirectory, path)
}
