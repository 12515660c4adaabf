// Secrets and their lookalikes as real services and programs write them. Each test makes one run of all its cases.
import { expect, test } from '@jest/globals'
import { Dice } from '../support/dice.js'
import { attemptAndRead, holding } from './sinks.js'
import { type Stage, useStage } from './stage.js'
import { base64, randomText, searchFor, type Secret } from './values.js'

const newStage = useStage()
const dice = new Dice(2)

/** Gives each case a secret and the id for its failing task, and expects no sink to hold any of them. */
async function expectAllHidden<Case>(
  cases: Record<string, Case>,
  add: (stage: Stage, id: string, each: Case, value: string) => unknown,
  valueOf = () => randomText(dice, 24),
) {
  const stage = newStage()
  const secrets: Record<string, Secret> = {}
  for (const [index, [name, each]] of Object.entries(cases).entries()) {
    const value = valueOf()
    secrets[name] = { value, cores: value.match(/\w{8,}/g)! }
    await add(stage, `case-${index}`, each, value)
  }
  const { sinks } = await stage.run('private')
  expect(searchFor(secrets)(Object.values(sinks).join('\n'))).toEqual([])
  const failures = sinks.JUnit.match(/<(failure|error)\b[^]*?<\/\1>/g) ?? []
  expect(failures.filter((failure) => failure.includes('[REDACTED]'))).toHaveLength(stage.tasks.length)
}

const printAndFail = (url: string) => ['sh', '-c', `curl -sS ${url}; exit 1`]

test('a credential is found in a response, wherever the service puts its name', () =>
  expectAllHidden<(value: string) => unknown>(
    {
      'a form': (value) => `access_token=${value}&token_type=bearer`,
      XML: (value) => `<Credentials><SecretAccessKey>${value}</SecretAccessKey></Credentials>`,
      'JSON in a string': (value) => ({ body: JSON.stringify({ access_token: value }) }),
      'server-sent events': (value) => `data: {"access_token":"${value}"}\n\n`,
      'a signed URL': (value) => ({ url: `https://files.invalid/a?X-Amz-Signature=${value}` }),
      'a libpq connection string': (value) => ({ target: `host=db password=${value} dbname=shop` }),
      'a Go MySQL connection string': (value) => ({ target: `app:${value}@tcp(db:3306)/shop` }),
      'the value of a token': (value) => ({ token: { value, expires_in: 3600 } }),
      'a map of tokens': (value) => ({ tokens: { access: value } }),
      'a list of keys': (value) => ({ api_keys: [value] }),
      'a name and a value': (value) => ({ env: [{ name: 'DB_PASSWORD', value }] }),
      'AWS Secrets Manager': (value) => ({ Name: 'orders', SecretString: value }),
      'an application’s key': (value) => ({ app_key: value }),
      'a key for one customer': (value) => ({ API_KEY_ACME: value }),
      'a deploy key': (value) => ({ deploy_key: value }),
      'a key for one stage': (value) => ({ apiKeyProd: value }),
      'a repeated password': (value) => ({ password_confirmation: value }),
      'a user and a pass': (value) => ({ user: 'ada', pass: value }),
    },
    (stage, id, bodyOf, value) =>
      stage.add(id, { uses: 'http.request', with: { url: stage.serve(id, bodyOf(value)), status: 201 } }),
  ))

test('a credential is found in what a process prints', () =>
  expectAllHidden<(value: string) => string>(
    {
      env: (value) => `DB_PASSWORD=${value}\n`,
      'curl -v': (value) => `> Authorization: Bearer ${value}\r\n`,
      'console.log': (value) => `{ accessToken: '${value}' }\n`,
      'a log line': (value) => `INFO got {"access_token":"${value}"}\n`,
      'jq -C': (value) => `{\n  \x1b[34;1m"token"\x1b[0m: \x1b[0;32m"${value}"\x1b[0m\n}\n`,
      'terraform output -json': (value) =>
        JSON.stringify({ db_password: { sensitive: true, type: 'string', value } }, null, 2),
    },
    (stage, id, textOf, value) => stage.add(id, { run: printAndFail(stage.serve(id, textOf(value))) }),
  ))

test('a variable is a credential by its name, though nothing refers to it', () =>
  expectAllHidden<(value: string) => Record<string, string>>(
    {
      'a key for one stage': (value) => ({ API_KEY_PROD: value }),
      'an application’s key': (value) => ({ APP_KEY: value }),
      'a key for one customer': (value) => ({ API_KEY_ACME: value }),
      'a deploy key': (value) => ({ deploy_key: value }),
      'a DSN': (value) => ({ MAILER_DSN: value }),
      'the key in a DSN': (value) => ({ SENTRY_DSN: `https://${value}@errors.invalid/1` }),
      'the password in a DSN': (value) => ({ ORDERS_DSN: `postgres://app:${value}@db.invalid/shop` }),
    },
    (stage, id, variablesOf, value) => {
      Object.assign(stage.env, variablesOf(value))
      stage.add(id, { run: printAndFail(stage.serve(id, `got ${value}\n`)) })
    },
  ))

test('the password of curl’s login reaches the server, and nothing else', async () => {
  const stage = newStage()
  const passwords = Array.from({ length: 4 }, () => randomText(dice, 24))
  const url = stage.serve('private', 'welcome')
  stage.inputs.word = passwords[3]
  stage.add('line', { run: `curl -sS -u ada:${passwords[0]} ${url}` })
  stage.add('list', { run: ['curl', '-sS', '--user', `ada:${passwords[1]}`, url] })
  stage.add('script', { run: ['sh', '-xc', `curl -sSu 'ada:${passwords[2]}' ${url}; exit 1`] })
  stage.add('input', { run: `curl -sS -u ada:\${{ inputs.word }} ${url}` })
  const { sinks } = await stage.run('private')
  expect(stage.world.service.requests.map(({ headers }) => headers.authorization)).toEqual(
    passwords.map((password) => `Basic ${btoa(`ada:${password}`)}`),
  )
  expect(passwords.map((password) => holding(sinks, password))).toEqual([[], [], [], []])
  expect(sinks.log).toContain('ada:[REDACTED]')
})

const escapeInJson = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`

test('a known secret is found as other languages encode it', () =>
  expectAllHidden<(value: string) => string>(
    {
      'JSON by Go': (value) => JSON.stringify(value).replace(/[&<>]/g, escapeInJson),
      'JSON by Python': (value) => JSON.stringify(value).replace(/\P{ASCII}/gu, escapeInJson),
      'a URL by encodeURI': encodeURI,
      'a URL by Python’s quote': (value) => encodeURIComponent(value).replaceAll('%2F', '/'),
      'a URL in lower case': (value) =>
        encodeURIComponent(value).replace(/%../g, (code) => code.toLowerCase()),
      'Base64 in lines of 76': (value) => base64(value).replace(/.{76}/g, '$&\n'),
      HTML: (value) => value.replaceAll('&', '&amp;'),
    },
    (stage, id, encode, value) => {
      const variable = id.replace('-', '_').toUpperCase()
      stage.env[variable] = value
      stage.add(id, {
        env: { V: { env: variable } },
        run: printAndFail(stage.serve(id, `${encode(value)}\n`)),
      })
    },
    () => `${randomText(dice, 36)}/&é${randomText(dice, 36)}`,
  ))

test('a credential is hidden also where a failure shows it without its name', () =>
  expectAllHidden<(stage: Stage, id: string, token: string) => Promise<[uses: string, args: object]>>(
    {
      'a field of a response': async (stage, id, token) => [
        'http.request',
        { url: stage.serve(id, { token }), jqPath: '.token', equals: 'other' },
      ],
      'jq’s error on a response': async (stage, id, token) => [
        'http.request',
        { url: stage.serve(id, { token }), match: '.body.token | tonumber' },
      ],
      'a column': async (stage, id, token) => [
        'db.assert',
        { ...stage.table(id, [{ token }]), path: '.token', equals: 'other' },
      ],
      'jq’s error on a row': async (stage, id, token) => [
        'db.assert',
        { ...stage.table(id, [{ token }]), path: '.token | tonumber', equals: 1 },
      ],
      async 'jq’s error on a message'(stage, _, token) {
        const { topic } = await stage.topic({ token })
        return ['kafka.assert', { topic, fromBeginning: true, within: 0.3, match: '.value.token | tonumber' }]
      },
    },
    async (stage, id, taskOf, value) => {
      const [uses, args] = await taskOf(stage, id, value)
      stage.add(id, { uses, with: args })
    },
  ))

test('the plan that the Action gives as its output holds no credential of a variable', async () => {
  const [password, inUrl] = [randomText(dice, 24), randomText(dice, 24)]
  const vars = { password, database: `postgres://app:${inUrl}@db.invalid/shop`, region: 'eu-west-1' }
  const tasks = [
    { id: 'migrate', run: ['migrate', '${{ vars.database }}', '${{ vars.password }}', '${{ vars.region }}'] },
  ]
  const { status, sinks } = await attemptAndRead(newStage().world.run(tasks, {}, { vars }), {
    inputs: { command: 'plan' },
  })
  expect([status, holding(sinks, password), holding(sinks, inUrl)]).toEqual(['succeeded', [], []])
  expect(sinks['step outputs']).toContain('eu-west-1')
})

test('an ordinary word or version under a credential’s name is not taken out of later lines', async () => {
  const answers = {
    'released 5.1.1': { dependencies: { 'registry-auth-token': '5.1.1' } },
    'include the header': { credentials: 'include' },
    'the order is pending': { authorization: 'pending' },
    '2 files changed': { password: 'changed' },
    'GET /account/reset': { links: { forgot_password: '/account/reset' } },
    'the quick fox': { token: 'quick', position: 1 },
  }
  const lines = [...Object.keys(answers), '# pass 1234', 'docker://node:20@sha256:0123456789abcdef']
  const stage = newStage()
  stage.add('read', { uses: 'http.request', with: { url: stage.serve('answers', Object.values(answers)) } })
  stage.add('print', { needs: ['read'], run: ['curl', '-sS', stage.serve('lines', lines.join('\n'))] })
  const { status, log } = await stage.run('private')
  expect([status, lines.filter((line) => !log.includes(line))]).toEqual(['succeeded', []])
})
