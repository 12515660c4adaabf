import { serviceShape } from '../../config/shape.js'
import type { JsonSchema } from '../../kernel/schema.js'
import { identifierNames, named, processVariables, shape } from './fields.js'

const camelCase = (key: string) => key.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase())
const sentence = (words: string) => `${words.charAt(0).toUpperCase()}${words.slice(1)}.`

const fields = Object.entries(serviceShape.properties ?? {}).map(([key, field]): [string, JsonSchema] => [
  camelCase(key),
  { ...field, description: sentence(field.description) },
])

/** The fields of a service in `agctl.yaml`. Only a workflow has secret references. */
export const services = named(
  'HTTP services by name. Declaring one grants its host and port.',
  shape(
    'An HTTP service.',
    {
      ...Object.fromEntries(fields),
      env: processVariables('Variables for the command.'),
      headers: named('Default headers of its requests.', {
        description: 'Text, or a secret reference such as {env: NAME}.',
        type: ['string', 'number', 'boolean', 'object'],
      }),
    },
    serviceShape.required?.map(camelCase),
  ),
  { propertyNames: identifierNames },
)
