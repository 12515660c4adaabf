import { beforeAll, expect, test } from '@jest/globals'
import { version } from '../../src/kernel/version.js'
import { agctl } from '../support/agctl.js'
import { folderWith, runProgram } from '../support/bundle.js'

let cwd: string
const run = (line: string) => agctl(line.split(' ').filter(Boolean), { cwd })

beforeAll(async () => {
  cwd = folderWith()
  await run('config init')
})

test.each([
  ['', '', 'no command'],
  ['htp call', '', 'did you mean "http call"?'],
  ['kafka listen', '', 'not part of this agctl'],
  ['http call', 'http.call', 'needs a template'],
  ['http call a b', 'http.call', 'too many arguments'],
  ['http call a --staus 200', 'http.call', 'did you mean "--status"?'],
  ['http call a --status', 'http.call', 'needs a value'],
  ['http call a --status ok', 'http.call', 'whole number'],
  ['http call a --timeout 0', 'http.call', 'above 0'],
  ['http call a --match false --match true', 'http.call', 'given twice'],
  ['http call a --param id', 'http.call', 'KEY=VALUE'],
  ['http call a --body {a:1}', 'http.call', 'not valid JSON'],
  ['http call a --param id={{uuids}}', 'http.call', 'not a generator'],
  ['http call a -match false', 'http.call', 'two dashes'],
  ['db assert -h localhost --sql x --expect-rows 1', 'db.assert', 'too many arguments'],
  ['db asert -within 1', '', 'did you mean "db assert"?'],
  ['kafka produce --topic t --message 1 --version 2', 'kafka.produce', 'too many arguments'],
  ['config init -o agctl.yaml/x', 'config.init', 'cannot write'],
  ['http ping get-order', 'http.ping', 'needs --interval'],
  ['check ready --all --service order-service', 'check.ready', 'either'],
  ['discover --name x', 'discover.summary', 'needs --category'],
  ['discover --category mocks', 'discover.category', 'no category'],
])('"agctl %s" is a ConfigError in an envelope', async (line, command, message) => {
  const { envelope, exitCode, stderr } = await run(line)
  expect(Object.keys(envelope)).toEqual(['ok', 'command', 'result', 'error', 'duration_ms'])
  expect(envelope).toMatchObject({ ok: false, command, result: null, error: { type: 'ConfigError' } })
  expect(envelope.error.message).toContain(message)
  expect([exitCode, stderr]).toEqual([2, ''])
})

test('help and the version are plain text', async () => {
  expect((await runProgram('agctl', ['--version'])).stdout).toBe(`agctl ${version}\n`)
  expect((await runProgram('agctl', ['--help'])).stdout).toContain('kafka assert')
  expect((await runProgram('agctl', ['db', '--help'])).stdout).toContain('db schema')
  expect((await runProgram('agctl', ['http', 'call', '-h'])).stdout).toContain('--jq-path JQ')
})

test('check ready does not pass with no service to check', async () => {
  const { exitCode, error } = await agctl(['check', 'ready'], {
    cwd: folderWith({ 'agctl.yaml': 'version: "3"' }),
  })
  expect([exitCode, error.message]).toEqual([2, expect.stringContaining('nothing to check')])
})

test('gen needs no config', async () => {
  const gen = async (...args: string[]) => (await agctl(['gen', ...args], { cwd: folderWith() })).result
  expect(new Set((await gen('uuid', '--count', '3')).values).size).toBe(3)
  expect((await gen('rand', '--length', '7')).value).toMatch(/^[\da-f]{7}$/)
  expect(Math.abs(Date.parse((await gen('ts', '--iso')).value) - Date.now())).toBeLessThan(60_000)
})

test('discover goes from counts to a command that can be run', async () => {
  expect((await run('discover')).result).toMatchObject({
    services: 2,
    http_templates: 4,
    kafka_patterns: 2,
    db_templates: 3,
    log_sources: 1,
  })
  expect((await run('discover --category services')).result.items).toEqual([
    { name: 'order-service' },
    { name: 'payment-service' },
  ])
  expect((await run('discover --search FAILED')).result.matches).toMatchObject([
    { category: 'kafka-patterns', name: 'payment-failed' },
    { category: 'db-templates', name: 'count-failed-payments' },
  ])
  const example = async (category: string, name: string) =>
    (await run(`discover --category ${category} --name ${name}`)).result.example
  expect(await example('http-templates', 'create-order')).toBe(
    'agctl http call create-order --param customer_id=X --param sku=Y',
  )
  expect(await example('kafka-patterns', 'order-created')).toBe(
    'agctl kafka assert --pattern order-created --param orderId=X --timeout 10',
  )
  expect(await example('db-templates', 'find-order')).toBe(
    'agctl db query --template find-order --param orderId=X',
  )
  expect((await run('discover --category http-templates --name constructor')).error).toMatchObject({
    type: 'TemplateNotFound',
    detail: { path: 'templates.constructor' },
  })
})
