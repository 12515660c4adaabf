import {
  choice,
  idempotencies,
  list,
  named,
  or,
  prose,
  ref,
  seconds,
  secretHeaders,
  shape,
} from './fields.js'
import { text, texts, values, variableNames, whole } from './fields.js'

const MIB = 1024 * 1024

const container = shape(
  'The container that the command runs in.',
  {
    image: text('A local image by digest: NAME@sha256:HEX or sha256:HEX, with 64 hex digits.', {
      pattern: '^(?:[A-Za-z0-9][^\\s@]*@)?sha256:[0-9a-f]{64}$',
    }),
    runtime: or('auto', choice('The container engine.', ['auto', 'docker', 'podman'])),
    memoryLimitBytes: or(256 * MIB, whole('Its memory.', 16 * MIB, 16 * 1024 * MIB)),
    cpuLimitMillis: or(1000, whole('Its processor share, in thousandths of a core.', 1, 64_000)),
    pidsLimit: or(64, whole('How many processes it may hold.', 1, 4096)),
  },
  ['image'],
)

export const action = shape(
  'A kind with settings and default inputs, used as action:NAME.',
  {
    kind: text('What the action does, such as builtin.assign or http.request.'),
    description: prose('What the action is for.'),
    with: values("Default inputs. A task's own replace them key by key."),
    command: text('The program of builtin.shell.exec or extension.process.'),
    args: list('Its arguments. They are not rendered.', { type: 'string' }),
    cwd: text('The folder that it starts in, inside the workspace.'),
    env: named('Its whole environment. Each value is a secret reference.', ref('secret'), {
      propertyNames: variableNames,
    }),
    timeoutSeconds: seconds("How long it may take. Default: the task's timeout."),
    stdoutLimitBytes: whole('The most that it may print to stdout. Default: 1 MiB.', 1, 16 * MIB),
    stderrLimitBytes: whole('The most that it may print to stderr. Default: 1 MiB.', 1, 16 * MIB),
    combinedOutputLimitBytes: whole('The most that it may print in all. Default: 2 MiB.', 1, 16 * MIB),
    isolation: choice('Where the command runs. Default: process.', ['process', 'container']),
    container,
    idempotency: choice('Whether an mcp.call or an extension.process may be repeated.', idempotencies),
    protocolVersion: choice('The protocol of an extension.', ['agentctl.dev/process-extension/v1']),
    inputSchema: values("The JSON Schema of an extension's input."),
    outputSchema: values("The JSON Schema of an extension's output."),
    capabilities: texts('What an extension must report in its handshake.', { uniqueItems: true }),
  },
  ['kind'],
)

export const mcpServer = shape(
  'An MCP server, over Streamable HTTP.',
  {
    url: text('Its endpoint.'),
    headers: secretHeaders,
    timeoutSeconds: or(120, seconds('How long one call may take.')),
    protocolVersion: text('For the reader: the client and the server agree on a version by themselves.'),
  },
  ['url'],
)

export const a2aPeer = shape(
  'An A2A agent.',
  {
    cardUrl: text('The URL of its agent card.'),
    headers: secretHeaders,
    timeoutSeconds: or(120, seconds('How long one request may take.')),
    maxPolls: or(100, whole('How often a remote task is polled.', 1, 1000)),
    pollIntervalMs: or(100, whole('The wait between polls.', 1, 60_000)),
    protocolVersion: text('For the reader: the client always speaks 1.0.'),
  },
  ['cardUrl'],
)
