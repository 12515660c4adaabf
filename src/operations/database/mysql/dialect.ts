import { endpointOf } from '../../../net/address.js'
import type { Dialect } from '../dialect.js'
import { catalogue } from './catalogue.js'
import { mysqlSettings } from './settings.js'
import { tokenise } from './tokens.js'

export const mysql: Dialect = {
  name: 'mysql',
  urlSchemes: ['mysql', 'mariadb'],
  credentialVariables: [],
  catalogue,
  tokenise,
  statements: {
    // Not CALL: a procedure can end the read-only transaction, and start one that writes.
    reading: /^(?:select|with|values|table|show|explain|describe|desc)(?: |$)/,
    plainBegin: /^(?:begin(?: work)?|start transaction)$/,
    plainCommit: /^commit(?: work)?$/,
    transactionControl: /^(?:begin(?! not atomic)|start transaction|commit|xa|rollback(?!(?: work)? to))\b/,
    // The lexer finds the ends of bodies, which nest here.
    hasBody: /(?!)/,
  },
  placeholders: { areNumbered: false, allowsNative: false, text: () => '?' },
  withStrictNames: (sql) => sql,
  locate(entry, context) {
    const settings = mysqlSettings(entry)
    const { user, host, port, database = '', password = null, ssl_key_password = null } = settings
    context.secrets.learn({ user, password, ssl_key_password })
    return {
      settings,
      address: `mysql://${user}@${endpointOf(host, port)}/${database}`,
      databaseName: database || host,
      scope: async () => (await context.connector()).scopeOf(host, port),
      withholdStoredCredentials: () =>
        [settings.ssl_cert, settings.ssl_key].filter((path) => path !== undefined),
      createDriver: async () =>
        new (await import('./driver.js')).MysqlDriver(await context.connector(), settings),
    }
  },
}
