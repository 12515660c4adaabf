import { expect, test } from '@jest/globals'
import { collectStream } from '../../src/capabilities/agent/providers/stream.js'
import { Masker } from '../../src/secrets/masker.js'
import { runWorkflow } from '../capabilities/process-workflow.js'
import { closing, loopbackPolicy } from '../protocols/peers.js'
import { startMcpServer } from '../support/mcp-server.js'
import { drawn } from './token-samples.js'

test("a peer's long complaint is masked before it is cut", async () => {
  const token = `ghp_${drawn(36)}`
  const server = await closing(startMcpServer(() => ({ status: 400, body: `${'x'.repeat(1950)} ${token}` })))
  const { tasks } = await runWorkflow({
    policy: loopbackPolicy,
    mcpServers: { tools: { url: server.url } },
    tasks: [{ id: 'echo', uses: 'mcp.call', with: { server: 'tools', tool: 'echo' } }],
  })
  expect(tasks.echo.error).toMatch(/x \[REDACTED\]$/)
})

test('a private key that a model streams is passed on whole, so that it can be masked', async () => {
  const [begin, end] = ['BEGIN', 'END'].map((word) => `-----${word} PRIVATE KEY-----`)
  const text = `Here:\n${begin}\n${drawn(64)}\n${drawn(60)}\n${end}\nDone`
  const parts = [
    ...[...text].map((delta) => ({ type: 'text-delta', id: '1', delta })),
    { type: 'finish', finishReason: { unified: 'stop' } },
  ]
  const secrets = new Masker()
  const shown: string[] = []
  await collectStream(ReadableStream.from(parts), (_type, { delta }) => {
    if (delta) shown.push(secrets.redactText(delta))
  })
  expect(shown).toEqual(['Here:\n', `${begin}\n[REDACTED]\n${end}\n`, 'Done'])
})
