import { describe, expect, test } from '@jest/globals'
import { answer, startMcpServer } from '../support/mcp-server.js'
import { modelKey } from '../support/models/server.js'
import { agentProject, call, localPolicy, strictObject } from './project.js'

// What the vendors document or send, beyond a plain reply.

const retry = { maxAttempts: 2, backoffMs: 1 }
const fine = { text: 'fine' }
const googleQuota = (quotaId) => ({
  code: 429,
  status: 'RESOURCE_EXHAUSTED',
  message: 'spent',
  details: [
    { '@type': 'type.googleapis.com/google.rpc.QuotaFailure', violations: [{ quotaId }] },
    { '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: '0.8s' },
  ],
})
const daily = googleQuota('GenerateRequestsPerDayPerProjectPerModel-FreeTier')

describe('with retry', () => {
  test.concurrent.each([
    ['openai', { error: { message: 'spent', type: 'insufficient_quota', code: null } }],
    ['openai', { error: { message: 'spent', type: 'other', code: 'project_spend_limit_exceeded' } }],
    ['anthropic', { error: { message: 'spent', details: { error_code: 'enforced_spend_limit_reached' } } }],
    ['google', { error: daily }],
    ['openai_chat', [{ error: daily }]],
  ] as const)('a quota that is used up at %s is not asked again (%#)', async (kind, raw) => {
    const project = await agentProject([{ status: 429, raw }, fine], { kind, agent: { retry } })
    const { exitCode, stderr } = await project.human('run w.yaml')
    expect([exitCode, project.model.requests.length]).toEqual([6, 1])
    expect(stderr).toMatch(/answered 429: "spent"[^]*quota or credit is used up/)
  })

  test.concurrent.each([
    ['azure_openai', { headers: { 'retry-after-ms': '800' } }],
    ['google', { raw: { error: googleQuota('GenerateRequestsPerMinutePerProjectPerModel') } }],
  ] as const)('the wait that %s names in its own way is kept', async (kind, limit) => {
    let opensAt
    const script = () => {
      opensAt ??= performance.now() + 750
      return performance.now() < opensAt ? { status: 429, ...limit } : fine
    }
    const project = await agentProject(script, { kind, agent: { retry } })
    expect((await project.run()).exitCode).toBe(0)
  })

  test.concurrent.each([
    [{ status: 408 }, 2],
    [{ status: 409 }, 2],
    [{ status: 500, headers: { 'x-should-retry': 'false' } }, 1],
    [{ drop: true }, 2],
  ] as const)('%j leads to %d requests', async (answer, requests) => {
    const project = await agentProject([answer, fine], { agent: { retry } })
    await project.run()
    expect(project.model.requests).toHaveLength(requests)
  })

  const overloaded = { type: 'error', error: { type: 'overloaded_error', message: 'said so' } }
  const failed = (code) => ({
    type: 'response.failed',
    sequence_number: 99,
    response: { status: 'failed', error: { code, message: 'said so' } },
  })
  test.concurrent.each([
    ['anthropic', { text: 'so far', breaks: overloaded }, true],
    ['anthropic', { raw: `event: error\ndata: ${JSON.stringify(overloaded)}\n\n` }, true],
    ['openai', { text: 'so far', breaks: failed('server_error') }, true],
    ['openai', { breaks: failed('rate_limit_exceeded') }, true],
    ['openai', { breaks: failed('insufficient_quota') }, false],
    ['openai', { text: 'so far', breaks: failed('invalid_prompt') }, false],
    [
      'google',
      { text: 'so far', breaks: { error: { code: 503, status: 'UNAVAILABLE', message: 'said so' } } },
      true,
    ],
    ['openai_chat', { text: 'so far', breaks: { error: { code: 502, message: 'said so' } } }, true],
  ] as const)(
    'an error in the stream of %s is judged as its status would be (%#)',
    async (kind, answer, mayPass) => {
      const project = await agentProject(() => answer, { kind, agent: { retry, stream: true } })
      const { exitCode, error } = await project.run()
      expect(error.message).toContain('the provider llm reported an error: "said so"')
      expect([exitCode, project.model.requests.length]).toEqual([6, mayPass ? 2 : 1])
    },
  )
})

test.concurrent('an error that comes with the status 200 is shown', async () => {
  const project = await agentProject([{ raw: { error: { code: 402, message: 'No credits' } } }])
  expect((await project.run()).error.message).toContain('reported an error: "No credits"')
})

test.concurrent.each([false, true])(
  'a response that is not completed is no answer (stream: %s)',
  async (stream) => {
    const project = await agentProject([{ text: 'All is we', ending: 'unexplained' }], {
      kind: 'openai',
      agent: { stream },
    })
    expect((await project.run()).error?.message).toContain('the reply ended abnormally (incomplete)')
  },
)

test.concurrent('a prompt that Gemini blocks is a refusal, with its reason', async () => {
  const raw = { promptFeedback: { blockReason: 'PROHIBITED_CONTENT' } }
  const project = await agentProject([{ raw }], { kind: 'google' })
  expect((await project.run()).error.message).toContain('refused to answer (PROHIBITED_CONTENT)')
})

test.concurrent('a compatible server may end its reply with "eos"', async () => {
  const raw = { choices: [{ message: { role: 'assistant', content: 'fine' }, finish_reason: 'eos' }] }
  const project = await agentProject([{ raw }])
  expect((await project.run()).data?.output.ask.text).toBe('fine')
})

test.concurrent.each([
  ['gpt-5.6', 'max_completion_tokens'],
  ['o4-mini', 'max_completion_tokens'],
  ['gpt-oss:20b', 'max_tokens'],
])('chat completions bound %s by %s', async (model, field) => {
  const project = await agentProject([fine], { agent: { model, maxOutputTokens: 300 } })
  await project.run()
  const bounds = Object.entries(project.model.asked[0].body).filter(([key]) => key.startsWith('max_'))
  expect(bounds).toEqual([[field, 300]])
})

const echoing = (name = 'echo') => ({
  agent: { tools: [name] },
  spec: { actions: { [name]: { kind: 'builtin.assign' } } },
})

test.concurrent.each([false, true])(
  'blank text is not sent back to Anthropic (stream: %s)',
  async (stream) => {
    const { agent, spec } = echoing()
    const script = [{ text: '\n\n', ...call('echo') }, fine]
    const project = await agentProject(script, { kind: 'anthropic', agent: { ...agent, stream }, spec })
    await project.run()
    expect(project.model.asked[1].body.messages[1].content).toMatchObject([{ type: 'tool_use' }])
  },
)

test.concurrent("a large number in Anthropic's tool call or structured output keeps its digits", async () => {
  const replyWith = (name) => ({
    raw: `{"type":"message","stop_reason":"tool_use","usage":{"input_tokens":1,"output_tokens":1},
      "content":[{"type":"tool_use","id":"t","name":"${name}","input":{"id":9007199254740993}}]}`,
  })
  const { agent, spec } = echoing()
  const project = await agentProject([replyWith('echo'), replyWith('json')], {
    kind: 'anthropic',
    agent: { ...agent, model: 'claude-3-haiku', structuredOutput: strictObject({ id: { type: 'integer' } }) },
    spec,
  })
  expect((await project.run()).stdout).toContain('"id":9007199254740993')
  expect(project.model.asked[1].results[0].text).toContain('9007199254740993')
})

test.concurrent("a tool's schema is sent in a form that the APIs take, and still holds whole", async () => {
  const oneOf = [{ required: ['tags'] }, { required: ['all'] }]
  const inputSchema = { type: 'object', properties: { tags: { type: 'array' } }, oneOf }
  const tools = [{ name: 'find', description: `Takes ${modelKey}.`, inputSchema }]
  const server = await startMcpServer((sent) =>
    sent.method === 'tools/list' ? answer(sent, { tools }) : undefined,
  )
  const project = await agentProject([call('find'), fine], {
    kind: 'anthropic',
    agent: { tools: ['find'] },
    spec: {
      policy: { ...localPolicy, environmentAllowlist: ['MODEL_KEY'] },
      mcpServers: { docs: { url: server.url, headers: { 'x-key': { env: 'MODEL_KEY' } } } },
      actions: { find: { kind: 'mcp.call', with: { server: 'docs', tool: 'find' } } },
    },
  })
  await project.run().finally(() => server.close())
  expect(project.model.asked[0].tools[0]).toEqual({
    name: 'find',
    description: 'Takes [REDACTED].',
    schema: {
      type: 'object',
      description: expect.stringContaining(JSON.stringify({ oneOf })),
      properties: { tags: { type: 'array', items: {} } },
    },
  })
  expect(project.results()).toMatchObject([{ error: expect.stringContaining('does not fit') }])
})

test.concurrent('Gemini gets no tool whose name starts with a digit', async () => {
  const project = await agentProject([call('_2fa'), fine], { kind: 'google', ...echoing('2fa') })
  await project.run()
  expect(project.model.asked[0].tools[0].name).toBe('_2fa')
  expect(project.results()[0]).not.toHaveProperty('error')
})

test.concurrent.each([
  ['claude-haiku-4-5', 2048, { type: 'enabled', budget_tokens: 1024 }, undefined],
  ['claude-sonnet-4-20250514', 8000, { type: 'enabled', budget_tokens: 4000 }, undefined],
  ['claude-opus-4-1', 8000, { type: 'enabled', budget_tokens: 4000 }, undefined],
  ['claude-sonnet-4-6', 8000, { type: 'adaptive' }, { effort: 'medium' }],
])('%s thinks in its own way, within maxOutputTokens', async (model, maxOutputTokens, thinking, config) => {
  const agent = { model, maxOutputTokens, reasoning: { effort: 'medium' } }
  const project = await agentProject([fine], { kind: 'anthropic', agent })
  await project.run()
  const [{ body }] = project.model.asked
  expect([body.max_tokens, body.thinking, body.output_config]).toEqual([maxOutputTokens, thinking, config])
})

test.concurrent.each([
  [{ model: 'claude-3-5-haiku-latest' }, 'cannot reason'],
  [{ model: 'claude-haiku-4-5', maxOutputTokens: 1024 }, 'needs 1024 tokens'],
  [{ model: 'claude-sonnet-4-0', structuredOutput: strictObject({}) }, 'cannot both reason'],
])('check refuses reasoning for %j', async (settings, message) => {
  const agent = { ...settings, reasoning: { effort: 'low' } }
  const project = await agentProject([], { kind: 'anthropic', agent })
  expect((await project.human('check w.yaml')).stderr).toContain(message)
})

test.concurrent("Azure's unstored message does not name reasoning that cannot be sent back", async () => {
  const message = { type: 'message', id: 'msg_1', role: 'assistant' }
  const output = [
    { type: 'reasoning', id: 'rs_1', summary: [] },
    { ...message, content: [{ type: 'output_text', text: 'Looking.', annotations: [] }] },
    { type: 'function_call', id: 'fc_1', call_id: 'call_1', name: 'echo', arguments: '{}' },
  ]
  const { agent, spec } = echoing()
  const project = await agentProject([{ raw: { id: 'resp_1', status: 'completed', output } }, fine], {
    ...{ kind: 'azure_openai', spec },
    agent: { ...agent, providerOptions: { store: false } },
  })
  expect((await project.run()).error).toBeUndefined()
  const input = JSON.stringify(project.model.asked[1].body.input)
  expect(input).toContain('Looking.')
  expect(input).not.toMatch(/msg_1|fc_1|rs_1/)
})
