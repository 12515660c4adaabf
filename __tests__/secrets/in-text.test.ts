import { generateKeyPairSync } from 'node:crypto'
import { expect, test } from '@jest/globals'
import { maskInText } from '../../src/secrets/in-text.js'
import { Masker } from '../../src/secrets/masker.js'
import { drawn, jwt, tokens } from './token-samples.js'

const value = drawn(28)
const redact = (text: string) => new Masker().redactText(text)
const inJson = (text: string) => JSON.stringify({ body: text })

test.each(tokens)('token %# is known by its shape', (token) => {
  for (const text of [token, `got ${token}.`, inJson(`a\n${token}`), `x%3D${token}`]) {
    expect(redact(text)).toBe(text.replace(token, '[REDACTED]'))
  }
})

test.each([
  '{"access_token":"§","token_type":"Bearer"}',
  '{\n  "clientSecret" : "§"\n}',
  '{\n  "password":\n    "§"\n}',
  '{"authorization":["§"]}',
  "{ apiKey: '§' }",
  "{'password': '§'}",
  '{"token"=>"§"}',
  '{"auths":{"ghcr.io":{"auth":"§"}}}',
  'GET /a?page=2&api_key=§&b=1',
  'https://a.test/?a=1\\u0026token=§\\u0026b=2',
  'client_secret=§&grant_type=password',
  'A=1\nNPM_TOKEN=§\nB=2',
  'export DB_PASSWORD="§"',
  'aws_secret_access_key = §',
  '//registry.example/:_authToken=§',
  'login --password=§ --user ada',
  'login --token § --verbose',
  'db:\n  password: §\n',
  '> Authorization: Bearer §\r\n> Accept: */*',
  'curl -H "X-Api-Key: §" localhost',
  '< set-cookie: sid=§; Path=/a/long/enough/path; HttpOnly',
  '> Cookie: lang=en; sid=§',
  '<password>§</password>',
  '<wsse:Password Type="text">§</wsse:Password>',
  '<token><![CDATA[§]]></token>',
  '<server password="§"/>',
  'postgres://app:§@db:5432/shop',
  'redis://:§@cache',
  'https://§@github.com/a/b.git',
  'https://§:x-oauth-basic@github.com/a/b.git',
  'Server=db;User Id=sa;Password=§;Encrypt=true',
  'Driver=x;UID=sa;PWD=§;',
  'AccountName=a;AccountKey=§;EndpointSuffix=b',
  'host=db password=§ dbname=shop',
  'jdbc:mysql://db/shop?user=app&password=§',
  'jdbc:oracle:thin:app/§@db:1521/shop',
  'https://a.test/f?X-Amz-Expires=60&X-Amz-Signature=§',
  'https://a.logic.azure.com/workflows/1/triggers/manual/paths/invoke?sv=1.0&sig=§',
  "+ echo '::add-mask::§'",
  'API_KEY_PROD=§',
  'API_KEY_ACME=§',
  'TOKEN_ACME_CORP=§',
  '{"clientSecretAcme":"§"}',
  'DB_PASSWORD_STAGING_2=§',
  '{"apiKeyLive":"§"}',
  'app_key: §',
  '{"deploy_key":"§"}',
  'MAILER_DSN=§',
  'curl -u ada:§ localhost',
  '+ /usr/bin/curl -fsSu "ada:§" localhost',
  "curl 'localhost/?a=1&b=2' --user 'ada:§'",
  'curl -uada:§ localhost',
  'curl --proxy-user ada:§ localhost',
  'curl -u §: localhost',
  '["curl","-u","ada:§","localhost"]',
  'curl localhost \\\n  -u ada:§',
])('%j is masked in place, also inside JSON, and found elsewhere', (template) => {
  const forms = template.includes('\\') ? [template] : [template, inJson(template), inJson(inJson(template))]
  for (const form of forms) {
    const masked = redact(`${value} before\n${form.replace('§', value)}`)
    expect(masked).toBe(`[REDACTED] before\n${form.replace('§', '[REDACTED]')}`)
    expect(redact(masked)).toBe(masked)
  }
})

test.each([
  ['PASSWORD=correcthorse', 'PASSWORD=[REDACTED]', 'correcthorse'],
  ['DB_PASSWORD_ACME=correcthorse', 'DB_PASSWORD_ACME=[REDACTED]', 'correcthorse'],
  [
    '{"name":"API_KEY_ACME","value":"a1b2c3d4e5"}',
    '{"name":"API_KEY_ACME","value":"[REDACTED]"}',
    'a1b2c3d4e5',
  ],
  ['PASSWORD=a&b;c,d(e', 'PASSWORD=[REDACTED]', 'a&b;c,d(e'],
  ['PASSWORD=Summer.Rain', 'PASSWORD=[REDACTED]', 'Summer.Rain'],
  ['{"password":"a \\"b\\" c\\\\"}', '{"password":"[REDACTED]"}', 'a "b" c\\'],
  ["password='two words'", "password='[REDACTED]'", 'two words'],
  ["curl -u 'ada:two words:1' a", "curl -u 'ada:[REDACTED]' a", 'two words:1'],
  ['  -u ada:lovelace \\', '  -u ada:[REDACTED] \\', 'lovelace'],
  ['UID=a;PWD={x;y z};', 'UID=a;PWD=[REDACTED];', '{x;y z}'],
  ['amqp://a:p%40ss@w@mq', 'amqp://a:[REDACTED]@mq', 'p@ss@w'],
  [`Authorization: Basic ${btoa('ada:lovelace')}`, 'Authorization: Basic [REDACTED]', 'lovelace'],
])('%s is read to its end', (text, masked, secret) => {
  const found: string[] = []
  expect(maskInText(text, (one) => found.push(one))).toBe(masked)
  expect(found).toContain(secret)
})

test.each([
  ['hooks.slack.com/services/', `T012/B034/${value}`],
  ['localhost:8080/services/', `T012/B034/${value}`],
  ['discord.com/api/webhooks/', `1234567890123456789/${drawn(68)}`],
  ['acme.webhook.office.com/webhookb2/', `1-2@3-4/IncomingWebhook/${value}/5-6`],
  ['api.telegram.org/bot', `123456:${drawn(35)}/sendMessage`],
  ['chat.googleapis.com/v1/spaces/', `AAAA/messages?key=${value}&token=${value}%3D`],
  ['hooks.zapier.com/hooks/catch/', '1234567/b8x2kq'],
])('a webhook at %s keeps its host', (start, rest) => {
  const text = `POST https://${start}${rest} failed`
  const masked = `POST https://${start}[REDACTED] failed`
  expect(redact(text)).toBe(masked)
  expect(redact(text.replaceAll('/', '\\/'))).toBe(masked.replaceAll('/', '\\/'))
})

test.each([
  generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }),
  generateKeyPairSync('rsa', { modulusLength: 1024 }).privateKey.export({
    ...{ type: 'pkcs1', format: 'pem' },
    ...{ cipher: 'aes-128-cbc', passphrase: value },
  }),
] as string[])('no line of private key %# is left', (key) => {
  const body = key.split('\n').filter((line) => /^[\w+/=]+$/.test(line))
  const cutShort = key.slice(0, key.indexOf('-----END'))
  const prefixed = key.replace(/^/gm, '2026-03-01 10:11:12 app-1 | ')
  for (const text of [key, inJson(key), inJson(inJson(key)), key.replaceAll('\n', ' '), prefixed, cutShort]) {
    const masked = redact(`before\n${text}`)
    expect(masked).toMatch(/^before\n[^]*BEGIN[^]*\[REDACTED\]/)
    for (const line of body) expect(masked).not.toContain(line.slice(0, 12))
  }
})

test.each([
  'token: ${{ secrets.NPM_TOKEN }}',
  'TOKEN=${{ secrets.NPM_TOKEN }} PASSWORD=${PW} API_KEY=$KEY SECRET=$(cat f) token={x} --token="$1"',
  'curl -H "Authorization: Bearer $TOKEN" https://a:${PW}@b/?token={token}',
  'echo "::add-mask::$TOKEN"',
  'curl -u "$NAME:$PW" -u ${{ env.A }}:${{ env.B }} -u ada -u ${A:-ada}:${B} "a/$(date -u +%H:%M)"',
  'curl a | docker run -u www:staff b\ndocker run -u app:staff curlimages/curl',
  '{"sort_key":"a1b2c3d4e5","idempotency_key_2":"a1b2c3d4e5","cache_key_prod":"a1b2c3d4e5"}',
  'API_KEY_ID=a1b2c3d4e5 deploy_key_name=a1b2c3d4e5 next_token_2=a1b2c3d4e5 DSN=orders2024;UID=a',
  'API_KEY_ACME_ID=a1b2c3d4e5 PASSWORD_LENGTH=a1b2c3d4e5 TOKEN_TYPE=a1b2c3d4e5 SECRET_SANTA=rudolph',
  'TOKEN_ACME=https://a.test/v2 sort_key_acme=a1b2c3d4e5 next_token_acme=a1b2c3d4e5 tokenMint=a1b2c3d4e5',
  'const token = getToken()',
  'token=getToken() token = await sha256(x) token = process.env.TOKEN2 token=args.token',
  "token = base64.decode(raw).strip(); credentials = '%s:%s' % pair; secret = '{0}:{1}'.format(a, b)",
  'connect(user=user, password=password)',
  'token = tokens[0]; secret: Uint8Array, if (token === "abcdefgh") token => token.id',
  'const kind = found ? "token" : "nothing"',
  'input("Password: ") + "abc"; url = "?token=" + token + "&a=1"',
  '{"token_type":"Bearer","next_page_token":"CiAKGjBpNDd2","nextPageToken":"CiAKGjBpNDd2","max_tokens":4096}',
  '{"password":["can\'t be blank"],"token":null,"secret":{"env":"A"},"key":"order-12345678"}',
  'password: must be at least 8 characters\ninvalid token: expired\nUnexpected token } in JSON',
  'Authorization: Bearer token required\nid-token: write',
  'usage: login --password PASSWORD --token=<token> --password-stdin',
  'registry-auth-token: 5.0.2\nsecret: /run/secrets/db1\nPWD=/home/runner/work',
  'commit 4b825dc642cb6eb9a060e54bf8d69288fbee4904, id 123e4567-e89b-42d3-a456-426614174000, v14.1.0',
  'http://localhost:4873/@scope/name ssh://git@github.com/a/b http://[::1]:80/@a http://a:80?to=b@c',
  `task-${drawn(40)} npm_config_registry`,
  'starts with "-----BEGIN PRIVATE KEY-----" and ends with "-----END PRIVATE KEY-----"',
  '\x1b[32m✓ passed\x1b[0m',
])('%j holds no secret', (text) => {
  expect(redact(text)).toBe(text)
})

test.each(['\x1b[01;31m\x1b[K', '\x1b[38:5:196m', '\x1b(B', '\0', '\u200b'])(
  '%j does not hide a token',
  (mark) => {
    expect(redact(`a ${jwt.slice(0, 2)}${mark}${jwt.slice(2)} b`)).toBe('a [REDACTED] b')
  },
)

// A search that took quadratic time would need minutes for each of these.
test.each([
  ...[
    'eyJ',
    'eyJ-',
    'eyJaaaaaaaa.',
    'sk-',
    '://',
    '://a:',
    '://a:/',
    '\\',
    ' ',
    'token',
    'token=',
    'token="',
  ],
  ...[
    'token=\\"',
    'token: ',
    'token=a(',
    'token=a.',
    'token=$',
    'token={{',
    '<token ',
    '<token>',
    'cookie:',
    '?sig=${',
  ],
  ...['-----BEGIN PRIVATE KEY-----', '::add-mask ', '\x1b[1;', '\x1b]a;', 'curl -u ', 'curl -u "'],
])('half a megabyte of %j does not hide the token after it', (part) => {
  for (const start of ['', 'token="', 'cookie: '])
    expect(redact(`${start}${part.repeat(500_000 / part.length)}\n${jwt}`).includes(jwt)).toBe(false)
})

test('a field with a suffix is masked, unless the suffix describes the credential', () => {
  const readable = { api_key_id: drawn(20), token_type: 'Bearer', password_length: 12, api_key_acme_on: true }
  expect(new Masker().redact({ ...readable, api_key_acme: value })).toEqual({
    ...readable,
    api_key_acme: '[REDACTED]',
  })
})
