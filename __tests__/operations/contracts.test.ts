import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { projectWith, startWorld } from '../cli/project.js'
import type { Reply } from '../support/http-server.js'
import { recordedIn } from './recorded.js'

const policy = { ephemeralHosts: ['localhost'] }
const contract = `openapi: 3.0.3
servers: [{ url: 'https://api.example.com/{version}', variables: { version: { default: v1, enum: [v1, v2] } } }]
paths:
  /users/{id}:
    get:
      responses:
        200: { $ref: '#/components/responses/User' }
        4XX: { content: { application/problem+json: { schema: { required: [title] } } } }
    delete: { responses: { 204: { description: gone } } }
  /users/me:
    get: { responses: { default: { content: { text/*: { schema: { type: string, pattern: '^me\\_?$' } } } } } }
  /pets:
    get:
      responses:
        2XX:
          headers: { X-Total: { required: true, schema: { type: integer } } }
          content: { 'application/json; charset=utf-8': { schema: { type: array, items: { $ref: 'parts/pet.json#/Pet' } } } }
  /unused: { post: { responses: { 201: { description: made } } } }
components:
  responses:
    User: { content: { application/json: { schema: { $ref: '#/components/schemas/User' } } } }
  schemas:
    User:
      type: object
      required: [id, password]
      additionalProperties: false
      properties:
        id: { type: integer, minimum: 0, exclusiveMinimum: true }
        password: { type: string, writeOnly: true }
        email: { type: string, format: email }
        credit: { type: number, multipleOf: 0.01 }
        boss: { nullable: true, allOf: [{ $ref: '#/components/schemas/User' }] }
`
const animal = (kind, own) => ({
  allOf: [
    { $ref: '#/Pet' },
    { required: [own], properties: { kind: { enum: [kind] }, [own]: { type: 'integer' } } },
  ],
})
const pets = {
  Pet: {
    required: ['kind'],
    discriminator: { propertyName: 'kind' },
    oneOf: [{ $ref: '#/Cat' }, { $ref: '#/Dog' }],
  },
  Cat: animal('cat', 'lives'),
  Dog: animal('dog', 'tricks'),
}
const files = {
  'api.yaml': `\uFEFF${contract.replaceAll('\n', '\r\n')}`,
  'parts/pet.json': JSON.stringify(pets, null, '\t'),
}

/** Each case is a request, the reply to it, and what else its step says. */
async function judge(cases: Record<string, [string, Exclude<Reply, void>, object?]>, given = files) {
  const world = await startWorld(({ headers }) => cases[String(headers['x-case'])][1])
  const tasks = Object.entries(cases).map(([id, [http, { status = 200 }, more]]) => ({
    id,
    http,
    with: { headers: { 'x-case': id }, status, ...more },
    failure: 'continue',
  }))
  const project = projectWith(
    { policy, services: { app: { baseUrl: world.url, openapi: 'api.yaml' } }, tasks },
    given,
  )
  const { stdout, stderr } = await project.human('run w.yaml')
  const { failures } = await recordedIn(project.cwd)
  const found = Object.fromEntries(
    failures.map(([id, { findings }]) => [id, findings.map(({ message }) => message)]),
  )
  return { found, failures, project, world, printed: stdout + stderr }
}

test('each response is held against its operation, and each violation names both places', async () => {
  const total = { 'x-total': '2' }
  const { found, project, printed, failures } = await judge({
    fits: ['GET /v1/users/1', { body: { id: 1, credit: 19.99, boss: { id: 2, boss: null } } }],
    'other-base': ['GET /v2/users/a%2Fb', { body: { id: 1 } }],
    'no-base': ['DELETE /users/me', { status: 204 }],
    literal: ['GET /v1/users/me', { status: 418, body: 'me' }],
    range: [
      'GET /v1/users/9',
      { status: 404, headers: { 'content-type': 'application/problem+json' }, body: { title: 't' } },
    ],
    forms: [
      'GET /v1/pets',
      {
        headers: total,
        body: [
          { kind: 'cat', lives: 9 },
          { kind: 'dog', tricks: 1 },
        ],
      },
    ],
    waived: ['GET /v1/nowhere', { body: {} }, { openapi: false }],
    fields: ['GET /v1/users/1', { body: { id: 0, password: 'plain', email: 'no', extra: 1, boss: {} } }],
    form: ['GET /v1/pets', { headers: { 'x-total': 'two' }, body: [{ kind: 'dog', tricks: '1' }] }],
    header: ['GET /v1/pets', { body: [] }],
    many: ['GET /v1/pets', { headers: total, body: Array(500).fill({ kind: 'cat' }) }],
    status: ['GET /v1/users/1', { status: 500, body: {} }],
    type: ['GET /v1/users/1', { body: '{"id":1}' }],
    'not-json': ['GET /v1/users/1', { headers: { 'content-type': 'application/json' }, body: '{"id":' }],
    text: ['GET /v1/users/me', { body: 'you' }],
    method: ['PUT /v1/pets', { body: {} }],
  })
  const lives = (index) =>
    expect.stringMatching(
      `^body\\[${index}\\].lives is missing \\(parts/pet.json:\\d+\\)${index === 4 ? ', and 495 more like it' : ''}$`,
    )
  expect({ ...found, fields: found.fields?.sort() }).toEqual({
    fields: [
      'body.boss.id is missing (api.yaml:25)',
      'body.email must match format "email" (api.yaml:30)',
      'body.extra is not allowed (api.yaml:26)',
      'body.id must be > 0 (api.yaml:28)',
      'body.password is write-only, and must not be in a response (api.yaml:29)',
    ],
    form: [
      'headers.x-total must be of type integer, not string (api.yaml:16)',
      expect.stringMatching(/^body\[0\].tricks must be of type integer, not string \(parts\/pet.json:\d+\)$/),
    ],
    header: ['headers.x-total is missing (api.yaml:16)'],
    many: [0, 1, 2, 3, 4].map(lives),
    status: ['the contract has no status 500 for GET /users/{id}: it lists 200, 4XX (api.yaml:6)'],
    type: ['headers.content-type must be application/json (api.yaml:21)'],
    'not-json': ['body is not JSON (api.yaml:21)'],
    text: [expect.stringMatching(/^body must match pattern .* \(api.yaml:11\)$/)],
    method: ['the contract api.yaml has no operation PUT /v1/pets, only GET'],
  })
  expect(failures[0][1].context.map(([label]) => label)).toEqual(['request', 'response', 'curl'])
  expect(printed).toMatch(/api.yaml {2}4 of 5 operations called. Nothing called:\n +POST \/unused\n/)
  expect((await project.human('report latest --format markdown')).stdout).toContain(
    '| `POST /unused` | api.yaml |',
  )
})

test('in 3.1, nullable means nothing, and what stands beside a reference counts', async () => {
  const properties = {
    a: { type: 'string', nullable: true },
    b: { type: ['string', 'null'] },
    c: { $ref: '#/x-number', exclusiveMaximum: 3 },
  }
  const responses = { 200: { content: { '*/*': { schema: { type: 'object', properties } } } } }
  const api = JSON.stringify({
    openapi: '3.1.0',
    'x-number': { type: 'number' },
    paths: { '/': { get: { responses } } },
  })
  const { found } = await judge(
    { root: ['GET /', { body: { a: null, b: null, c: 3 } }], page: ['GET /', { body: '<html>' }] },
    { ...files, 'api.yaml': api },
  )
  expect(found.page).toEqual(['body is not JSON (api.yaml:1)'])
  expect(found.root).toEqual([
    'body.a must be of type string, not null (api.yaml:1)',
    'body.c must be < 3 (api.yaml:1)',
  ])
})

test('a broken contract is an error at its line, and nothing is sent', async () => {
  const faults = [
    ['type: object', 'type: objet', '24: "objet" is not a type: did you mean "object"?'],
    ['responses/User', 'responses/Usr', '7: "#/components/responses/Usr" leads to nothing'],
    ['parts/pet.json', 'pet.json', '17: cannot read pet.json: there is no such file'],
    [
      'parts/pet.json',
      'https://example.com/pet.json',
      '17: "https://example.com/pet.json#/Pet" is not a local file',
    ],
    ['format: email', 'required: true', '30: "required" must be a list of names'],
    ['^me', '(me', '11: "(me\\_?$" is not a regular expression'],
    ['openapi: 3.0.3', 'swagger: "2.0"', '1: this is Swagger 2'],
    ['4XX:', '40X:', '8: "40X" must be a status'],
    ['      type: object', '\ttype: object', '24: '],
    [
      "{ content: { application/json: { schema: { $ref: '#/components/schemas/User' } } } }",
      "{ $ref: '#/components/responses/User' }",
      '21: this reference leads back',
    ],
  ]
  const world = await startWorld()
  const services = Object.fromEntries(
    faults.map((_, index) => [`s${index}`, { baseUrl: world.url, openapi: `${index}.yaml` }]),
  )
  const tasks = Object.keys(services).map((id) => ({
    id,
    http: 'POST /unused',
    with: { service: id },
    failure: 'continue',
  }))
  const broken = Object.fromEntries(
    faults.map(([from, to], index) => [`${index}.yaml`, contract.replace(from, to)]),
  )
  const { exitCode, stdout, stderr } = await projectWith(
    { policy, services, tasks },
    { ...files, ...broken },
  ).human('run w.yaml')
  for (const [index, [, , said]] of faults.entries())
    expect(stdout + stderr).toContain(`the contract is broken at ${index}.yaml:${said}`)
  expect([exitCode, world.requests]).toEqual([4, []])
})

test('init --openapi writes a suite that passes against a service that keeps the contract', async () => {
  const api = `openapi: 3.1.0
servers: [{ url: 'https://shop.example.com/v1' }]
security: [{ token: [] }]
paths:
  /orders/{orderId}:
    parameters: [{ name: orderId, in: path, required: true, schema: { type: integer } }]
    delete: { responses: { 204: { description: gone } } }
    get: { summary: Shows an order, responses: { 200: { $ref: '#/components/responses/Order' } } }
  /orders:
    get:
      parameters: [{ name: limit, in: query, required: true, schema: { type: integer, minimum: 5 } }]
      responses: { 2XX: { description: all } }
    post:
      operationId: placeOrder
      requestBody: { content: { application/json: { schema: { $ref: '#/components/schemas/Order' } } } }
      responses: { 201: { $ref: '#/components/responses/Order' }, 400: { description: refused } }
  /notes:
    put:
      security: []
      requestBody: { content: { application/json: { example: { file: api.yaml } } } }
      responses: { 200: { description: kept } }
    post:
      requestBody: { content: { multipart/form-data: { schema: { properties: { title: { type: string }, scan: { type: string, format: binary } } } } } }
      responses: { 200: { description: kept } }
components:
  securitySchemes: { token: { type: http, scheme: bearer } }
  responses: { Order: { content: { application/json: { schema: { $ref: '#/components/schemas/Order' } } } } }
  schemas:
    Order:
      required: [id, sku, email]
      properties: { id: { type: integer, readOnly: true }, sku: { examples: [W-1] }, email: { type: string, format: email }, note: { type: string } }
`
  const statuses = { 'POST /v1/orders': 201, 'DELETE /v1/orders/77': 204 }
  const world = await startWorld(({ method, url }) => ({
    status: statuses[`${method} ${url}`],
    body: { id: 77, sku: 'W-1', email: 'a@example.com' },
  }))
  const project = projectWith({}, { 'api.yaml': api })
  const { written } = (await project.json('init --openapi api.yaml')).data
  expect(written.filter((path) => path.startsWith('tests'))).toEqual([
    'tests/orders.test.yaml',
    'tests/notes.test.yaml',
  ])
  expect(readFileSync(join(project.cwd, written[0]), 'utf8')).toContain('url: http://localhost:3000/v1')
  const { exitCode, stdout, stderr } = await project.human(`run tests --jobs 1 --input url=${world.url}/v1`, {
    env: { API_TOKEN: 'tok-123456789' },
  })
  expect([exitCode, stdout + stderr]).toEqual([0, expect.stringContaining('6 of 6 operations called')])
  expect(
    world.requests.map(({ method, url, body, headers }) => [method, url, body, 'authorization' in headers]),
  ).toEqual([
    ['POST', '/v1/notes', expect.stringMatching(/name="title".*name="scan"; filename="example.txt"/s), true],
    ['PUT', '/v1/notes', '{"file":"api.yaml"}', false],
    ['POST', '/v1/orders', '{"sku":"W-1","email":"someone@example.com"}', true],
    ['GET', '/v1/orders/77', '', true],
    ['GET', '/v1/orders?limit=5', '', true],
    ['DELETE', '/v1/orders/77', '', true],
  ])
})

test('a contract compares every digit', async () => {
  const api = `openapi: 3.1.0
paths:
  /ids:
    get:
      responses:
        200:
          headers: { X-Id: { schema: { type: integer, exclusiveMinimum: 9007199254740992 } } }
          content: { application/json: { schema: { $ref: '#/Ids' } } }
Ids:
  properties:
    id: { const: 9007199254740993 }
    all: { uniqueItems: true, items: { type: integer } }
    one: { oneOf: [{ enum: [9007199254740993] }, { type: string }, { minimum: 9007199254740994 }] }
`
  const reply = (body: string, id = '9007199254740993'): [string, Exclude<Reply, void>] => [
    'GET /ids',
    { headers: { 'content-type': 'application/json', 'x-id': id }, body },
  ]
  const { found } = await judge(
    {
      fits: reply('{"id":9007199254740993,"all":[9007199254740992,9007199254740993],"one":9007199254740993}'),
      id: reply('{"id":9007199254740992}'),
      header: reply('{}', '9007199254740992'),
      fractions: reply('{"all":[1.00000000000000000001,2.50]}'),
      form: reply('{"one":9007199254740992}'),
    },
    { ...files, 'api.yaml': api },
  )
  expect(found).toEqual({
    id: ['body.id must be 9007199254740993 (api.yaml:11)'],
    header: ['headers.x-id must be > 9007199254740992 (api.yaml:7)'],
    fractions: [0, 1].map((index) => `body.all[${index}] must be of type integer, not number (api.yaml:12)`),
    form: ['body.one must be >= 9007199254740994 (api.yaml:13)'],
  })
})
