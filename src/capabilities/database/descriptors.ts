import type { CapabilityDescriptor } from '../../kernel/capability.js'
import { spliceJq } from '../../matching/jq/fill.js'
import { assertFaults, executeFaults, spliceSql, sqlFaults } from '../../operations/database/arguments.js'
import {
  argumentsSchema,
  paramsArgument,
  secondsArgument,
  textArgument,
  withinArgument,
} from '../harness/arguments.js'
import { observation } from '../harness/traits.js'

const statement = {
  template: textArgument('A name under database.templates in agctl.yaml.'),
  sql: textArgument('The SQL, with :name for each param.'),
  sqlFile: textArgument('A file of SQL, from the working directory.'),
  params: paramsArgument,
  connection: textArgument('A name under database.connections in agctl.yaml.'),
  url: textArgument('A postgresql:// URL, in place of a connection.'),
  timeout: secondsArgument('The longest that a statement may run, in seconds. The default is 60.'),
  maxRows: {
    description: 'The most rows that it may return. The default is 100000.',
    type: 'integer',
    minimum: 0,
  },
}

const expectations = {
  expectRows: { description: 'The exact number of rows to expect.', type: 'integer', minimum: 0 },
  expectValue: { description: 'Compare path with equals, which is implied.', const: true },
  path: textArgument('A jq path into the first row, such as .status.'),
  equals: { description: 'The value to expect at path.' },
}

const reading = {
  traits: observation('external'),
  predictability: 'requires_execution',
  secretFields: ['params'],
  splices: { sql: spliceSql, path: spliceJq },
} satisfies Partial<CapabilityDescriptor>

export const databaseDescriptors: CapabilityDescriptor[] = [
  {
    ...reading,
    kind: 'db.query',
    policyName: 'db.query',
    description: 'Reads rows from PostgreSQL or SQLite with one read-only statement.',
    inputSchema: argumentsSchema({ ...statement, within: withinArgument }),
    check: sqlFaults,
    load: async () => (await import('./tasks.js')).dbQuery,
  },
  {
    ...reading,
    kind: 'db.assert',
    policyName: 'db.assert',
    description: 'Asserts on the number of rows that a query returns, or on a value in the first.',
    inputSchema: argumentsSchema({ ...statement, ...expectations, within: withinArgument }),
    asserts: true,
    expectations: Object.keys(expectations),
    check: assertFaults,
    load: async () => (await import('./tasks.js')).dbAssert,
  },
  {
    ...reading,
    kind: 'db.execute',
    policyName: 'db.execute',
    description: 'Runs SQL that writes, in one transaction, and commits it.',
    inputSchema: argumentsSchema({
      ...statement,
      write: { description: 'Commit, which is implied.', const: true },
    }),
    traits: {
      effectClass: 'external_mutate',
      risk: 'medium',
      idempotency: 'at_most_once',
      scope: 'external',
    },
    check: executeFaults,
    load: async () => (await import('./tasks.js')).dbExecute,
  },
]
