import { Client, ProtocolError, SdkError, SdkErrorCode, type Tool } from '@modelcontextprotocol/client'
import type { Execution, RunContext } from '../../kernel/capability.js'
import type { McpServerDefinition } from '../../kernel/definitions.js'
import { digestOf } from '../../kernel/digest.js'
import { TaskError, type TaskErrorDetails } from '../../kernel/failure.js'
import type { JsonObject } from '../../kernel/json.js'
import { NetworkError } from '../../kernel/network-error.js'
import type { Secrets } from '../../kernel/secrets.js'
import { version } from '../../kernel/version.js'
import { suggestion } from '../../text/suggest.js'
import { outcomeOfRpcCode, peerFailure, StatusError } from '../peers/faults.js'
import { PeerLink } from '../peers/link.js'
import { ConnectorTransport } from './transport.js'

/** The first is offered, and the server may answer with any. Tools are listed and called alike in all. */
const PROTOCOL_VERSIONS = ['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05']
const IDEMPOTENCY_KEY = 'agentctl.dev/idempotency-key'
/** The SDK's servers also answer with this after a tool has run, if they find fault with its result. */
const INVALID_PARAMS = -32602

interface Connection {
  client: Client
  tools: Tool[]
}

interface Found {
  tool: Tool
  opened: Promise<Connection>
}

/** The run's one session with a server. When it is lost, the next call opens another. */
export class McpSession {
  readonly label: string
  readonly secrets: Secrets
  private readonly link: PeerLink
  private readonly timeout: number
  private readonly clients: Client[] = []
  /** The digest of each tool's schemas, as they were first listed. */
  private readonly schemas = new Map<string, string>()
  private connection: Promise<Connection> | undefined

  constructor(
    name: string,
    private readonly server: McpServerDefinition,
    context: RunContext,
  ) {
    this.label = `the MCP server "${name}"`
    this.secrets = context.secrets
    this.link = new PeerLink(context, server.headers)
    this.timeout = server.timeoutSeconds * 1000
  }

  /** Finds a tool, and sends nothing that could change anything. */
  find(name: string, signal: AbortSignal): Promise<Found> {
    return new Promise((resolve, reject) => {
      // Other tasks may be waiting for the same handshake, so it goes on.
      const giveUp = () => reject(this.failure(signal.reason, { outcome: 'not_applied' }))
      signal.addEventListener('abort', giveUp)
      void this.lookUp(name)
        .then(resolve, reject)
        .finally(() => signal.removeEventListener('abort', giveUp))
    })
  }

  async call({ opened, tool: { name } }: Found, input: JsonObject, execution: Execution) {
    const { signal, idempotencyKey, traceparent } = execution
    const meta = idempotencyKey !== undefined && { _meta: { [IDEMPOTENCY_KEY]: idempotencyKey } }
    const { client } = await opened
    if (signal.aborted) throw this.failure(signal.reason, { outcome: 'not_applied' })
    try {
      return await client.request(
        { method: 'tools/call', params: { name, arguments: input, ...meta } },
        { signal, timeout: this.timeout, headers: { traceparent } },
      )
    } catch (error) {
      if (!isSessionLost(error)) throw this.failure(error)
      this.forget(opened)
      throw this.failure(error, { transient: true, reconnects: true })
    }
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.clients.map((client) => client.close()))
  }

  private async lookUp(name: string): Promise<Found> {
    const opened = (this.connection ??= this.connect())
    try {
      const connection = await opened
      const listed = () => connection.tools.find((tool) => tool.name === name)
      // A server may add tools as a session goes on.
      if (!listed()) connection.tools = await this.listTools(connection.client)
      return { tool: this.checked(listed(), name, connection), opened }
    } catch (error) {
      if (!(error instanceof TaskError)) this.forget(opened)
      throw this.failure(error, { outcome: 'not_applied' })
    }
  }

  private async connect(): Promise<Connection> {
    const client = new Client({ name: 'agentctl', version }, { supportedProtocolVersions: PROTOCOL_VERSIONS })
    this.clients.push(client)
    await client.connect(new ConnectorTransport(this.link, this.server), { timeout: this.timeout })
    return { client, tools: await this.listTools(client) }
  }

  private async listTools(client: Client): Promise<Tool[]> {
    if (!client.getServerCapabilities()?.tools) return []
    const { tools } = await client.listTools(undefined, { timeout: this.timeout, cacheMode: 'bypass' })
    for (const tool of tools) if (!this.schemas.has(tool.name)) this.schemas.set(tool.name, schemasOf(tool))
    return tools
  }

  private checked(tool: Tool | undefined, name: string, { tools }: Connection): Tool {
    if (tool && this.schemas.get(name) === schemasOf(tool)) return tool
    if (tool) {
      const message = `the tool "${name}" of ${this.label} is refused: its schema changed during the run`
      throw new TaskError('provider', message, { hint: 'Check that the arguments still mean the same.' })
    }
    const message = `${this.label} has no tool "${name}"`
    const names = tools.map((other) => other.name)
    throw new TaskError('provider', message, {
      findings: [{ message, at: ['tool'] }],
      hint: suggestion(name, names),
    })
  }

  private forget(opened: Promise<Connection>): void {
    if (this.connection === opened) this.connection = undefined
  }

  private failure(error: unknown, details?: TaskErrorDetails): TaskError {
    if (error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout) {
      const silence = `it did not answer within its timeoutSeconds of ${this.server.timeoutSeconds}`
      return peerFailure(this, silence, { transient: true, ...details })
    }
    if (!(error instanceof ProtocolError)) return peerFailure(this, error, details)
    const answer = `it answered with error ${error.code}: ${error.message}`
    const outcome = error.code === INVALID_PARAMS ? 'uncertain' : outcomeOfRpcCode(error.code)
    return peerFailure(this, answer, { outcome, ...details })
  }
}

function schemasOf({ inputSchema, outputSchema }: Tool): string {
  return digestOf([inputSchema, outputSchema])
}

/** The protocol says 404 for an unknown session, and the reference server says 400. */
function isSessionLost(error: unknown): boolean {
  if (error instanceof StatusError) return error.status === 404 || error.status === 400
  return error instanceof NetworkError && error.reason !== 'too-large'
}
