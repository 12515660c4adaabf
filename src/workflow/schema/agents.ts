import { providerKinds } from '../definitions/provider-kinds.js'
import { choice, flag, idempotencies, list, or, prose, ref, seconds, secretHeaders, shape } from './fields.js'
import { text, texts, values, variableFields, whole } from './fields.js'

export const provider = shape(
  'A model provider.',
  {
    kind: choice('The API that it speaks.', Object.keys(providerKinds)),
    endpoint: text('The full URL. azure_openai and openai_chat need it.'),
    credential: ref('secret', 'The API key, as a secret reference.'),
    apiVersion: text('The api-version of azure_openai. Default: v1.'),
    headers: secretHeaders,
  },
  ['kind'],
)

export const agent = shape(
  'A model with instructions, tools and limits.',
  {
    provider: text('The name of an entry in spec.providers.'),
    model: text("The provider's name for the model."),
    description: prose('What the agent is for.'),
    instructions: text('The system prompt. It may hold placeholders.'),
    instructionsFile: text('A file that holds the instructions, relative to this file.'),
    ...variableFields,
    tools: or([], texts('Tools, declared actions or kinds that it may call.', { uniqueItems: true })),
    maxTurns: or(8, whole('How many requests it may make.', 1, 64)),
    maxToolCalls: or(16, whole('How many tool calls it may make.', 0, 256)),
    maxOutputTokens: or(
      2048,
      whole(
        'The longest reply to one request, reasoning included. Claude before 4.6 needs over 1,024 to reason.',
        1,
      ),
    ),
    timeoutSeconds: or(
      120,
      seconds("How long one request may take. The task's own timeoutSeconds bounds the whole agent."),
    ),
    retry: ref('retry', 'The retry of its tasks, unless they set their own.'),
    reasoning: shape(
      'How much the model reasons.',
      {
        effort: choice('The effort.', ['none', 'low', 'medium', 'high', 'xhigh', 'max']),
        mode: choice('The reasoning mode of the Responses API.', ['standard', 'pro']),
      },
      ['effort'],
    ),
    structuredOutput: {
      description:
        'A JSON Schema that the reply must fit, which then is the output. "findings" asks for what annotate takes.',
      type: ['object', 'string'],
    },
    usageLimit: shape(
      'Limits for one try of a task. They are tested after each reply, so for a hard cap use runtime.budgets.',
      {
        maxInputTokens: whole('Input tokens.', 1),
        maxOutputTokens: whole('Output tokens.', 1),
        maxCostUsd: {
          description: 'US dollars. Needs runtime.pricing.',
          type: 'number',
          exclusiveMinimum: 0,
        },
      },
    ),
    stream: or(false, flag('Prints the reply as it arrives, and records up to 256 events of it.')),
    providerOptions: or(
      {},
      values(
        'For openai and azure_openai: store, parallelToolCalls, reasoningContext, promptCacheMode, promptCacheTtl and safetyIdentifier. For anthropic: promptCacheTtl (5m or 1h). For fake: finalText, toolInput, delayMs and failFirst.',
      ),
    ),
  },
  ['provider', 'model'],
)

export const fakeOptions = shape('The script of the fake provider.', {
  delayMs: whole('How long each call waits.', 0),
  failFirst: whole('How many calls fail before one succeeds.', 0),
  toolInput: values("The input of one call to the agent's first tool."),
  finalText: prose('The reply.'),
})

export const openaiOptions = shape('Options of the Responses API.', {
  store: flag('Whether the provider stores responses.'),
  parallelToolCalls: flag('Whether one reply may call several tools.'),
  reasoningContext: choice('Which turns keep their reasoning.', ['auto', 'current_turn', 'all_turns']),
  promptCacheMode: choice('How prompts are cached.', ['implicit', 'explicit']),
  promptCacheTtl: choice('How long prompts are cached.', ['30m']),
  safetyIdentifier: text('A stable identifier of the end user.'),
})

export const anthropicOptions = shape('Options of the Messages API.', {
  promptCacheTtl: choice('Caches the prompt, for this long.', ['5m', '1h']),
})

const effectClasses = [
  'pure',
  'internal_state',
  'observe',
  'workspace_mutate',
  'external_mutate',
  'process_execution',
  'network',
  'model',
  'remote_agent',
]

const toolFields = {
  kind: choice('What the tool does.', ['builtin.echo', 'builtin.workspace.read', 'builtin.workspace.write']),
  description: text('What the model is told about it.'),
  inputSchema: values('The JSON Schema of its input: an object with every property required, and no others.'),
  outputSchema: values('The JSON Schema of its output.'),
  capability: text('internal, filesystem.read or filesystem.write, as its kind demands.'),
  risk: choice('Its risk, for policy.approval.', ['low', 'medium', 'high', 'critical']),
  effectClass: choice('Its effect class, as its kind demands.', effectClasses),
  idempotency: choice('Whether it may be repeated, as its kind demands.', idempotencies),
  retrySafe: flag('Whether a call may be retried. idempotency is what decides.'),
  timeoutSeconds: seconds('How long one call may take.'),
}

export const tool = shape(
  'A built-in tool for agents.',
  {
    ...toolFields,
    approval: or('policy', choice('always asks for each call.', ['policy', 'never', 'always'])),
    secrets: list('Must be empty: built-in tools take no secrets.', {}, { maxItems: 0 }),
    network: list('Must be empty: built-in tools reach no hosts.', {}, { maxItems: 0 }),
  },
  Object.keys(toolFields),
)
