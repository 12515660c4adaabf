import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { agctl } from '../support/agctl.js'
import { folderWith } from '../support/bundle.js'
import { type Host, openHost } from '../support/kafka/host.js'
import { javaClients } from '../support/kafka/java-clients.js'
import { startNode } from '../support/kafka/node.js'
import { keys, type Proxy, startProxy } from '../support/kafka/proxy.js'
import { outside, runTasks, task } from './backends.js'

// The tests take three nodes apart in order: node 3 is killed, then node 2 shuts down.
let host: Host
let doomed: Host
let nodes: Awaited<ReturnType<typeof startNode>>[]
let java: ReturnType<typeof javaClients>
const proxies: Proxy[] = []
const addresses = () => nodes.map((node) => node.addresses.PLAINTEXT)

beforeAll(async () => {
  ;[host, doomed] = await Promise.all([openHost(), openHost({ alone: true })])
  // Kafka's default is 9 s. This is still longer than agctl waits for a cluster that is silent.
  const first = await startNode(host, { settings: { 'broker.session.timeout.ms': 6000 } })
  const joins = first.addresses.CONTROLLER
  nodes = [
    first,
    ...(await Promise.all([startNode(host, { id: 2, joins }), startNode(doomed, { id: 3, joins })])),
  ]
  java = javaClients(host, [first.addresses.PLAINTEXT])
  await java.createTopic('spread', [
    [1, 2, 3],
    [2, 3, 1],
    [3, 1, 2],
  ])
  await java.createTopic('crash', [[3, 2, 1]])
  await java.createTopic('handover', [[2, 1]])
  await java.createTopic('moving', [[2, 1]])
  await java.createTopic('strict', [[1, 2]], { 'min.insync.replicas': 2 })
})
afterAll(async () => {
  for (const proxy of proxies) proxy.close()
  doomed.close()
  for (const node of [nodes[1], nodes[0]]) await node.stop()
  host.close()
})

async function newProxy() {
  proxies.push(await startProxy(addresses()))
  return proxies.at(-1)!
}

const project = (brokers: string[]) =>
  folderWith({ 'agctl.yaml': JSON.stringify({ version: '2', kafka: { brokers } }) })
const consume = (brokers: string[], topic: string, ...flags: string[]) =>
  agctl(['kafka', 'consume', '--topic', topic, '--from-beginning', ...flags], { cwd: project(brokers) })
const produce = (topic: string, more = {}) =>
  task('send', 'kafka.produce', { topic, message: 1 }, { scope: 'external', ...more })
const valuesOf = ({ result, error }) => result?.messages.map(({ value }) => value) ?? [error.message]

test('one broker leads to the leaders of all partitions', async () => {
  await java.send(
    'spread',
    [0, 1, 2].map((partition) => ({ partition, value: partition })),
  )
  expect(await java.leaders('spread')).toEqual([1, 2, 3])
  expect(valuesOf(await consume([addresses()[1]], 'spread', '--timeout', '0.001')).sort()).toEqual([0, 1, 2])
})

test('the network policy also covers the leaders that a broker names', async () => {
  const { brokers, seen } = await newProxy()
  const [first, leader] = brokers
  const folder = project([first])
  const read = task('read', 'kafka.consume', { topic: 'handover', within: 600 })
  const denied = await runTasks([read], { folder, policy: { ephemeralHosts: [first] } })
  const send = task('send', 'kafka.produce', { topic: 'handover', message: 1 })
  const mixed = await runTasks([send], { folder, policy: { ...outside, ephemeralHosts: [first] } })
  expect([denied.exitCode, denied.tasks.read.error]).toEqual([
    3,
    expect.stringContaining(`${leader} is in neither`),
  ])
  expect([mixed.exitCode, mixed.tasks.send.error]).toEqual([
    3,
    expect.stringContaining(`name ${leader} as the leader`),
  ])
  expect(new Set(seen)).toEqual(new Set([keys.apiVersions, keys.metadata]))
})

test('a message that meets a leader which has just changed is in doubt, and is not sent again', async () => {
  const proxy = await newProxy()
  proxy.at(keys.produce, 1, () => java.moveTo('moving', 1))
  const send = produce('moving', { retry: { maxAttempts: 3 } })
  const run = await runTasks([send], { folder: project(proxy.brokers), policy: outside })
  expect(run.tasks.send.error).toContain('NOT_LEADER')
  expect([run.effects.send.status, proxy.count(keys.produce)]).toEqual(['uncertain', 1])
})

test('when the leader is killed, a short window is still read to its end', async () => {
  // Each takes a fetch of its own.
  await java.send(
    'crash',
    ['first', 'second'].map((name) => ({ value: { name, padding: 'x'.repeat(600_000) } })),
  )
  const proxy = await newProxy()
  proxy.at(keys.fetch, 2, doomed.close)
  const read = await consume(proxy.brokers, 'crash', '--timeout', '0.001')
  expect(valuesOf(read)).toMatchObject([{ name: 'first' }, { name: 'second' }])
  expect(await java.leaders('crash')).toEqual([2])
})

test('when the only broker in the config shuts down, reading goes on at the new leader', async () => {
  await java.send('handover', [{ value: 'first' }])
  const proxy = await newProxy()
  proxy.at(keys.fetch, 2, async () => {
    await nodes[1].stop()
    await java.send('handover', [{ value: 'second' }])
  })
  const read = await consume([proxy.brokers[1]], 'handover', '--expect-count', '2', '--timeout', '30')
  expect(valuesOf(read)).toEqual(['first', 'second'])
  expect(await java.leaders('handover')).toEqual([1])
})

test('too few replicas in sync is a refusal, and nothing is written', async () => {
  await nodes[1].stop()
  // Until node 1 has heard of it.
  while ((await java.leaders('handover'))[0] !== 1) await sleep(20)
  const run = await runTasks([produce('strict')], { folder: project(addresses()), policy: outside })
  expect([run.effects.send.status, run.tasks.send.error]).toEqual([
    'failed',
    expect.stringContaining('(NOT_ENOUGH_REPLICAS)'),
  ])
  expect(await java.read('strict')).toEqual([])
})
