// `expect` for editors. The compiler checks it by itself, since a schema cannot say what is wrong in plain words.
import type { OutputShape } from '../../kernel/expect.js'
import { mapValues } from '../../kernel/json.js'
import type { JsonSchema } from '../../kernel/schema.js'
import { operators } from '../../matching/expect/operators.js'
import { ref } from './fields.js'

const matcher = ref('matcher')
const matchers = { type: 'object', minProperties: 1, additionalProperties: matcher }

const operands = {
  value: {},
  pattern: { type: 'string', minLength: 1 },
  schema: { type: ['object', 'string'], minProperties: 1 },
  matcher: { allOf: [matcher] },
  paths: matchers,
  selectors: matchers,
}

/** `orPlaceholder` lets a placeholder stand for a value. */
export function matcherSchema(orPlaceholder: (schema: JsonSchema) => JsonSchema): JsonSchema {
  return {
    description: 'A value that it equals, or a map of operators that all hold.',
    minProperties: 1,
    additionalProperties: false,
    properties: mapValues(operators, ({ description, takes, schema }) => ({
      description,
      ...(schema ? orPlaceholder(schema) : operands[takes]),
    })),
  }
}

/** With a kind's `fields`, those are offered, and a path must start with one. */
export function expectSchema({ fields, aliases = {} }: OutputShape = {}): JsonSchema {
  const names = [...Object.keys(aliases), ...(fields ?? [])]
  const paths = {
    ...matchers,
    ...(fields && {
      properties: Object.fromEntries(names.map((name) => [name, matcher])),
      propertyNames: { pattern: `^\\.?(?:(?:${names.join('|')})(?:[.[]|$)|\\[["']|$)` },
    }),
  }
  return { anyOf: [paths, { type: 'array', minItems: 1, items: paths }] }
}
