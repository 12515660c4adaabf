import { type Json, isJsonObject } from '../kernel/json.js'
import { OperationError } from '../kernel/operation-error.js'
import { Generators, generatorToken } from '../matching/generators.js'
import { withSuggestion } from '../text/suggest.js'
import { type Config, defaultConnections, type Remark } from './config.js'
import { reviewRegistries } from './kafka-review.js'
import type { LoadedConfig } from './load.js'
import { reviewLogs } from './shapes/logs.js'
import { mockErrors, mockWarnings } from './review-mocks.js'
import { grpcFaults } from './shapes/grpc.js'

/** What the schema cannot see. Other commands meet these faults only when they use the entry. */
export function reviewConfig({ config, overrides }: LoadedConfig): {
  errors: Remark[]
  warnings: Remark[]
} {
  const described = {
    templates: config.templates,
    'database.templates': config.database.templates,
    'kafka.patterns': config.kafka.patterns,
    'grpc.templates': config.grpc.templates,
  }
  const entries = Object.entries(described).flatMap(([section, map]) =>
    Object.entries<{ description?: string }>(map).map(([name, entry]) => ({
      path: `${section}.${name}`,
      entry,
    })),
  )
  const logs = reviewLogs(config.logs)
  // Generators are never filled in a stub, so only its description is reviewed here.
  const stubs = Object.entries(config.mocks?.http?.stubs ?? {}).map(([name, entry]) => ({
    path: `mocks.http.stubs.${name}`,
    entry,
  }))
  const registries = reviewRegistries(config)
  return {
    errors: [
      ...registries.errors,
      ...danglingReferences(config),
      ...unwritableTemplates(config),
      ...logs.errors,
      ...mockErrors(config.mocks?.http),
      ...grpcFaults(config.grpc),
      ...entries.flatMap(({ path, entry }) => unknownTokens({ ...entry, description: null }, path)),
    ],
    warnings: [
      ...registries.warnings,
      ...[...entries, ...stubs]
        .filter(({ entry }) => !entry.description?.trim())
        .map(({ path }) => ({ path, message: 'it has no description for "agctl discover" to show' })),
      ...logs.warnings,
      ...mockWarnings(config.mocks),
      ...overrides.map(({ path, overlay }) => ({
        path,
        message: `it is replaced by the overlay ${overlay}`,
      })),
    ],
  }
}

function danglingReferences({ services, templates, database, kafka, grpc, defaults }: Config): Remark[] {
  const check = (path: string, name: string | undefined, noun: string, known: object): Remark[] => {
    if (name === undefined || Object.hasOwn(known, name)) return []
    return [{ path, message: withSuggestion(`there is no ${noun} "${name}"`, name, Object.keys(known)) }]
  }
  const clustersIn = (section: 'patterns' | 'topics') =>
    Object.entries<{ cluster?: string }>(kafka[section]).flatMap(([name, { cluster }]) =>
      check(`kafka.${section}.${name}.cluster`, cluster, 'cluster', kafka.clusters),
    )
  return [
    ...Object.entries(templates).flatMap(([name, { service }]) =>
      check(`templates.${name}.service`, service, 'service', services),
    ),
    ...Object.entries(database.templates).flatMap(([name, { connection }]) =>
      check(`database.templates.${name}.connection`, connection, 'connection', database.connections),
    ),
    ...check(
      'defaults.database_connection',
      defaults.database_connection,
      'connection',
      database.connections,
    ),
    ...check('kafka.default_cluster', kafka.default_cluster, 'cluster', kafka.clusters),
    ...clustersIn('patterns'),
    ...clustersIn('topics'),
    ...Object.entries(grpc.templates).flatMap(([name, { target }]) =>
      check(`grpc.templates.${name}.target`, target, 'target', grpc.targets),
    ),
  ]
}

function unwritableTemplates(config: Config): Remark[] {
  const { templates, connections } = config.database
  const [fallback] = defaultConnections(config)
  return Object.entries(templates).flatMap(([name, { mode, connection = fallback }]) => {
    if (mode !== 'write' || connection === undefined || connections[connection]?.writable !== false) return []
    const message = `it writes, and the connection "${connection}" is not writable`
    return [{ path: `database.templates.${name}`, message }]
  })
}

function unknownTokens(value: Json, path: string): Remark[] {
  if (Array.isArray(value) || isJsonObject(value)) {
    return Object.entries(value).flatMap(([key, item]) => unknownTokens(item, `${path}.${key}`))
  }
  return ((typeof value === 'string' ? value.match(generatorToken) : null) ?? []).flatMap((token) => {
    try {
      new Generators().valueOf(
        token,
        /^(grpc\.)?templates\.[^.]+\.(body|message)\b/.test(path) ? 'content' : undefined,
      )
      return []
    } catch (error) {
      return [{ path, message: OperationError.from(error).message }]
    }
  })
}
