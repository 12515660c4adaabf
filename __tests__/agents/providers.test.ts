import { describe, expect, test } from '@jest/globals'
import { type Kind, modelKey, wires } from '../support/models/server.js'
import { signature } from '../support/models/wire.js'
import { agentProject, askTask, builtinTool, call, pricing, strictObject } from './project.js'

const verdictSchema = strictObject({ ok: { type: 'boolean' } })
const reader = { agent: { tools: ['read'] }, spec: { tools: { read: builtinTool('read') } } }

describe.each(Object.keys(wires) as Kind[])('%s', (kind) => {
  test.concurrent.each([false, true])(
    'tools, reasoning, structured output and cost (stream: %s)',
    async (stream) => {
      const usage = { input: 1000, cached: 400, output: 50, reasoning: 20 }
      const calls = ['a.txt', 'b.txt'].map((path) => ({ name: 'read', input: { path } }))
      const rates = {
        cacheReadMicrousdPerMillionTokens: 500_000,
        reasoningMicrousdPerMillionTokens: 20_000_000,
      }
      const project = await agentProject(
        [
          { reasons: true, calls, usage },
          { text: '{"ok": true}', usage },
        ],
        {
          kind,
          agent: {
            ...reader.agent,
            stream,
            maxOutputTokens: 300,
            reasoning: { effort: 'low' },
            structuredOutput: verdictSchema,
          },
          spec: { ...reader.spec, runtime: { pricing: pricing(wires[kind].model, rates) } },
          files: { 'a.txt': 'naïve "one" 🙂', 'b.txt': 'two' },
        },
      )
      const { data, error } = await project.run()

      expect(error).toBeUndefined()
      expect(data.output).toEqual({ ask: { ok: true } })
      const [first, second] = project.model.asked
      expect(project.model.requests).toHaveLength(2)
      expect(first).toMatchObject({
        instructions: 'Be brief.',
        prompt: 'What is wrong?',
        tools: [{ name: 'read', description: 'Can read.', schema: builtinTool('read').inputSchema }],
        outputSchema: verdictSchema,
        maxOutputTokens: 300,
        streams: stream,
      })
      expect(JSON.stringify(first.body)).toMatch(/"(?:effort|reasoning_effort|thinkingLevel)":"low"/)
      expect(JSON.stringify(second.body)).toContain(signature)
      expect(project.results()).toMatchObject([{ content: 'naïve "one" 🙂' }, { content: 'two' }])
      expect(await project.usage()).toMatchObject({
        ...{ providerRequests: 2, turns: 2, toolCalls: 2, inputTokens: 2000, outputTokens: 100 },
        ...{
          cacheReadTokens: 800,
          reasoningTokens: 40,
          costMicrousd: 2 * (600 * 2 + 400 * 0.5 + 30 * 10 + 20 * 20),
        },
      })
    },
  )

  test.concurrent('a 500 is sent once, and fails with the cause', async () => {
    const project = await agentProject([{ status: 500 }, { text: 'late' }], { kind })
    const { exitCode, error } = await project.run()
    expect(exitCode).toBe(6)
    expect(error.message).toContain('the provider llm answered 500: "scripted failure"')
    expect(project.model.requests).toHaveLength(1)
  })

  test.concurrent('retry asks again after a 500 and after the Retry-After of a 429', async () => {
    const arrivals = []
    const answers = [{ status: 500 }, { status: 429, headers: { 'retry-after': '1' } }, { text: 'fine' }]
    const script = (_, earlier) => {
      arrivals.push(performance.now())
      // As a rate limiter would, it refuses a client that comes back early.
      return earlier === 2 && arrivals[2] - arrivals[1] < 950 ? { status: 429 } : answers[earlier]
    }
    const project = await agentProject(script, { kind, agent: { retry: { maxAttempts: 3 } } })
    expect((await project.run()).data.output.ask.text).toBe('fine')
    expect(project.model.requests).toHaveLength(3)
  })

  test.concurrent.each([
    ['a refusal', { ending: 'refusal' }, false, 'the model refused to answer'],
    ['a streamed refusal', { ending: 'refusal' }, true, 'the model refused to answer'],
    ['truncated output', { ending: 'length', text: 'The cause i' }, false, 'the reply was cut off'],
    ['a truncated tool call', { ending: 'length', ...call('read', { path: 'w.yaml' }) }, true, 'was cut off'],
    ['a stream that ends early', { cut: 'end', text: 'All is well' }, true, /stream ended/],
    ['a stream whose connection drops', { cut: 'drop', text: 'All is well' }, true, /connection .* was lost/],
  ] as const)('%s fails, and is not asked again', async (_, answer, stream, cause) => {
    const agent = { ...reader.agent, stream, retry: { maxAttempts: 2 } }
    const project = await agentProject([answer], { kind, agent, spec: reader.spec })
    const { exitCode, error } = await project.run()
    expect(error.message).toMatch(cause)
    expect(exitCode).toBe(6)
    expect(project.model.requests).toHaveLength(1)
  })

  test.concurrent('malformed tool arguments go back to the model, and nothing executes', async () => {
    // Gemini sends arguments as an object, so they cannot be broken text there.
    const broken = kind === 'google' ? { file: 'w.yaml' } : '{"path": "w.ya'
    const calls = [broken, { path: 7 }].map((input) => ({ name: 'read', input }))
    const project = await agentProject([{ calls }, { text: 'sorry' }], {
      kind,
      agent: { ...reader.agent, stream: true },
      spec: reader.spec,
    })
    expect((await project.run()).data.output.ask.text).toBe('sorry')
    expect(project.results()).toMatchObject([
      { error: expect.stringMatching(/not a JSON object|does not fit the tool's inputSchema/) },
      { error: expect.stringContaining("does not fit the tool's inputSchema") },
    ])
    expect((await project.usage()).toolCalls).toBe(0)
  })

  test.concurrent('a reply without usage is charged its whole reservation', async () => {
    const runtime = { budgets: { maxOutputTokens: 500 } }
    const tasks = [askTask, { ...askTask, id: 'again', needs: ['ask'] }]
    const project = await agentProject(() => ({ text: 'free?', usage: null }), {
      kind,
      agent: { maxOutputTokens: 300 },
      spec: { runtime, tasks },
    })
    // Anthropic's API has no such reply, so there it is a malformed one.
    const cause = kind === 'anthropic' ? 'gave no usable reply' : 'the outputTokens budget is exhausted'
    expect((await project.run()).error.message).toContain(cause)
    expect(project.model.requests).toHaveLength(1)
    expect(await project.usage()).toMatchObject({ providerRequests: 1, outputTokens: 300 })
  })
})

test.concurrent('a key that is missing sends nothing, and one that is wrong is not shown', async () => {
  const project = await agentProject([], { kind: 'openai' })
  const missing = await project.run({ env: { OPENAI_API_KEY: modelKey } })
  expect(missing.exitCode).toBe(6)
  expect(missing.error.message).toMatch(/llm has no credential.*MODEL_KEY/)
  expect(project.model.requests).toHaveLength(0)
  expect((await project.usage()).providerRequests).toBe(0)

  for (const [key, cause] of [
    ['sk-wrong-key-123', 'answered 401'],
    ['sk-wrong\u0007key-123', 'a character that HTTP cannot carry'],
  ]) {
    const { stdout, stderr, error } = await project.run({ env: { MODEL_KEY: key } })
    expect(error.message).toContain(cause)
    expect(stdout + stderr + (await project.json('inspect latest')).stdout).not.toContain('key-123')
  }
})

test.concurrent(
  'a compatible endpoint gets only the key and the headers that the workflow names',
  async () => {
    const project = await agentProject([], { env: { OPENAI_API_KEY: modelKey, TEAM: 'blue-team' } })
    const llm = { ...project.model.provider, credential: undefined, headers: { 'X-Team': { env: 'TEAM' } } }
    const policy = { ...project.spec.policy, environmentAllowlist: ['TEAM'] }
    project.rewrite({ ...project.spec, providers: { llm }, policy })
    await project.run()
    expect(project.model.requests[0].headers).not.toHaveProperty('authorization')
    expect(project.model.requests[0].headers['x-team']).toBe('blue-team')
  },
)

test.concurrent.each([
  [
    'openai',
    {
      reasoning: { effort: 'xhigh', mode: 'pro' },
      structuredOutput: verdictSchema,
      providerOptions: {
        ...{ store: false, parallelToolCalls: false, reasoningContext: 'all_turns', safetyIdentifier: 'u1' },
        ...{ promptCacheMode: 'explicit', promptCacheTtl: '30m' },
      },
    },
    {
      ...{
        store: false,
        parallel_tool_calls: false,
        safety_identifier: 'u1',
        include: ['reasoning.encrypted_content'],
      },
      reasoning: { effort: 'xhigh', mode: 'pro', context: 'all_turns' },
      prompt_cache_options: { mode: 'explicit', ttl: '30m' },
      input: [{ content: [{ prompt_cache_breakpoint: { mode: 'explicit' } }] }, {}],
      text: { format: { strict: true } },
    },
  ],
  [
    'openai',
    { structuredOutput: { ...verdictSchema, required: [] }, tools: ['http.request'] },
    { text: { format: { strict: false } }, tools: [{ name: 'http_request', strict: false }] },
  ],
  [
    'anthropic',
    { reasoning: { effort: 'max' }, providerOptions: { promptCacheTtl: '1h' } },
    {
      thinking: { type: 'adaptive' },
      output_config: { effort: 'max' },
      cache_control: { type: 'ephemeral', ttl: '1h' },
    },
  ],
  [
    'google',
    { model: 'gemini-2.5-flash', reasoning: { effort: 'medium' } },
    { generationConfig: { thinkingConfig: { thinkingBudget: 8192 } } },
  ],
  ['openai_chat', { stream: true }, { stream_options: { include_usage: true } }],
] as const)('settings reach %s in its own words (%#)', async (kind, agent, body) => {
  const project = await agentProject([{ text: '{"ok":true}' }], { kind, agent })
  expect((await project.run()).error).toBeUndefined()
  expect(project.model.asked[0].body).toMatchObject(body)
})

test.concurrent("Gemini's offer to continue a reply causes no second request", async () => {
  const candidate = {
    content: { parts: [{ text: 'so' }] },
    finishReason: 'CONTINUATION',
    continuationToken: 't',
  }
  const project = await agentProject(() => ({ raw: { candidates: [candidate] } }), { kind: 'google' })
  expect((await project.run()).error.message).toContain('the reply was cut off')
  expect(project.model.requests).toHaveLength(1)
})

test.concurrent.each([
  ['a page that is not JSON', { raw: '<html>Sign in</html>' }, 'gave no usable reply: Invalid JSON response'],
  ['a redirect', { status: 307, headers: { location: '/elsewhere' } }, 'answered 307'],
  ['an empty reply', { text: '' }, 'the reply is empty'],
  ['silence', { hang: true }, 'did not finish its reply within 2 s'],
] as const)('%s fails the task', async (_, answer, cause) => {
  const project = await agentProject([answer], { agent: { timeoutSeconds: 'hang' in answer ? 2 : 60 } })
  expect((await project.run()).error.message).toContain(cause)
  expect(project.model.requests.length).toBeLessThan(2)
})

test.concurrent('stream events are bounded, hold no secret, and come again in a replay', async () => {
  const text = `The key is ${modelKey}.\n${'x'.repeat(5000)}\n${'line\n'.repeat(400)}`
  const project = await agentProject([{ text }], { kind: 'anthropic', agent: { stream: true } })
  const eventsOf = async (args) => {
    const { stdout } = await project.human(`${args} --output jsonl`)
    const envelopes = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    return envelopes
      .filter(({ kind }) => kind === 'StreamEvent')
      .map(({ data }) => [data.eventType, data.payload])
  }
  const events = await eventsOf('run w.yaml')
  expect(events).toHaveLength(256)
  expect(events.slice(0, 3)).toMatchObject([
    ['response.created', {}],
    ['response.output_text.delta', { delta: 'The key is [REDACTED].\n' }],
    ['response.output_text.delta', { truncated: true }],
  ])
  expect(events[255][0]).toBe('stream.truncated')
  expect(await eventsOf('replay latest')).toEqual(events)
  expect(project.model.requests).toHaveLength(1)
})
