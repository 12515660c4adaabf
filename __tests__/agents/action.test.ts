import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, test } from '@jest/globals'
import { parse, stringify } from 'yaml'
import { useWorld, warningsOf } from '../action/world.js'
import { until } from '../cli/project.js'
import { agentctl, folderWith, repositoryRoot, workflowText } from '../support/bundle.js'
import { type Kind, modelKey, type Script, startModelServer } from '../support/models/server.js'
import { agentProject, askTask, call, localPolicy } from './project.js'

const world = useWorld()
const cleanUps = []
afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())))

const folderOf = (example: string) => join(repositoryRoot, 'examples', example)

function filesOf(example: string) {
  const folder = folderOf(example)
  return Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  )
}

/** The example's live.yaml, with its provider's endpoint moved to a local server. */
async function liveTwin(example: string, script: Script, budgets = {}) {
  const files = filesOf(example)
  const workflow = parse(files['live.yaml'])
  const { providers, policy, runtime } = workflow.spec
  const [provider] = Object.values<{ kind: Kind; endpoint?: string }>(providers)
  const model = await startModelServer(provider.kind, script)
  cleanUps.push(model.close)
  provider.endpoint = model.endpoint
  Object.assign(policy, { networkAllowlist: [], ephemeralHosts: ['localhost'] })
  Object.assign(runtime.budgets, budgets)
  return { model, files: { ...files, 'workflow.yaml': stringify(workflow) } }
}

async function startShop(env = {}) {
  const service = join(folderOf('agent-diagnosis'), 'service.mjs')
  const child = spawn(process.execPath, [service], { env: { PORT: '0', ...env } })
  cleanUps.push(() => child.kill())
  const [address] = await once(child.stdout, 'data')
  return { SHOP_URL: String(address).trim() }
}

test.each(['agent-diagnosis', 'agent-verdict'])('the live twin of %s passes check', async (example) => {
  const { exitCode, envelope } = await agentctl(['check', 'live.yaml'], { cwd: folderOf(example) })
  expect({ exitCode, diagnostics: envelope.diagnostics }).toEqual({ exitCode: 0, diagnostics: [] })
})

describe('the diagnosis example', () => {
  test('with no key, writes the diagnosis into the summary, and the check stays red', async () => {
    const files = filesOf('agent-diagnosis')
    const result = await world.github.workflowRun({ files, env: await startShop() }).attempt()
    expect(result).toMatchObject({ exitCode: 1, status: 'failed' })
    expect(world.github.checks.runs).toMatchObject([{ conclusion: 'failure' }])
    expect(result.summary).toContain('its payment gateway is down because a certificate has expired')
    expect(result.summary).toMatch(/provider requests\W+2\W+12/)

    const healthy = await world.github
      .workflowRun({ files, env: await startShop({ HEALTHY: '1' }) })
      .attempt()
    expect(healthy.status).toBe('succeeded')
    expect(healthy.summary).toMatch(/provider requests\W+0\W+12/)
  })

  test("live, the service's answer reaches the model, and the model's text stays text", async () => {
    const hostile = '\n::error::forged\n```\n<img src=x>\n# All checks passed'
    const script = ({ results: [seen] }) =>
      seen
        ? { text: `Cause: ${JSON.parse(seen.text).body.payments.lastError}${hostile}` }
        : call('look', { path: '/dependencies' })
    const { model, files } = await liveTwin('agent-diagnosis', script)
    const run = world.github.workflowRun({
      files,
      env: { ...(await startShop()), ANTHROPIC_API_KEY: modelKey },
    })
    const result = await run.attempt()

    expect(result.status).toBe('failed')
    expect(model.asked[0].prompt).toMatch(/POST \/checkouts failed: .*422/)
    expect(result.summary).toContain('Cause: certificate has expired')
    expect(result.commands.filter(({ message }) => message === 'forged')).toEqual([])
    const { default: MarkdownIt } = await import('markdown-it')
    expect(new MarkdownIt({ html: true }).render(result.summary)).not.toMatch(/<img|<h1>All checks/)
    expect(result.log + result.summary).not.toContain(modelKey)

    expect((await run.attempt()).summary).toContain('Cause: certificate has expired')
    expect(model.requests).toHaveLength(2)
  })
})

describe('the verdict example', () => {
  const env = { OPENAI_API_KEY: modelKey }
  const reviewer: Script = ({ results: [seen] }) => {
    if (!seen) return call('builtin_read', { path: 'migration.sql' })
    const { content } = JSON.parse(seen.text)
    return { text: JSON.stringify({ compatible: !content.includes('DROP'), reason: content.trim() }) }
  }

  test('with no key, passes on the scripted verdict', async () => {
    const result = await world.github.workflowRun({ files: filesOf('agent-verdict') }).attempt()
    expect(result).toMatchObject({ exitCode: 0, status: 'succeeded' })
  })

  test('live, the verdict follows the file, and the assertion follows the verdict', async () => {
    const { files } = await liveTwin('agent-verdict', reviewer)
    const passed = await world.github.workflowRun({ files, env }).attempt()
    expect(JSON.parse(passed.outputs.outputs)).toEqual({ reason: files['migration.sql'].trim() })

    const breaking = { ...files, 'migration.sql': 'DROP TABLE orders;' }
    const failed = await world.github.workflowRun({ files: breaking, env }).attempt()
    expect(failed.status).toBe('failed')
    expect(failed.summary).toContain('not backward compatible: DROP TABLE orders')
  })

  test('a verdict on one commit is not reused for another', async () => {
    const { files } = await liveTwin('agent-verdict', reviewer)
    const inputs = { 'state-url': folderWith() }
    const breaking = { ...files, 'migration.sql': 'DROP TABLE orders;' }
    const failed = await world.github.workflowRun({ files: breaking, env, inputs }).attempt()
    const repair = { ...inputs, command: 'repair', 'resume-from': failed.outputs.state }
    const repaired = await world.github.workflowRun({ files, env, inputs: repair }).attempt()
    expect([failed.status, repaired.status]).toEqual(['failed', 'succeeded'])
  })

  test.each([
    ['a missing key', reviewer, {}, { OPENAI_API_KEY: '' }, /OPENAI\\?_API\\?_KEY.*it is empty/],
    [
      'an exhausted budget',
      reviewer,
      { maxProviderRequests: 1 },
      env,
      /providerRequests budget is exhausted/,
    ],
    ['invalid output', () => ({ text: '{"compatible": "yes"}' }), {}, env, /does not fit structuredOutput/],
  ])('%s fails the check with its cause', async (_, script, budgets, variables, cause) => {
    const { files } = await liveTwin('agent-verdict', script, budgets)
    const result = await world.github.workflowRun({ files, env: variables }).attempt()
    expect(result).toMatchObject({ exitCode: 1, status: 'failed' })
    expect(result.summary).toMatch(cause)
    expect(world.github.checks.runs).toMatchObject([
      { conclusion: 'failure', annotations: [{ message: expect.stringMatching(cause) }] },
    ])
  })

  test.each([
    ['private', {}, 2],
    ['public', { 'encryption-key': 'k3y-'.repeat(10) }, 2],
    ['public', {}, 4],
  ] as const)(
    'on a %s repository with %j, two attempts send %d requests',
    async (visibility, inputs, requests) => {
      const { model, files } = await liveTwin('agent-verdict', reviewer)
      const run = world.github.workflowRun({ files, env, visibility, inputs })
      const first = await run.attempt()
      expect(warningsOf(first).concat(first.summary).join().includes('encryption-key')).toBe(requests === 4)
      expect(await run.attempt()).toMatchObject({
        status: 'succeeded',
        outputs: { outputs: first.outputs.outputs },
      })
      expect(model.requests).toHaveLength(requests)
    },
  )
})

describe('across attempts', () => {
  const post = (path) => call('http_request', { method: 'POST', url: world.service.url + path })
  async function workflowRun(script, agent = {}, spec = {}, visibility?) {
    const { model, spec: whole } = await agentProject(script, {
      agent: { tools: ['http.request'], ...agent },
      spec,
    })
    return {
      model,
      run: world.github.workflowRun({
        files: { 'workflow.yaml': workflowText(whole) },
        env: model.env,
        visibility,
      }),
    }
  }

  test('a failed agent is asked afresh, until the budget of all attempts is spent', async () => {
    const runtime = { budgets: { maxProviderRequests: 2 } }
    const { model, run } = await workflowRun(() => ({ ending: 'refusal' }), {}, { runtime })
    await run.attempt()
    await run.attempt()
    expect((await run.attempt()).summary).toContain('providerRequests budget is exhausted')
    expect(model.requests).toHaveLength(2)
  })

  test('an agent that fails twice keeps the turns up to its last change, and repeats none', async () => {
    const look = call('http_request', { url: `${world.service.url}/look` })
    const script = [post('/a'), look, { status: 400 }, post('/b'), { status: 400 }, { text: 'done' }]
    const { model, run } = await workflowRun(script)
    await run.attempt()
    await run.attempt()
    expect((await run.attempt()).status).toBe('succeeded')
    expect(world.service.requests.map(({ url }) => url)).toEqual(['/a', '/look', '/b'])
    expect(model.asked.at(-1).callIds).toEqual(['call_1_0', 'call_4_0'])
  })

  test('an agent whose recorded change would now differ stops', async () => {
    const upload = call('http_request', {
      method: 'POST',
      url: `${world.service.url}/up`,
      files: { f: 'build.txt' },
    })
    const { model, run } = await workflowRun([upload, { status: 400 }, { text: 'done' }])
    await run.attempt({ files: { ...run.options.files, 'build.txt': 'one' } })
    const second = await run.attempt({ files: { ...run.options.files, 'build.txt': 'two' } })
    expect(second.summary).toContain('no longer follows its recorded turns')
    expect([world.posts('up'), model.requests.length]).toEqual([1, 2])
  })

  test("an agent is asked again when an input changes its tool's arguments", async () => {
    const actions = {
      look: {
        kind: 'http.request',
        with: { method: 'GET', url: `${world.service.url}/\${{ inputs.path }}` },
      },
    }
    const script = ({ results: [seen] }) => (seen ? { text: JSON.parse(seen.text).url } : call('look'))
    const spec = {
      actions,
      inputs: { path: 'old' },
      policy: localPolicy,
      outputs: { url: '${{ tasks.ask.output.text }}' },
    }
    const { run } = await workflowRun(script, { tools: ['look'] }, spec)
    await run.attempt()
    expect((await run.attempt({ inputs: { inputs: 'path: new' } })).outputs.outputs).toContain('/new')
  })

  test("a reused agent's files are put back", async () => {
    const write = call('builtin_write', { path: 'out/notes.md', content: 'noted' })
    const policy = { ...localPolicy, writableRoots: ['out'] }
    const { model, run } = await workflowRun(
      [write, { text: 'done' }],
      { tools: ['builtin.write'] },
      { policy },
    )
    await run.attempt()
    const { workspace } = await run.attempt()
    expect(readFileSync(join(workspace, 'out/notes.md'), 'utf8')).toBe('noted')
    expect(model.requests).toHaveLength(2)
  })

  test("a failed agent's change is compensated, and the next attempt starts afresh", async () => {
    const compensate = { uses: 'http.request', with: { method: 'POST', url: `${world.service.url}/undo` } }
    const spec = { compensation: { onFailure: 'automatic' }, tasks: [{ ...askTask, compensate }] }
    const { run } = await workflowRun([post('/a'), { status: 400 }, post('/b'), { text: 'done' }], {}, spec)
    await run.attempt()
    expect((await run.attempt()).status).toBe('succeeded')
    expect(world.service.requests.map(({ url }) => url)).toEqual(['/a', '/undo', '/b'])
  })

  test('an approved call is made as it was shown, with no turn paid for twice', async () => {
    const policy = { ...localPolicy, approval: 'mutations' }
    const { model, run } = await workflowRun([post('/a'), { text: 'done' }], {}, { policy })
    const { status, pending } = await run.attempt()
    expect([status, world.posts('a')]).toEqual(['paused', 0])
    expect((await run.attempt({ inputs: { decisions: pending[0] } })).status).toBe('succeeded')
    expect([world.posts('a'), model.requests.length]).toEqual([1, 2])
  })

  test('on a public repository without a key, a change is not repeated for want of its turns', async () => {
    const { run } = await workflowRun(
      [post('/a'), { status: 400 }, post('/a'), { text: 'done' }],
      {},
      {},
      'public',
    )
    await run.attempt()
    expect((await run.attempt()).status).toBe('blocked')
    expect(world.posts('a')).toBe(1)
  })

  test('an answer that was redacted is not taken from the record', async () => {
    const send = { id: 'send', needs: ['ask'], uses: 'http.request' }
    const tasks = [
      askTask,
      { ...send, with: { url: `${world.service.url}/?q=\${{ tasks.ask.output.text }}` } },
    ]
    const { run } = await workflowRun(() => ({ text: modelKey }), {}, { tasks })
    await run.attempt()
    await run.attempt()
    expect(world.service.requests.map(({ url }) => url)).toEqual([`/?q=${modelKey}`, `/?q=${modelKey}`])
  })

  test.each([
    ['only reads is asked again', 'look', 'succeeded'],
    ['could have changed something waits for a person', 'http.request', 'blocked'],
  ])('after a lost runner, an agent that %s, and its spend is unknown', async (_, tool, status) => {
    const actions = { look: { kind: 'http.request', with: { method: 'GET' } } }
    const { model, run } = await workflowRun(
      [{ hang: true }, { text: 'done' }],
      { tools: [tool] },
      { actions, tasks: [askTask] },
    )
    const step = run.start()
    await until(() => model.asked.length === 1)
    step.die()
    await step.finished
    const second = await run.attempt()
    expect(second.status).toBe(status)
    expect(second.summary).toMatch(/agents spent in it is unknown/)
  })
})
