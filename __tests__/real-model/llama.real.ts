import { afterAll, beforeAll, describe, expect, test } from '@jest/globals'
import { localPolicy, pricing, strictObject } from '../agents/project.js'
import { projectWith } from '../cli/project.js'
import { startLlamaServer } from './llama-server.js'

// The model's answers are poor, so these tests judge protocol, usage and budgets.

let server: Awaited<ReturnType<typeof startLlamaServer>>
beforeAll(async () => void (server = await startLlamaServer()))
afterAll(() => server?.close())

const paths = { openai_chat: '/v1/chat/completions', openai: '/v1/responses', anthropic: '/v1/messages' }

async function run(kind: string, agent: object, prompt: string, budgets = {}) {
  // llama.cpp keeps no responses, so a later turn cannot refer to one.
  const providerOptions = kind === 'openai' ? { store: false } : {}
  const base = { provider: 'llm', model: 'smollm2', instructions: 'Be brief.', maxOutputTokens: 48 }
  const spec = {
    policy: localPolicy,
    runtime: { budgets, pricing: pricing('smollm2') },
    providers: { llm: { kind, endpoint: server.url + paths[kind], credential: { env: 'MODEL_KEY' } } },
    agents: { helper: { ...base, providerOptions, ...agent } },
    tasks: [{ id: 'ask', uses: 'agent:helper', with: { prompt } }],
  }
  const project = projectWith(spec, { 'word.txt': 'marzipan' })
  const outcome = await project.json('run w.yaml', { env: { MODEL_KEY: 'sk-local-0123456789abcdef' } })
  const exchanges = server.exchanges.splice(0)
  const { usage } = (await project.json('inspect latest')).data.budget
  return { ...outcome, usage, exchanges, replies: exchanges.filter(({ route }) => route === paths[kind]) }
}

/** What the server says that it used, read from its replies without the adapters. */
function reportedIn(replies: { received: string }[]) {
  const total = (name: string) =>
    replies
      .map(({ received }) =>
        Number([...received.matchAll(new RegExp(`"${name}":(\\d+)`, 'g'))].at(-1)?.[1] ?? 0),
      )
      .reduce((sum, count) => sum + count)
  return {
    providerRequests: replies.length,
    inputTokens: total('prompt_tokens') + total('input_tokens') + total('cache_read_input_tokens'),
    outputTokens: total('completion_tokens') + total('output_tokens'),
  }
}

/** A model this small follows no instructions, but it repeats turns that it seems to have taken. */
function rehearsed(...turns: [asked: string, answered: string][]): string {
  const turn = (role, text) => `<|im_end|>\n<|im_start|>${role}\n${text}`
  const once = turns.map(([asked, answered]) => turn('user', asked) + turn('assistant', answered)).join('')
  return `Be brief.${once.repeat(3)}${turn('system', 'Go on.')}`
}

const toolCall = (name, input) => `<tool_call>\n{"name": "${name}", "arguments": ${input}}\n</tool_call>`

describe.each(Object.keys(paths))('%s', (kind) => {
  describe.each([false, true])('stream: %s', (stream) => {
    test("a tool call goes round, and the usage is the server's", async () => {
      const instructions = rehearsed(
        ['Read it.', toolCall('builtin_read', '{"path": "word.txt"}')],
        ['{"path":"word.txt","content":"plum"}', 'Done.'],
      )
      const agent = { stream, instructions, tools: ['builtin.read'], maxTurns: 3 }
      const { error, replies, usage } = await run(kind, agent, 'Read it.')
      expect(error).toBeUndefined()
      expect(replies.map(({ sent }) => sent.includes('marzipan'))).toEqual([false, true])
      expect(replies.map(({ received }) => /^data: /m.test(received))).toEqual([stream, stream])
      expect(usage).toMatchObject({ ...reportedIn(replies), toolCalls: 1 })
      expect(usage.costMicrousd).toBe(usage.inputTokens * 2 + usage.outputTokens * 10)
    })

    test('structured output becomes the output of the task', async () => {
      const answer = '{"ok": true}'
      // Of these three routes, llama.cpp holds the model to the schema only in chat completions.
      const instructions = {
        openai_chat: 'Be brief.',
        openai: rehearsed(['Print the JSON.', answer]),
        anthropic: rehearsed(['Print the JSON.', toolCall('json', answer)]),
      }[kind]
      const agent = { stream, instructions, structuredOutput: strictObject({ ok: { type: 'boolean' } }) }
      const { error, data, replies, usage } = await run(kind, agent, 'Print the JSON.')
      expect(error).toBeUndefined()
      expect(data.output.ask).toEqual({ ok: expect.any(Boolean) })
      expect(usage).toMatchObject(reportedIn(replies))
    })

    test('a reply that is cut at maxOutputTokens fails, and is charged', async () => {
      const { error, usage } = await run(
        kind,
        { stream, maxOutputTokens: 4 },
        'Tell a long story about a fox.',
      )
      expect(error?.message).toContain('the reply was cut off')
      expect(usage.outputTokens).toBe(4)
    })
  })
})

describe('a prompt with more bytes than the budget has tokens', () => {
  const prompt = 'Say OK.'
  const notes = 'The quarterly maintenance finished successfully. '.repeat(40)
  const agent = { instructions: notes + rehearsed([prompt, 'OK.']), maxOutputTokens: 64 }

  test.each(['openai_chat', 'anthropic'])('is counted by %s as it is then billed', async (kind) => {
    const { error, exchanges, usage } = await run(kind, agent, prompt, { maxTotalTokens: 1000 })
    expect(error).toBeUndefined()
    const count = JSON.parse(exchanges.at(-2).received)
    expect(usage.inputTokens).toBe(count.input_tokens ?? count.tokens.length)
  })

  test.each([
    ['openai_chat', { maxTotalTokens: 300 }, /totalTokens budget is exhausted: \d{3} would/],
    ['anthropic', { maxCostMicrousd: 1000 }, /costMicrousd budget is exhausted: \d{4} would.* 1000$/],
    ['openai', { maxTotalTokens: 1000 }, /counting failed: the provider llm answered 404/],
  ])('is not sent to %s under %j', async (kind, budgets, message) => {
    const { error, replies } = await run(kind, agent, prompt, budgets)
    expect(error.message).toMatch(message)
    expect(replies).toEqual([])
  })
})
