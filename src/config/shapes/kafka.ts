import { description, fields, mapOf, seconds, section, type Shape, text } from './builders.js'

const ssl = fields('TLS', {
  ca_location: text('a PEM file of trusted authorities'),
  certificate_location: text('the PEM file of the client certificate'),
  key_location: text('the PEM file of the client key'),
  key_password: text('the password of the client key'),
  endpoint_identification_algorithm: text('"none" skips the check of the host name'),
  security_protocol: text('the protocol. Without it, any other TLS setting turns TLS on', {
    enum: ['PLAINTEXT', 'SSL', 'SASL_SSL', 'SASL_PLAINTEXT'],
  }),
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
  schema_registry_url: text('the URL of the schema registry'),
  timeout_seconds: seconds('how long a read waits'),
  ssl,
  sasl,
}

export const formats = ['json', 'string', 'avro', 'protobuf', 'json_schema']
const valueFormat = text('how message values are encoded', { enum: formats })
const keyFormat = text('how message keys are encoded', { enum: formats })
const partitioner = text("crc32 (librdkafka's, the default) or murmur2 (Java's)", {
  enum: ['crc32', 'murmur2'],
})
const clusterName = text('a name under "kafka.clusters"')

const schemaRegistry = fields('how to reach the schema registry', {
  auth: text('which of the other two must be there', { enum: ['plaintext', 'basic', 'mtls'] }),
  basic_auth: fields('the login at the registry', {
    username: text('the user'),
    password: text('the password'),
  }),
  ssl,
})

const cluster = fields('a Kafka cluster', {
  ...brokerSettings,
  brokers: { description: 'a list of host:port', ...brokerSettings.brokers, default: [] },
  schema_registry: schemaRegistry,
  value_format: { ...valueFormat, default: 'json' },
  key_format: { ...keyFormat, default: 'string' },
  partitioner,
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
  partitioner,
  subject_strategy: text(
    'the subject whose schema is used to produce: TOPIC-value (the default), the name of the record, or TOPIC-NAME',
    {
      enum: ['topic', 'record', 'topic_record'],
    },
  ),
})

export const kafkaSection = section('Kafka', {
  ...brokerSettings,
  clusters: mapOf(cluster),
  default_cluster: clusterName,
  patterns: mapOf(pattern),
  topics: mapOf(topic),
})
