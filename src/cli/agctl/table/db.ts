import type { Command, Flag } from '../command.js'
import { param, within } from './shared.js'

const connection: Flag = { type: 'text', shown: 'NAME', help: 'a connection in the config' }

const statement: Record<string, Flag> = {
  template: { type: 'text', shown: 'NAME', help: 'a database template in the config' },
  sql: { type: 'text', help: 'the statement, with :name for a parameter' },
  'sql-file': { type: 'text', shown: 'FILE', help: 'a file that holds the statement' },
  param,
  connection,
  timeout: { type: 'timeout', help: 'the longest that the statement may run (default 60)' },
  'max-rows': { type: 'count', help: 'the most rows that it may return (default 100000)' },
}

export const dbCommands: Command[] = [
  {
    name: 'db query',
    help: 'Read rows',
    flags: { ...statement, within },
    load: async () => (await import('../commands/db.js')).query,
  },
  {
    name: 'db assert',
    help: 'Assert on the number of rows, or on a value in the first',
    flags: {
      ...statement,
      'expect-rows': { type: 'count', help: 'the exact number of rows' },
      'expect-value': { type: 'switch', help: 'compare --path of the first row with --equals' },
      path: { type: 'text', shown: 'JQ', help: 'a jq path into the first row' },
      equals: { type: 'value', help: 'the value to expect, as JSON or plain text' },
      assertion: { type: 'text', shown: 'NAME', help: 'a plug-in assertion (there are none)' },
      within,
    },
    load: async () => (await import('../commands/db.js')).assert,
  },
  {
    name: 'db execute',
    help: 'Run a statement that writes, and commit it',
    flags: { ...statement, write: { type: 'switch', help: 'confirm that the statement is to be committed' } },
    load: async () => (await import('../commands/db.js')).execute,
  },
  {
    name: 'db schema',
    help: "List the tables, or one table's columns and keys",
    flags: {
      connection,
      schema: { type: 'text', shown: 'NAME', help: 'only this schema' },
      table: { type: 'text', shown: 'NAME', help: 'describe this table' },
    },
    label: ({ table }) => (table === undefined ? 'db.schema.tables' : 'db.schema.table'),
    load: async () => (await import('../commands/db.js')).schema,
  },
]
