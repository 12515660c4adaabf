import { once } from 'node:events'
import { chmodSync, symlinkSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { startWorld } from '../cli/project.js'
import { folderWith } from '../support/bundle.js'
import { agentProject, builtinTool, call, localPolicy, strictObject } from './project.js'

const done = { text: 'done' }

test.concurrent("a tool for one service cannot take that service's credential to another", async () => {
  const [shop, other] = [await startWorld(), await startWorld()]
  const fixed = { service: 'shop', method: 'GET', headers: { authorization: { env: 'PASS' } } }
  const project = await agentProject([call('look', { path: `${other.url}/x` }), done], {
    agent: { tools: ['look'] },
    spec: {
      actions: { look: { kind: 'http.request', with: fixed } },
      policy: { ...localPolicy, environmentAllowlist: ['PASS'] },
    },
    files: { 'agctl.yaml': JSON.stringify({ version: '3', services: { shop: { base_url: shop.url } } }) },
    env: { PASS: 'open-sesame' },
  })
  await project.run()
  expect(other.requests).toHaveLength(0)
  expect(project.results()).toMatchObject([{ error: expect.stringContaining('outside the service') }])
})

test.concurrent.each([
  [[], 'PGPASSWORD', false],
  [['PGPASSWORD'], 'PGPASSWORD', true],
  [[], 'PGPASSFILE', false],
])("a model's database url, with the allowlist %j, is sent %s: %s", async (names, variable, isSent) => {
  const passwordFile = join(folderWith({ pgpass: '*:*:*:*:open-sesame\n' }), 'pgpass')
  chmodSync(passwordFile, 0o600)
  let heard = ''
  const askForPassword = Buffer.from([0x52, 0, 0, 0, 8, 0, 0, 0, 3])
  const server = createServer((socket) =>
    socket
      .on('error', () => socket.destroy())
      .once('data', () =>
        socket.once('data', (data) => ((heard += data), socket.end())).write(askForPassword),
      ),
  ).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const url = `postgresql://app@127.0.0.1:${(server.address() as AddressInfo).port}/app?sslmode=disable`
  const project = await agentProject([call('db_query', { url, sql: 'select 1' }), done], {
    agent: { tools: ['db.query'] },
    spec: { policy: { ...localPolicy, environmentAllowlist: names } },
    env: { [variable]: variable === 'PGPASSWORD' ? 'open-sesame' : passwordFile },
  })
  const { exitCode } = await project.run().finally(() => server.close())
  expect([exitCode, heard.includes('open-sesame')]).toEqual([0, isSent])
})

test.concurrent("a model's database url cannot name a client key outside the workspace", async () => {
  const key = encodeURIComponent(join(folderWith({ 'key.pem': '' }), 'key.pem'))
  const url = `postgresql://app@127.0.0.1:${(await startWorld()).port}/app?sslcert=${key}`
  const project = await agentProject([call('db_query', { url, sql: 'select 1' }), done], {
    agent: { tools: ['db.query'] },
  })
  expect((await project.run()).exitCode).toBe(3)
})

test.concurrent.each([
  ['builtin.read', '.git/config'],
  ['builtin.read', 'link'],
  ['read', '.git/config'],
])("the tool %s cannot show a model the checkout's token through %s", async (tool, path) => {
  const project = await agentProject([call(tool.replace('.', '_'), { path }), done], {
    agent: { tools: [tool] },
    spec: { tools: { read: builtinTool('read') } },
    files: { '.git/config': '[http]\nextraheader = AUTHORIZATION: basic open-sesame\n' },
  })
  symlinkSync('.git/config', join(project.cwd, 'link'))
  const { exitCode, error } = await project.run()
  expect(JSON.stringify(project.model.asked)).not.toContain('open-sesame')
  expect([exitCode, error.message]).toEqual([3, expect.stringContaining('leads into .git')])
})

test.concurrent.each([
  ['only read', call('read', { path: 'w.yaml' }), 6],
  ['failed to write', call('write', { path: 'out/a' }), 6],
  ['wrote a file', call('write', { path: 'out/a', content: 'a' }), 0],
])('an agent that %s, and then says nothing', async (_, answer, exitCode) => {
  const project = await agentProject([answer, { text: '' }], {
    agent: { tools: ['read', 'write'] },
    spec: {
      tools: { read: builtinTool('read'), write: builtinTool('write') },
      policy: { ...localPolicy, writableRoots: ['out'] },
    },
  })
  expect((await project.run()).exitCode).toBe(exitCode)
})

test.concurrent("OpenAI's commentary is no part of the answer", async () => {
  const message = (phase, text) => ({
    ...{ type: 'message', role: 'assistant', id: `msg_${phase}`, phase },
    content: [{ type: 'output_text', text, annotations: [] }],
  })
  const reply = (...output) => ({
    raw: { id: 'resp_1', created_at: 1, model: 'm', output, usage: { input_tokens: 9, output_tokens: 9 } },
  })
  const commentary = message('commentary', 'I will look.')
  const project = await agentProject([reply(commentary, message('final_answer', '{"ok":true}'))], {
    kind: 'openai',
    agent: { structuredOutput: strictObject({ ok: { type: 'boolean' } }) },
  })
  expect((await project.run()).data?.output).toEqual({ ask: { ok: true } })
  const unfinished = await agentProject([reply(commentary)], { kind: 'openai' })
  expect((await unfinished.run()).error?.message).toContain('the reply is empty')
})
