import { type Config, named } from '../../../config/config.js'
import type { Json, JsonObject } from '../../../kernel/json.js'
import { configError } from '../../../kernel/operation-error.js'
import { stringsIn } from '../../../matching/params.js'
import type { OperationContext } from '../../../operations/context.js'
import { categories } from '../discovery/categories.js'
import type { Item } from '../discovery/category.js'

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
    return { category, count: Object.keys(items).length, items: listing(items, kind.listed), hint }
  }
  const detail = { path: `${kind.path}.${name}` }
  const item = named(items, name, { noun: `${category} item`, type: 'TemplateNotFound', detail })
  return context.secrets.redact({ category, name, ...item, ...(await kind.details?.(name, context)) })
}

function summary(config: Config): JsonObject {
  const counts = Object.entries(categories).map(([category, kind]): [string, number] => [
    kind.countKey ?? category.replaceAll('-', '_'),
    Object.keys(kind.items(config)).length,
  ])
  const hint = `For a list: agctl discover --category ${Object.keys(categories).join('|')}`
  return { ...Object.fromEntries(counts), hint }
}

function matching(config: Config, query: string): JsonObject {
  const matches = Object.entries(categories)
    .flatMap(([category, kind]) =>
      listing(kind.items(config), kind.searched).map((item) => ({ category, ...item })),
    )
    .filter((item) =>
      stringsIn({ ...item, category: null }).some((text) => text.toLowerCase().includes(query.toLowerCase())),
    )
  return { query, matches, hint: 'For one item: agctl discover --category CATEGORY --name NAME' }
}

function listing(items: Record<string, Item>, more: string[] = []) {
  const keys = ['description', ...more]
  return Object.entries(items).map(([name, item]) => ({
    name,
    ...Object.fromEntries(Object.entries(item).filter(([key]) => keys.includes(key))),
  }))
}
