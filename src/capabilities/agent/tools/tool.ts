import type { Step } from '../../../kernel/capability.js'
import { TaskError } from '../../../kernel/failure.js'
import type { Json, JsonObject } from '../../../kernel/json.js'
import type { JsonSchema } from '../../../kernel/schema.js'
import { schemaViolations } from '../../../workflow/json-schema.js'

export interface Tool {
  /** As the workflow writes it. */
  name: string
  description: string
  inputSchema: JsonSchema
  timeoutSeconds: number
  /** The name that `toolsAllow` must hold. */
  policyName: string
  /** Another name by which `toolsDeny` refuses it. */
  alias: string
  /** Checks the model's input, and says what the call would do. */
  prepare(input: JsonObject): Promise<Step>
}

export async function assertFits(schema: JsonSchema, value: Json, what: 'input' | 'output'): Promise<void> {
  const violations = await schemaViolations(schema, value)
  if (violations.length === 0) return
  throw new TaskError(
    'error',
    `the ${what} does not fit the tool's ${what}Schema: ${violations.join('; ')}`,
    {
      outcome: what === 'input' ? 'not_applied' : 'applied',
    },
  )
}
