import { afterAll } from '@jest/globals'
import { projectWith } from '../cli/project.js'
import type { Counts } from '../support/models/counting.js'
import { type Kind, type Script, startModelServer } from '../support/models/server.js'

const servers = []
afterAll(() => Promise.all(servers.map((server) => server.close())))

export const localPolicy = {
  approval: 'never',
  networkAllowlist: ['127.0.0.1'],
  network: { allowPrivate: true },
}
export const askTask = { id: 'ask', uses: 'agent:helper', with: { prompt: 'What is wrong?' } }

export interface Setup {
  kind?: Kind
  agent?: object
  /** Without it, the server has no route for counting. */
  counts?: Counts
  /** Goes over the rest of `spec`. */
  spec?: object
  files?: Record<string, string>
  env?: Record<string, string>
}

/** A workflow with the agent `helper`, whose model is a local server that follows `script`. */
export async function agentProject(
  script: Script,
  { kind = 'openai_chat', agent, spec, files, env, counts }: Setup = {},
) {
  const model = await startModelServer(kind, script, counts)
  servers.push(model)
  const whole = {
    policy: localPolicy,
    providers: { llm: model.provider },
    agents: { helper: { provider: 'llm', model: model.model, instructions: 'Be brief.', ...agent } },
    tasks: [askTask],
    ...spec,
  }
  const project = projectWith(whole, files)
  const options = { env: { ...model.env, ...env } }
  const json = (args, more?) => project.json(args, { ...options, ...more })
  return {
    ...project,
    model,
    spec: whole,
    json,
    human: (args) => project.human(args, options),
    start: (args) => project.start(args, options),
    run: (more?) => json('run w.yaml', more),
    usage: async () => (await json('inspect latest')).data.budget.usage,
    /** What the model was last told of its tool calls. */
    results: () => model.asked.at(-1).results.map(({ text }) => JSON.parse(text)),
  }
}

export function strictObject(properties: object) {
  return { type: 'object', additionalProperties: false, required: Object.keys(properties), properties }
}

const text = { type: 'string' }
const contracts = {
  echo: ['builtin.echo', 'internal', 'pure', 'pure', { word: text }],
  read: ['builtin.workspace.read', 'filesystem.read', 'observe', 'idempotent', { path: text }],
  write: [
    'builtin.workspace.write',
    'filesystem.write',
    'workspace_mutate',
    'idempotent',
    { path: text, content: text },
  ],
} as const

/** An entry for `spec.tools`. */
export function builtinTool(name: keyof typeof contracts, more = {}) {
  const [kind, capability, effectClass, idempotency, properties] = contracts[name]
  return {
    ...{
      kind,
      capability,
      effectClass,
      idempotency,
      description: `Can ${name}.`,
      risk: 'low',
      retrySafe: true,
    },
    ...{
      inputSchema: strictObject(properties),
      outputSchema: { type: 'object' },
      timeoutSeconds: 30,
      ...more,
    },
  }
}

export function call(name: string, input: unknown = {}) {
  return { calls: [{ name, input }] }
}

export function pricing(model: string, rates = {}) {
  const base = { inputMicrousdPerMillionTokens: 2_000_000, outputMicrousdPerMillionTokens: 10_000_000 }
  return { version: 'test', models: { [`llm/${model}`]: { ...base, ...rates } } }
}
