import type { Call } from '../../../kernel/call.js'
import type { Execution, TaskContext } from '../../../kernel/capability.js'
import { TaskError } from '../../../kernel/failure.js'
import { isJsonObject, stringifyJson, valueAt } from '../../../kernel/json.js'
import type { JsonSchema } from '../../../kernel/schema.js'
import { fieldsOf, literalOf } from '../../../workflow/templates.js'
import { assertFits, type Tool } from './tool.js'

/** A kind, or a declared action. What the action's `with` sets is fixed, and the model gives the rest. */
export async function callTool(
  name: string,
  call: Call,
  context: TaskContext,
  execution: Execution,
): Promise<Tool> {
  const { definitions, runtime } = context.plan
  const kind = context.kinds.get(call.kind)
  if (!kind) throw new TaskError('error', `this agentctl has no kind called ${call.kind}`)
  const action = call.name === undefined ? undefined : definitions.actions[call.name]
  // A missing secret is the workflow's fault. Told to the model, it could end in an answer that passes.
  for (const reference of [
    ...call.references.map((entry) => entry.reference),
    ...Object.values(action?.env ?? {}),
  ])
    await context.resolveSecret(reference)
  const common = {
    name,
    timeoutSeconds: action?.timeoutSeconds ?? runtime.defaultTimeoutSeconds,
    policyName: kind.policyName ?? name,
    alias: name,
  }

  const fixed = Object.keys(fieldsOf(call.input)).concat(call.references.flatMap(({ at }) => at.slice(0, 1)))
  // Whoever fixes a request's address has fixed its query too.
  if (call.kind.startsWith('http.') && ['url', 'path', 'template'].some((key) => fixed.includes(key)))
    fixed.push('query')
  const inquiry = fixed.includes('arguments') ? undefined : await context.describe(call)
  if (inquiry) {
    const described = await execution.perform(inquiry)
    const [description, schema] = [valueAt(described, ['description']), valueAt(described, ['inputSchema'])]
    const inputSchema = isJsonObject(schema) ? schema : { type: 'object' }
    return {
      ...common,
      description: action?.description ?? (typeof description === 'string' ? description : kind.description),
      inputSchema,
      async prepare(input) {
        await assertFits(inputSchema, input, 'input')
        return context.prepare(call, { arguments: input })
      },
    }
  }
  return {
    ...common,
    description: (action?.description ?? kind.description) + settingsOf(call),
    inputSchema: without(action?.inputSchema ?? kind.inputSchema, fixed),
    async prepare(input) {
      const taken = fixed.find((key) => Object.hasOwn(input, key))
      if (taken !== undefined) throw new TaskError('error', `"${taken}" is set by the workflow: leave it out`)
      return context.prepare(call, input)
    },
  }
}

/** The model has to know which placeholders a fixed URL or statement has. Maps may hold credentials. */
function settingsOf({ input }: Call): string {
  const settings = Object.entries(fieldsOf(input)).flatMap(([key, template]) => {
    const value = literalOf(template)
    return value === undefined || typeof value === 'object' ? [] : [`${key}: ${stringifyJson(value)}`]
  })
  return settings.length > 0 ? ` Already set: ${settings.join(', ')}.` : ''
}

function without({ properties, required, ...schema }: JsonSchema, keys: string[]): JsonSchema {
  const isOpen = (key: unknown) => !keys.includes(String(key))
  const open = Object.entries(isJsonObject(properties) ? properties : {}).filter(([key]) => isOpen(key))
  return {
    ...schema,
    properties: Object.fromEntries(open),
    required: Array.isArray(required) ? required.filter(isOpen) : [],
  }
}
