import { description, fields, mapOf, seconds, section, text, textsByName } from './shapes/builders.js'
import { databaseSection } from './shapes/database.js'
import { grpcSection } from './shapes/grpc.js'
import { kafkaSection } from './shapes/kafka.js'
import { logsSection } from './shapes/logs.js'
import { mocksSection } from './shapes/mocks.js'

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

export const configSchema = fields(
  'the services, topics and databases that agctl works with',
  {
    version: text('"1", "2" or "3", in quotes'),
    services: mapOf(serviceShape),
    kafka: kafkaSection,
    database: databaseSection,
    grpc: grpcSection,
    logs: logsSection,
    templates: mapOf(httpTemplate),
    mocks: mocksSection,
    defaults: section('what applies where nothing else is said', {
      timeout_seconds: seconds('the longest wait for an HTTP service'),
      database_connection: text('a name under "database.connections"'),
    }),
  },
  ['version'],
)
