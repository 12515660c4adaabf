import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterEach, describe, expect, test } from '@jest/globals'
import { parse, stringify } from 'yaml'
import { useWorld } from '../action/world.js'
import { agentctl, folderWith } from '../support/bundle.js'
import { freePort } from '../services/project.js'
import { modelKey, type Script, startModelServer } from '../support/models/server.js'

const world = useWorld()
const cleanUps = []
afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())))

const numbered: Script = (_, earlier) => ({ text: `**Cause ${earlier + 1}**: ask @octocat` })

/** A pull request in a repository with these files, and exactly what `init --explain` writes. */
async function explained(tests: Record<string, string>, options = {}, script = numbered) {
  const model = await startModelServer('anthropic', script)
  cleanUps.push(model.close)
  const cwd = folderWith({})
  const { envelope } = await agentctl(['init', '--explain', '--endpoint', model.endpoint], { cwd })
  const written = Object.fromEntries(
    envelope.data.written.map((path) => [path, readFileSync(join(cwd, path), 'utf8')]),
  )
  const { permissions, jobs } = parse(written['.github/workflows/agentctl.yml'])
  const secrets = { ANTHROPIC_API_KEY: modelKey, AGENTCTL_KEY: '' }
  const filled = (map: object) =>
    Object.fromEntries(
      Object.entries(map).map(([key, value]) => [
        key,
        String(value).replace(/\$\{\{ secrets\.(\w+) \}\}/, (_, name) => secrets[name]),
      ]),
    )
  const step = jobs.gate.steps.at(-1)
  const files = { ...tests, ...written }
  const run = world.github.workflowRun({ event: 'pull_request', files, ...options })
  const attempt = (env = {}, inputs = {}) =>
    run.attempt({ inputs: { ...filled(step.with), ...inputs }, env: { ...filled(step.env), ...env } })
  return { model, attempt, written, permissions }
}

const shop = `
import { createServer } from 'node:http'
const { PORT, CAUSE, SHOP_TOKEN, HOOK } = process.env
createServer((request, response) => {
  const took = (Math.random() * 100).toFixed(2)
  console.log(new Date().toISOString(), CAUSE, 'after', took, 'ms with', SHOP_TOKEN, 'for', HOOK)
  response.writeHead(CAUSE === 'none' ? 201 : 503, { 'content-type': 'application/json' })
  response.end(JSON.stringify({ error: 'no stock', at: Date.now(), session_token: 'given-by-the-shop-4711' }))
}).listen(PORT, '127.0.0.1')`
const lint = `if (process.env.CAUSE !== 'none') {
  console.error('cart.js:7 total is not defined', process.env.SHOP_TOKEN, Math.random().toFixed(3) + 's')
  process.exit(1)
}`
const given = { SHOP_TOKEN: 'tok-5f1e9c0d77aa', HOOK: 'https://hooks.example.com/T01/B02/xyzzy12345' }
const passed = (...names: string[]) => Object.fromEntries(names.map((name) => [name, `\${{ env.${name} }}`]))

async function shopSuite() {
  const port = await freePort()
  const env = { CAUSE: '${{ env.CAUSE }}', SHOP_TOKEN: { env: 'SHOP_TOKEN' } }
  const policy = { environmentAllowlist: ['CAUSE', 'SHOP_TOKEN', 'HOOK'] }
  return {
    'tests/shop.mjs': shop,
    'tests/lint.mjs': lint,
    'tests/orders.test.yaml': stringify({
      policy,
      services: {
        shop: {
          baseUrl: `http://127.0.0.1:${port}`,
          run: 'node tests/shop.mjs',
          env: { ...env, ...passed('HOOK'), PORT: String(port) },
        },
      },
      steps: [{ name: 'takes an order', http: 'POST /orders', expect: { status: 201 } }],
    }),
    'tests/style/lint.test.yaml': stringify({ policy, steps: [{ run: 'node tests/lint.mjs', env }] }),
  }
}

describe('what init --explain writes', () => {
  test('gives the model the evidence and no secret, and pays once for the same failures', async () => {
    const { model, attempt, written, permissions } = await explained(await shopSuite())
    for (const text of Object.values<string>(written))
      expect(text.trimEnd().split('\n').length).toBeLessThan(20)
    expect(permissions).toEqual({ contents: 'read', 'pull-requests': 'write' })

    const first = await attempt({ ...given, CAUSE: 'pool empty' })
    expect(first).toMatchObject({ exitCode: 1, status: 'failed' })
    const [{ prompt, body }] = model.asked
    expect(prompt).toMatch(/takes an order.*expected +number +201.*actual +number +503/s)
    expect(prompt).toMatch(/response +503.*"error":"no stock"/s)
    expect(prompt).toMatch(/shop logged .*pool empty after .* with \[REDACTED\] for \$\{HOOK\}/)
    expect(prompt).toMatch(/lint\.test\.yaml.*stderr +cart\.js:7 total is not defined/s)
    for (const secret of [given.SHOP_TOKEN, 'xyzzy', 'given-by-the-shop', modelKey])
      expect(JSON.stringify(body)).not.toContain(secret)
    const shown = '<strong>Cause 1</strong>: ask @&#8203;octocat'
    expect(first.summary).toContain(shown)
    expect(world.github.comments.all).toMatchObject([{ body: expect.stringContaining(shown) }])

    const same = await attempt({ ...given, CAUSE: 'pool empty' })
    expect([same.status, model.asked.length]).toEqual(['failed', 1])
    expect(same.summary).toContain(shown)

    const other = await attempt({ ...given, CAUSE: 'disk full' })
    expect(model.asked[1].prompt).toContain('disk full')
    expect(other.summary.match(/Cause \d/g)).toEqual(['Cause 2'])

    const green = await attempt({ ...given, CAUSE: 'none' })
    expect([green.status, model.asked.length]).toEqual(['succeeded', 2])
    expect(green.summary).not.toContain('Diagnosis')
  })

  const failing = { 'tests/a.test.yaml': 'steps: [{ uses: builtin.assert, with: { that: false } }]' }

  test('without the key, as on a fork, the run fails for its own reason', async () => {
    const { model, attempt } = await explained(failing)
    const result = await attempt({ ANTHROPIC_API_KEY: '' })
    expect([result.status, model.requests.length]).toEqual(['failed', 0])
    expect(result.summary).toMatch(/explain .*failed, but tolerated.*ANTHROPIC_API_KEY/)
  })

  test.each([
    ['asks again without', '', 'Cause 2'],
    ['keeps the answer with', 'key-'.repeat(10), 'Cause 1'],
  ])('in a public repository, a re-run %s encryption-key', async (_, key, cause) => {
    const { attempt } = await explained(failing, { visibility: 'public' })
    await attempt({}, { 'encryption-key': key })
    expect((await attempt({}, { 'encryption-key': key })).summary).toContain(cause)
  })

  test('the budget holds over all attempts, and no old diagnosis stands in', async () => {
    const steps = [{ uses: 'builtin.assert', with: { that: false, message: '${{ env.CAUSE }}' } }]
    const tests = { 'tests/a.test.yaml': stringify({ policy: { environmentAllowlist: ['CAUSE'] }, steps }) }
    const { model, attempt } = await explained(tests, {}, () => ({
      text: 'Cause 1',
      usage: { input: 99_000 },
    }))
    await attempt({ CAUSE: 'one' })
    const { summary } = await attempt({ CAUSE: 'another' })
    expect(summary).toMatch(/explain .*budget/)
    expect([model.asked.length, summary.includes('Cause 1')]).toEqual([1, false])
  })

  test('a response that is too slow again is the same failure', async () => {
    const delays = [20, 300]
    world.routes['/slow'] = () => sleep(delays.shift(), { body: {} })
    const steps = [{ http: `GET ${world.service.url}/slow`, expect: { response_time_ms: { lt: 1 } } }]
    const policy = { ephemeralHosts: ['localhost'] }
    const { model, attempt } = await explained({ 'tests/a.test.yaml': stringify({ policy, steps }) })
    await attempt()
    expect((await attempt()).summary).toContain('Cause 1')
    expect([delays, model.asked[0].prompt]).toEqual([[], expect.stringContaining('response_time_ms should')])
  })

  test('long outputs share the room, so that each failure keeps its last words', async () => {
    const noisy = `for (let i = 0; i < 99; i++) console.error('x'.repeat(300)); console.error('last of', process.argv[2]); process.exit(1)`
    const steps = [...'abcdefghij'].map((name) => ({
      run: `node tests/noisy.js ${name}`,
      failure: 'continue',
    }))
    const { model, attempt } = await explained({
      'tests/noisy.js': noisy,
      'tests/a.test.yaml': stringify({ steps }),
    })
    await attempt()
    expect(model.asked[0].prompt.match(/last of \w/g)).toHaveLength(10)
    expect(Buffer.byteLength(model.asked[0].prompt)).toBeLessThanOrEqual(30_000)
  })

  test('a value that was judged is no noise, nor is a failure that the prompt has no room for', async () => {
    const steps = Array.from({ length: 120 }, (_, index) => ({
      uses: 'builtin.assign',
      with: { value: index === 119 ? '${{ env.TTL }}' : 'é'.repeat(index < 10 ? 5000 : 100) },
      expect: { 'output.value': '60s' },
    }))
    const policy = { environmentAllowlist: ['TTL'] }
    const { model, attempt } = await explained({ 'tests/a.test.yaml': stringify({ policy, steps }) })
    for (const TTL of ['30s', '45s']) await attempt({ TTL })
    const [{ prompt }, second] = model.asked
    expect(second.prompt).toBe(prompt)
    expect(Buffer.byteLength(prompt)).toBeLessThanOrEqual(30_000)
    expect(prompt).toMatch(/… and \d+ more failures$/)
  })
})

describe('run.failures', () => {
  const reader = { id: 'read', uses: 'builtin.assign', with: { text: '${{ run.failures }}' } }
  const outputs = { text: '${{ tasks.read.output.output.text }}' }

  test('is empty when the only failure is tolerated', async () => {
    const tolerated = { run: 'node missing.js', failure: 'warn' }
    const cwd = folderWith({
      'w.yaml': stringify({ steps: [tolerated, { ...reader, always: true }], outputs }),
    })
    expect((await agentctl(['run', 'w.yaml'], { cwd })).envelope.data.output).toEqual({ text: '' })
  })

  test.each([
    [{ steps: [reader] }, 'run.failures cannot be read here'],
    [{ steps: [{ run: 'node -v' }], outputs: reader.with }, 'run.failures cannot be read here'],
    [{ steps: [{ ...reader, always: true, when: 'run.failure' }] }, 'there is no "run.failure"'],
    [{ steps: [{ ...reader, always: true, when: 'run.failures != 0' }] }, 'run.failures is text'],
  ])('is refused where it could tell nothing: %#', async (workflow, message) => {
    const cwd = folderWith({ 'w.yaml': stringify(workflow) })
    const { exitCode, envelope } = await agentctl(['check', 'w.yaml'], { cwd })
    expect([exitCode, envelope.diagnostics]).toMatchObject([2, [{ message }]])
  })
})
