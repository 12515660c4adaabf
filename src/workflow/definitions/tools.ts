import type { ToolDefinition } from '../../kernel/definitions.js'
import { isJsonObject } from '../../kernel/json.js'
import type { JsonSchema } from '../../kernel/schema.js'
import type { Item } from '../catalog.js'
import type { Compilation } from '../compilation.js'
import { at } from '../faults.js'
import type { ToolSyntax } from '../syntax.js'

/** A tool states these itself, and may not understate them: approvals go by what it states. */
const contracts = {
  'builtin.echo': { capability: ['internal'], effectClass: ['pure'], idempotency: ['pure'] },
  'builtin.workspace.read': {
    capability: ['filesystem.read'],
    effectClass: ['observe'],
    idempotency: ['idempotent'],
  },
  'builtin.workspace.write': {
    capability: ['filesystem.write'],
    effectClass: ['workspace_mutate'],
    idempotency: ['idempotent', 'keyed'],
  },
}

export function compileTool(
  { syntax, origin }: Item<ToolSyntax>,
  { faults, userSchemas }: Compilation,
): ToolDefinition {
  const { kind, description, inputSchema, outputSchema, capability, risk, effectClass, idempotency } = syntax
  for (const key of ['capability', 'effectClass', 'idempotency'] as const) {
    const allowed = contracts[kind][key]
    if (!allowed.includes(syntax[key]))
      faults.invalid(at(origin, key), `"${key}" must be ${allowed.join(' or ')} for ${kind}`)
  }
  if (!isStrict(inputSchema)) {
    const help =
      'give it "type: object" and "additionalProperties: false", and list every property in "required"'
    faults.invalid(at(origin, 'inputSchema'), "a tool's input schema must be strict", help)
  }
  userSchemas.set(inputSchema, at(origin, 'inputSchema')).set(outputSchema, at(origin, 'outputSchema'))
  const { timeoutSeconds, approval } = syntax
  return {
    kind,
    description,
    inputSchema,
    outputSchema,
    capability,
    risk,
    effectClass,
    idempotency,
    timeoutSeconds,
    approval,
  }
}

function isStrict({ type, additionalProperties, properties, required }: JsonSchema): boolean {
  const names = isJsonObject(properties) ? Object.keys(properties) : []
  return (
    type === 'object' &&
    additionalProperties === false &&
    names.every((name) => [required].flat().includes(name))
  )
}
