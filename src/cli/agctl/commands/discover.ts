import { type Config, defaultCluster, named } from '../../../config/config.js'
import { type Json, type JsonObject, mapValues } from '../../../kernel/json.js'
import { configError } from '../../../kernel/operation-error.js'
import { paramNames } from '../../../matching/params.js'
import { sqlParamNames } from '../../../operations/database/statement.js'
import { dialectOfTemplate } from '../../../operations/database/target.js'
import type { OperationContext } from '../../../operations/context.js'
import { starred } from '../../../secrets/masker.js'

interface Category {
  /** Where its items are in the config. */
  path: string
  items(config: Config): Record<string, Item>
}

type Item = JsonObject & { description?: string | null }

const categories: Record<string, Category> = {
  services: {
    path: 'services',
    items: ({ services }) =>
      mapValues(services, ({ base_url: url, health_path }, name) => ({
        base_url: starred(url),
        ...usage('check ready --service', name, []),
        ...(health_path && { health_path }),
      })),
  },
  'http-templates': {
    path: 'templates',
    items: ({ templates }) =>
      mapValues(templates, ({ description = null, method, service, path, headers, body = null }, name) => ({
        description,
        method,
        service,
        path,
        ...usage('http call', name, paramNames([path, headers, body])),
      })),
  },
  'kafka-patterns': {
    path: 'kafka.patterns',
    items: (config) =>
      mapValues(config.kafka.patterns, ({ description = null, topic, match, cluster }, name) => ({
        description,
        topic,
        ...usage('kafka assert --pattern', name, paramNames(match), ' --timeout 10'),
        ...(match && { match }),
        ...(config.major === 3 && formatsOf(config, topic, cluster)),
      })),
  },
  'db-templates': {
    path: 'database.templates',
    items: (config) =>
      mapValues(config.database.templates, ({ description = null, sql, connection, mode }, name) => ({
        description,
        sql,
        ...usage(
          mode === 'write' ? 'db execute --write --template' : 'db query --template',
          name,
          sqlParamNames(sql, dialectOfTemplate(config, connection)),
        ),
        ...(connection && { connection }),
        ...((config.major > 1 || mode === 'write') && { mode }),
      })),
  },
}

export async function discover(
  { category, name, search }: Partial<Record<'category' | 'name' | 'search', string>>,
  context: OperationContext,
): Promise<Json> {
  if (category !== undefined && search !== undefined) throw configError('give either --category or --search')
  if (name !== undefined && category === undefined) throw configError('--name needs --category')
  const config = await context.config()
  if (category === undefined) return search === undefined ? summary(config) : matching(config, search)
  const kind = named(categories, category, { noun: 'category', detail: { category } })
  const items = kind.items(config)
  if (name === undefined) {
    const hint = `For one item: agctl discover --category ${category} --name NAME`
    return { category, count: Object.keys(items).length, items: listing(items), hint }
  }
  const detail = { path: `${kind.path}.${name}` }
  const item = named(items, name, { noun: `${category} item`, type: 'TemplateNotFound', detail })
  return context.secrets.redact({ category, name, ...item })
}

function summary(config: Config): JsonObject {
  const counts = Object.entries(categories).map(([category, kind]): [string, number] => [
    category.replace('-', '_'),
    Object.keys(kind.items(config)).length,
  ])
  const hint = `For a list: agctl discover --category ${Object.keys(categories).join('|')}`
  return { ...Object.fromEntries(counts), hint }
}

function matching(config: Config, query: string): JsonObject {
  const matches = Object.entries(categories)
    .flatMap(([category, kind]) => listing(kind.items(config)).map((item) => ({ category, ...item })))
    .filter(({ name, description }) =>
      [name, description].some((text) => text?.toLowerCase().includes(query.toLowerCase())),
    )
  return { query, matches, hint: 'For one item: agctl discover --category CATEGORY --name NAME' }
}

function listing(items: Record<string, Item>) {
  return Object.entries(items).map(([name, { description }]) => ({
    name,
    ...(description !== undefined && { description }),
  }))
}

function usage(command: string, name: string, params: string[], ending = '') {
  const word = /^[\w.:/-]+$/.test(name) ? name : `'${name.replaceAll("'", String.raw`'\''`)}'`
  const flags = params.map((param, index) => ` --param ${param}=${index === 0 ? 'X' : 'Y'}`)
  return { params, example: `agctl ${command} ${word}${flags.join('')}${ending}` }
}

function formatsOf({ kafka }: Config, topic: string, cluster = defaultCluster(kafka)) {
  const { clusters, topics } = kafka
  const inherited = cluster === undefined ? undefined : clusters[cluster]
  return {
    cluster: cluster ?? null,
    value_format: topics[topic]?.value_format ?? inherited?.value_format ?? 'json',
    key_format: topics[topic]?.key_format ?? inherited?.key_format ?? 'string',
  }
}
