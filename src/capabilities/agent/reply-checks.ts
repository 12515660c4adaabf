import type { AgentDefinition } from '../../kernel/definitions.js'
import { messageOf } from '../../kernel/errors.js'
import { type FailureKind, TaskError, type TaskErrorDetails } from '../../kernel/failure.js'
import { type Json, parseJson } from '../../kernel/json.js'
import type { JsonSchema } from '../../kernel/schema.js'
import type { Secrets } from '../../kernel/secrets.js'
import { preview } from '../../operations/preview.js'
import { schemaViolations } from '../../workflow/json-schema.js'
import { type ModelRequest, type Reply, textOf, toolCallsOf } from './model.js'

/** Fails the request itself, so that another try asks again and does not take this reply from the record. */
export async function assertUsable(
  { parts, ending, reason }: Reply,
  { maxOutputTokens, structuredOutput }: AgentDefinition,
  { exchanges }: ModelRequest,
  secrets: Secrets,
): Promise<void> {
  const text = textOf(parts)
  const why = ` (${reason ?? 'no reason given'})`
  const fault = (kind: FailureKind, message: string, details: TaskErrorDetails = {}) =>
    new TaskError(kind, message, {
      ...details,
      outcome: 'applied',
      context: text === '' ? [] : [['reply', preview(text, secrets, 500)]],
    })
  if (ending === 'refused') {
    // A model that refuses in its own words has ended as usual.
    const filter = reason === undefined || reason === 'stop' || reason === 'refusal' ? '' : why
    throw fault('provider', `the model refused to answer${filter}`)
  }
  if (ending === 'truncated') {
    throw fault('provider', `the reply was cut off before its end${why}`, {
      hint: `Raise the agent's maxOutputTokens, which is ${maxOutputTokens}. Reasoning counts against it.`,
    })
  }
  if (ending === 'abnormal') throw fault('provider', `the reply ended abnormally${why}`, { transient: true })
  if (toolCallsOf(parts).length > 0) return

  // An agent whose work was done by its tools may have nothing to add. One that only looked has done nothing.
  const didWork = exchanges.some(({ results }) => results.some(({ changed }) => changed))
  if (text.trim() === '' && (!didWork || structuredOutput))
    throw fault('provider', 'the reply is empty', { transient: true })
  const misfit = structuredOutput && (await misfitOf(text, structuredOutput))
  if (misfit) throw fault('error', `the model's output ${misfit}`, { transient: true })
}

async function misfitOf(text: string, schema: JsonSchema): Promise<string | undefined> {
  let value: Json
  try {
    value = parseJson(text)
  } catch (error) {
    return `is not the JSON that structuredOutput asks for: ${messageOf(error)}`
  }
  const violations = await schemaViolations(schema, value)
  return violations.length > 0 ? `does not fit structuredOutput: ${violations.join('; ')}` : undefined
}
