// Ways in which an assertion could pass by accident, each tried as a command and as a task.
import { beforeAll, describe, expect, test } from '@jest/globals'
import { stringifyJson } from '../../src/kernel/json.js'
import { agctl } from '../support/agctl.js'
import { agentctl, folderWith, runProgram, workflowText } from '../support/bundle.js'
import { runTasks, useBackends } from './backends.js'
import { type Case, cases } from './false-pass-cases.js'

const TOKEN = 'tok-0123456789abcdef'
const backends = useBackends()
let folder: string
let topic: string

const filled = (text: string) => text.replace('TOPIC', topic).replace('SERVICE', backends.service.url)

function commandLine(kind: string, args: Case[2]): string[] {
  const flags = Object.entries(args).flatMap(([key, value]) => {
    if (key === 'template' && kind === 'http.call') return [String(value)]
    if (key === 'params') return Object.entries(value!).flatMap((pair) => ['--param', pair.join('=')])
    const flag = `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`
    return value === true ? [flag] : [flag, typeof value === 'string' ? value : stringifyJson(value)]
  })
  return [...kind.split('.'), ...flags.map(filled)]
}

async function expectNothingChanged() {
  expect(
    await backends.postgres.query('select is_called, (select count(*)::int from notes) from tickets'),
  ).toEqual([{ is_called: false, count: 0 }])
  expect(backends.service.requests.filter(({ url }) => /^\/(?:admin|$)|[{}]|%7B/.test(url))).toEqual([])
}

beforeAll(async () => {
  const { kafka, postgres, routes } = backends
  topic = await kafka.topic()
  await kafka.produce(topic, [{ id: 'ord-1', paid: true }])
  await postgres.query('create table notes (id int); create sequence tickets')
  routes['/orders/1'] = () => ({ body: '{"n":1,"none":null,"big":9007199254740993}' })
  routes['/health'] = () => ({ status: 500, body: {} })
  routes['/admin'] = routes['/admin?x=1'] = routes['/'] = () => ({ body: {} })
  const closed = await kafka.proxy()
  closed.close()
  const headers = { Authorization: `Bearer ${TOKEN}` }
  folder = backends.project({
    templates: {
      get: { method: 'GET', service: 'api', path: '/orders/{id}', headers },
      anywhere: { method: 'GET', service: 'api', path: '{where}', headers },
    },
    patterns: {
      'by-id': { topic, match: '.value.id == "{id}"' },
      other: { topic, match: '.value.id != "{id}"' },
    },
    clusters: { dead: { brokers: closed.brokers } },
    connections: { locked: { ...postgres.entry, password: 'not-the-password' } },
  })
})

const secrets = new RegExp(`${TOKEN}|not-the-password`)

describe('as a command', () => {
  test.each(cases.map((each) => [each[0], each] as const))(
    '%s',
    async (_, [, kind, args, verdict, message = /^/]) => {
      const { exitCode, error, stdout, stderr } = await agctl(commandLine(kind, args), { cwd: folder })
      expect([exitCode, error?.message ?? '']).toEqual([
        { passed: 0, failure: 1, error: 2 }[verdict],
        expect.stringMatching(message),
      ])
      expect(stdout + stderr).not.toMatch(secrets)
      await expectNothingChanged()
    },
  )
})

test('as tasks', async () => {
  const idOf = (name: string) => `case-${name.replaceAll(' ', '-')}`
  // The big integer goes through an input, because this test writes the workflow with plain JSON.
  const withOf = (args: object) =>
    JSON.parse(filled(stringifyJson(args)).replace(/:9007199254740993/, ':"${{ inputs.big }}"'))
  const tasks = cases.map(([name, uses, args]) => ({ id: idOf(name), uses, with: withOf(args) }))
  const run = await runTasks(tasks, { folder, inputs: { big: 0 }, args: ['--input', 'big=9007199254740993'] })
  expect(cases.map(([name]) => [name, run.verdicts[idOf(name)], run.tasks[idOf(name)].error ?? ''])).toEqual(
    cases.map(([name, , , verdict, message = /^/]) => [name, verdict, expect.stringMatching(message)]),
  )
  expect(run.exitCode).toBe(4)
  expect(run.stdout + run.stderr + run.inspection.stdout).not.toMatch(secrets)
  await expectNothingChanged()
})

test.each([
  ['kafka.assert', { topic: 't' }, 'give pattern, contains or match'],
  ['kafka.assert', { topic: 't', path: '.id' }, 'a path checks nothing'],
  ['kafka.assert', { topic: 't', match: 'true', abesnt: true }, 'absent'],
  ['db.assert', { sql: 'select 1' }, 'exactly one expectation'],
  ['db.assert', { sql: 'select 1', path: '.n' }, 'both path and equals'],
  ['http.request', { url: 'http://localhost/', jqPath: '.n' }, 'checks nothing'],
  ['http.request', { url: 'http://localhost/', method: 'POST', within: 5 }, 'would repeat a POST'],
])('%s with %j does not compile', async (uses, args, message) => {
  const cwd = folderWith({ 'workflow.yaml': workflowText({ tasks: [{ id: 'task', uses, with: args }] }) })
  const { exitCode, stderr } = await runProgram('agentctl', ['check', 'workflow.yaml'], { cwd })
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)])
})

test('a misspelt key in a pattern fails the task, and does not match everything', async () => {
  const task = { id: 'task', uses: 'kafka.assert', with: { pattern: 'typo', fromBeginning: true } }
  const files = {
    'workflow.yaml': workflowText({ policy: { ephemeralHosts: ['localhost'] }, tasks: [task] }),
  }
  const cwd = backends.project({ patterns: { typo: { topic, matches: 'false' } }, files })
  expect(await agentctl(['run', 'workflow.yaml'], { cwd })).toMatchObject({
    exitCode: 4,
    error: { message: expect.stringContaining('matches') },
  })
})
