import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from '@jest/globals'
import { agentctl, folderWith, workflowText } from '../support/bundle.js'
import { type Fault, keys } from '../support/kafka/proxy.js'
import { onRunner, outside, runTasks, task, useBackends } from './backends.js'

const backends = useBackends()

/** Each call is the next attempt of one job, on a new runner. */
function attemptsOf(tasks: object[], config = {}) {
  const args = ['ci', 'workflow.yaml', '--state-url', folderWith(), '--state-key', 'job']
  const files = { 'workflow.yaml': workflowText({ policy: outside, tasks }) }
  return () => agentctl(args, { cwd: backends.project({ ...config, files }) })
}

describe('Kafka tasks', () => {
  test('in steps, the window opens at the latest mutation, or at the step that needs names', async () => {
    const { routes, kafka, service } = backends
    const topic = await kafka.topic()
    // A window starts at a whole millisecond, so each message keeps clear of the next step's start.
    for (const name of ['a', 'b', 'c'])
      routes[`/${name}`] = async () => {
        await kafka.produce(topic, [`"${name}"`])
        await sleep(5)
        return { body: {} }
      }
    const seen = { uses: 'kafka.consume', with: { topic, within: 0 } }
    const steps = [
      { id: 'a', http: `POST ${service.url}/a` },
      { http: `POST ${service.url}/\${{ vars.item }}`, foreach: { items: ['b', 'c'] } },
      { id: 'latest', ...seen },
      { id: 'named', needs: ['a'], ...seen },
    ]
    const cwd = backends.project({ files: { 'steps.yaml': JSON.stringify({ policy: onRunner, steps }) } })
    const { output } = (await agentctl(['run', 'steps.yaml'], { cwd })).data
    const valuesOf = (id: string) => output[id].messages.map(({ value }) => value).sort()
    expect([valuesOf('latest'), valuesOf('named')]).toEqual([
      ['b', 'c'],
      ['a', 'b', 'c'],
    ])
  })

  test('the window opens at the earliest mutating ancestor, else with the run', async () => {
    const { routes, kafka, service } = backends
    const topic = await kafka.topic()
    await kafka.produce(topic, ['"before"'])
    routes['/early'] = () => kafka.produce(topic, ['"early"']).then(() => ({ body: {} }))
    routes['/change'] = () => kafka.produce(topic, ['"caused"']).then(() => ({ body: {} }))
    routes['/again'] = () => ({ body: {} })
    const call = (id: string, method: string, needs: string[]) =>
      task(id, 'http.request', { url: `${service.url}/${id}`, method }, { needs })
    const seen = (id: string, needs: string, more = {}) =>
      task(id, 'kafka.consume', { topic, within: 0, ...more }, { needs: [needs] })
    const run = await runTasks(
      [
        call('early', 'GET', []),
        seen('since-run', 'early'),
        call('change', 'POST', ['since-run']),
        call('again', 'POST', ['change']),
        seen('since-change', 'again'),
        seen('lookback', 'again', { lookback: 600 }),
        seen('beginning', 'again', { fromBeginning: true }),
      ],
      { folder: backends.project() },
    )
    const values = (id: string) => run.tasks[id].output.messages.map(({ value }) => value).sort()
    expect(values('since-run')).toEqual(['early'])
    expect(values('since-change')).toEqual(['caused'])
    for (const id of ['lookback', 'beginning']) expect(values(id)).toEqual(['before', 'caused', 'early'])
  })

  test('a null message is a tombstone, which an assertion can find', async () => {
    const topic = await backends.kafka.topic()
    const match = '.key == "k" and .value == null'
    const tasks = [
      task('send', 'kafka.produce', { topic, key: 'k', message: null }),
      task('seen', 'kafka.assert', { topic, match, within: 0 }, { needs: ['send'] }),
    ]
    const { verdicts } = await runTasks(tasks, { folder: backends.project() })
    expect(verdicts).toEqual({ send: 'passed', seen: 'passed' })
    expect(await backends.kafka.messages(topic)).toMatchObject([{ key: 'k', payload: null }])
  })

  test('a message takes a secret reference at any depth', async () => {
    const topic = await backends.kafka.topic()
    const tasks = [
      task('send', 'kafka.produce', { topic, message: { words: [{ env: 'WORD' }] } }, { scope: 'external' }),
      task(
        'seen',
        'kafka.assert',
        { topic, match: '.value.words[0] | endswith("same")', within: 0 },
        { needs: ['send'] },
      ),
    ]
    const cwd = backends.project({ files: { 'workflow.yaml': workflowText({ policy: outside, tasks }) } })
    const run = await agentctl(['run', 'workflow.yaml'], { cwd, env: { WORD: 'open-sesame' } })
    expect([run.exitCode, run.stdout.includes('sesame')]).toEqual([0, false])
  })

  test('a re-run does not produce again, and still finds the message of the first attempt', async () => {
    const { routes, kafka, service } = backends
    const topic = await kafka.topic()
    routes['/flaky'] = () => ({ status: service.count('GET', '/flaky') > 1 ? 200 : 404, body: {} })
    const tasks = [
      task(
        'send',
        'kafka.produce',
        { topic, message: { id: '{{uuid}}', type: 'SENT' } },
        { scope: 'external' },
      ),
      task('flaky', 'http.request', { url: `${service.url}/flaky` }, { needs: ['send'] }),
      task('event', 'kafka.assert', { topic, contains: { type: 'SENT' }, within: 0 }, { needs: ['flaky'] }),
    ]
    const attempt = attemptsOf(tasks)
    expect([(await attempt()).exitCode, (await attempt()).exitCode]).toEqual([4, 0])
    expect(await kafka.messages(topic)).toHaveLength(1)
  })

  test.each([
    ['that arrived is not sent again', true],
    ['that was lost is sent again', false],
  ])('with a probe, a message %s', async (_, arrives) => {
    const { kafka } = backends
    const [topic, proxy] = [await kafka.topic(), await kafka.proxy()]
    let isDown = false
    proxy.before = (key): Fault | undefined => {
      if (key !== keys.produce) return isDown ? 'hang up' : undefined
      isDown = proxy.count(key) === 1
      if (!isDown) return undefined
      return arrives ? 'lose the answer' : 'hang up'
    }
    const reconcile = {
      uses: 'kafka.assert',
      with: { topic, contains: { version: '1.4.0' } },
      notApplied: { absent: true },
    }
    const send = task(
      'send',
      'kafka.produce',
      { topic, message: { version: '1.4.0' } },
      { scope: 'external', reconcile },
    )
    const attempt = attemptsOf([send], { clusters: { main: { brokers: proxy.brokers } } })
    const first = await attempt()
    isDown = false
    const second = await attempt()
    expect([first.exitCode === 0, second.exitCode]).toEqual([false, 0])
    expect([(await kafka.messages(topic)).length, proxy.count(keys.produce)]).toEqual([1, arrives ? 1 : 2])
  })

  test.each([
    ['a lost connection', 'lose the answer', {}, 'uncertain', 1],
    ['a refusal', undefined, { 'max.message.bytes': 10 }, 'failed', 0],
  ] as const)('after %s, the message is not sent again', async (_, fault, config, status, written) => {
    const { kafka } = backends
    const [topic, proxy] = [await kafka.topic(undefined, { config }), await kafka.proxy()]
    proxy.at(keys.produce, 1, () => fault)
    const folder = backends.project({ clusters: { main: { brokers: proxy.brokers } } })
    const send = task(
      'send',
      'kafka.produce',
      { topic, message: 1 },
      { scope: 'external', retry: { maxAttempts: 3 } },
    )
    const run = await runTasks([send], { folder, policy: outside })
    expect([run.effects.send.status, proxy.count(keys.produce)]).toEqual([status, 1])
    expect(await kafka.messages(topic)).toHaveLength(written)
  })
})

describe('the network policy', () => {
  test('it covers services, databases and brokers alike', async () => {
    const { kafka, service, postgres } = backends
    const { brokers, seen } = await kafka.proxy()
    const tasks = [
      task('http', 'http.request', { url: service.url }),
      task('ready', 'check.ready', {}),
      task('write', 'db.execute', { sql: 'create table denied ()', connection: 'rw' }),
      task('send', 'kafka.produce', { topic: 't', message: 1 }),
      task('read', 'kafka.consume', { topic: 't' }),
    ]
    const run = await runTasks(tasks, {
      folder: backends.project({ clusters: { main: { brokers } } }),
      policy: { approval: 'never' },
    })
    expect(run.exitCode).toBe(3)
    for (const { id } of tasks)
      expect(run.tasks[id].error).toContain('in neither policy.networkAllowlist nor policy.ephemeralHosts')
    expect([
      seen,
      service.requests,
      await postgres.query("select 1 from pg_class where relname = 'denied'"),
    ]).toEqual([[], [], []])
  })
})
