import { resolve } from 'node:path'
import { unescape } from 'node:querystring'
import { isJsonNumber } from '../../../kernel/json.js'
import type { Dialect } from '../dialect.js'
import { type Token, tokenAt, word, wordOrParam } from '../sql-tokens.js'
import { commonStatements } from '../statement.js'
import { catalogue } from './catalogue.js'

const pattern = new RegExp(
  String.raw`(?<blank>\s+|--[^\n]*|/\*[^]*?(?:\*/|$))|(?<quoted>'[^']*'?|(?:"[^"]*"?)+|\x60[^\x60]*\x60?|\[[^\]]*\]?)` +
    String.raw`|${wordOrParam}|(?<positional>\?\d*|[:@$#]${word})`,
  'y',
)

function* tokenise(sql: string): Generator<Token> {
  for (let offset = 0, token; offset < sql.length; offset += token.text.length)
    yield (token = tokenAt(sql, offset, pattern))
}

/** SQLite reads an unknown name in double quotes as a string, and never one in backticks. */
function inBackticks({ text }: Token): string {
  return /^"[^]*"$/.test(text) ? `\`${text.slice(1, -1).replaceAll('""', '"').replaceAll('`', '``')}\`` : text
}

export const sqlite: Dialect = {
  name: 'sqlite',
  urlSchemes: [],
  credentialVariables: [],
  catalogue,
  tokenise,
  statements: commonStatements,
  placeholders: {
    areNumbered: true,
    // SQLite would read an unbound one as NULL.
    allowsNative: false,
    // sql.js would bind a large integer as a double.
    text: (position, value) => (isJsonNumber(value) ? ` +CAST(?${position} AS NUMERIC)` : `?${position}`),
  },
  withStrictNames: (sql) => [...tokenise(sql)].map(inBackticks).join(''),
  locate({ url, dbname }, { workingDirectory }) {
    const text = url ?? dbname ?? ':memory:'
    const file = text.startsWith('file:')
      ? unescape(text.replace(/^file:(?:\/\/(?:localhost)?)?|[?#].*/g, ''))
      : text
    const path = file === ':memory:' ? undefined : resolve(workingDirectory, file)
    return {
      settings: { path },
      // The path differs from one runner to the next.
      address: undefined,
      databaseName: file,
      scope: () => Promise.resolve('runner'),
      withholdStoredCredentials: () => [],
      createDriver: async () => new (await import('./driver.js')).SqliteDriver(path),
    }
  },
}
