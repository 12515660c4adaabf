import type { CapabilityDescriptor } from '../../kernel/capability.js'
import { argumentsSchema, textArgument } from '../harness/arguments.js'
import { a2aTraits, mcpTraits } from './traits.js'

export const peerDescriptors: CapabilityDescriptor[] = [
  {
    kind: 'mcp.call',
    policyName: 'mcp.call',
    description: 'Calls a tool of an MCP server.',
    inputSchema: argumentsSchema(
      {
        server: textArgument('A name under spec.mcpServers.'),
        tool: textArgument('A tool that the server lists.'),
        arguments: { description: "The tool's input.", type: 'object' },
      },
      ['server', 'tool'],
    ),
    traits: mcpTraits,
    predictability: 'requires_execution',
    load: async () => (await import('../mcp/call.js')).mcpCall,
  },
  {
    kind: 'a2a.delegate',
    policyName: 'a2a.delegate',
    description: 'Sends a message to an A2A agent, and waits for its result.',
    inputSchema: argumentsSchema(
      {
        peer: textArgument('A name under spec.a2aPeers.'),
        messageId: textArgument('An id for the message, unique at the peer.'),
        message: textArgument('What the agent is asked to do.'),
      },
      ['peer', 'messageId', 'message'],
    ),
    traits: a2aTraits,
    predictability: 'requires_execution',
    load: async () => (await import('../a2a/delegate.js')).a2aDelegate,
  },
]
