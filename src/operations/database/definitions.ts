import type { Splice } from '../../kernel/template.js'
import * as argument from '../argument.js'
import { type ArgumentFault, faultIf, refusePlugIn } from '../argument-faults.js'
import { operation } from '../operation.js'
import { mutation, observation } from '../traits.js'
import { expectationFaults, expectations } from './expectations.js'

const { count, implied, name, params, plugIn, text, timeout, within } = argument

/** A workflow's placeholder is for what cannot be bound, such as the name of a table. */
const spliceSql: Splice = (value) =>
  /^[\w.-]+$/.test(value) && !/^-|--|-$/.test(value)
    ? value
    : {
        refusal:
          'cannot stand inside SQL, since it is not one plain word: write :name, and give it in params',
      }

const statement = {
  template: name('A name under database.templates in agctl.yaml.', {
    help: 'a database template in the config',
  }),
  sql: text('The SQL, with :name for each param.', {
    help: 'the statement, with :name for a parameter',
    splice: spliceSql,
  }),
  sqlFile: text('A file of SQL, from the working directory.', {
    help: 'a file that holds the statement',
    shown: 'FILE',
  }),
  params,
  connection: name('A name under database.connections in agctl.yaml.', {
    help: 'a connection in the config',
  }),
  url: text('A postgresql:// URL, in place of a connection.', { only: 'task' }),
  timeout: timeout('The longest that a statement may run, in seconds. The default is 60.', {
    help: 'the longest that the statement may run (default 60)',
  }),
  maxRows: count('The most rows that it may return. The default is 100000.', {
    help: 'the most rows that it may return (default 100000)',
  }),
}
const query = { ...statement, within }
const assert = { ...statement, ...expectations, within, assertion: plugIn }
const execute = {
  ...statement,
  write: implied('Commit, which is implied.', { help: 'confirm that the statement is to be committed' }),
}
const schema = {
  connection: statement.connection,
  schema: name('Only this schema.'),
  table: name('Describe this table.'),
}

export type SqlArguments = argument.Values<typeof query>
export type AssertArguments = argument.Values<typeof assert>
export type ExecuteArguments = argument.Values<typeof execute>
export type SchemaArguments = argument.Values<typeof schema>

export const databaseOperations = [
  operation({
    name: 'db query',
    help: 'Read rows',
    arguments: query,
    check: sqlFaults,
    task: {
      description: 'Reads rows from PostgreSQL or SQLite with one read-only statement.',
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
    ...faultIf('url' in given && 'connection' in given, 'give either a connection or a url', 'url'),
  ]
}

function executeFaults(given: object): ArgumentFault[] {
  const [source] = ['sql', 'sqlFile'].filter((key) => key in given)
  const isAimless = source !== undefined && !('connection' in given || 'url' in given)
  const message = 'SQL that writes must name its connection, unless it is a template'
  return [...sqlFaults(given), ...faultIf(isAimless, message, source)]
}
