import type { Json } from '../kernel/json.js'

/** The part of JSON Schema that describes `agctl.yaml`. */
export type Shape = {
  description: string
  type?: 'string' | 'integer' | 'boolean' | 'array' | 'object' | ['string', 'array']
  properties?: Record<string, Shape>
  additionalProperties?: Shape | false
  required?: string[]
  items?: Shape
  enum?: string[]
  minimum?: number
  maximum?: number
  default?: Json
}

const text = (description: string, more?: Partial<Shape>): Shape => ({ description, type: 'string', ...more })
const flag = (description: string): Shape => ({ description, type: 'boolean', default: false })
const seconds = (description: string): Shape => ({
  description,
  type: 'integer',
  minimum: 1,
  maximum: 86_400,
})

function fields(description: string, properties: Record<string, Shape>, required: string[] = []): Shape {
  return { description, type: 'object', properties, required, additionalProperties: false }
}

function section(description: string, properties: Record<string, Shape>): Shape {
  return { ...fields(description, properties), default: {} }
}

function mapOf(entry: Shape, description = `By name: ${entry.description}`): Shape {
  return { description, type: 'object', additionalProperties: entry, default: {} }
}

const description = text('what it is for, as "agctl discover" shows it')

const textsByName = (description: string, entry: string): Shape => ({
  description,
  type: 'object',
  additionalProperties: text(entry),
})

/** A workflow's services have these fields too, in camelCase. */
export const serviceShape = fields(
  'an HTTP service',
  {
    base_url: text('the URL that paths are appended to, such as http://localhost:8081'),
    health_path: text('the path that answers with a 2xx once it is ready'),
    timeout_seconds: seconds('the longest wait for this service'),
    headers: textsByName('default headers of its requests', 'the value of a header'),
    openapi: text('the file of its OpenAPI contract, which every response must keep'),
    scope: text('"runner" says that its data is thrown away, so requests may be repeated', {
      enum: ['runner'],
    }),
    run: {
      description: 'the command that starts it, while its address is on this machine',
      type: ['string', 'array'],
      items: text('a word of the command'),
    },
    shell: text('"bash" makes the command a script', { enum: ['bash'] }),
    cwd: text('the folder that the command starts in'),
    env: textsByName('variables for the command', 'the value of a variable'),
  },
  ['base_url'],
)

const httpTemplate = fields(
  'an HTTP request',
  {
    description,
    method: text('such as GET or POST'),
    service: text('a name under "services"'),
    path: text('the path and query, with {name} for a parameter'),
    headers: mapOf(text('the value of a header')),
    body: { description: 'any value, sent as JSON' },
  },
  ['method', 'service', 'path'],
)

const ssl = fields('TLS to the brokers', {
  ca_location: text('a PEM file of trusted authorities'),
  certificate_location: text('the PEM file of the client certificate'),
  key_location: text('the PEM file of the client key'),
  key_password: text('the password of the client key'),
  endpoint_identification_algorithm: text('"none" skips the check of the host name'),
  security_protocol: text('the protocol', { enum: ['PLAINTEXT', 'SSL', 'SASL_SSL', 'SASL_PLAINTEXT'] }),
})

const sasl = fields(
  'the login at the brokers',
  {
    mechanism: text('PLAIN, SCRAM-SHA-256 or SCRAM-SHA-512', {
      enum: ['PLAIN', 'SCRAM-SHA-256', 'SCRAM-SHA-512'],
    }),
    username: text('the user'),
    password: text('the password'),
  },
  ['mechanism', 'username', 'password'],
)

/** Directly under `kafka` in versions 1 and 2, and in a cluster in version 3. */
export const brokerSettings: Record<string, Shape> = {
  brokers: { description: 'a list of host:port', type: 'array', items: text('host:port') },
  default_consumer_group: text('accepted and unused: reading joins no group'),
  schema_registry_url: text('accepted and unused'),
  timeout_seconds: seconds('how long a read waits'),
  ssl,
  sasl,
}

const valueFormat = text('how message values are encoded', { enum: ['json', 'string', 'avro', 'protobuf'] })
const keyFormat = text('how message keys are encoded', { enum: ['string', 'json', 'avro', 'protobuf'] })
const clusterName = text('a name under "kafka.clusters"')

const cluster = fields('a Kafka cluster', {
  ...brokerSettings,
  brokers: { description: 'a list of host:port', ...brokerSettings.brokers, default: [] },
  schema_registry: { description: 'accepted and unused' },
  value_format: { ...valueFormat, default: 'json' },
  key_format: { ...keyFormat, default: 'string' },
})

const pattern = fields(
  'a message to look for',
  {
    description,
    topic: text('the topic'),
    match: text('a jq predicate, with {name} for a parameter'),
    cluster: clusterName,
  },
  ['topic'],
)

const topic = fields('the settings of a topic', {
  cluster: clusterName,
  value_format: valueFormat,
  key_format: keyFormat,
  subject_strategy: text('accepted and unused'),
})

const connection = fields(
  'a database',
  {
    type: text('postgresql or sqlite'),
    url: text('a connection URL, or the path of a SQLite file'),
    host: text('the host'),
    port: { description: 'the port', type: 'integer', minimum: 1, maximum: 65_535 },
    dbname: text('the database'),
    user: text('the user'),
    password: text('the password'),
    default: flag('used when nothing else names a connection'),
    writable: flag('allows "db execute"'),
    options: mapOf({ description: 'a setting for the driver' }),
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

export const configSchema = fields(
  'the services, topics and databases that agctl works with',
  {
    version: text('"1", "2" or "3", in quotes'),
    services: mapOf(serviceShape),
    kafka: section('Kafka', {
      ...brokerSettings,
      clusters: mapOf(cluster),
      default_cluster: clusterName,
      patterns: mapOf(pattern),
      topics: mapOf(topic),
    }),
    database: section('databases', { connections: mapOf(connection), templates: mapOf(sqlTemplate) }),
    templates: mapOf(httpTemplate),
    defaults: section('what applies where nothing else is said', {
      timeout_seconds: seconds('the longest wait for an HTTP service'),
      database_connection: text('a name under "database.connections"'),
    }),
  },
  ['version'],
)

export function shapeOfKey({ properties, additionalProperties }: Shape, key: string): Shape | undefined {
  if (properties) return Object.hasOwn(properties, key) ? properties[key] : undefined
  return additionalProperties || undefined
}
