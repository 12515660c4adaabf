import type { JsonObject } from '../../kernel/json.js'
import { parseAssignment, parseInputs } from '../../workflow/inputs.js'
import type { Invocation } from './invocation.js'
import { readUserFile } from './user-files.js'

/** `--inputs` or `--inputs-file`, and over it each `--input`. */
export async function inputsOf(invocation: Invocation): Promise<JsonObject> {
  const inline = invocation.text('inputs')
  const file = invocation.text('inputs-file')
  if (inline !== undefined && file !== undefined)
    invocation.refuse('give --inputs or --inputs-file, not both')
  const text = file === undefined ? inline : await readUserFile(file, 4)
  const single = assignmentsOf(invocation, 'input')
  if (text === undefined) return single

  return { ...(await parseInputs(text, file ?? '--inputs')), ...single }
}

export function assignmentsOf(invocation: Invocation, flag: 'input' | 'var'): JsonObject {
  return Object.fromEntries(invocation.list(flag).map(parseAssignment))
}
