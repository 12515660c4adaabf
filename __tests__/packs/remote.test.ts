import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from '@jest/globals'
import { Header } from 'tar'
import { closing } from '../protocols/peers.js'
import { agentctl, folderWith } from '../support/bundle.js'
import { startGitServer } from '../support/git-server.js'
import { type Reply, startHttpServer } from '../support/http-server.js'
import {
  digest,
  expectRefusal,
  expectToLoad,
  lock,
  manifestText,
  policy,
  run,
  workflowUsing,
} from './packs.js'

const dependent = manifestText({
  dependencies: { 'acme.base': { version: '1', source: { path: 'base/pack.yaml' } } },
})
const packFiles = { 'agentctl.pack.yaml': dependent, 'base/pack.yaml': manifestText({ name: 'acme.base' }) }

describe('from an archive', () => {
  type Entry = { path: string; text?: string; type?: 'SymbolicLink' | 'Link'; linkpath?: string }
  const entries = Object.entries(packFiles).map(([path, text]) => ({ path: `./${path}`, text }))

  function archiveOf(list: Entry[]): Buffer {
    const blocks = list.flatMap(({ text = '', ...entry }) => {
      const header = Buffer.alloc(512)
      new Header({ type: 'File', mode: 0o644, size: text.length, ...entry }).encode(header)
      return [header, Buffer.from(text), Buffer.alloc(-text.length & 511)]
    })
    return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]))
  }

  async function served(
    archive: Buffer,
    { integrity = digest(archive), reply = undefined as Reply | 'hang', spec = {} } = {},
  ) {
    const server = await closing(
      startHttpServer((_, response) =>
        reply === 'hang' ? undefined : (reply ?? void response.end(archive)),
      ),
    )
    const source = { url: `${server.url}/pack.tar.gz`, integrity }
    return { server, cwd: folderWith({ 'w.yaml': workflowUsing({ source }, spec) }) }
  }

  test('it is downloaded once, and a damaged cache is not used', async () => {
    const { server, cwd } = await served(archiveOf(entries))
    expectRefusal(await lock(cwd, '--offline'), 'it is not in the cache')
    await expectToLoad(cwd, '--offline')
    expect(server.requests).toHaveLength(1)
    expect(readFileSync(join(cwd, '.agentctl/.gitignore'), 'utf8')).toBe('*\n')
    const cache = join(cwd, '.agentctl/pack-cache')
    writeFileSync(join(cache, readdirSync(cache)[0]), archiveOf([entries[0]]))
    expectRefusal(await run(cwd, '--offline'), 'it is not in the cache')
    expect([(await run(cwd)).exitCode, server.requests.length]).toEqual([0, 2])
  })

  test.each<[string, () => Buffer, string]>([
    [
      'leads upwards',
      () => archiveOf([...entries, { path: '../../../escaped', text: 'x' }]),
      'leads out of it',
    ],
    ['has an absolute path', () => archiveOf([{ path: '/escaped', text: 'x' }]), 'leads out of it'],
    ['has a link', () => archiveOf([{ path: 'a', type: 'SymbolicLink', linkpath: '..' }]), 'is a link'],
    ['has a file twice', () => archiveOf([...entries, entries[0]]), 'is in it twice'],
    [
      'has too many entries',
      () => archiveOf(Array.from({ length: 1025 }, (_, i) => ({ path: `f${i}` }))),
      '1024 entries',
    ],
    ['unpacks too large', () => gzipSync(Buffer.alloc(65 * 2 ** 20)), 'more than 64 MiB'],
    ['is compressed twice', () => gzipSync(archiveOf(entries)), 'compressed twice'],
    ['is no archive', () => Buffer.from('<html>'), 'not a tar.gz file'],
    ['holds no tar file', () => gzipSync('text'.repeat(500)), 'the archive is refused'],
    ['is empty', () => gzipSync(''), 'the archive is refused'],
  ])('one that %s is refused, and nothing is written', async (_, archive, cause) => {
    const { cwd } = await served(archive())
    expectRefusal(await lock(cwd), cause)
    expect(readdirSync(cwd)).toEqual(['w.yaml'])
  })

  test('a download that is changed, oversized, silent or forbidden names its cause', async () => {
    const archive = archiveOf(entries)
    const refusalOf = async (...args: Parameters<typeof served>) => lock((await served(...args)).cwd)
    expectRefusal(await refusalOf(archive, { integrity: digest('other') }), 'the archive has changed')
    expectRefusal(await refusalOf(Buffer.alloc(9 * 2 ** 20)), 'policy.network.maxResponseBytes', 6)
    const impatient = { policy: { ...policy, network: { connectTimeoutSeconds: 1 } } }
    expectRefusal(await refusalOf(archive, { reply: 'hang', spec: impatient }), 'within 1 s', 6)
    const { cwd, server } = await served(archive, { spec: { policy: {} } })
    expectRefusal(await lock(cwd), 'networkAllowlist', 3)
    expect(server.requests).toEqual([])
  })

  describe('behind a redirect', () => {
    const signed = '/asset?sig=private%2Bsignature&name=a%20b'
    const redirectTo = (location: string) => ({ status: 302, headers: { location, 'set-cookie': 'id=1' } })

    test('a release is followed to the host of its assets, which is given only its signed URL', async () => {
      const archive = archiveOf(entries)
      const { server: assets } = await served(archive)
      const { server, cwd } = await served(archive, { reply: redirectTo(assets.url + signed) })
      await expectToLoad(cwd, '--offline')
      expect(assets.requests.map(({ url }) => url)).toEqual([signed])
      for (const name of ['cookie', 'authorization', 'referer'])
        expect(assets.requests[0].headers).not.toHaveProperty(name)
      const locked = readFileSync(join(cwd, 'agentctl.pack.lock'), 'utf8')
      expect(locked).toContain(server.url)
      expect(locked).not.toContain('signature&')
    })

    test('a target that the policy does not name is refused before it is asked', async () => {
      const archive = archiveOf(entries)
      const { server: assets } = await served(archive)
      const { server, cwd } = await served(archive, { reply: redirectTo(assets.url + signed) })
      const source = { url: `${server.url}/pack.tar.gz`, integrity: digest(archive) }
      const narrow = { ...policy, ephemeralHosts: [`localhost:${server.port}`] }
      writeFileSync(join(cwd, 'w.yaml'), workflowUsing({ source }, { policy: narrow }))
      const result = await lock(cwd)
      expectRefusal(result, new RegExp(`redirects to ${assets.url}: .*networkAllowlist`), 3)
      expect(JSON.stringify(result.envelope)).not.toContain('private%2B')
      expect(assets.requests).toEqual([])
    })

    test.each<[string, Reply | undefined, string, number]>([
      ['is gone', { status: 404 }, 'HTTP 404', 6],
      ['has other bytes', { body: 'other' }, 'the archive has changed', 2],
      ['is too large', { body: 'x'.repeat(9 * 2 ** 20) }, 'maxResponseBytes', 6],
      ['redirects for ever', redirectTo(signed), '20 have been followed', 6],
      ['redirects to a file', redirectTo('file:///pack.tar.gz'), 'not an http or https URL', 6],
      ['redirects to plain http', redirectTo('http://assets.invalid/'), 'not encrypted', 6],
    ])('a target that %s is refused, and its signature is not shown', async (_, reply, cause, exitCode) => {
      const archive = archiveOf(entries)
      const { server: assets } = await served(archive, { reply })
      const result = await lock((await served(archive, { reply: redirectTo(assets.url + signed) })).cwd)
      expectRefusal(result, cause, exitCode)
      expect(JSON.stringify(result.envelope)).not.toContain('private%2B')
    })
  })
})

describe('from git', () => {
  function repositoryWith(files: Record<string, string>) {
    const folder = folderWith(files)
    const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null' }
    const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.test']
    const git = (...args: string[]) =>
      String(execFileSync('git', [...identity, ...args], { cwd: folder, env })).trim()
    git('init', '--quiet')
    git('add', '.')
    git('commit', '--quiet', '--message=First')
    const rev = git('rev-parse', 'HEAD')
    writeFileSync(join(folder, 'agentctl.pack.yaml'), 'a later commit')
    git('commit', '--quiet', '--all', '--message=Second')
    return { folder, rev }
  }

  test('a repository in the folder gives the commit that is named, and the cache outlives it', async () => {
    const { folder, rev } = repositoryWith(packFiles)
    const cwd = folderWith({ 'w.yaml': workflowUsing({ source: { git: 'file:vendor', rev } }) })
    renameSync(folder, join(cwd, 'vendor'))
    await expectToLoad(cwd)
    expect(readFileSync(join(cwd, 'agentctl.pack.lock'), 'utf8')).toContain('manifest: base/pack.yaml')
    rmSync(join(cwd, 'vendor'), { recursive: true })
    expect((await run(cwd, '--offline')).exitCode).toBe(0)
  })

  test('a repository elsewhere, an unknown commit and another kind of URL are refused', async () => {
    const { folder, rev } = repositoryWith(packFiles)
    const git = pathToFileURL(folder).href
    const folderOf = (source: object) => folderWith({ 'w.yaml': workflowUsing({ source }) })
    expectRefusal(await lock(folderOf({ git, rev })), "outside the workflow's folder")
    expectRefusal(await lock(folderOf({ git: 'ssh://localhost/pack', rev })), 'must be an https URL')
    expectRefusal(await lock(folderOf({ git: 'https://u:p@localhost/pack', rev })), 'cannot hold credentials')
    expectRefusal(await lock(folderOf({ git })), 'a source is {path}, {git, rev}')
    writeFileSync(join(folder, 'w.yaml'), workflowUsing({ source: { git, rev: 'a'.repeat(40) } }))
    expectRefusal(await lock(folder), 'git fetch failed')
    expect(readdirSync(join(folder, '.agentctl/pack-cache'))).toEqual([])
  })

  test('an https server is reached under the network policy, with its private authority', async () => {
    const { folder, rev } = repositoryWith(packFiles)
    const server = await closing(startGitServer(folder))
    const lockUnder = async (policy: object, ...args: string[]) => {
      const cwd = folderWith({ 'w.yaml': workflowUsing({ source: { git: server.url, rev } }, { policy }) })
      return {
        cwd,
        ...(await agentctl(['packs', 'lock', 'w.yaml', ...args], { cwd, env: { CA: server.authority } })),
      }
    }
    const trusting = { ...policy, environmentAllowlist: ['CA'], network: { customCa: { env: 'CA' } } }
    expectRefusal(await lockUnder({}), 'networkAllowlist', 3)
    expectRefusal(await lockUnder(trusting, '--offline'), 'not in the cache')
    expectRefusal(await lockUnder(policy), 'certificate', 6)
    expect(server.requests).toEqual([])
    const { cwd } = await lockUnder(trusting)
    expect(existsSync(join(cwd, 'agentctl.pack.lock'))).toBe(true)
    expect((await run(cwd, '--offline')).exitCode).toBe(0)
  })
})
