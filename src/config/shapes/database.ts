import { description, fields, flag, mapOf, section, text } from './builders.js'

const connection = fields(
  'a database',
  {
    type: text('postgresql, mysql or sqlite'),
    url: text('a connection URL, or the path of a SQLite file'),
    host: text('the host'),
    port: { description: 'the port', type: 'integer', minimum: 1, maximum: 65_535 },
    dbname: text('the database'),
    user: text('the user'),
    password: text('the password'),
    default: flag('used when nothing else names a connection'),
    writable: flag('allows "db execute"'),
    options: mapOf({
      description:
        'a setting for the driver. PostgreSQL has sslmode, sslrootcert, sslcert, sslkey, sslpassword and channel_binding. MySQL has ssl_mode, ssl_ca, ssl_cert, ssl_key, ssl_key_password and connect_timeout',
    }),
  },
  ['type'],
)

const sqlTemplate = fields(
  'an SQL statement',
  {
    description,
    connection: text('a name under "database.connections"'),
    sql: text('the statement, with :name for a parameter'),
    mode: text('"write" is for "db execute"', { enum: ['read', 'write'], default: 'read' }),
  },
  ['sql'],
)

export const databaseSection = section('databases', {
  connections: mapOf(connection),
  templates: mapOf(sqlTemplate),
})
