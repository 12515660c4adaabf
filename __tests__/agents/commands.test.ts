import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, test } from '@jest/globals'
import { projectWith } from '../cli/project.js'
import { distFolder, repositoryRoot } from '../support/bundle.js'
import { modelKey } from '../support/models/server.js'
import { agentProject, askTask, call } from './project.js'

const providers = {
  a: { kind: 'anthropic' },
  b: { kind: 'openai' },
  c: { kind: 'google', credential: { file: 'keys/gemini' } },
  d: { kind: 'google', credential: { file: 'w.yaml' } },
  e: { kind: 'openai', credential: { process: { command: 'vault' } } },
  f: { kind: 'fake' },
}
const policy = { secretFileRoots: ['keys'], secretProcessAllowlist: ['vault'] }
const tasks = [{ id: 'nothing', uses: 'builtin.assign' }]

test.concurrent('auth check and providers inspect name each credential, and show none', async () => {
  const project = projectWith({ providers, policy, tasks }, { 'keys/gemini': modelKey })
  const options = { env: { ANTHROPIC_API_KEY: modelKey, OPENAI_API_KEY: '' } }
  const auth = await project.json('auth check w.yaml', options)
  expect(auth).toMatchObject({ exitCode: 0, envelope: { kind: 'AuthStatus' } })
  expect(auth.data.map(({ credential }) => credential && Object.values(credential).join(' '))).toEqual([
    'env ANTHROPIC_API_KEY present',
    'env OPENAI_API_KEY missing',
    'file keys/gemini present',
    'file w.yaml missing_or_denied',
    'process vault unchecked',
    null,
  ])
  const { data } = await project.json('providers inspect w.yaml', options)
  expect(data[0]).toMatchObject({
    name: 'a',
    kind: 'anthropic',
    credential: { reference: 'ANTHROPIC_API_KEY' },
  })
  expect(data.map(({ capabilities }) => capabilities.includes('reasoning_mode'))).toEqual([
    false,
    true,
    false,
    false,
    true,
    false,
  ])
  expect((await project.human('auth check w.yaml', options)).stdout).toMatch(
    /^b +env OPENAI_API_KEY +missing$/m,
  )
})

test.concurrent('check refuses what a provider cannot do', async () => {
  const schema = { type: 'object' }
  const refused = {
    mode: { provider: 'a', reasoning: { effort: 'low', mode: 'pro' } },
    option: { provider: 'a', providerOptions: { store: false } },
    effort: { provider: 'c', reasoning: { effort: 'max' } },
    both: { provider: 'c', model: 'gemini-2.5-pro', tools: ['http.request'], structuredOutput: schema },
    list: { provider: 'b', structuredOutput: { type: 'array' } },
    script: { provider: 'b', providerOptions: { finalText: 'x' } },
  }
  const agents = Object.fromEntries(
    Object.entries(refused).map(([name, agent]) => [name, { model: 'm', instructions: 'x', ...agent }]),
  )
  const secretive = { ...askTask, uses: 'agent:mode', secrets: ['text'] }
  const { exitCode, envelope } = await projectWith({ providers, policy, agents, tasks: [secretive] }).json(
    'check w.yaml',
  )
  expect(exitCode).toBe(2)
  expect(envelope.diagnostics.map(({ code, path }) => `${code} ${path}`)).toEqual([
    'unsupported_capability spec.agents.mode.reasoning.mode',
    'unsupported_capability spec.agents.option.providerOptions.store',
    'unsupported_capability spec.agents.effort.reasoning.effort',
    'unsupported_capability spec.agents.both.structuredOutput',
    'unsupported_capability spec.agents.list.structuredOutput',
    'unsupported_capability spec.agents.script.providerOptions.finalText',
    'schema_violation spec.tasks[0].secrets',
  ])
})

test.concurrent(
  'the opt-in trial of a provider passes only when the answer came through the tool',
  async () => {
    let isGuessing = false
    const script = ({ results: [result] }) => {
      if (!result) return call('builtin_read', { path: 'word.txt' })
      return { text: JSON.stringify({ word: isGuessing ? 'guess' : JSON.parse(result.text).content }) }
    }
    const { model } = await agentProject(script, { kind: 'google' })
    const env = { PATH: process.env.PATH, AGENTCTL_TEST_DIST: distFolder, MODEL_API_KEY: modelKey }
    const args = ['--import', 'tsx', 'scripts/try-provider.ts', 'google', model.model, model.endpoint]
    const trial = () => promisify(execFile)(process.execPath, args, { cwd: repositoryRoot, env })

    expect((await trial()).stdout).toMatch(/plain: ok: 2 requests.*\n.*streamed: ok: 2 requests/)
    isGuessing = true
    await expect(trial()).rejects.toMatchObject({ code: 1, stdout: expect.stringContaining('FAILED') })
  },
)
