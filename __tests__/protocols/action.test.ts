import { gzipSync } from 'node:zlib'
import { expect, test } from '@jest/globals'
import { create } from 'tar'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { filesOf, trivialTask, useWorld, warningsOf } from '../action/world.js'
import { digest, lock, manifestText, workflowUsing } from '../packs/packs.js'
import { startA2aPeer } from '../support/a2a-peer.js'
import { folderWith } from '../support/bundle.js'
import { attributesOf, startCollector } from '../support/otlp-collector.js'
import { closing, until } from './peers.js'

const world = useWorld()

test('the Action downloads a locked pack, and annotates one that changed', async () => {
  const source = folderWith({ 'agentctl.pack.yaml': manifestText() })
  let archive = gzipSync(create({ cwd: source, sync: true }, ['agentctl.pack.yaml']).read())
  world.routes['/pack.tgz'] = (_, response) => void response.end(archive)
  const text = workflowUsing({ source: { url: `${world.service.url}/pack.tgz`, integrity: digest(archive) } })
  const cwd = folderWith({ 'w.yaml': text })
  await lock(cwd)
  const files = {
    'workflow.yaml': text,
    'agentctl.pack.lock': readFileSync(join(cwd, 'agentctl.pack.lock'), 'utf8'),
  }
  expect(await world.github.workflowRun({ files }).attempt()).toMatchObject({ status: 'succeeded' })

  archive = gzipSync('another')
  expect(await world.github.workflowRun({ files }).attempt()).toMatchObject({ exitCode: 1, status: 'error' })
  expect(JSON.stringify(world.github.checks.runs.at(-1))).toContain('the archive has changed')
})

test("a re-run goes on with the dead runner's A2A task, in the same trace", async () => {
  let finish!: (ending: object) => void
  const peer = await closing(startA2aPeer({ work: () => new Promise((resolve) => (finish = resolve)) }))
  const collector = await closing(startCollector())
  const message = { peer: 'reviewer', messageId: 'm', message: 'review' }
  const tasks = [{ id: 'review', uses: 'a2a.delegate', scope: 'external', with: message }]
  const files = filesOf(tasks, { a2aPeers: { reviewer: { cardUrl: peer.cardUrl, maxPolls: 1000 } } })
  const run = world.github.workflowRun({ files, env: collector.env })
  const first = run.start()
  await until(() => peer.received('GetTask').length)
  await first.die()
  finish({ artifacts: [{ artifactId: 'verdict', parts: [{ text: 'approved' }] }] })

  expect(await run.attempt()).toMatchObject({ status: 'succeeded' })
  expect(peer.received('SendMessage')).toHaveLength(1)
  const span = collector.spans().find(({ name }) => name === 'run test')
  expect(attributesOf(span)).toMatchObject({ 'agentctl.run.attempt': 2, 'vcs.ref.head.revision': run.sha })
  expect(peer.requests.find(({ method }) => method === 'POST')!.headers.traceparent).toContain(span.traceId)
})

test('a collector that hangs costs the step one warning', async () => {
  void world.hang('v1/traces')
  const result = await world
    .run([trivialTask], { env: { OTEL_EXPORTER_OTLP_ENDPOINT: world.service.url } })
    .attempt()
  expect([result.exitCode, warningsOf(result)]).toEqual([
    0,
    [expect.stringContaining('the trace was not exported')],
  ])
})
