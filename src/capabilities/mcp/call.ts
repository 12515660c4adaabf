import type { CallToolResult, Tool } from '@modelcontextprotocol/client'
import type { Capability, RunContext } from '../../kernel/capability.js'
import { TaskError } from '../../kernel/failure.js'
import type { Json, JsonObject } from '../../kernel/json.js'
import { schemaViolations } from '../../workflow/json-schema.js'
import { allowedAddress } from '../peers/address.js'
import { declared, type NamedPeer, peerFailure, quote } from '../peers/faults.js'
import { mcpTraits } from '../peers/traits.js'
import type { McpSession } from './session.js'

type Arguments = { server: string; tool: string; arguments?: JsonObject }

export const mcpCall: Capability = {
  async prepare(input, context) {
    const { server, tool: name, arguments: values = {} } = input as Arguments
    const { url, scope } = await addressOf(server, context)
    // Only the workflow says what is safe to repeat. The hints in a tool's annotations are never read.
    const { idempotency = mcpTraits.idempotency } =
      context.plan.definitions.actions[context.call.name ?? ''] ?? {}
    return {
      effect: {
        ...mcpTraits,
        idempotency,
        scope,
        operation: 'mcp.call',
        policyName: 'mcp.call',
        summary: `call ${name} on ${server}`,
        input: { server, url, tool: name, arguments: values },
      },
      async execute(execution) {
        const session = await sessionOf(server, context)
        const found = await session.find(name, execution.signal)
        return toolResultOf(await session.call(found, values, execution), found.tool, session)
      },
    }
  },

  async describe(input, context) {
    const { server, tool: name } = input as Arguments
    const { url, scope } = await addressOf(server, context)
    return {
      effect: {
        ...{ effectClass: 'observe', risk: 'low', idempotency: 'idempotent', scope },
        operation: 'mcp.describe',
        policyName: 'mcp.call',
        summary: `look up ${name} on ${server}`,
        input: { server, url, tool: name },
      },
      async execute({ signal }) {
        const { tool } = await (await sessionOf(server, context)).find(name, signal)
        return { description: tool.description ?? tool.title ?? name, inputSchema: tool.inputSchema as Json }
      },
    }
  },
}

function addressOf(server: string, context: RunContext) {
  return allowedAddress(declared(context.plan.definitions.mcpServers, server, 'server').url, context)
}

const noSessions = () => new Map<string, McpSession>()

async function sessionOf(name: string, context: RunContext): Promise<McpSession> {
  const { McpSession } = await import('./session.js')
  const sessions = context.shared(noSessions, (all) =>
    Promise.all([...all.values()].map((one) => one.close())),
  )
  const server = declared(context.plan.definitions.mcpServers, name, 'server')
  const session = sessions.get(name) ?? new McpSession(name, server, context)
  sessions.set(name, session)
  return session
}

/** A tool that fails has still run, and may have done part of its work. */
async function toolResultOf(
  result: CallToolResult,
  tool: Tool,
  { label: server, secrets }: NamedPeer,
): Promise<Json> {
  const output = (result.structuredContent ?? result.content) as Json
  const failure = (problem: string) =>
    new TaskError('provider', `the tool "${tool.name}" of ${server} ${problem}`, {
      outcome: 'applied',
      output,
    })
  if (result.isError) {
    const texts = result.content.flatMap((block) => (block.type === 'text' ? [block.text] : []))
    throw failure(`failed: ${quote(texts.join('\n'), secrets) || 'it gave no reason'}`)
  }
  if (!tool.outputSchema) return output
  const violations = await schemaViolations(tool.outputSchema, output).catch((error: unknown) => {
    const label = `${server} lists a faulty output schema`
    throw peerFailure({ label, secrets }, error, { outcome: 'applied', output })
  })
  if (violations.length > 0) throw failure(`broke its own output schema: ${violations.join('; ')}`)
  return output
}
