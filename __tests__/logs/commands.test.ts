import { appendFileSync, copyFileSync, renameSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from '@jest/globals'
import { poll } from '../../src/kernel/poll.js'
import { agctl } from '../support/agctl.js'
import { launch } from '../support/bundle.js'
import { ago, logProject, record } from './lines.js'

const messagesOf = ({ result }) => result.entries.map(({ message }) => message)

describe('logs query', () => {
  test('gives the entries of a window that meet every filter, without secrets', async () => {
    const time = ago(20)
    const failed = { level: 'error', orderId: 'o-1' }
    const { logs } = logProject({
      'app.log': [
        record('failed long ago', { ...failed, '@timestamp': ago(4000) }),
        record('failed with tok-9f8e7d6c5b4a', { ...failed, '@timestamp': time, thread_name: 'main' }),
        record('failed elsewhere', { ...failed, logger_name: 'db/pool' }),
        record('failed for another', { ...failed, orderId: 'o-2' }),
        record('failed softly', { orderId: 'o-1' }),
        record('failed again', failed),
        record('failed just now', { ...failed, '@timestamp': ago(0) }),
      ].join(''),
    })
    const filters = `--level ERROR --logger shop.* --message failed --param id=o-1 --until ${ago(5)}`
    const { result } = await logs(
      `query --since 1h --limit 1 ${filters}`,
      '--match',
      '.fields.orderId == "{id}"',
    )
    expect(result).toEqual({
      source: 'app',
      matched: 2,
      scanned: 5,
      truncated: true,
      entries: [
        {
          timestamp: time,
          level: 'ERROR',
          logger: 'shop.Orders',
          message: 'failed with [REDACTED]',
          thread: 'main',
          service: null,
          stack_trace: null,
          tags: null,
          fields: { orderId: 'o-1' },
        },
      ],
    })
  })

  test('reads the times and levels of other loggers, and of plain lines as editors and terminals leave them', async () => {
    const lines = (day: string, clf: string, epoch: number) => [
      `{"level":50,"time":${epoch}000,"msg":"pino"}`,
      `${day} 03:04:05.678 UTC [7] ERROR:  postgres`,
      `${day.replaceAll('-', '/')} 03:04:05 [error] 7#7: nginx`,
      `time="${day}T04:04:05+01:00" level=error msg=logfmt`,
      `\x1b[2m${day}T03:04:05Z\x1b[0m \x1b[31mERROR\x1b[0m colours`,
      `::1 - - [${clf}:03:04:05 +0000] "GET /ERROR HTTP/1.1" 200`,
    ]
    const all = [
      ...lines('2020-01-01', '01/Jan/2020', 1577847845),
      ...lines('2020-01-02', '02/Jan/2020', 1577934245),
    ]
    const { logs } = logProject({ 'app.log': `\uFEFF${all.join('\r\n')}` })
    const { result } = await logs('query --since 2020-01-01T12:00:00 --until 2020-01-03T00:00:00Z')
    expect(result.entries.map(({ level }) => level)).toEqual([...Array(5).fill('ERROR'), ''])
    expect(result.entries[4].message).toBe('2020-01-02T03:04:05Z ERROR colours')
    expect(messagesOf(await logs('query --message pino'))).toEqual(['pino', 'pino'])
  })

  test('without a time reads the last lines, and says that there are more', async () => {
    const { logs } = logProject({ 'app.log': Array.from({ length: 900 }, (_, n) => `line ${n}\n`).join('') })
    const { result } = await logs('query --limit 500')
    expect(result).toMatchObject({ matched: 200, truncated: true })
    expect(result.entries[0].message).toBe('line 700')
  })

  test('shows neither half a secret nor the lines of a private key', async () => {
    const key = `-----BEGIN PRIVATE KEY-----\n${'MIIEvQIBADANBgkqhkiG9w0BAQEFAASC'.repeat(2)}\n-----END PRIVATE KEY-----`
    const { stdout, result } = await logProject({ 'app.log': `${key}\nsent tok-9f8e7d6` }).logs('query')
    expect(result.matched).toBe(4)
    expect(stdout).not.toMatch(/MIIEvQ|9f8e/)
  })
})

describe('logs assert', () => {
  const none = 'assert --since 5m --not --message boom'
  const filler = record('fine').repeat(3000)

  test.each([
    ['far above the last lines', { 'app.log': record('boom') + filler }],
    ['in a plain line', { 'app.log': `${filler}it went boom\n` }],
    ['in a record without a time or a message', { 'app.log': '{"event":"boom"}\n' }],
    ['in a last line without an ending', { 'app.log': `${filler}boom` }],
    ['that colours split', { 'app.log': record('b\x1b[1moom') }],
    ['in lines that end in CR', { 'app.log': (filler + record('boom')).replaceAll('\n', '\r') }],
    ['in a rotated file', { 'app.log.1': record('boom'), 'app.log': filler }],
  ])('--not fails on a hit %s', async (_, files) => {
    const { exitCode, error } = await logProject(files).logs(none)
    expect([exitCode, error.type]).toEqual([1, 'AssertionError'])
    expect(error.detail).toMatchObject({ not: true, filter: { message: 'boom', level: null } })
  })

  test.each([
    ['does not exist', {}, none],
    ['is not a regular file', { 'app.log/x': '' }, none],
    ['UTF-16', { 'app.log': Buffer.from('\uFEFFboom\n', 'utf16le') }, none],
    ['is compressed', { 'app.log': filler, 'app.log.1.gz': gzipSync('boom\n') }, none],
    ['half written', { 'app.log': `${filler}{"message":"bo` }, none],
    ['more than 8 MiB', { 'app.log': `${'x'.repeat(9e6)} boom\n` }, none],
    ['no line gives a level', { 'app.log': 'boom\n' }, 'assert --since 5m --not --level error'],
    ['could not be evaluated', { 'app.log': filler }, 'assert --since 5m --not --match .message+1==2'],
    ['the entry has no .msg', { 'app.log': filler }, 'assert --since 5m --not --match .msg=="a"'],
    ['say which entry', { 'app.log': filler }, 'assert --since 5m'],
    ['needs --since', { 'app.log': filler }, 'assert --message fine'],
    ['must be a time', { 'app.log': filler }, 'assert --message fine --since yesterday'],
  ])('is an error that says "%s"', async (text, files, args) => {
    const { exitCode, error } = await logProject(files).logs(args)
    expect([exitCode, error.message]).toEqual([2, expect.stringContaining(text)])
  })

  test('a line without a time is placed by its neighbours, or else passes neither way', async () => {
    const old = record('start', { '@timestamp': ago(900) })
    const { cwd, logs } = logProject({ 'app.log': `${old}boom\n${old}` })
    await sleep(10)
    const since = `assert --message boom --since ${ago(0)}`
    appendFileSync(join(cwd, 'app.log'), record('later', { '@timestamp': ago(-60) }))
    expect((await logs(`${since} --not`)).result).toMatchObject({ matched: true, matching_entry: null })
    writeFileSync(join(cwd, 'app.log'), `${old}boom\n`)
    for (const args of [since, `${since} --not`])
      expect((await logs(args)).error.message).toContain('nothing shows whether')
  })

  test('waits for a file and its line, in the source that an overlay names', async () => {
    const { cwd, logs } = logProject({ 'ci.yaml': 'logs: { sources: { app: { path: ci.log } } }' })
    const asserted = logs('assert --since 1m --message ready --timeout 60 --overlay ci.yaml')
    setTimeout(() => writeFileSync(join(cwd, 'ci.log'), record('ready')), 500)
    expect((await asserted).result).toMatchObject({
      entries_scanned: 1,
      matching_entry: { message: 'ready' },
    })
  })
})

test('logs tail gives each new line once, through a rename and a copy that is cut', async () => {
  const { cwd } = logProject({ 'app.log': 'old\n' })
  const path = join(cwd, 'app.log')
  const { child, finished } = launch('agctl', ['logs', 'tail', '--source', 'app'], { cwd })
  let printed = ''
  child.stdout.on('data', (text) => (printed += text))
  const until = (text: string, act = () => undefined) =>
    poll(async () => (act(), printed.includes(`"${text}"`)), Boolean, { withinSeconds: 30 })
  await until('hello', () => appendFileSync(path, 'hello\n'))
  appendFileSync(path, 'one\ntw')
  await until('one')
  renameSync(path, `${path}.1`)
  appendFileSync(`${path}.1`, 'o\n')
  writeFileSync(path, 'three\n')
  await until('three')
  appendFileSync(path, 'four\n')
  copyFileSync(path, `${path}.2`)
  truncateSync(path)
  appendFileSync(path, 'five, which is longer than what was cut\n')
  await until('five, which is longer than what was cut')
  child.kill('SIGTERM')
  const { exitCode, stdout } = await finished
  const lines = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  expect([exitCode, lines.pop()]).toMatchObject([0, { summary: true, total_emitted: lines.length }])
  const words = lines.map(({ message }) => message.split(',')[0]).filter((word) => word !== 'hello')
  expect(words).toEqual(['one', 'two', 'three', 'four', 'five'])
})

test('a Loki source loads and cannot be read, and discover shows what a file has', async () => {
  const loki = {
    type: 'loki',
    url: 'http://localhost:3100',
    query: '{app="a"}',
    options: { token: '${UNSET}' },
  }
  const { cwd } = logProject({ 'app.log': record('a', { '@version': '1', id: 1, tags: ['x'] }) }, { loki })
  const run = (args: string) => agctl(args.split(' '), { cwd })
  expect((await run('logs query --source loki')).error).toMatchObject({
    message: expect.stringContaining('Loki'),
    detail: { type: 'loki' },
  })
  expect((await run('config validate')).result.warnings).toMatchObject([{ path: 'logs.sources.loki' }])
  expect((await run('discover --category log-sources --name app')).result.schema_fields).toEqual({
    standard: ['level', 'logger', 'message', 'timestamp'],
    conditional: ['tags'],
    observed: ['id'],
  })
})
