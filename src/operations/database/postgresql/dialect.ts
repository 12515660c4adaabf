import { TaskError } from '../../../kernel/failure.js'
import { endpointOf } from '../../../net/address.js'
import type { Dialect } from '../dialect.js'
import { commonStatements } from '../statement.js'
import { catalogue } from './catalogue.js'
import { postgresSettings } from './settings.js'
import { tokenise } from './tokens.js'

export const postgresql: Dialect = {
  name: 'postgresql',
  urlSchemes: ['postgresql', 'postgres'],
  credentialVariables: ['PGPASSWORD', 'PGSSLCERT', 'PGSSLKEY'],
  catalogue,
  tokenise,
  statements: commonStatements,
  // The server refuses an unbound `$1` itself, and allows one in a function's body.
  placeholders: { areNumbered: true, allowsNative: true, text: (position) => ` $${position}` },
  withStrictNames: (sql) => sql,
  locate(entry, context) {
    const { env, secrets } = context
    const settings = postgresSettings(entry, env)
    const { user, host, port, dbname, password = null, sslpassword = null, sslcert, sslkey } = settings
    secrets.learn({ user, password, sslpassword })
    return {
      settings,
      address: `${user}@${endpointOf(host, port)}/${dbname}`,
      databaseName: dbname,
      async scope() {
        if (!host.startsWith('/')) return (await context.connector()).scopeOf(host, port)
        throw new TaskError('policy', `${host} is a Unix socket, which the network policy cannot grant`, {
          hint: 'Connect to localhost, and add it to policy.ephemeralHosts.',
        })
      },
      withholdStoredCredentials() {
        // `pg` opens `~/.pgpass` only when it is given no password at all.
        settings.password ??= ''
        const files = [sslcert, sslkey].filter((path) => path !== undefined)
        return files.filter((path) => path !== env.PGSSLCERT && path !== env.PGSSLKEY)
      },
      createDriver: async () =>
        new (await import('./driver.js')).PostgresDriver(await context.connector(), settings),
    }
  },
}
