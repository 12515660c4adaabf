import { describe, expect, test } from '@jest/globals'
import { startWorld } from '../cli/project.js'
import { runProgram } from '../support/bundle.js'
import { app, green, project } from './project.js'

describe('a service that the run does not start', () => {
  test('is aimed by an input or a variable, and sends its headers unless a request says otherwise', async () => {
    const world = await startWorld()
    const headers = { 'X-Tenant': '${{ env.TENANT }}', Authorization: { env: 'LOGIN' }, 'X-Version': 2 }
    const { run, json } = project({
      'w.yaml': {
        inputs: { url: 'http://localhost:1' },
        services: { api: { baseUrl: '${{ inputs.url }}/v1', headers, scope: 'runner' } },
        steps: [
          { http: 'POST /plain' },
          { http: 'GET /changed', with: { headers: { authorization: null, 'x-tenant': 'other' } } },
          { http: 'GET /auth', with: { auth: { bearer: 'its-own-token' } } },
          { http: `GET ${world.url}/whole` },
        ],
      },
    })
    const env = { TENANT: 'acme', LOGIN: 'open sesame' }
    const { data } = await json(`run w.yaml --input url=${world.url}`, env)
    expect(
      world.requests.map(({ url, headers }) => [
        url,
        headers['x-tenant'],
        headers.authorization,
        headers['x-version'],
      ]),
    ).toEqual([
      ['/v1/plain', 'acme', 'open sesame', '2'],
      ['/v1/changed', 'other', undefined, '2'],
      ['/v1/auth', 'acme', 'Bearer its-own-token', '2'],
      ['/whole', undefined, undefined, undefined],
    ])
    const { text } = await run(`inspect ${data.runId} --output json`)
    expect(text).toContain('acme')
    expect(text).not.toContain('sesame')
  })

  test('grants its own port only, and is not taken for ephemeral', async () => {
    const [world, other] = [await startWorld(), await startWorld()]
    const services = { api: { baseUrl: world.url } }
    const { run, json } = project({
      'w.yaml': { services, steps: [{ http: 'GET /a' }, { http: `GET ${other.url}/b` }] },
      'post.yaml': { services, steps: [{ id: 'pay', http: 'POST /pay' }] },
    })
    expect((await run()).text).toContain('is in neither policy.networkAllowlist nor')
    expect((await json('run post.yaml')).data.state).toBe('paused')
    expect([world.requests.map(({ url }) => url), other.requests]).toEqual([['/a'], []])
  })

  test('in agctl.yaml it grants nothing, and its headers go with the agctl command too', async () => {
    const world = await startWorld()
    const api = { base_url: world.url, scope: 'runner', headers: { 'X-Tenant': '${TENANT:-acme}' } }
    const { run, cwd } = project({
      'agctl.yaml': { version: '3', services: { api } },
      'w.yaml': { steps: [{ http: 'POST /a' }] },
      'allowed.yaml': { policy: { ...world.policy, approval: 'mutations' }, steps: [{ http: 'POST /b' }] },
    })
    expect((await run()).text).toContain('is in neither policy.networkAllowlist nor')
    expect(await run('run allowed.yaml')).toEqual(green)
    await runProgram('agctl', ['http', 'request', '--path', '/c'], { cwd })
    expect(world.requests.map(({ url, headers }) => `${url} ${headers['x-tenant']}`)).toEqual([
      '/b acme',
      '/c acme',
    ])
  })
})

describe('bad input', () => {
  const baseUrl = 'http://localhost:1'
  test('what is wrong with a declaration is shown at once, each on its line', async () => {
    const { run, lineOf } = project({
      'w.yaml': {
        services: {
          a: { baseUrl: 'localhost:3000' },
          b: { baseUrl, health_path: '/up' },
          c: { baseUrl, cwd: 'server' },
          d: { baseUrl: '${{ tasks.first.output.url }}' },
          e: { baseUrl, run: 'npm run build && npm start' },
        },
        steps: [{ id: 'first', run: 'true' }],
      },
    })
    const { exitCode, text } = await run('check w.yaml')
    expect(exitCode).toBe(2)
    for (const [line, message] of [
      ['localhost:3000', 'must be an http:// or https:// URL'],
      ['health_path', 'healthPath'],
      ['cwd', 'belongs to "run"'],
      ['tasks.first', 'cannot read tasks'],
      ['&&', 'shell: bash'],
    ]) {
      expect(text).toContain(lineOf(line))
      expect(text).toContain(message)
    }
  })

  test.each([
    [{ a: { baseUrl }, b: { baseUrl } }, {}, 'any of the services a, b'],
    [{ orders: { baseUrl } }, { service: 'order' }, 'did you mean "orders"'],
    [undefined, {}, 'there is no service for the path'],
    [{ a: { baseUrl: '${{ env.NOT_SET }}' } }, {}, 'NOT_SET is not set'],
  ])('a path with the services %j and %j says "%s"', async (services, given, message) => {
    const { exitCode, text } = await project({
      'w.yaml': { services, steps: [{ http: 'GET /a', with: given }] },
    }).run()
    expect([exitCode === 0, text]).toEqual([false, expect.stringContaining(message)])
  })

  test.each(['RUN', 'ENV__NODE_OPTIONS', 'CWD', 'SCOPE'])('no variable sets %s', async (field) => {
    const { baseUrl } = await app()
    const { run, started } = project({
      'agctl.yaml': { version: '3', services: { app: { base_url: baseUrl } } },
      'w.yaml': { steps: [{ http: 'GET /items' }] },
    })
    const name = `AGCTL_SERVICES__APP__${field}`
    expect((await run('run w.yaml', { [name]: 'node app.mjs' })).text).toContain(`${name} is refused`)
    expect(started()).toBe(0)
  })
})
