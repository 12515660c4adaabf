import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { loadConfig } from '../../src/config/load.js'
import { agctl } from '../support/agctl.js'
import { folderWith } from '../support/bundle.js'
import { Masker } from '../../src/secrets/masker.js'

const service = (url: string, version = '3') =>
  `version: "${version}"\nservices:\n  order-service:\n    base_url: ${url}\n`

async function load(files: Record<string, string | Uint8Array>, env = {}, more = {}) {
  const workingDirectory = folderWith({ '.git': '', ...files })
  return (await loadConfig({ env, workingDirectory, secrets: new Masker(), ...more })).config
}

const baseUrl = async (...args: Parameters<typeof load>) =>
  (await load(...args)).services['order-service'].base_url

describe('finding the config', () => {
  test('the walk goes up, and stops at a repository', async () => {
    const root = folderWith({ 'agctl.yaml': service('outer'), 'a/b/x': '', 'repo/.git': '', 'repo/c/x': '' })
    const from = (folder: string) =>
      loadConfig({ env: {}, workingDirectory: join(root, folder), secrets: new Masker() })
    expect((await from('a/b')).config.file).toBe(join(root, 'agctl.yaml'))
    await expect(from('repo/c')).rejects.toThrow('there is no agctl.yaml')
  })

  test('a named file wins, and there is no falling back from it', async () => {
    const files = { 'agctl.yaml': service('near'), 'env.yaml': service('env'), 'flag.yaml': service('flag') }
    expect(await baseUrl(files, { AGCTL_CONFIG: 'env.yaml' })).toBe('env')
    expect(await baseUrl(files, { AGCTL_CONFIG: 'env.yaml' }, { file: 'flag.yaml' })).toBe('flag')
    await expect(load(files, { AGCTL_CONFIG: 'gone.yaml' })).rejects.toThrow('no such file')
  })
})

describe('variables', () => {
  test.each([
    ['${A}/${lower}', { A: 'x' }, '3', 'x/${lower}'],
    ['x${A:-d}', { A: '' }, '3', 'x'],
    ['${A:-${B:-deep}}!', {}, '3', 'deep!'],
    ['${A:-${UNSET}}', { A: 'set' }, '3', 'set'],
    ['${A}', { A: '${B}', B: 'b' }, '3', 'b'],
    ['${A}', { A: '${B}$&' }, '1', '${B}$&'],
  ])('%s with %j in version %s', async (text, env, version, expected) => {
    expect(await baseUrl({ 'agctl.yaml': service(text, version) }, env)).toBe(expected)
  })

  test('all unset ones are named at once, and a cycle is an error', async () => {
    await expect(load({ 'agctl.yaml': service('${B}${A}${B}') })).rejects.toMatchObject({
      details: { detail: { variables: ['A', 'B'] } },
    })
    await expect(load({ 'agctl.yaml': service('${A}') }, { A: '${A}${A}' })).rejects.toThrow(
      'refers to itself',
    )
  })

  test.each([
    ['A=plain', 'plain'],
    ['\uFEFF# note\r\n\r\nexport A = two words  # note\r\nB=1', 'two words'],
    ["A='pa#s\"s'", 'pa#s"s'],
    ['B=\nA="two\nlines"\n', 'two\nlines'],
    ['A=first\nA=a=b', 'a=b'],
  ])('.env %j', async (text, expected) => {
    expect(await baseUrl({ 'agctl.yaml': service('${A}'), '.env': text })).toBe(expected)
  })

  test.each(['B=1\nA="pa"ss"', 'B=1\nA="open'])('.env %j is refused at its line', async (text) => {
    await expect(load({ 'agctl.yaml': service('${A}'), '.env': text })).rejects.toThrow('.env:2:')
  })

  test('the environment wins over .env, and both can override a field', async () => {
    const files = { 'agctl.yaml': service('${A}'), '.env': 'A=file\nAGCTL_DEFAULTS__TIMEOUT_SECONDS=7' }
    expect(await load(files, { A: 'real' })).toMatchObject({
      services: { 'order-service': { base_url: 'real' } },
      defaults: { timeout_seconds: 7 },
    })
    expect(await baseUrl(files, { AGCTL_SERVICES__ORDER_SERVICE__BASE_URL: '${A}' })).toBe('${A}')
  })

  test('a variable cannot grant writing, and a misspelt one is named', async () => {
    const files = { 'agctl.yaml': service('x') }
    await expect(load(files, { AGCTL_DATABASE__CONNECTIONS__A__WRITABLE: '1' })).rejects.toThrow(
      'only in a file',
    )
    await expect(load(files, { AGCTL_DEFAULTS__TIMEOUT: '1' })).rejects.toThrow(
      'AGCTL_DEFAULTS__TIMEOUT: unknown key',
    )
  })
})

describe('the schema', () => {
  test('version 1 is normalised, and only boolean fields read "yes" as a boolean', async () => {
    const config = await load({
      'agctl.yaml': `version: "1.4"
kafka: { brokers: ["b:1"], ssl: { security_protocol: ssl }, sasl: { mechanism: plain, username: u, password: p } }
database: { connections: { a: { type: postgresql, port: "5433", default: yes, user: no, host: } } }
templates: { t: { method: GET, service: s, path: /, body: { day: 2024-01-02, on: off } } }
mocks: { kafka: { anything: "\${UNSET}" } }`,
    })
    expect(config.major).toBe(1)
    expect(config.kafka.clusters[config.kafka.default_cluster!]).toMatchObject({
      brokers: ['b:1'],
      ssl: { security_protocol: 'SSL' },
      sasl: { mechanism: 'PLAIN' },
    })
    expect(config.database.connections.a).toEqual({
      type: 'postgresql',
      port: 5433,
      default: true,
      user: 'no',
      writable: false,
      options: {},
    })
    expect(config.templates.t.body).toEqual({ day: '2024-01-02', on: 'off' })
  })

  test.each([
    [
      'version: "3"\nkafka:\n  patterns:\n    p:\n      topic: t\n      matches: .a',
      /agctl.yaml:6:7: unknown key "matches".*"match"/,
    ],
    ['version: "3"\nkafka:\n  brokers: [b]', /:3:3: "brokers" belongs in a cluster/],
    ['version: "1"\nkafka:\n  clusters: {}', /needs version "3"/],
    ['version: 3', /put it in quotes/],
    ['version: "4"', /has version "4"/],
    ['', /has no version/],
    ['- a', /must be a map/],
    ['version: "3"\nservices: { a: {} }', /missing "base_url"/],
    ['version: "3"\ndefaults: { timeout_seconds: 1.5 }', /whole number/],
  ])('%j is refused', async (text, message) => {
    await expect(load({ 'agctl.yaml': text })).rejects.toThrow(message)
  })
})

describe('agctl config', () => {
  const run = (files: Record<string, string>, args: string[], env = {}) =>
    agctl(args, { cwd: folderWith(files), env })

  test('malformed YAML gets an envelope, which does not quote the line', async () => {
    const { exitCode, result, stdout } = await run({ 'agctl.yaml': 'password: hunter2: [' }, [
      'config',
      'validate',
    ])
    expect([exitCode, result.valid, result.errors[0].line]).toEqual([2, false, 1])
    expect(stdout).not.toContain('hunter2')
  })

  test('validate lists every dangling reference and unknown token, and warns', async () => {
    const config = `version: "3"
templates: { t: { method: GET, service: gone, path: "/{{uuids}}" } }
kafka: { default_cluster: gone }
database:
  connections: { a: { type: sqlite } }
  templates: { w: { description: d, sql: x, connection: a, mode: write } }
grpc: {}`
    const { exitCode, result, error } = await run({ 'agctl.yaml': config }, ['config', 'validate'])
    const paths = (remarks: { path: string }[]) => remarks.map(({ path }) => path)
    expect([exitCode, error.type]).toEqual([2, 'ConfigError'])
    expect(paths(result.errors)).toEqual([
      'templates.t.service',
      'kafka.default_cluster',
      'database.templates.w',
      'templates.t.path',
    ])
    expect(paths(error.detail.warnings)).toEqual(['templates.t'])
  })

  test('show has every field of its version, and masks every kind of credential', async () => {
    const config = `version: "1"
services: { s: { base_url: "http://me:pw1@h/?api_key=pw2" } }
database: { connections: { a: { type: postgresql, password: pw3 }, b: { type: postgresql, url: "postgresql://u:pw4@h/d" } } }
templates: { t: { method: GET, service: s, path: "/\${MY_TOKEN}", headers: { Authorization: pw5, X-Api-Key: pw6, Accept: a } } }`
    const env = { MY_TOKEN: 'pw7-long-enough' }
    const { result, stdout } = await run({ 'agctl.yaml': config }, ['config', 'show'], env)
    expect(stdout).not.toMatch(/pw\d/)
    expect(result.templates.t.headers).toEqual({ Authorization: '***', 'X-Api-Key': '***', Accept: 'a' })
    expect(result.database.connections.a).toEqual({
      type: 'postgresql',
      host: null,
      port: null,
      dbname: null,
      user: null,
      password: '***',
      default: false,
    })
    expect(result.kafka).toEqual({
      brokers: [],
      default_consumer_group: null,
      schema_registry_url: null,
      timeout_seconds: null,
      patterns: {},
      ssl: null,
    })
    expect(
      (await run({ 'agctl.yaml': config }, ['config', 'show', '--unmask'], env)).stdout.match(/pw\d/g),
    ).toHaveLength(7)
  })

  test('a password is masked in a URL that it makes invalid, and so is sslpassword', async () => {
    const files = {
      'agctl.yaml': `${service('http://me:a/pw1@localhost')}    health_path: http://localhost:1/a@b
database: { connections: { a: { type: postgresql, url: "postgresql://h/d?sslpassword=pw2" } } }`,
    }
    const [shown, checked] = [await run(files, ['config', 'show']), await run(files, ['check', 'ready'])]
    expect(shown.result.services['order-service'].health_path).toBe('http://localhost:1/a@b')
    expect(checked.error.message).toContain('not "http://me:***@localhost"')
    expect(shown.stdout + checked.stdout).not.toMatch(/pw\d/)
  })

  test.each(['', ':', ':x-oauth-basic'])('a token is masked as the user of a URL: TOKEN%s@', async (rest) => {
    const files = {
      'agctl.yaml': `${service(`https://a-token-as-a-user${rest}@localhost`)}    health_path: /a-token-as-a-user
database: { connections: { a: { type: postgresql, url: "postgresql://reader@h/d" } } }`,
    }
    const { stdout } = await run(files, ['config', 'show'])
    expect(stdout).toContain('"https://***')
    expect(stdout).toContain('postgresql://reader@h/d')
    expect(stdout).not.toContain('a-token-as-a-user')
  })

  test('overlays merge in order, and say what they replaced', async () => {
    const files = {
      'agctl.yaml': service('base'),
      'a.yaml': 'services: { order-service: { base_url: a, health_path: /a } }',
      'b.yaml': 'services: { order-service: { base_url: b } }',
      'old.yaml': 'version: "1"',
    }
    const { result } = await run(files, ['--overlay', 'a.yaml', 'config', 'show', '--overlay', 'b.yaml'])
    expect(result.config.services['order-service']).toMatchObject({ base_url: 'b', health_path: '/a' })
    expect(result.overrides.map(({ path }: { path: string }) => path)).toEqual(
      Array(2).fill('services.order-service.base_url'),
    )
    expect((await run(files, ['--overlay', 'old.yaml', 'config', 'validate'])).exitCode).toBe(2)
  })

  test('init writes a valid sample, once', async () => {
    const cwd = folderWith()
    expect((await agctl(['config', 'init'], { cwd })).result.bytes).toBe(
      readFileSync(join(cwd, 'agctl.yaml')).length,
    )
    expect((await agctl(['config', 'validate'], { cwd })).result).toEqual({ valid: true, warnings: [] })
    expect(await agctl(['config', 'init'], { cwd })).toMatchObject({
      exitCode: 2,
      result: { created: false },
    })
  })

  test('migrate keeps comments, variables and digits, and never overwrites a backup', async () => {
    const original = `# ours
version: "1"
kafka:
  brokers: ["\${BROKER:-b:1}"] # the broker
  patterns:
    p: { topic: t, match: '.id == "{id}"' }
templates:
  t: { method: POST, service: s, path: /, body: { id: 9007199254740993, zip: 007, none: } }
`
    const cwd = folderWith({ 'agctl.yaml': original, 'b.yaml': original, 'b.yaml.bak': 'mine' })
    const read = (name: string) => readFileSync(join(cwd, name), 'utf8')
    expect((await agctl(['config', 'migrate', '--dry-run'], { cwd })).result.rewritten).toHaveLength(2)
    expect(read('agctl.yaml')).toBe(original)

    await agctl(['config', 'migrate'], { cwd })
    expect(read('agctl.yaml.bak')).toBe(original)
    for (const kept of ['# ours', '# the broker', '${BROKER:-b:1}', '9007199254740993', '007'])
      expect(read('agctl.yaml')).toContain(kept)
    expect((await agctl(['config', 'show'], { cwd })).result.kafka).toMatchObject({
      clusters: { default: { brokers: ['b:1'] } },
      default_cluster: 'default',
      patterns: { p: { match: '.value | .id == "{id}"' } },
    })
    expect((await agctl(['config', 'migrate'], { cwd })).result.already_current).toBe(true)

    expect((await agctl(['--config', 'b.yaml', 'config', 'migrate'], { cwd })).exitCode).toBe(2)
    expect([read('b.yaml'), read('b.yaml.bak')]).toEqual([original, 'mine'])
  })
})
