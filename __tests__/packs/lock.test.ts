import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { mismatchOf } from '../../src/workflow/packs/versions.js'
import { agentctl, folderWith } from '../support/bundle.js'
import {
  digest,
  expectRefusal,
  expectToLoad,
  hasGreeted,
  lock,
  manifestText,
  run,
  workflowUsing,
} from './packs.js'

const folderOf = (manifest: object = {}, files: Record<string, string> = {}, spec: object = {}) =>
  folderWith({ 'w.yaml': workflowUsing({}, spec), 'pack.yaml': manifestText(manifest), ...files })
const needs = (name: string, path: string, version = '1') => ({
  dependencies: { [name]: { version, source: { path } } },
})
const base = manifestText({ name: 'acme.base' })

describe('the lock file', () => {
  test('is required, and pins each pack and what it depends on', async () => {
    const cwd = folderOf(needs('acme.base', 'base.yaml'), { 'base.yaml': base })
    expectRefusal(await run(cwd), 'there is no agentctl.pack.lock')
    await expectToLoad(cwd, '--locked', '--offline')
    const { packs } = parse(readFileSync(join(cwd, 'agentctl.pack.lock'), 'utf8'))
    expect(packs[0]).toEqual({
      ...{ name: 'acme.base', version: '1.2.0', source: { path: 'base.yaml' }, integrity: digest(base) },
      ...{ compatibility: '>=0.3.0, <1.0.0', dependencies: {}, trust: { status: 'unsigned' } },
    })
    expect(packs[1].dependencies).toEqual({ 'acme.base': '1.2.0' })
    const verified = await agentctl(['packs', 'verify-lock', 'w.yaml'], { cwd })
    expect(verified.data).toMatchObject({
      valid: true,
      packs: 2,
      warnings: [expect.any(String), expect.any(String)],
    })
  })

  test('refuses a changed pack before anything executes, until it is updated', async () => {
    const cwd = folderOf()
    await lock(cwd)
    writeFileSync(join(cwd, 'pack.yaml'), manifestText().replaceAll('\n', '\r\n'))
    expectRefusal(await run(cwd), /acme.tools has changed since it was locked.*CRLF/)
    writeFileSync(join(cwd, 'pack.yaml'), manifestText({ version: '1.3.0' }))
    expectRefusal(await run(cwd), /acme.tools has changed since it was locked: its digest is sha256:/)
    expect([hasGreeted(cwd), existsSync(join(cwd, '.agentctl'))]).toEqual([false, false])
    const update = (...args: string[]) => agentctl(['packs', 'update', 'w.yaml', ...args], { cwd })
    expect((await update('--locked')).exitCode).toBe(2)
    expect((await update('--pack', 'acme.other')).exitCode).toBe(2)
    expect([(await update()).data.updated, (await update()).data.updated]).toEqual([true, false])
    expect((await run(cwd)).exitCode).toBe(0)
  })

  test('refuses an entry that is missing, moved, unreachable or edited', async () => {
    const cwd = folderOf()
    const { lock: locked } = (await lock(cwd)).data
    const [entry] = locked.packs
    const edits: [object[], string][] = [
      [[], 'is not in agentctl.pack.lock'],
      [[{ ...entry, source: { path: 'other.yaml' } }], 'the source of the pack'],
      [[entry, { ...entry, name: 'acme.other' }], 'this workflow does not load it'],
      [[{ ...entry, trust: { status: 'sigstore' } }], 'now has the trust'],
    ]
    for (const [packs, cause] of edits) {
      writeFileSync(join(cwd, 'agentctl.pack.lock'), JSON.stringify({ ...locked, packs }))
      expectRefusal(await run(cwd), cause)
    }
    writeFileSync(join(cwd, 'agentctl.pack.lock'), JSON.stringify({ ...locked, agentctl: '9.9.9' }))
    expect((await run(cwd)).exitCode).toBe(0)
  })

  test('may be left out where the workflow pins the digest itself', async () => {
    const older = {
      source: undefined,
      version: '1.2.0',
      path: 'pack.yaml',
      integrity: digest(manifestText()),
    }
    const cwd = folderOf({}, { 'w.yaml': workflowUsing(older) })
    expectRefusal(await run(cwd, '--locked'), 'there is no agentctl.pack.lock')
    expect((await run(cwd)).exitCode).toBe(0)
    writeFileSync(join(cwd, 'pack.yaml'), `${manifestText()}\n`)
    expectRefusal(await run(cwd), 'has changed')
  })
})

describe('a pack is refused', () => {
  test.each<[string, object, Record<string, string>, string]>([
    ['under another name', { name: 'acme.other' }, {}, 'is the pack acme.other, not acme.tools'],
    ['at another version', { version: '2.0.0' }, {}, 'is 2.0.0, which does not meet "^1.0"'],
    ['for a later format', { agentctl: '>=0.4' }, {}, 'format level is 0.3.0'],
    ['with an unknown key', { action: {} }, {}, 'unknown key "action"'],
    ['that is not a map', {}, { 'pack.yaml': '' }, 'holds no map'],
    ['past the size limit', {}, { 'pack.yaml': '#'.repeat(2 ** 20 + 1) }, 'limit of 1 MiB'],
    ['in a cycle', needs('acme.tools', 'pack.yaml'), {}, 'acme.tools -> acme.tools'],
    ['whose dependency is outside the folder', needs('acme.base', '../base.yaml'), {}, 'no ".."'],
    [
      'whose file differs',
      { files: { 'a.md': digest('a') } },
      { 'a.md': 'b' },
      'a.md of the pack acme.tools has changed',
    ],
  ])('%s', async (_, manifest, files, cause) => {
    expectRefusal(await lock(folderOf(manifest, files)), cause)
  })

  test('when two sources claim its name', async () => {
    const packs = [
      { name: 'acme.tools', version: '1', source: { path: 'pack.yaml' } },
      { name: 'acme.base', version: '1', source: { path: 'copy.yaml' } },
    ]
    const cwd = folderOf(needs('acme.base', 'base.yaml'), { 'base.yaml': base, 'copy.yaml': base }, { packs })
    expectRefusal(await lock(cwd), 'also loaded from another source')
  })

  test('when a link leads out of the folder', async () => {
    const cwd = folderWith({ 'w.yaml': workflowUsing() })
    symlinkSync(join(folderOf(), 'pack.yaml'), join(cwd, 'pack.yaml'))
    expectRefusal(await lock(cwd), "it lies outside the workflow's folder")
  })

  test('when an item collides with one of the workflow', async () => {
    const cwd = folderOf({}, {}, { actions: { 'acme.tools.greet': { kind: 'builtin.assign' } } })
    await lock(cwd)
    expectRefusal(await run(cwd), 'declared twice')
  })
})

test("a pack's agent has its tools, and reads only the files that the manifest lists", async () => {
  const schema = { type: 'object', additionalProperties: false, required: ['word'], properties: { word: {} } }
  const tools = {
    echo: {
      ...{
        kind: 'builtin.echo',
        description: 'Echoes.',
        inputSchema: schema,
        outputSchema: schema,
        risk: 'low',
      },
      ...{
        capability: 'internal',
        effectClass: 'pure',
        idempotency: 'pure',
        retrySafe: true,
        timeoutSeconds: 60,
      },
    },
  }
  const providerOptions = { toolInput: { word: 'hi' } }
  const agents = {
    poet: { provider: 'fake', model: 'm', instructionsFile: 'poet.md', tools: ['echo'], providerOptions },
  }
  const tasks = [{ id: 'write', uses: 'agent:acme.tools.poet', with: { prompt: 'Go' } }]
  const filesWith = (files: object) => ({
    'w.yaml': workflowUsing(
      { source: { path: 'p/pack.yaml' } },
      { providers: { fake: { kind: 'fake' } }, tasks },
    ),
    'p/pack.yaml': manifestText({ tools, agents, files }),
    'p/poet.md': 'Rhyme.',
  })
  const cwd = folderWith(filesWith({ 'poet.md': digest('Rhyme.') }))
  await lock(cwd)
  expect((await run(cwd)).exitCode).toBe(0)
  const { data } = await agentctl(['inspect', 'latest'], { cwd })
  expect(data.effects.find(({ request }) => request.operation === 'tool.acme.tools.echo').result).toEqual({
    word: 'hi',
  })

  const unlisted = folderWith(filesWith({}))
  await lock(unlisted)
  expectRefusal(await run(unlisted), 'not among the "files" of its pack')
})

test.each([
  ['1.2', '1.9.0', true],
  ['1.2', '2.0.0', false],
  ['0.2', '0.3.0', false],
  ['=1.2.0', '1.2.1', false],
  ['~1.2', '1.3.0', false],
  ['1.2.*', '1.3.0', false],
  ['*', '4.0.0', true],
  ['>= 1.2, < 1.5', '1.4.9', true],
  ['1', '1.1.0-rc.1', false],
  ['1 || 2', '1.0.0', false],
  ['latest', '1.0.0', false],
])('the requirement %s on %s: %s', (requirement, version, isMet) => {
  expect(mismatchOf('it', version, requirement) === undefined).toBe(isMet)
})

test('packs lock replaces a lock that was saved in another encoding', async () => {
  const unreadable = Buffer.from('\uFEFFpacks: []', 'utf16le')
  await expectToLoad(
    folderWith({ 'w.yaml': workflowUsing(), 'pack.yaml': manifestText(), 'agentctl.pack.lock': unreadable }),
  )
})
