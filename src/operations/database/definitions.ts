import { type ArgumentFault, atMostOne, faultIf, refusePlugIn } from '../argument-faults.js'
import { operation } from '../operation.js'
import { mutation, observation } from '../traits.js'
import { assert, execute, query, schema } from './arguments.js'
import { expectationFaults } from './expectations.js'

export const databaseOperations = [
  operation({
    name: 'db query',
    help: 'Read rows',
    arguments: query,
    check: sqlFaults,
    task: {
      description: 'Reads rows from PostgreSQL, MySQL or SQLite with one read-only statement.',
      output: { fields: ['rows', 'row_count', 'connection'] },
      traits: observation('external'),
    },
    load: async () => (await import('./calls.js')).prepareQuery,
  }),
  operation({
    name: 'db assert',
    help: 'Assert on the number of rows, or on a value in the first',
    arguments: assert,
    check: (given) => [...sqlFaults(given), ...expectationFaults(given)],
    command: {
      refuse: ({ assertion }) =>
        refusePlugIn(assertion, /^expect[-_](?:rows|value)$/, '--expect-rows or --expect-value'),
    },
    task: {
      description: 'Asserts on the number of rows that a query returns, or on a value in the first.',
      output: { fields: ['assertion_type', 'path', 'expected', 'actual', 'passed', 'sql', 'connection'] },
      traits: observation('external'),
      asserts: true,
    },
    load: async () => (await import('./calls.js')).prepareAssert,
  }),
  operation({
    name: 'db execute',
    help: 'Run a statement that writes, and commit it',
    arguments: execute,
    check: executeFaults,
    task: {
      description: 'Runs SQL that writes, in one transaction, and commits it.',
      output: { fields: ['rows_affected', 'returning', 'connection', 'sql'] },
      traits: { ...mutation('external'), risk: 'medium' },
    },
    load: async () => (await import('./calls.js')).prepareExecute,
  }),
  operation({
    name: 'db schema',
    help: "List the tables, or one table's columns and keys",
    arguments: schema,
    command: { label: ({ table }) => (table === undefined ? 'db.schema.tables' : 'db.schema.table') },
    load: async () => (await import('./catalogue.js')).describeSchema,
  }),
]

function sqlFaults(given: object): ArgumentFault[] {
  const sources = ['template', 'sql', 'sqlFile'].filter((key) => key in given)
  return [
    ...faultIf(sources.length !== 1, 'give exactly one of template, sql and sqlFile', sources[1]),
    ...atMostOne(given, ['connection', 'url'], 'a connection or a url'),
  ]
}

function executeFaults(given: object): ArgumentFault[] {
  const [source] = ['sql', 'sqlFile'].filter((key) => key in given)
  const isAimless = source !== undefined && !('connection' in given || 'url' in given)
  const message = 'SQL that writes must name its connection, unless it is a template'
  return [...sqlFaults(given), ...faultIf(isAimless, message, source)]
}
