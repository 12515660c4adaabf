import type { CapabilityDescriptor } from '../../kernel/capability.js'
import { json, required, schemaOf, text } from '../../operations/argument.js'
import { a2aTraits, mcpTraits } from './traits.js'

export const peerDescriptors: CapabilityDescriptor[] = [
  {
    kind: 'mcp.call',
    policyName: 'mcp.call',
    description: 'Calls a tool of an MCP server.',
    inputSchema: schemaOf({
      server: required(text('A name under spec.mcpServers.')),
      tool: required(text('A tool that the server lists.')),
      arguments: json("The tool's input.", { schema: { type: 'object' } }),
    }),
    traits: mcpTraits,
    predictability: 'requires_execution',
    load: async () => (await import('../mcp/call.js')).mcpCall,
  },
  {
    kind: 'a2a.delegate',
    policyName: 'a2a.delegate',
    description: 'Sends a message to an A2A agent, and waits for its result.',
    output: { fields: ['id', 'contextId', 'status', 'artifacts', 'history', 'metadata'] },
    inputSchema: schemaOf({
      peer: required(text('A name under spec.a2aPeers.')),
      messageId: required(text('An id for the message, unique at the peer.')),
      message: required(text('What the agent is asked to do.')),
    }),
    traits: a2aTraits,
    predictability: 'requires_execution',
    load: async () => (await import('../a2a/delegate.js')).a2aDelegate,
  },
]
