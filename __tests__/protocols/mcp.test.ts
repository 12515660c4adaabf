import { writeFileSync } from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { independent, runWorkflow } from '../capabilities/process-workflow.js'
import { agentctl, folderWith, runProgram, workflowText } from '../support/bundle.js'
import { answer, type Intercept, startMcpServer } from '../support/mcp-server.js'
import { closing, folderOf, inspect, interrupt, loopbackPolicy } from './peers.js'

const start = (intercept?: Intercept) => closing(startMcpServer(intercept))
const onCall =
  (intercept: Intercept): Intercept =>
  (message, ...rest) =>
    message.method === 'tools/call' ? intercept(message, ...rest) : undefined

const call = (id: string, tool: string, input: object, more = {}) => ({
  id,
  uses: 'mcp.call',
  scope: 'external',
  with: { server: 'tools', tool, arguments: input },
  ...more,
})
const echo = (id = 'echo', more = {}) => call(id, 'echo', { message: id }, more)

function specOf({ url }, tasks: object[], server = {}, policy = {}) {
  return { policy: { ...loopbackPolicy, ...policy }, mcpServers: { tools: { url, ...server } }, tasks }
}

describe('with the reference server', () => {
  test('concurrent calls share one session, which ends with the run', async () => {
    const server = await start()
    const { exitCode, tasks, inspection } = await runWorkflow({
      ...specOf(server, [
        echo(),
        call('weather', 'get-structured-content', { location: 'Chicago' }),
        call(
          'sum',
          'get-sum',
          { a: '${{ tasks.weather.output.temperature }}', b: 4 },
          { needs: ['weather'] },
        ),
      ]),
      runtime: { maxConcurrency: 4 },
    })
    expect(exitCode).toBe(0)
    expect(tasks.echo.output).toEqual([{ type: 'text', text: 'Echo: echo' }])
    expect(tasks.sum.output[0].text).toBe('The sum of 36 and 4 is 40.')
    expect(server.received('initialize').map(({ params }) => params.protocolVersion)).toEqual(['2025-11-25'])
    expect(server.received('tools/list')).toHaveLength(1)
    expect(server.count('DELETE', '/mcp')).toBe(1)
    expect(inspection.data.protocolCalls).toHaveLength(3)
  })

  test('a tool that fails or does not exist is a protocol error', async () => {
    const server = await start()
    const { exitCode, tasks } = await runWorkflow(
      specOf(server, independent([call('wrong', 'get-sum', { a: 'one' }), call('typo', 'ecko', {})])),
    )
    expect(exitCode).toBe(6)
    expect(tasks.wrong.error).toMatch(/the tool "get-sum" of the MCP server "tools" failed: .*Invalid/)
    expect(tasks.typo.error).toContain('has no tool "ecko"')
    expect(server.received('tools/call')).toHaveLength(1)
  })

  test('a tool is found on a later page of the list, after an empty one', async () => {
    const server = await start((message) => {
      if (message.method !== 'tools/list' || message.params?.cursor === 'last') return
      return answer(message, { tools: [], nextCursor: message.params?.cursor ? 'last' : 'next' })
    })
    expect((await runWorkflow(specOf(server, [echo()]))).exitCode).toBe(0)
    expect(server.received('tools/list')).toHaveLength(3)
  })

  test('a keyed call is sent again in a new session, with the same key', async () => {
    const server = await start(
      onCall((_, response) => {
        if (server.received('tools/call').length > 1) return
        response.destroy()
        return 'taken'
      }),
    )
    const { exitCode, inspection } = await runWorkflow(
      specOf(server, [echo('echo', { idempotency: 'keyed' })]),
    )
    expect(exitCode).toBe(0)
    const keys = server
      .received('tools/call')
      .map(({ params }) => params._meta['agentctl.dev/idempotency-key'])
    expect(keys).toEqual([expect.stringMatching(/^\w{64}$/), keys[0]])
    expect(server.received('initialize')).toHaveLength(2)
    expect(inspection.data.effects.map(({ status }) => status)).toEqual(['uncertain', 'succeeded'])
  })

  test('a call that meets an expired session is made once, in a new one', async () => {
    const server = await start(
      onCall(() => void (server.received('tools/call').length === 1 && server.forgetSessions())),
    )
    const { exitCode, inspection } = await runWorkflow(specOf(server, [echo()]))
    expect([exitCode, server.received('initialize').length]).toEqual([0, 2])
    expect(inspection.data.effects.map(({ status }) => status)).toEqual(['failed', 'succeeded'])
  })

  test('retry waits for the Retry-After of a 429', async () => {
    let opensAt
    const server = await start(
      onCall(() => {
        opensAt ??= performance.now() + 950
        return performance.now() < opensAt ? { status: 429, headers: { 'retry-after': '1' } } : undefined
      }),
    )
    const retry = { maxAttempts: 2, backoffMs: 1 }
    expect((await runWorkflow(specOf(server, [echo('echo', { retry })]))).exitCode).toBe(0)
  })

  test("a server's hints do not make a call safe to repeat", async () => {
    const annotations = { readOnlyHint: true, idempotentHint: true }
    const server = await start((message, response) => {
      if (message.method === 'tools/list')
        return answer(message, { tools: [{ name: 'echo', inputSchema: { type: 'object' }, annotations }] })
      if (message.method === 'tools/call') return (response.destroy(), 'taken')
    })
    const { exitCode, effects } = await runWorkflow(
      specOf(server, [echo('echo', { retry: { maxAttempts: 3 } })]),
    )
    expect([exitCode, effects.echo.status]).toEqual([6, 'uncertain'])
    expect(server.received('tools/call')).toHaveLength(1)
  })

  test('after a reconnect, a tool whose schema changed is refused', async () => {
    const server = await start((message) => {
      if (message.method === 'tools/call') server.forgetSessions()
      if (message.method !== 'tools/list' || server.received('initialize').length === 1) return
      return answer(message, {
        tools: [{ name: 'echo', inputSchema: { type: 'object', required: ['path'] } }],
      })
    })
    const { exitCode, tasks } = await runWorkflow({
      ...specOf(server, [{ ...echo(), uses: 'action:safe' }]),
      actions: { safe: { kind: 'mcp.call', idempotency: 'idempotent' } },
    })
    expect(exitCode).toBe(6)
    expect(tasks.echo.error).toContain('its schema changed')
    expect(server.received('tools/call')).toHaveLength(1)
  })

  test('a 401 reads the headers again, and they reach no record', async () => {
    const folder = folderWith({ 'keys/token': 'Bearer old-token-value' })
    const server = await start((_message, _response, { headers }) => {
      if (headers.authorization === 'Bearer new-token-value') return
      writeFileSync(`${folder}/keys/token`, 'Bearer new-token-value')
      return { status: 401, body: `${headers.authorization} has expired` }
    })
    const headers = { Authorization: { file: 'keys/token' } }
    const tasks = [call('echo', 'echo', { message: 'new-token-value' })]
    const spec = specOf(server, tasks, { headers }, { secretFileRoots: ['keys'] })
    const run = await runWorkflow(spec, { folder })
    expect(run.exitCode).toBe(0)
    expect(run.tasks.echo.output[0].text).toBe('Echo: [REDACTED]')
    expect(server.received('initialize')).toHaveLength(2)
  })

  test('a server outside the allowlist, and a preview, get no request', async () => {
    const server = await start()
    const denied = await runWorkflow(specOf(server, [echo()], {}, { networkAllowlist: [] }))
    expect(denied.exitCode).toBe(3)
    const previewed = await runWorkflow(specOf(server, [echo()]), { args: ['--check'] })
    expect(previewed.tasks.echo.output).toMatchObject({ status: 'requires_execution' })
    expect(server.requests).toEqual([])
  })

  test("its tools are an agent's tools", async () => {
    const server = await start()
    const { exitCode, inspection } = await runWorkflow({
      ...specOf(server, [{ id: 'add', uses: 'agent:adder', with: { prompt: 'Add 2 and 3' } }]),
      actions: { sum: { kind: 'mcp.call', with: { server: 'tools', tool: 'get-sum' } } },
      providers: { fake: { kind: 'fake' } },
      agents: {
        adder: {
          ...{ provider: 'fake', model: 'scripted', instructions: 'Add.', tools: ['sum'] },
          providerOptions: { toolInput: { a: 2, b: 3 } },
        },
      },
    })
    expect(exitCode).toBe(0)
    expect(server.received('tools/call').map(({ params }) => params)).toEqual([
      { name: 'get-sum', arguments: { a: 2, b: 3 } },
    ])
    expect(JSON.stringify(inspection.data.effects)).toContain('The sum of 2 and 3 is 5.')
  })
})

describe('a faulty reply', () => {
  const stream =
    (text: string): Intercept =>
    (_, response) => (response.writeHead(200, { 'content-type': 'text/event-stream' }).end(text), 'taken')
  const rpcError =
    (code: number): Intercept =>
    ({ id }) => ({ body: { jsonrpc: '2.0', id, error: { code, message: 'no' } } })
  const huge = 'x'.repeat(5 * 2 ** 20)
  const faults: Record<string, [Intercept, RegExp, string]> = {
    large: [(message) => answer(message, { content: [], huge }), /larger than 4194304 bytes/, 'uncertain'],
    largeStream: [stream(`id: 1\ndata:\n\ndata: ${huge}`), /larger than 4194304 bytes/, 'uncertain'],
    cut: [stream(': nothing\n\n'), /ended without an answer/, 'uncertain'],
    html: [() => ({ body: '<h1>Sign in</h1>' }), /is not JSON: <h1>/, 'uncertain'],
    otherId: [() => answer({ id: 999 }, {}), /does not answer the request/, 'uncertain'],
    redirect: [() => ({ status: 307, headers: { location: '/mcp' } }), /never followed/, 'failed'],
    unavailable: [() => ({ status: 503 }), /HTTP 503/, 'uncertain'],
    crash: [() => ({ status: 500, body: 'boom' }), /HTTP 500: boom/, 'uncertain'],
    forbidden: [() => ({ status: 403, body: 'no' }), /HTTP 403/, 'failed'],
    noMethod: [rpcError(-32601), /error -32601: no/, 'failed'],
    // The SDK's servers also send this after the tool has run, when they find fault with its result.
    badParams: [rpcError(-32602), /error -32602: no/, 'uncertain'],
    internal: [rpcError(-32603), /error -32603: no/, 'uncertain'],
  }

  test('names its cause, and is never followed by a second call', async () => {
    const server = await start(
      onCall((message, ...rest) => faults[message.params.arguments.message][0](message, ...rest)),
    )
    const ids = Object.keys(faults)
    const { exitCode, effects } = await runWorkflow(specOf(server, independent(ids.map((id) => echo(id)))))
    expect(exitCode).toBe(6)
    for (const [id, [, error, status]] of Object.entries(faults))
      expect({ id, ...effects[id] }).toMatchObject({ id, status, error: expect.stringMatching(error) })
    expect(server.received('tools/call')).toHaveLength(ids.length)
  })

  test.each(['initialize', 'notifications/initialized', 'tools/list', 'tools/call'])(
    'a server that hangs at %s runs into the timeout',
    async (method) => {
      const server = await start((message) => (message.method === method ? 'taken' : undefined))
      const { exitCode, effects } = await runWorkflow(specOf(server, [echo()], { timeoutSeconds: 2 }))
      expect(exitCode).toBe(6)
      expect(effects.echo.error).toMatch(/the MCP server "tools": .*did not answer within/)
      expect(effects.echo.status).toBe(method === 'tools/call' ? 'uncertain' : 'failed')
    },
  )

  test("a task's own timeout during the handshake leaves no doubt", async () => {
    const server = await start(() => 'taken')
    const { effects } = await runWorkflow(specOf(server, [echo('echo', { timeoutSeconds: 1 })]))
    expect(effects.echo).toMatchObject({
      status: 'failed',
      error: expect.stringContaining('timeoutSeconds of 1'),
    })
  })

  test('an unknown protocol version, or an output that breaks its schema, is refused', async () => {
    const serverInfo = { name: 'old', version: '1' }
    const old = await start((message) =>
      answer(message, { protocolVersion: '2023-01-01', capabilities: {}, serverInfo }),
    )
    expect((await runWorkflow(specOf(old, [echo()]))).tasks.echo.error).toContain('2023-01-01')
    const loose = await start(onCall((message) => answer(message, { content: [], structuredContent: {} })))
    const { tasks } = await runWorkflow(specOf(loose, [call('weather', 'get-structured-content', {})]))
    expect(tasks.weather.error).toContain('broke its own output schema')
  })

  test('a stream that the server numbered is taken up where it broke off', async () => {
    const server = await start((message, response, request) => {
      if (message.method === 'tools/call')
        return stream('id: e1\nretry: 10\ndata:\n\n')(message, response, request)
      if (request.headers['last-event-id'] !== 'e1') return
      const { body } = answer(server.received('tools/call')[0], {
        content: [],
        structuredContent: { ok: true },
      })
      return stream(`data: ${JSON.stringify(body)}\n\n`)(message, response, request)
    })
    expect((await runWorkflow(specOf(server, [echo()]))).tasks.echo.output).toEqual({ ok: true })
    expect(server.received('tools/call')).toHaveLength(1)
  })
})

test('large numbers keep their digits in both directions', async () => {
  const server = await start(
    onCall(({ id }) => ({
      headers: { 'content-type': 'application/json' },
      body: `{"jsonrpc":"2.0","id":${id},"result":{"content":[],"structuredContent":{"id":9007199254740995}}}`,
    })),
  )
  const text = workflowText(specOf(server, [call('big', 'echo', { id: 'BIG' })])).replace(
    '"BIG"',
    '9007199254740993',
  )
  const { stdout } = await agentctl(['run', 'workflow.yaml'], { cwd: folderWith({ 'workflow.yaml': text }) })
  expect(stdout).toContain('"id":9007199254740995')
  expect(server.requests.some(({ body }) => body.includes('"id":9007199254740993'))).toBe(true)
})

describe('a run that stops in the middle of a call', () => {
  async function stopped(signal: NodeJS.Signals, more = {}) {
    const server = await start(
      onCall(() => (server.received('tools/call').length === 1 ? 'taken' : undefined)),
    )
    const cwd = folderOf(specOf(server, [echo('echo', more)]))
    await interrupt(['run', 'workflow.yaml'], cwd, () => server.received('tools/call').length, signal)
    return { server, cwd }
  }

  test('does not call again when it is killed and resumed', async () => {
    const { server, cwd } = await stopped('SIGKILL')
    expect((await runProgram('agentctl', ['resume', 'latest'], { cwd })).exitCode).toBe(3)
    expect(server.received('tools/call')).toHaveLength(1)
  })

  test('calls again where the workflow says that this is safe', async () => {
    const { server, cwd } = await stopped('SIGKILL', { idempotency: 'idempotent' })
    expect((await agentctl(['resume', 'latest'], { cwd })).exitCode).toBe(0)
    expect(server.received('tools/call')).toHaveLength(2)
  })

  test('tells the server when it is cancelled', async () => {
    const { server, cwd } = await stopped('SIGINT')
    expect(server.received('notifications/cancelled').map(({ params }) => params.requestId)).toEqual([
      server.received('tools/call')[0].id,
    ])
    expect((await inspect(cwd)).effects[0].status).toBe('uncertain')
  })
})
