import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { Ajv } from 'ajv'
import { projectWith, startWorld } from '../cli/project.js'
import { ciJob } from '../re-runs/job.js'
import { workflowText } from '../support/bundle.js'

const post = (id: string, args: object, more = {}) => ({
  id,
  uses: 'http.request',
  with: { method: 'POST', ...args },
  scope: 'external',
  ...more,
})

/** All that a command printed, and all that lies in its folder. */
function traces(cwd: string, ...results: { stdout: string; stderr: string }[]): string {
  const files = readdirSync(cwd, { recursive: true, encoding: 'utf8' }).map((name) => join(cwd, name))
  return [
    ...results.flatMap(({ stdout, stderr }) => [stdout, stderr]),
    ...files.filter((file) => statSync(file).isFile()).map((file) => readFileSync(file, 'latin1')),
  ].join('\n')
}

describe('query and auth', () => {
  test('are encoded and sent, and their references are not recorded', async () => {
    const world = await startWorld(() => ({ body: {} }))
    const query = { q: 'a&b =ü#', tag: ['x', 2, { env: 'SIGN' }], none: [], env: 'production' }
    const spec = {
      policy: world.policy,
      tasks: [
        post('basic', {
          url: `${world.url}/a?first=1#part`,
          query,
          auth: { basic: { username: 'zoë', password: { env: 'WORD' } } },
        }),
        post(
          'bearer',
          { url: `${world.url}/b`, query: { env: 'test' }, auth: { bearer: { env: 'SIGN' } } },
          { needs: ['basic'] },
        ),
      ],
    }
    const project = projectWith(spec)
    const run = await project.json('run w.yaml', { env: { SIGN: 'sig/nature-1', WORD: 'open:sesame' } })
    const basic = Buffer.from('zoë:open:sesame').toString('base64')
    expect(world.requests.map(({ url, headers }) => [url, headers.authorization])).toEqual([
      ['/a?first=1&q=a%26b%20%3D%C3%BC%23&tag=x&tag=2&tag=sig%2Fnature-1&env=production', `Basic ${basic}`],
      ['/b?env=test', 'Bearer sig/nature-1'],
    ])
    expect(run.data.output.basic.url).toContain('&tag=2&tag=${SIGN}&')
    for (const secret of ['nature-1', 'sesame', basic]) expect(traces(project.cwd, run)).not.toContain(secret)

    const validate = new Ajv({ strict: false }).compile((await project.json('schema')).data)
    const isValid = (tasks: object[]) =>
      validate(JSON.parse(workflowText({ ...spec, env: { A: { env: 'B' } }, tasks })))
    expect([isValid(spec.tasks), isValid([post('a', { url: { env: 'A' } })])]).toEqual([true, true])
    expect(isValid([post('a', { url: { name: 'A' } })])).toBe(false)
  })

  test.each([
    [
      { auth: { bearer: 'a' }, headers: { authorization: { env: 'A' } } },
      'either "auth" or an Authorization header',
    ],
    [{ auth: {} }, 'either "basic" or "bearer"'],
    [{ auth: { bearer: 'a', basic: { username: 'a', password: '' } } }, 'either "basic" or "bearer"'],
    [{ auth: { basic: { username: 'a:b', password: '' } } }, 'a username cannot hold ":"'],
    [{ query: { a: { b: 1 } } }, 'must be'],
    [{ body: { attachment: { file: 'report.pdf' } } }, 'if this is data and no secret reference'],
  ])('%j is a fault', async (args, message) => {
    const check = await projectWith({ tasks: [post('a', { url: 'https://example.test', ...args })] }).human(
      'check w.yaml',
    )
    expect([check.exitCode, check.stderr]).toEqual([2, expect.stringContaining(message)])
  })
})

describe('a body', () => {
  test('takes references at any depth, and keeps what is data', async () => {
    const world = await startWorld()
    const body = {
      login: { word: { env: 'WORD' }, user: 'me' },
      list: [1, { env: 'WORD' }, '${{ inputs.stage }}'],
      data: ['${{ vars.target }}', { env: '${{ inputs.stage }}' }, { env: { tier: 1 } }, { process: 'fast' }],
    }
    const project = projectWith({
      policy: world.policy,
      inputs: { stage: 'live' },
      vars: { target: { env: 'production' } },
      tasks: [post('a', { url: world.url, body })],
    })
    const run = await project.json('run w.yaml', { env: { WORD: 'open "sesame"' } })
    expect(world.requests.map((request) => request.body)).toEqual([
      JSON.stringify({
        login: { word: 'open "sesame"', user: 'me' },
        list: [1, 'open "sesame"', 'live'],
        data: [{ env: 'production' }, { env: 'live' }, { env: { tier: 1 } }, { process: 'fast' }],
      }),
    ])
    expect(traces(project.cwd, run)).not.toContain('sesame')
  })

  test('that names an unset variable is not sent, and the error shows how to send it as data', async () => {
    const world = await startWorld()
    const tasks = [post('a', { url: world.url, body: { env: 'production' } })]
    const { stderr } = await projectWith({ policy: world.policy, tasks }).human('run w.yaml')
    expect(stderr).toContain('the secret {env: production} cannot be read: the variable is not set')
    expect(stderr.replace(/\s+/g, ' ')).toContain('put the map under "vars"')
    expect(world.requests).toEqual([])
  })
})

describe('a URL from a reference', () => {
  const path = '/notify/T01/k7Qm2Zp9Lw4Xc8Vb'
  const hook = (more = {}) => post('hook', { url: { env: 'HOOK' } }, more)

  test('shows as its name, also when the server repeats its path', async () => {
    const world = await startWorld(({ url }) => ({
      status: 404,
      body: `Cannot POST ${url}: no ${url.slice(12)}`,
    }))
    const project = projectWith({ policy: world.policy, tasks: [hook()] })
    const run = await project.human('run w.yaml', { env: { HOOK: world.url + path } })
    expect([world.posts(), run.stderr]).toEqual([[path], expect.stringContaining('POST ${HOOK}')])
    expect(traces(project.cwd, run)).not.toMatch(/notify|k7Qm/)
  })

  test('is held to the network policy, and must be a URL', async () => {
    const world = await startWorld()
    const project = projectWith({ policy: { approval: 'never' }, tasks: [hook()] })
    const denied = await project.human('run w.yaml', { env: { HOOK: world.url + path } })
    const previewed = await project.human('run w.yaml --check', { env: { HOOK: world.url + path } })
    const broken = await project.human('run w.yaml', { env: { HOOK: `user@example.test${path}` } })
    for (const { stderr } of [denied, previewed]) expect(stderr).toContain('networkAllowlist')
    expect(broken.stderr).toContain('the url ${HOOK} must be an http:// or https:// URL')
    expect(traces(project.cwd, denied, previewed, broken)).not.toMatch(/notify|k7Qm/)
    expect(world.requests).toEqual([])
  })

  test('is compared by its name in a re-run and in a retry', async () => {
    const world = await startWorld()
    const tasks = [hook(), world.post('next', { needs: ['hook'] })]
    const [first, rotated] = [{ HOOK: world.url + path }, { HOOK: `${world.url}/rotated` }]
    const job = ciJob(tasks, { policy: world.policy })
    const project = projectWith({ policy: world.policy, tasks })
    world.statuses.set('/next', 400)
    await job.attempt([], first)
    const { runId } = (await project.json('run w.yaml', { env: first })).error
    world.statuses.clear()
    expect((await job.attempt([], rotated)).exitCode).toBe(0)
    expect((await project.json(['retry', 'w.yaml', runId, '--failed'], { env: rotated })).exitCode).toBe(0)
    expect(world.posts()).toEqual([path, '/next', path, '/next', '/next', '/next'])
  })
})
