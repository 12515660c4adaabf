import { basename } from 'node:path'
import { isJsonObject, type Json, jsonType } from '../kernel/json.js'
import type { Origin } from '../kernel/source.js'
import { API_VERSION, schemas } from './document.schema.js'
import validators from './document.validators.cjs'
import { at, type Faults } from './faults.js'
import { readShape } from './shape.js'
import type { DocumentSyntax } from './syntax.js'

const header = `start the file with "apiVersion: ${API_VERSION}", "kind: Workflow", "metadata" and "spec"`
const start = 'write "steps:" and under it a list, such as "- http: GET https://example.com"'

/** A file with none of these holds the content of `spec` at its top level. */
export const ENVELOPE_KEYS = ['apiVersion', 'kind', 'metadata', 'spec']

interface ReadDocument {
  document: DocumentSyntax
  /** Absent if the metadata is at fault. */
  name?: string
  specOrigin: Origin
}

export function readDocument(value: Json, origin: Origin, faults: Faults): ReadDocument {
  if (!isJsonObject(value)) {
    const found = value === null ? 'this file is empty' : `this file holds one ${jsonType(value)}`
    faults.fatal('schema_violation', origin, `${found}, not a workflow`, start)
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
  const shape = { schema: schemas.workflow, validate: validators.workflow }
  if (ENVELOPE_KEYS.some((key) => Object.hasOwn(value, key))) {
    const document = readShape(shape, value, origin, faults) as DocumentSyntax
    return checked({ document, name: document.metadata?.name, specOrigin: at(origin, 'spec') }, faults)
  }
  const name = basename(origin.file).replace(/(?<=\S)(?:\.test)?\.(?:ya?ml|json)$/i, '')
  const wrapped = { apiVersion: API_VERSION, kind: 'Workflow', metadata: { name }, spec: value }
  const { spec } = readShape({ ...shape, impliedLevels: 1 }, wrapped, origin, faults) as DocumentSyntax
  // The name stays out of the document, so that the digests do not depend on what the file is called.
  return checked({ document: { spec }, name, specOrigin: origin }, faults)
}

function checked(read: ReadDocument, faults: Faults): ReadDocument {
  const { document, specOrigin } = read
  const { spec } = document
  if (!spec) return read
  if (spec.tasks && spec.steps)
    faults.invalid(at(specOrigin, 'steps'), '"steps" cannot stand beside "tasks"', 'keep one of them')
  if (spec.tasks ?? spec.steps) return read
  if (!['tasks', 'steps'].some((key) => faults.isLost(at(specOrigin, key))))
    faults.invalid(specOrigin, 'a workflow needs "steps" or "tasks"', start)
  throw faults.toError()
}
