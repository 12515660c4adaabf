import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { freePort, green, project } from '../services/project.js'
import { repositoryRoot } from '../support/bundle.js'

const read = (path: string) => readFileSync(join(repositoryRoot, path), 'utf8')
const blocks = (language: string) =>
  [...read('docs/guides/test-an-api.md').matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\n\`\`\``, 'g'))].map(
    ([, text]) => text,
  )
const [runAll, runOne] = blocks('sh').map((line) => line.replace('agentctl ', ''))
const [password, token] = ['correct-horse-battery', 'f3a9c1d27be04856']
const [login, teardown] = ['POST /login 200', ['DELETE /orders 200', 'POST /logout 200']]

/** Runs a command of the guide in a folder with all its files, each of which is named in its first line. */
async function follow(command: string, price = 12.5) {
  const port = await freePort()
  const files = blocks('yaml').map((text) => [/^# (.+)/.exec(text)![1], text.replace(':3000', `:${port}`)])
  const suite = project({
    ...Object.fromEntries(files),
    'shop.mjs': read('__tests__/guides/tenant-shop.mjs'),
    'account.json': JSON.stringify({ password, token }),
    'package.json': JSON.stringify({ scripts: { start: `node shop.mjs ${port} ${price}` } }),
  })
  return { suite, result: await suite.run(command, { TEST_PASSWORD: password }) }
}

test('the suite logs in once, sends its headers, waits for the order and cleans up', async () => {
  const { suite, result } = await follow(runAll)
  expect(result).toEqual(green)
  const requests = suite.requests()
  expect([requests[0], requests.slice(-2)]).toEqual([login, teardown])
  expect(requests.slice(1, -2).sort()).toEqual([
    'GET /orders 401',
    'GET /orders/ord-1 200',
    'GET /orders/ord-1 200',
    'POST /orders 201',
    'POST /orders 422',
    'POST /orders 422',
  ])
})

test('a wrong price is red on its line and shows no secret, and the teardown still runs', async () => {
  const { suite, result } = await follow(runAll, 0)
  expect(result.exitCode).not.toBe(0)
  const line = suite.lineOf('price', 'tests/orders.test.yaml')
  for (const shown of [line, blocks('text')[0], 'curl ', 'answered POST /orders'])
    expect(result.text).toContain(shown)
  for (const secret of [password, token]) expect(result.text).not.toContain(secret)
  expect(suite.requests().slice(-2)).toEqual(teardown)
})

test('one test runs between the set-up and the teardown', async () => {
  const { suite, result } = await follow(runOne)
  expect([result, suite.requests()]).toEqual([green, [login, 'GET /orders 401', ...teardown]])
})
