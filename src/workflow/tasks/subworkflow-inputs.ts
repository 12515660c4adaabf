import { isJsonObject, type JsonObject } from '../../kernel/json.js'
import type { Origin } from '../../kernel/source.js'
import type { Template } from '../../kernel/template.js'
import { branchesOf, keysOf } from '../../schema/tree.js'
import { suggestion } from '../../text/suggest.js'
import { BOOLEAN_HINT, fitBooleans } from '../booleans.js'
import { at, type Faults } from '../faults.js'
import { literalAt } from '../render.js'
import type { SubworkflowSyntax } from '../syntax.js'
import { fieldsOf } from '../templates.js'

/** The defaults that may hold a boolean. Where `inputSchema` describes an input, that decides its type. */
export function untypedDefaults({ inputs, inputSchema }: SubworkflowSyntax): JsonObject {
  const described = keysOf(branchesOf(inputSchema, inputSchema))
  return Object.fromEntries(
    Object.entries(inputs).filter(
      ([name, value]) => !described.includes(name) && (typeof value === 'boolean' || isJsonObject(value)),
    ),
  )
}

/** Checks the `with` of a task that uses a sub-workflow. `read` are the inputs that its body reads. */
export function checkGivenInputs(
  definition: SubworkflowSyntax,
  given: Template,
  read: Iterable<string>,
  origin: Origin,
  faults: Faults,
): void {
  const { inputs, inputSchema } = definition
  const branches = branchesOf(inputSchema, inputSchema)
  const rulesOnOtherKeys = branches.some(
    ({ additionalProperties, patternProperties }) =>
      (additionalProperties ?? patternProperties) !== undefined,
  )
  // After a fault, some of what the body reads may be unknown.
  if (!rulesOnOtherKeys && faults.errorCount === 0) {
    const required = branches.flatMap((branch) => (branch.required ?? []) as string[])
    const known = new Set([...Object.keys(inputs), ...keysOf(branches), ...required, ...read])
    for (const name of Object.keys(fieldsOf(given)).filter((name) => !known.has(name))) {
      const message = `the sub-workflow neither declares nor reads the input "${name}"`
      faults.invalid(at(origin, name), message, suggestion(name, known) ?? 'remove it')
    }
  }
  const written = literalAt(given, []) as JsonObject
  for (const { path, message } of fitBooleans(untypedDefaults(definition), written, 'inputs').misfits)
    faults.invalid(at(origin, ...path), message, BOOLEAN_HINT)
}
