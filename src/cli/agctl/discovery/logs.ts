import { mapValues } from '../../../kernel/json.js'
import { type Category, usage } from './category.js'

export const logSources: Category = {
  path: 'logs.sources',
  items: ({ logs }) =>
    mapValues(logs.sources, ({ type, path = null, format }, name) => ({
      // A search reads the description, and so finds the path.
      description: `${type} logs for ${name} (${path ?? '?'})`,
      path,
      type,
      format,
      example: usage('logs query --source', name, [], ' --level ERROR --since 5m').example,
    })),
  details: async (name, context) => ({
    schema_fields: await (await import('../../../operations/logs/fields.js')).fieldsInUse(name, context),
  }),
}
