import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from '@jest/globals'
import { lock, manifestText, workflowUsing } from '../packs/packs.js'
import { startA2aPeer } from '../support/a2a-peer.js'
import { distFolder, folderWith, runProgram, workflowText } from '../support/bundle.js'
import { startMcpServer } from '../support/mcp-server.js'
import { startCollector } from '../support/otlp-collector.js'
import { closing, loopbackPolicy } from './peers.js'

/** Text that only the code of each part holds. */
const marks = {
  mcp: 'notifications/initialized',
  a2a: 'TASK_STATE_AUTH_REQUIRED',
  packs: 'agentctl.dev/pack-lock/v1',
  downloads: '--offline forbids a download',
  sigstore: 'UNTRUSTED_SIGNER_ERROR',
  traces: 'application/x-protobuf',
  extensions: '--agentctl-invoke',
  containers: 'no-new-privileges',
}

/** V8's coverage names every script that the process compiled. */
async function partsLoadedIn(cwd: string, env: object = {}) {
  const coverage = folderWith()
  const { exitCode } = await runProgram('agentctl', ['run', 'w.yaml'], {
    cwd,
    env: { ...env, NODE_V8_COVERAGE: coverage },
  })
  const code = readdirSync(coverage)
    .flatMap((name) => JSON.parse(readFileSync(join(coverage, name), 'utf8')).result)
    .filter(({ url }) => url.startsWith('file:'))
    .map(({ url }) => readFileSync(fileURLToPath(url), 'utf8'))
  const parts = Object.entries(marks).filter(([, mark]) => code.some((text) => text.includes(mark)))
  return { exitCode, parts: parts.map(([part]) => part) }
}

const folderOf = (spec: object) => folderWith({ 'w.yaml': workflowText({ policy: loopbackPolicy, ...spec }) })

test('a run that uses none of them loads none of them', async () => {
  const { url } = await closing(startCollector())
  const tasks = [
    { id: 'get', uses: 'http.request', with: { url } },
    { id: 'node', run: 'node --version' },
  ]
  expect(await partsLoadedIn(folderOf({ tasks }))).toEqual({ exitCode: 0, parts: [] })
})

test('each loads when it is used, and alone', async () => {
  const { url } = await closing(startMcpServer())
  const call = { id: 'a', uses: 'mcp.call', with: { server: 's', tool: 'echo', arguments: { message: 'm' } } }
  expect((await partsLoadedIn(folderOf({ mcpServers: { s: { url } }, tasks: [call] }))).parts).toEqual([
    'mcp',
  ])

  const { cardUrl } = await closing(startA2aPeer())
  const send = { id: 'a', uses: 'a2a.delegate', with: { peer: 'p', messageId: 'm', message: 'm' } }
  expect((await partsLoadedIn(folderOf({ a2aPeers: { p: { cardUrl } }, tasks: [send] }))).parts).toEqual([
    'a2a',
  ])

  const { env } = await closing(startCollector())
  expect(
    (await partsLoadedIn(folderOf({ tasks: [{ id: 'a', uses: 'builtin.assign' }] }), env)).parts,
  ).toEqual(['traces'])

  const packed = folderWith({ 'w.yaml': workflowUsing(), 'pack.yaml': manifestText() })
  await lock(packed)
  expect((await partsLoadedIn(packed)).parts).toEqual(['packs'])
})

test('every mark is in the product, so that its absence from a run means something', () => {
  const code = readdirSync(distFolder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(join(distFolder, name), 'utf8'))
  expect(Object.values(marks).filter((mark) => !code.some((text) => text.includes(mark)))).toEqual([])
})
