import type { Step, TaskContext } from '../../../kernel/capability.js'
import type { ToolDefinition } from '../../../kernel/definitions.js'
import { sha256 } from '../../../kernel/digest.js'
import type { Effect } from '../../../kernel/effect.js'
import { TaskError } from '../../../kernel/failure.js'
import type { JsonObject } from '../../../kernel/json.js'
import { prepareRead, prepareWrite } from '../../workspace/file-access.js'
import { assertFits, type Tool } from './tool.js'

type Work = Pick<Effect, 'summary' | 'reserve'> & { execute: Step['execute'] }

const kinds: Record<ToolDefinition['kind'], (input: JsonObject, context: TaskContext) => Promise<Work>> = {
  'builtin.echo': (input) => Promise.resolve({ summary: 'echo', execute: () => input }),

  async 'builtin.workspace.read'(input, context) {
    const path = textField(input, 'path')
    const read = await prepareRead(path, context, { trusted: false })
    return {
      summary: `read ${path}`,
      async execute() {
        const { text, bytes } = await read()
        return { path, content: text, bytes: bytes.length, sha256: sha256(bytes) }
      },
    }
  },

  async 'builtin.workspace.write'(input, context) {
    const path = textField(input, 'path')
    const write = await prepareWrite(path, textField(input, 'content'), context)
    const { bytes } = write
    return {
      summary: `write ${path}`,
      reserve: { artifactBytes: bytes.length },
      async execute(execution) {
        await write.apply(execution)
        return { path, bytes: bytes.length, sha256: sha256(bytes) }
      },
    }
  },
}

/** An entry of `spec.tools`. */
export function builtinTool(name: string, definition: ToolDefinition, context: TaskContext): Tool {
  const { kind, description, inputSchema, outputSchema, timeoutSeconds, effectClass, risk, idempotency } =
    definition
  const approval = definition.approval === 'always' ? 'always' : undefined
  return {
    ...{ name, description, inputSchema, timeoutSeconds, policyName: name, alias: definition.capability },
    async prepare(input) {
      await assertFits(inputSchema, input, 'input')
      const { execute, ...work } = await kinds[kind](input, context)
      return {
        effect: { ...work, effectClass, risk, idempotency, scope: 'runner', operation: kind, approval },
        async execute(execution) {
          const output = await execute(execution)
          await assertFits(outputSchema, output, 'output')
          return output
        },
      }
    },
  }
}

function textField(input: JsonObject, key: string): string {
  const value = input[key]
  if (typeof value !== 'string') throw new TaskError('error', `this tool needs "${key}" as a string`)
  return value
}
