import { isJsonObject, type Json, jsonType } from '../kernel/json.js'
import type { Origin } from '../kernel/source.js'
import { API_VERSION, schemas } from './document.schema.js'
import validators from './document.validators.cjs'
import { at, type Faults } from './faults.js'
import { readShape } from './shape.js'
import type { DocumentSyntax } from './syntax.js'

const header = `start the file with "apiVersion: ${API_VERSION}", "kind: Workflow", "metadata" and "spec"`

export function readDocument(value: Json, origin: Origin, faults: Faults): DocumentSyntax {
  if (!isJsonObject(value)) {
    const found = value === null ? 'this file is empty' : `this file holds one ${jsonType(value)}`
    faults.fatal('schema_violation', origin, `${found}, not a workflow`, header)
  }
  const { apiVersion } = value
  if (apiVersion === undefined && Object.hasOwn(value, 'playbook')) {
    const help = `${header}; "modules" are now "actions", and module:NAME is action:NAME`
    faults.fatal(
      'migration_required',
      at(origin, 'playbook'),
      'unversioned playbook files are not supported',
      help,
    )
  }
  if (apiVersion === undefined && Object.hasOwn(value, 'jobs')) {
    faults.fatal(
      'schema_violation',
      at(origin, 'jobs'),
      'this is a GitHub Actions workflow, not an agentctl one',
      header,
    )
  }
  if (apiVersion !== undefined && apiVersion !== API_VERSION) {
    const help = `write "apiVersion: ${API_VERSION}"`
    faults.fatal(
      'unsupported_version',
      at(origin, 'apiVersion'),
      'this version of the format is not supported',
      help,
    )
  }
  return readShape(
    { schema: schemas.workflow, validate: validators.workflow },
    value,
    origin,
    faults,
  ) as DocumentSyntax
}
