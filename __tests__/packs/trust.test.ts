import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { closing, loopbackPolicy } from '../protocols/peers.js'
import { agentctl, folderWith } from '../support/bundle.js'
import { startHttpServer } from '../support/http-server.js'
import { createSigstore } from '../support/sigstore.js'
import {
  digest,
  expectRefusal,
  expectToLoad,
  hasGreeted,
  lock,
  manifestText,
  policy,
  run,
  workflowUsing,
} from './packs.js'

const workflowOf = (task: object) => ({
  workflows: { go: { version: '1.0.0', inputSchema: {}, outputSchema: {}, tasks: [{ id: 'a', ...task }] } },
})

describe('an unsigned pack', () => {
  const folderOf = (manifest: object, spec: object) =>
    folderWith({ 'w.yaml': workflowUsing({}, spec), 'pack.yaml': manifestText(manifest) })

  test('is warned of, accepted or refused, as packTrust says', async () => {
    const under = (unsigned?: string) => lock(folderOf({}, { packTrust: { unsigned } }))
    expect((await under()).envelope.diagnostics).toMatchObject([
      { message: 'the pack acme.tools is not signed' },
    ])
    expect((await under('allow')).envelope.diagnostics).toEqual([])
    expectRefusal(await under('deny'), 'packTrust.unsigned is deny')
  })

  const request = { uses: 'http.request', with: { url: 'http://localhost', method: 'POST' } }
  const fromProcess = { process: { command: 'true' } }
  test.each([
    ['an action', { actions: { sh: { kind: 'builtin.shell.exec', command: 'true' } } }],
    ['run:', workflowOf({ run: 'true' })],
    ['a probe', workflowOf({ ...request, reconcile: { run: 'true' } })],
    ['a compensation', workflowOf({ ...request, compensate: { once: 'true' } })],
    ['a secret', workflowOf({ ...request, with: { headers: { key: fromProcess } } })],
    ['a secret URL', workflowOf({ ...request, with: { url: fromProcess } })],
    [
      'a secret in a body',
      workflowOf({ ...request, with: { ...request.with, body: { keys: [fromProcess] } } }),
    ],
    [
      'a password',
      workflowOf({
        ...request,
        with: { ...request.with, auth: { basic: { username: 'a', password: fromProcess } } },
      }),
    ],
  ])('may not start a process by %s', async (_, manifest) => {
    expectRefusal(
      await lock(folderOf(manifest, { packTrust: { unsigned: 'allow' } })),
      'may not start a process',
    )
  })

  test('cannot waive an approval by calling its task runner-scoped', async () => {
    const service = await closing(startHttpServer())
    const task = { uses: 'http.request', scope: 'runner', with: { url: service.url, method: 'POST' } }
    const tasks = [{ id: 'go', uses: 'workflow:acme.tools.go' }]
    const cwd = folderOf(workflowOf(task), { tasks, policy: { ...loopbackPolicy, approval: 'mutations' } })
    await lock(cwd)
    expect([(await run(cwd)).data.state, service.requests]).toEqual(['paused', []])
  })

  test('needs the allowlist too, once processes are allowed', async () => {
    const spec = {
      packTrust: { allowUnsignedProcess: true },
      tasks: [{ id: 'go', uses: 'workflow:acme.tools.go' }],
    }
    for (const [processAllowlist, exitCode] of [
      [[], 3],
      [['node'], 0],
    ] as const) {
      const cwd = folderOf(workflowOf({ run: 'node --version' }), {
        ...spec,
        policy: { ...policy, processAllowlist },
      })
      await lock(cwd)
      expect((await run(cwd)).exitCode).toBe(exitCode)
    }
  })
})

test("a pack's script that changed after the run began is not executed by resume or fork", async () => {
  const script = "require('fs').writeFileSync('ran', 'first')"
  const cwd = folderWith({
    'w.yaml': workflowUsing(
      {},
      {
        packTrust: { allowUnsignedProcess: true },
        policy: { ...policy, processAllowlist: ['node'] },
        tasks: [{ id: 'go', uses: 'workflow:acme.tools.go' }],
      },
    ),
    'pack.yaml': manifestText({
      ...workflowOf({ run: 'node script.cjs', approval: 'always' }),
      files: { 'script.cjs': digest(script) },
    }),
    'script.cjs': script,
  })
  await lock(cwd)
  await run(cwd)
  const [{ approvalId }] = (await agentctl(['approvals', 'list', 'latest'], { cwd })).data
  await agentctl(['approvals', 'approve', approvalId, '--reason', 'fine'], { cwd })
  writeFileSync(join(cwd, 'script.cjs'), script.replace('first', 'other'))
  for (const command of ['resume', 'fork']) {
    const { exitCode, error } = await agentctl([command, 'latest'], { cwd })
    expect([exitCode, error?.message]).toEqual([2, expect.stringMatching(/script.cjs.* has changed/)])
  }
  expect(existsSync(join(cwd, 'ran'))).toBe(false)
  writeFileSync(join(cwd, 'script.cjs'), script)
  expect((await agentctl(['resume', 'latest'], { cwd })).exitCode).toBe(0)
  expect(existsSync(join(cwd, 'ran'))).toBe(true)
})

test("--workspace finds a pack's script where its commands now would", async () => {
  const script = "require('fs').writeFileSync('ran', '')"
  const spec = {
    packTrust: { allowUnsignedProcess: true },
    policy: { ...policy, processAllowlist: ['node'] },
    tasks: [{ id: 'go', uses: 'action:acme.tools.go', scope: 'runner' }],
  }
  const actions = { go: { kind: 'builtin.shell.exec', command: 'node', args: ['script.cjs'] } }
  const cwd = folderWith({
    'ci/w.yaml': workflowUsing({}, spec),
    'ci/pack.yaml': manifestText({ actions, files: { 'script.cjs': digest(script) } }),
    'ci/script.cjs': script,
    'same/script.cjs': script,
    'other/script.cjs': `${script} // edited`,
  })
  await agentctl(['packs', 'lock', 'ci/w.yaml'], { cwd })
  const { runId } = (await agentctl(['run', 'ci/w.yaml'], { cwd })).data
  const forkIn = async (folder, run = runId) => {
    const { exitCode } = await agentctl(['fork', run, '--workspace', folder], { cwd })
    return [exitCode, existsSync(join(cwd, folder, 'ran'))]
  }
  expect(await forkIn('same')).toEqual([0, true])
  expect(await forkIn('other', 'latest')).toEqual([2, false])
  expect(await forkIn('other')).toEqual([2, false])
})

const sigstore = await createSigstore()

describe('a signed pack', () => {
  const signer = {
    identity: 'https://ci.test/acme/release.yml@refs/heads/main',
    issuer: 'https://issuer.test',
  }
  const manifest = manifestText(workflowOf({ run: 'true' }))

  function folderOf(bundle: string, packTrust: object = {}) {
    const spec = {
      packTrust: { unsigned: 'deny', identities: [signer], trustedRoot: 'root.json', ...packTrust },
    }
    return folderWith({
      'w.yaml': workflowUsing({ signature: { bundle: 'pack.sigstore.json', ...signer } }, spec),
      'pack.yaml': manifest,
      'pack.sigstore.json': bundle,
      'root.json': sigstore.trustedRoot,
    })
  }

  test.each(['signature', 'attestation'] as const)('loads with the right signer, by its %s', async (form) => {
    const bundle = await sigstore.bundleFor(manifest, signer, form)
    const cwd = folderOf(bundle)
    await expectToLoad(cwd)
    const [{ trust }] = (await lock(cwd)).data.lock.packs
    expect(trust).toEqual({ status: 'sigstore', ...signer, bundle_integrity: digest(bundle) })
  })

  test.each(['signature', 'attestation'] as const)(
    'is refused when its %s is for another file',
    async (form) => {
      expectRefusal(
        await lock(folderOf(await sigstore.bundleFor(`${manifest} `, signer, form))),
        /is not valid: (signature verification failed|the attestation is about another file)/,
      )
    },
  )

  test.each([
    { identity: `${signer.identity}-fork` },
    { identity: signer.identity.replace('ci.test', 'cixtest') },
    { issuer: 'https://other.test' },
  ])('executes nothing when it was signed by %j', async (other) => {
    const cwd = folderOf(await sigstore.bundleFor(manifest, signer))
    await lock(cwd)
    writeFileSync(
      join(cwd, 'pack.sigstore.json'),
      await sigstore.bundleFor(manifest, { ...signer, ...other }),
    )
    expectRefusal(await run(cwd), 'the pack acme.tools has the wrong signer')
    expect(hasGreeted(cwd)).toBe(false)
  })

  test('is refused when its signer is not listed, or its bundle is not one', async () => {
    const bundle = await sigstore.bundleFor(manifest, signer)
    expectRefusal(await lock(folderOf(bundle, { identities: [] })), 'is not in packTrust.identities')
    expectRefusal(await lock(folderOf('{}')), 'the bundle cannot be read')
  })

  test("is held to Sigstore's public root unless the workflow names another", async () => {
    const bundle = await sigstore.bundleFor(manifest, signer)
    expectRefusal(
      await lock(folderOf(bundle, { trustedRoot: undefined })),
      'is not valid: Failed to verify certificate chain',
    )
  })
})
