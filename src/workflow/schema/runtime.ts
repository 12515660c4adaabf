import { choice, named, or, seconds, shape, text, values, whole } from './fields.js'

const budgets = shape('Limits for the whole run. Reaching one exactly is allowed.', {
  maxTasks: whole('Tasks in the compiled plan.', 1),
  maxExpansionItems: whole('Children of every foreach and matrix.', 1),
  maxLoopIterations: whole('The sum of every maxIterations.', 1),
  maxProviderRequests: whole('Requests to model providers.', 1),
  maxTurns: whole('Turns of every agent.', 1),
  maxToolCalls: whole('Tool calls of every agent.', 1),
  maxInputTokens: whole('Tokens sent to models.', 1),
  maxOutputTokens: whole('Tokens that models return.', 1),
  maxTotalTokens: whole('Input plus output tokens.', 1),
  maxWallTimeSeconds: whole('Active time. Pauses do not count.', 1),
  maxProcessOutputBytes: whole('Bytes that processes print.', 1),
  maxArtifactBytes: whole('Bytes of the files that tasks write or produce.', 1),
  maxCostMicrousd: whole('Money, in millionths of a US dollar. Needs pricing.', 1),
})

const rates = shape(
  'What one model costs, in millionths of a US dollar for a million tokens.',
  {
    inputMicrousdPerMillionTokens: whole('The rate of input tokens.', 1),
    outputMicrousdPerMillionTokens: whole('The rate of output tokens.', 1),
    reasoningMicrousdPerMillionTokens: whole('The rate of reasoning tokens. Default: the output rate.', 0),
    cacheReadMicrousdPerMillionTokens: whole('The rate of cache reads. Default: the input rate.', 0),
    cacheWriteMicrousdPerMillionTokens: whole('The rate of cache writes. Default: the input rate.', 0),
  },
  ['inputMicrousdPerMillionTokens', 'outputMicrousdPerMillionTokens'],
)

export const runtime = shape('Concurrency, timeouts and budgets.', {
  maxConcurrency: or(1, whole('How many tasks may run at once.', 1, 64)),
  defaultTimeoutSeconds: or(120, seconds('The timeout of declared process actions that set none.')),
  budgets: or({}, budgets),
  pricing: shape(
    'The prices that cost limits are measured in.',
    {
      version: text('A label for this price list, such as its date.', { pattern: '\\S' }),
      models: named('Rates by PROVIDER/MODEL.', rates, {
        minProperties: 1,
        propertyNames: { pattern: '^[^/]+/.+$', description: 'Write it as PROVIDER/MODEL.' },
      }),
    },
    ['version', 'models'],
  ),
})

const embedding = shape('How entries become vectors.', {
  provider: or(
    'local_hash',
    text('local_hash, which knows spelling but not meaning, or the name of an openai or fake provider.'),
  ),
  model: text('The embedding model. An openai provider needs it.'),
  dimensions: or(64, whole('The length of each vector.', 8, 4096)),
})

export const memory = shape('Working and long-term memory.', {
  working: or({}, values('What working memory holds when the run starts.')),
  longTerm: or(
    {},
    shape('Memory that outlasts a run.', {
      provider: choice('Where it is stored.', ['sqlite']),
      namespace: or('default', text('The namespace of tasks that name none.')),
      retentionDays: whole('How long an entry is kept.', 1, 36_500),
      embedding: or({}, embedding),
    }),
  ),
})

export const compensation = shape('When and how compensations run.', {
  onFailure: or('manual', choice('Whether a failed run compensates by itself.', ['manual', 'automatic'])),
  approval: or('policy', choice('The approval mode of compensations.', ['policy', 'never', 'always'])),
})
