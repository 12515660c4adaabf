import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from '@jest/globals'
import { runWorkflow } from '../capabilities/process-workflow.js'
import { type PeerOptions, startA2aPeer } from '../support/a2a-peer.js'
import { agentctl, folderWith, runProgram } from '../support/bundle.js'
import { startHttpServer } from '../support/http-server.js'
import { answer } from '../support/mcp-server.js'
import { closing, folderOf, inspect, interrupt, loopbackPolicy } from './peers.js'

const start = (options?: PeerOptions) => closing(startA2aPeer(options))
const message = { peer: 'reviewer', messageId: 'm-1', message: 'review this' }
const review = { id: 'review', uses: 'a2a.delegate', scope: 'external', with: message }
const verdict = '${{ tasks.review.output.artifacts.0.parts.0.text }}'

function specOf({ cardUrl }, peer = {}) {
  return {
    policy: loopbackPolicy,
    a2aPeers: { reviewer: { cardUrl, pollIntervalMs: 20, maxPolls: 1000, ...peer } },
    tasks: [review],
  }
}

/** A peer whose task is at work until `finish` is called. */
async function startSlowPeer(options?: PeerOptions) {
  let finish!: () => void
  const finished = new Promise<void>((resolve) => (finish = resolve))
  const artifacts = [{ artifactId: 'verdict', parts: [{ text: 'approved' }] }]
  const peer = await start({ ...options, work: () => finished.then(() => ({ artifacts })) })
  return { ...peer, finish, isPolled: () => peer.received('GetTask').length > 0 }
}

describe("with the SDK's server", () => {
  test('a task is polled to its end, and its artifacts are stored', async () => {
    const parts = [
      { text: 'fine', filename: '../../notes.md' },
      { data: { score: 9 } },
      { raw: Buffer.from([0, 255]).toString('base64') },
      { url: '/report', filename: 'report.txt' },
    ]
    const peer = await start({
      work: () => ({ artifacts: [{ artifactId: 'result', parts }] }),
      intercept: (_message, _response, { url }) => (url === '/report' ? { body: 'the report' } : undefined),
    })
    const { exitCode, tasks, inspection, folder: cwd } = await runWorkflow(specOf(peer))
    expect(exitCode).toBe(0)
    expect(tasks.review.output.status.state).toBe('TASK_STATE_COMPLETED')
    expect(peer.received('SendMessage').map(({ params }) => params.message)).toEqual([
      { messageId: 'm-1', role: 'ROLE_USER', parts: [{ text: 'review this' }] },
    ])
    const { artifacts } = inspection.data
    expect(artifacts.map(({ logicalPath }) => logicalPath)).toEqual(
      ['.._.._notes.md', 'result-1.json', 'result-2.bin', 'report.txt'].map((name) => `a2a/result/${name}`),
    )
    await agentctl(['artifacts', 'export', artifacts[3].digest, 'out.txt'], { cwd })
    expect(readFileSync(join(cwd, 'out.txt'), 'utf8')).toBe('the report')
    expect(existsSync(join(cwd, 'a2a'))).toBe(false)
  })

  test('a peer that streams is not polled while it works', async () => {
    const peer = await startSlowPeer({
      streaming: true,
      intercept({ method }, response) {
        const write = response.write.bind(response)
        if (method === 'SubscribeToTask') response.write = (chunk) => (peer.finish(), write(chunk))
      },
    })
    const { data, inspection } = await runWorkflow({ ...specOf(peer), outputs: { verdict } })
    expect(data.output).toEqual({ verdict: 'approved' })
    expect(peer.received('GetTask')).toHaveLength(1)
    expect(JSON.stringify(inspection.data.streamEvents)).toContain('a2a.artifactUpdate')
  })

  test('a stream that breaks gives way to polling', async () => {
    const peer = await startSlowPeer({
      streaming: true,
      intercept: ({ method }) =>
        method === 'SubscribeToTask' ? (peer.finish(), { status: 502 }) : undefined,
    })
    expect((await runWorkflow(specOf(peer))).exitCode).toBe(0)
  })

  test('a direct message is the output', async () => {
    const { tasks } = await runWorkflow(specOf(await start({ direct: true })))
    expect(tasks.review.output.parts).toEqual([{ text: 'heard: review this' }])
  })

  test.each([
    ['FAILED', 'failed: why', 'failed'],
    ['REJECTED', 'was rejected: why', 'failed'],
    ['INPUT_REQUIRED', 'waits for more input: why', 'uncertain'],
  ])('a task that ends as %s is not sent again by retry:', async (state, words, status) => {
    const peer = await start({ work: () => ({ state, remark: 'why' }) })
    const { exitCode, effects } = await runWorkflow({
      ...specOf(peer),
      tasks: [{ ...review, retry: { maxAttempts: 3 } }],
    })
    expect(exitCode).toBe(6)
    expect(effects.review).toMatchObject({ status, error: expect.stringContaining(words) })
    expect(peer.received('SendMessage')).toHaveLength(1)
  })

  test('the default policy asks for approval before anything is sent', async () => {
    const peer = await start()
    const { data } = await runWorkflow({
      ...specOf(peer),
      policy: { ...loopbackPolicy, approval: 'mutations' },
    })
    expect([data.state, peer.requests]).toEqual(['paused', []])
  })

  test('cancelling the run cancels the task', async () => {
    const peer = await startSlowPeer()
    const { exitCode } = await interrupt(
      ['run', 'workflow.yaml'],
      folderOf(specOf(peer)),
      peer.isPolled,
      'SIGINT',
    )
    expect([exitCode, peer.received('CancelTask').length]).toEqual([130, 1])
  })
})

describe('a faulty peer', () => {
  const onSend = (reply) => ({
    intercept: (message) => (message.method === 'SendMessage' ? reply(message) : undefined),
  })

  test.each([
    ['hangs', () => 'taken', /did not answer within its timeoutSeconds of 2/, 'uncertain'],
    [
      'says too much',
      (sent) => answer(sent, { x: 'x'.repeat(5 * 2 ** 20) }),
      /larger than 4194304/,
      'uncertain',
    ],
    ['answers in HTML', () => ({ body: '<p>' }), /not a JSON object/, 'uncertain'],
    ['refuses', () => ({ status: 403, body: 'no' }), /HTTP 403: no/, 'failed'],
  ])('that %s gets an error that says so', async (_, reply, error, status) => {
    const peer = await start(onSend(reply))
    const { exitCode, effects } = await runWorkflow(specOf(peer, { timeoutSeconds: 2 }))
    expect(exitCode).toBe(6)
    expect(effects.review).toMatchObject({ status, error: expect.stringMatching(error) })
    expect(peer.received('SendMessage')).toHaveLength(1)
  })

  const rpcError = (code) => (sent) => ({
    body: { jsonrpc: '2.0', id: sent.id, error: { code, message: 'no' } },
  })
  const taskIn = (state) => ({ id: 't', status: { state: `TASK_STATE_${state}` } })
  const rejectsAfter = (state) => (sent) =>
    answer(sent, sent.method === 'SendMessage' ? { task: taskIn(state) } : taskIn('REJECTED'))

  test.each([
    ['refuses the version', rpcError(-32009), 2],
    ['rejects a task before any work', rejectsAfter('SUBMITTED'), 2],
    ['rejects a task that was at work', rejectsAfter('WORKING'), 1],
  ])('that %s is asked again only if it did nothing', async (_, reply, messages) => {
    const peer = await start({ intercept: (sent) => (sent.method ? reply(sent) : undefined) })
    const cwd = folderOf(specOf(peer))
    await agentctl(['run', 'workflow.yaml'], { cwd })
    await agentctl(['retry', 'workflow.yaml', 'latest', '--failed'], { cwd })
    expect(peer.received('SendMessage')).toHaveLength(messages)
  })

  test('may spell its states in lower case', async () => {
    const peer = await start(
      onSend((sent) => answer(sent, { task: { id: 't', status: { state: 'completed' } } })),
    )
    expect((await runWorkflow(specOf(peer))).exitCode).toBe(0)
  })

  test.each([
    ['1.0.1', 0],
    ['1.01', 6],
  ])('that offers the version %s is judged by its first two numbers', async (protocolVersion, exitCode) => {
    const supportedInterfaces = [{ url: '/rpc', protocolBinding: 'JSONRPC', protocolVersion }]
    const peer = await start({
      intercept: ({ method }) => (method ? undefined : { body: { name: 'n', supportedInterfaces } }),
    })
    expect((await runWorkflow(specOf(peer))).exitCode).toBe(exitCode)
  })

  test("cannot put a secret into the manifest by an artifact's name", async () => {
    const token = 'private/token+value'
    const parts = [{ text: 'fine', filename: `${token}.txt` }]
    const peer = await start({ work: () => ({ artifacts: [{ artifactId: token, parts }] }) })
    const spec = {
      ...specOf(peer, { headers: { 'x-key': { env: 'KEY' } } }),
      policy: { ...loopbackPolicy, environmentAllowlist: ['KEY'] },
    }
    const { folder: cwd } = await runWorkflow(spec, { env: { KEY: token } })
    const { stdout } = await runProgram('agentctl', ['provenance', 'latest'], { cwd })
    expect(JSON.parse(stdout).files).toMatchObject([{ path: 'a2a/_REDACTED_/_REDACTED_.txt' }])
    expect(stdout).not.toContain('private')
  })

  test('cannot lead a request to another origin, by its card or by an artifact', async () => {
    const other = await closing(startHttpServer())
    const supportedInterfaces = [{ url: other.url, protocolBinding: 'JSONRPC', protocolVersion: '1.0' }]
    const peers = [
      await start({ intercept: () => ({ body: { name: 'n', description: 'd', supportedInterfaces } }) }),
      await start({ work: () => ({ artifacts: [{ artifactId: 'a', parts: [{ url: other.url }] }] }) }),
    ]
    for (const peer of peers) {
      const { exitCode, tasks } = await runWorkflow(specOf(peer))
      expect([exitCode, tasks.review.error]).toEqual([3, expect.stringContaining('another origin')])
    }
    expect(other.requests).toEqual([])
  })
})

describe('after an interruption, the message is never sent again', () => {
  test('by resume', async () => {
    const peer = await startSlowPeer()
    const cwd = folderOf({ ...specOf(peer), outputs: { verdict } })
    await interrupt(['run', 'workflow.yaml'], cwd, peer.isPolled)
    peer.finish()
    expect((await agentctl(['resume', 'latest'], { cwd })).data.output).toEqual({ verdict: 'approved' })
    expect(peer.received('SendMessage')).toHaveLength(1)
    const [first, second] = (await inspect(cwd)).effects
    expect(first.continuedBy).toBe(second.request.id)
  })

  test('by resume, when it was the tool of an agent', async () => {
    const peer = await startSlowPeer()
    const { peer: name, ...toolInput } = message
    const cwd = folderOf({
      ...specOf(peer),
      actions: { ask: { kind: 'a2a.delegate', with: { peer: name } } },
      providers: { fake: { kind: 'fake' } },
      agents: {
        lead: {
          provider: 'fake',
          model: 'm',
          instructions: 'Ask.',
          tools: ['ask'],
          providerOptions: { toolInput },
        },
      },
      tasks: [{ id: 'lead', uses: 'agent:lead', with: { prompt: 'Go' } }],
    })
    await interrupt(['run', 'workflow.yaml'], cwd, peer.isPolled)
    peer.finish()
    expect((await agentctl(['resume', 'latest'], { cwd })).exitCode).toBe(0)
    expect(peer.received('SendMessage')).toHaveLength(1)
  })

  test('by retry:, when a poll fails', async () => {
    const peer = await startSlowPeer({
      intercept({ method }) {
        if (method !== 'GetTask' || peer.received('GetTask').length > 1) return
        peer.finish()
        return { status: 503 }
      },
    })
    const { exitCode } = await runWorkflow({
      ...specOf(peer),
      tasks: [{ ...review, retry: { maxAttempts: 2 } }],
    })
    expect([exitCode, peer.received('SendMessage').length]).toEqual([0, 1])
  })

  test('by retry, once a later task of the resumed run has failed', async () => {
    const peer = await startSlowPeer()
    const later = { id: 'later', needs: ['review'], uses: 'builtin.read', with: { path: 'late.txt' } }
    const cwd = folderOf({ ...specOf(peer), tasks: [review, later] })
    await interrupt(['run', 'workflow.yaml'], cwd, peer.isPolled)
    peer.finish()
    expect((await agentctl(['resume', 'latest'], { cwd })).exitCode).toBe(4)
    writeFileSync(join(cwd, 'late.txt'), 'here')
    expect((await agentctl(['retry', 'workflow.yaml', 'latest', '--failed'], { cwd })).exitCode).toBe(0)
    expect(peer.received('SendMessage')).toHaveLength(1)
  })

  test('by effects continue-remote, whose result a retry reuses', async () => {
    const peer = await startSlowPeer()
    const failed = await runWorkflow({ ...specOf(peer, { maxPolls: 2 }), outputs: { verdict } })
    const cwd = failed.folder
    expect(failed.tasks.review.error).toContain('still at work after its maxPolls of 2')
    const args = ['effects', 'continue-remote', failed.effects.review.request.id, '--reason', 'waited']
    expect((await agentctl(args, { cwd })).exitCode).toBe(6)
    peer.finish()
    expect((await agentctl(args, { cwd })).data).toMatchObject({ status: 'applied', reason: 'waited' })
    expect((await agentctl(args, { cwd })).error.message).toContain('already settled')
    expect(JSON.stringify((await agentctl(['artifacts', 'list'], { cwd })).data)).toContain('verdict-0.txt')
    const retried = await agentctl(['retry', 'workflow.yaml', 'latest', '--failed'], { cwd })
    expect(retried.data.output).toEqual({ verdict: 'approved' })
    expect([peer.received('SendMessage').length, peer.received('CancelTask').length]).toEqual([1, 0])
  })

  test('when the id of its task was never learned', async () => {
    const peer = await start({ intercept: ({ method }) => (method === 'SendMessage' ? 'taken' : undefined) })
    const cwd = folderOf(specOf(peer))
    await interrupt(['run', 'workflow.yaml'], cwd, () => peer.received('SendMessage').length)
    expect((await runProgram('agentctl', ['resume', 'latest'], { cwd })).exitCode).toBe(3)
    const [{ request }] = (await inspect(cwd)).effects
    const { error } = await agentctl(['effects', 'continue-remote', request.id, '--reason', 'r'], { cwd })
    expect(error.message).toContain('no remote task on record')
    expect(peer.received('SendMessage')).toHaveLength(1)
  })

  const ci = (state: string) => [
    'ci',
    'workflow.yaml',
    '--state-url',
    pathToFileURL(state).href,
    '--state-key',
    'job',
  ]

  test('by CI re-runs on new runners', async () => {
    const peer = await startSlowPeer()
    const spec = { ...specOf(peer), outputs: { verdict } }
    const args = ci(folderWith())
    await interrupt(args, folderOf(spec), peer.isPolled)
    peer.finish()
    for (const cwd of [folderOf(spec), folderOf(spec)]) {
      const { exitCode, stdout } = await agentctl(args, { cwd })
      expect([exitCode, stdout]).toEqual([0, expect.stringContaining('"verdict":"approved"')])
      expect(existsSync(join(cwd, 'a2a'))).toBe(false)
    }
    expect(peer.received('SendMessage')).toHaveLength(1)
  })

  test('by a CI re-run, which asks once the peer has lost the task', async () => {
    let isLost = false
    const error = { code: -32001, message: 'Task not found' }
    const peer = await startSlowPeer({
      intercept: ({ id, method }) =>
        isLost && method === 'GetTask' ? { body: { jsonrpc: '2.0', id, error } } : undefined,
    })
    const args = ci(folderWith())
    await interrupt(args, folderOf(specOf(peer)), peer.isPolled)
    isLost = true
    const { stdout, stderr } = await runProgram('agentctl', args, { cwd: folderOf(specOf(peer)) })
    expect(stdout + stderr).toMatch(/no longer knows its task[^]*not-applied review/)
    expect(peer.received('SendMessage')).toHaveLength(1)
  })
})
