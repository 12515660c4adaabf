import type { Splice } from '../../kernel/template.js'
import * as argument from '../argument.js'
import { expectations } from './expectations.js'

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
  connection: name(
    "A name under database.connections in agctl.yaml. The default is the template's, else defaults.database_connection, else the one marked default.",
    {
      help: 'a connection in the config',
    },
  ),
  url: text('A postgresql:// or mysql:// URL, in place of a connection.', { only: 'task' }),
  timeout: timeout('The longest that a statement may run, in seconds. The default is 60.', {
    help: 'the longest that the statement may run (default 60)',
  }),
  maxRows: count('The most rows that it may return. The default is 100000.', {
    help: 'the most rows that it may return (default 100000)',
  }),
}
export const query = { ...statement, within }
export const assert = { ...statement, ...expectations, within, assertion: plugIn }
export const execute = {
  ...statement,
  write: implied('Commit, which is implied.', { help: 'confirm that the statement is to be committed' }),
}
export const schema = {
  connection: statement.connection,
  schema: name('Only this schema.'),
  table: name('Describe this table.'),
}

export type SqlArguments = argument.Values<typeof query>
export type AssertArguments = argument.Values<typeof assert>
export type ExecuteArguments = argument.Values<typeof execute>
export type SchemaArguments = argument.Values<typeof schema>
