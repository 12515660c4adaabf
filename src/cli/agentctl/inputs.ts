import type { JsonObject } from '../../kernel/json.js'
import type { Invocation } from './invocation.js'
import { readUserFile } from './user-files.js'

/** `--inputs` or `--inputs-file`, and over it each `--input`. */
export async function inputsOf(invocation: Invocation): Promise<JsonObject> {
  const inline = invocation.text('inputs')
  const file = invocation.text('inputs-file')
  if (inline !== undefined && file !== undefined) invocation.refuse('give --inputs or --inputs-file, not both')
  const text = file === undefined ? inline : await readUserFile(file)
  const single = await assignmentsOf(invocation, 'input')
  if (text === undefined) return single
  const { parseInputs } = await import('../../workflow/inputs.js')
  return { ...(await parseInputs(text, file ?? '--inputs')), ...single }
}

export async function assignmentsOf(invocation: Invocation, flag: 'input' | 'var'): Promise<JsonObject> {
  if (!invocation.has(flag)) return {}
  const { parseAssignment } = await import('../../workflow/inputs.js')
  return Object.fromEntries(invocation.list(flag).map((text) => parseAssignment(text)))
}
