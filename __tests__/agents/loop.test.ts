import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { projectWith, startWorld } from '../cli/project.js'
import { agentProject, askTask, builtinTool, call, localPolicy, strictObject } from './project.js'

const done = { text: 'done' }
const tools = { echo: builtinTool('echo'), read: builtinTool('read'), write: builtinTool('write') }
const structuredOutput = strictObject({ count: { type: 'integer' } })

test.concurrent('built-in tools do their work, and a failed one is told to the model', async () => {
  const calls = [
    { name: 'write', input: { path: 'out/é.txt', content: 'ça' } },
    { name: 'read', input: { path: 'out/é.txt' } },
    { name: 'read', input: { path: 'absent.txt' } },
    { name: 'echo', input: { word: 'x' } },
    { name: 'invented', input: {} },
  ]
  const echo = builtinTool('echo', { outputSchema: strictObject({}) })
  const project = await agentProject([{ calls }, done], {
    agent: { tools: Object.keys(tools) },
    spec: { tools: { ...tools, echo }, policy: { ...localPolicy, writableRoots: ['out'] } },
  })
  const { data } = await project.run()

  expect(data.output.ask).toMatchObject({
    text: 'done',
    usage: { inputTokens: 200, outputTokens: 20, costMicrousd: null },
  })
  expect(readFileSync(join(project.cwd, 'out/é.txt'), 'utf8')).toBe('ça')
  const sha256 = expect.stringMatching(/^[0-9a-f]{64}$/)
  expect(project.results()).toEqual([
    { path: 'out/é.txt', bytes: 3, sha256 },
    { path: 'out/é.txt', content: 'ça', bytes: 3, sha256 },
    { error: 'absent.txt does not exist', output: null },
    { error: expect.stringContaining("does not fit the tool's outputSchema"), output: null },
    { error: 'there is no tool called invented', output: null },
  ])
})

test.concurrent("an action's own arguments are fixed, and its secret never reaches the model", async () => {
  const world = await startWorld(({ headers }) => ({ status: 404, body: { sawHeader: headers['x-pass'] } }))
  const fixed = { method: 'GET', url: `${world.url}/orders/{id}`, headers: { 'x-pass': { env: 'PASS' } } }
  const calls = [{ method: 'DELETE' }, { headers: {} }, { params: { id: '${{ inputs.x }}/..' } }].map(
    (input) => ({
      name: 'order',
      input,
    }),
  )
  const project = await agentProject([{ calls }, done], {
    agent: { tools: ['order'], instructions: 'The pass is open-sesame.' },
    spec: {
      actions: { order: { kind: 'http.request', description: 'Reads an order.', with: fixed } },
      policy: { ...localPolicy, environmentAllowlist: ['PASS'] },
    },
    env: { PASS: 'open-sesame' },
  })
  expect((await project.run()).exitCode).toBe(0)

  const [{ description, schema }] = project.model.asked[0].tools
  expect(description).toBe(`Reads an order. Already set: method: "GET", url: "${fixed.url}".`)
  expect(Object.keys(schema.properties).filter((key) => key in fixed || key === 'query')).toEqual([])
  expect(world.requests).toMatchObject([{ method: 'GET', url: '/orders/%24%7B%7B%20inputs.x%20%7D%7D%2F..' }])
  expect(project.results()).toMatchObject([
    { error: '"method" is set by the workflow: leave it out' },
    { error: '"headers" is set by the workflow: leave it out' },
    {
      error: expect.stringContaining('404'),
      output: { status_code: 404, body: { sawHeader: '[REDACTED]' } },
    },
  ])
  expect(JSON.stringify(project.model.requests)).not.toContain('open-sesame')

  const unset = await project.run({ env: project.model.env })
  expect(unset.error.message).toContain('{env: PASS} cannot be read')
  expect(project.model.requests).toHaveLength(2)
})

test.concurrent.each([
  ['a path outside writableRoots', call('write', { path: 'x.txt', content: '' }), {}, 'writableRoots'],
  ['a path above the workspace', call('read', { path: '../x.txt' }), {}, '..'],
  ['a denied tool', call('echo', { word: 'x' }), { toolsDeny: ['echo'] }, 'echo is in policy.toolsDeny'],
  ['a denied capability', call('read', { path: 'w.yaml' }), { toolsDeny: ['filesystem.read'] }, 'toolsDeny'],
  ['a tool that is not allowed', call('echo', { word: 'x' }), { toolsAllow: ['read'] }, 'toolsAllow'],
  ['a process that is not allowed', call('list'), {}, 'processAllowlist'],
] as const)('%s fails the task and names the call', async (_, answer, policy, cause) => {
  const project = await agentProject([answer, done], {
    agent: { tools: [...Object.keys(tools), 'list'] },
    spec: {
      tools,
      actions: { list: { kind: 'builtin.shell.exec', command: 'ls' } },
      policy: { ...localPolicy, ...policy },
    },
  })
  const { exitCode, error } = await project.run()
  expect(error.message).toContain(`the agent called ${answer.calls[0].name} with {`)
  expect(error.message).toContain(cause)
  expect(exitCode).toBe(3)
  expect(project.model.requests).toHaveLength(1)
  expect(existsSync(join(project.cwd, 'x.txt'))).toBe(false)
})

test.concurrent('the network policy binds tools and providers alike', async () => {
  const world = await startWorld()
  const project = await agentProject([call('http_request', { url: world.url })], {
    agent: { tools: ['http.request'] },
  })
  const runWith = async (policy) => {
    project.rewrite({ ...project.spec, policy })
    return project.run()
  }
  expect((await runWith({})).error).toMatchObject({
    exitCode: 3,
    message: expect.stringContaining('networkAllowlist'),
  })
  project.spec.providers.other = { kind: 'fake' }
  expect((await runWith({ ...localPolicy, providers: ['other'] })).error.message).toContain(
    'policy.providers',
  )
  expect(project.model.requests).toHaveLength(0)
  expect((await runWith({ ephemeralHosts: [`localhost:${project.model.port}`] })).exitCode).toBe(3)
  expect(project.model.requests).toHaveLength(1)
  expect(world.requests).toHaveLength(0)
})

test.concurrent.each([
  [{ maxTurns: 3 }, 3, 2, 'another turn, and its maxTurns is 3'],
  [{ maxToolCalls: 1 }, 2, 1, '2 tool calls, and its maxToolCalls is 1'],
  [
    { usageLimit: { maxInputTokens: 200 } },
    3,
    2,
    '300 input tokens, and its usageLimit.maxInputTokens is 200',
  ],
])('a model that never stops is stopped by %j', async (bound, requests, calls, cause) => {
  const world = await startWorld()
  const project = await agentProject(() => call('http_request', { url: world.url }), {
    agent: { tools: ['http.request'], ...bound },
  })
  expect((await project.run()).error).toMatchObject({ exitCode: 4, message: expect.stringContaining(cause) })
  expect([project.model.requests.length, world.requests.length]).toEqual([requests, calls])
})

test.concurrent('a tool cannot wait for longer than its timeout, nor flood the model', async () => {
  const world = await startWorld(({ url }) => (url === '/big' ? { body: 'x'.repeat(300_000) } : undefined))
  const calls = [
    { name: 'slow', input: { url: `${world.url}/hang`, within: 86_400, timeout: 86_400 } },
    { name: 'http_request', input: { url: `${world.url}/big` } },
  ]
  const project = await agentProject([{ calls }, done], {
    agent: { tools: ['slow', 'http.request'] },
    spec: { actions: { slow: { kind: 'http.request', timeoutSeconds: 1 } } },
  })
  expect((await project.run()).exitCode).toBe(0)
  const [slow, big] = project.model.asked[1].results
  expect(slow.text).toContain('the tool did not end within 1 s')
  expect(big.text.slice(256 * 1024)).toMatch(/^\n\[The result is cut off here: \d+ more characters/)
})

test.concurrent.each([
  ['Sure! {"count": 1}', 'is not the JSON that structuredOutput asks for'],
  ['{"count": "1"}', 'does not fit structuredOutput'],
  ['{"__proto__": {"count": 1.0}}', 'does not fit structuredOutput'],
])('the output %s fails with its cause, and retry asks only for the last turn again', async (text, cause) => {
  const script = [{ text }, call('echo', { word: 'x' }), { text }, { text: '{"count": 9007199254740993}' }]
  const project = await agentProject(script, {
    agent: { tools: ['echo'], structuredOutput },
    spec: { tools },
  })
  expect((await project.run()).error).toMatchObject({ exitCode: 4, message: expect.stringContaining(cause) })

  project.rewrite({ ...project.spec, tasks: [{ ...askTask, retry: { maxAttempts: 2 } }] })
  expect((await project.run()).stdout).toContain('"ask":{"count":9007199254740993}')
  expect(await project.usage()).toMatchObject({ providerRequests: 3, toolCalls: 1, inputTokens: 300 })
})

test.concurrent('a role sees nothing of the one before it but its typed output', async () => {
  const next = {
    id: 'next',
    needs: ['ask'],
    uses: 'agent:helper',
    with: { z: 1, found: '${{ tasks.ask.output }}' },
  }
  const script = [
    { text: 'private notes', ...call('echo', { word: 'x' }) },
    { text: '{"count":2}' },
    { text: '{"count":3}' },
  ]
  const project = await agentProject(script, {
    agent: { tools: ['echo'], structuredOutput },
    spec: { tools, tasks: [askTask, next] },
  })
  expect((await project.run()).data.output).toEqual({ ask: { count: 2 }, next: { count: 3 } })
  expect(project.model.asked[2].body.messages.slice(1)).toEqual([
    { role: 'user', content: '{"found":{"count":2},"z":1}' },
  ])
})

test.concurrent('run --check sends nothing and needs no key', async () => {
  const project = await agentProject([done])
  const { data } = await project.json('run w.yaml --check', { env: {} })
  expect(data.output.ask).toEqual({ status: 'requires_execution', changed: false, provider: 'llm' })
  expect(project.model.requests).toHaveLength(0)
})

test.concurrent('the fake provider follows its script', async () => {
  const helper = {
    provider: 'fake',
    model: 'scripted',
    instructions: 'x',
    providerOptions: { failFirst: 2, delayMs: 1 },
  }
  const specWith = (maxAttempts) => ({
    providers: { fake: { kind: 'fake' } },
    agents: { helper: { ...helper, retry: { maxAttempts } } },
    tasks: [askTask],
  })
  expect((await projectWith(specWith(2)).json('run w.yaml')).error.message).toContain(
    '503: scripted transient failure',
  )
  expect((await projectWith(specWith(3)).json('run w.yaml')).data.output.ask.text).toBe(
    'fake: What is wrong?',
  )
})

test.concurrent('a file that held a secret is not written back with the mask in its place', async () => {
  const script = ({ results }, earlier) =>
    [
      () => call('read', { path: 'out/config' }),
      () => call('write', { path: 'out/config', content: `${JSON.parse(results[0].text).content}debug=1` }),
      () => done,
    ][earlier]()
  const project = await agentProject(script, {
    agent: { tools: ['read', 'write'] },
    spec: { tools, policy: { ...localPolicy, writableRoots: ['out'] } },
    files: { 'out/config': 'token=abc-123-def\n' },
    env: { DEPLOY_TOKEN: 'abc-123-def' },
  })
  await project.run()
  expect(project.results()).toMatchObject([
    { content: 'token=[REDACTED]\n' },
    { error: expect.stringContaining('secret') },
  ])
  expect(readFileSync(join(project.cwd, 'out/config'), 'utf8')).toBe('token=abc-123-def\n')
})

test.concurrent('db.query lets an agent read a database, and not write to it', async () => {
  const calls = ['select 40 + 2 as n', 'create table t (n)'].map((sql) => ({
    name: 'db_query',
    input: { sql },
  }))
  const connections = { app: { type: 'sqlite', url: 'app.db', writable: true, default: true } }
  const project = await agentProject([{ calls }, done], {
    agent: { tools: ['db.query'] },
    files: { 'agctl.yaml': JSON.stringify({ version: '3', database: { connections } }), 'app.db': '' },
  })
  await project.run()
  expect(project.results()).toMatchObject([{ rows: [{ n: 42 }] }, { error: expect.any(String) }])
  expect(readFileSync(join(project.cwd, 'app.db'))).toHaveLength(0)
})

test.concurrent('a person sees streamed text in lines that no runner obeys, also in a replay', async () => {
  const providerOptions = { finalText: 'The first line.\n::error::forged \u001b[31mred' }
  const project = projectWith({
    providers: { fake: { kind: 'fake' } },
    agents: {
      helper: { provider: 'fake', model: 'scripted', instructions: 'x', stream: true, providerOptions },
    },
    tasks: [askTask],
  })
  for (const command of ['run w.yaml', 'replay latest'])
    expect((await project.human(command)).stderr).toContain(
      'ask │ The first line.\nask │ \\::error::forged red\n',
    )
})

test.concurrent("a tool's credentials are known as secrets before anything is recorded", async () => {
  const headers = { authorization: 'Bearer written-in-the-file', 'x-pass': { env: 'PASS' } }
  const early = { id: 'early', uses: 'builtin.read', with: { path: 'pass.txt' } }
  const project = await agentProject([done], {
    agent: { tools: ['look'] },
    spec: {
      actions: { look: { kind: 'http.request', with: { headers } } },
      policy: { ...localPolicy, environmentAllowlist: ['PASS'] },
      tasks: [early, askTask],
    },
    files: { 'pass.txt': 'open-sesame' },
    env: { PASS: 'open-sesame' },
  })
  expect((await project.run()).exitCode).toBe(0)
  const history = readFileSync(join(project.cwd, '.agentctl/runtime.db'), 'latin1')
  expect(history.match(/written-in-the-file|open-sesame/g)).toBeNull()
})
