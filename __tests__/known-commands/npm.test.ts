import { execFile, execFileSync } from 'node:child_process'
import { chmodSync, symlinkSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, beforeAll, describe, expect, jest, test } from '@jest/globals'
import { startRegistry } from '../re-runs/registry.js'
import { folderWith, launch, repositoryRoot } from '../support/bundle.js'
import { dies, fails, faultsOr, type Publisher, toolAt, useReleases } from './play.js'

jest.setTimeout(240_000)
const releases = useReleases()
let registry: Awaited<ReturnType<typeof startRegistry>>
beforeAll(async () => {
  registry = await startRegistry()
})
afterAll(() => registry.stop())

const managers = toolAt('package-managers/node_modules')
const pnpms = { 10: `${managers}/pnpm-10/bin/pnpm.cjs`, 12: `${managers}/pnpm/pnpm` }
const yarn = `${managers}/yarn/bin/yarn.js`
const berry = `${managers}/@yarnpkg/cli-dist/bin/yarn.js`
let packageCount = 0

/** With `elsewhere`, the default registry is one that has nothing, so a probe that looks there is noticed. */
async function publisherOf(once: string, more: (url: string) => object = () => ({}), elsewhere = false) {
  const front = await releases.front(registry.url, ({ method }) => method === 'PUT')
  front.override = ({ url }) => (url!.startsWith('/elsewhere/') ? 404 : undefined)
  const name = `@acme/lib-${++packageCount}`
  const usual = elsewhere ? `${front.url}/elsewhere/` : `${front.url}/`
  const files: Record<string, string> = {
    'package.json': JSON.stringify({ name, version: '1.0.0', files: ['index.js'], ...more(`${front.url}/`) }),
    'index.js': 'export default 1\n',
    '.npmrc': `registry=${usual}\n${front.url.slice(5)}/:_authToken=\${NODE_AUTH_TOKEN}\nfetch-retries=0\nupdate-notifier=false\n`,
  }
  const task = { once, env: { NODE_AUTH_TOKEN: { env: 'NPM_TOKEN' } } }
  const env = { NPM_TOKEN: registry.token, NPM_CONFIG_REGISTRY: usual }
  return { front, name, task, files, env } as Publisher & { name: string }
}

const viaPublishConfig = (url: string) => ({ publishConfig: { registry: url } })

function pathWith(name: string, program: string): string {
  const bin = folderWith()
  symlinkSync(program, join(bin, name))
  return bin + delimiter + process.env.PATH
}

function npmIn(cwd: string, ...args: string[]) {
  const login = [`--registry=${registry.url}`, `--${registry.url.slice(5)}/:_authToken=${registry.token}`]
  const env = { PATH: process.env.PATH, HOME: folderWith() }
  execFileSync('npm', [...args, ...login, '--no-update-notifier'], { cwd, env, stdio: 'pipe' })
}

function publishAsSomeoneElse(
  { files }: Publisher,
  own: Publisher['files'] = { 'index.js': 'another thing' },
) {
  npmIn(folderWith({ 'package.json': files['package.json'], ...own }), 'publish')
}

test.concurrent.each(faultsOr(dies('during'), dies('after')))('npm: %s', async (_, fault) => {
  await releases.expectSurvival(await publisherOf('npm publish --tag next', viaPublishConfig, true), fault)
})

describe.each([10, 12] as const)('pnpm %s', (version) => {
  test.concurrent.each(faultsOr(fails('after')))('%s', async (_, fault) => {
    const publisher = await publisherOf('pnpm publish --no-git-checks', viaPublishConfig, true)
    publisher.env.PATH = pathWith('pnpm', pnpms[version])
    publisher.env.HOME = folderWith({ '.npmrc': publisher.files['.npmrc'] })
    delete publisher.files['.npmrc']
    await releases.expectSurvival(publisher, fault)
  })
})

test.concurrent.each(faultsOr(dies('during')))('changesets: %s', async (_, fault) => {
  const changeset = join(repositoryRoot, 'node_modules/.bin/changeset')
  const publisher = await publisherOf(`${changeset} publish --no-git-tag`, viaPublishConfig)
  publisher.files['.changeset/config.json'] = '{}'
  await releases.expectSurvival(publisher, fault)
})

// Yarn 1 exits with 0 on the 400 that a failure in mid-upload gives.
test.concurrent.each(faultsOr(dies('after'), fails('during')))('Yarn 1: %s', async (_, fault) => {
  const publisher = await publisherOf('yarn publish --non-interactive')
  publisher.env.PATH = pathWith('yarn', yarn)
  publisher.files['.yarnrc'] = 'disable-self-update-check true\n'
  await releases.expectSurvival(publisher, fault)
})

test.concurrent('Yarn 1: a refused upload fails the one-line form too', async () => {
  const { front, files } = await publisherOf('')
  front.moments.onFirst('during upload 1', () => 'refuse')
  const cwd = folderWith({ ...files, '.yarnrc': 'disable-self-update-check true\n' })
  const env = {
    PATH: pathWith('yarn', yarn),
    HOME: folderWith(),
    NODE_AUTH_TOKEN: registry.token,
    NPM_CONFIG_REGISTRY: front.url,
  }
  const args = [
    'once',
    '--state-url',
    folderWith(),
    '--state-key',
    'job',
    '--',
    'yarn',
    'publish',
    '--non-interactive',
  ]
  const { exitCode, stderr } = await launch('agentctl', args, { cwd, env }).finished
  expect([exitCode, stderr]).toEqual([4, expect.stringContaining('the registry does not have the version')])
})

async function berryPublisher(more?: () => object) {
  const publisher = await publisherOf('yarn npm publish', more)
  publisher.env.PATH = pathWith('yarn', berry)
  const { front, files } = publisher
  delete files['.npmrc']
  files['.yarnrc.yml'] = JSON.stringify({
    npmRegistryServer: `${front.url}/elsewhere`,
    npmScopes: { acme: { npmPublishRegistry: front.url, npmAuthToken: '${NODE_AUTH_TOKEN}' } },
    unsafeHttpWhitelist: ['127.0.0.1'],
    enableTelemetry: false,
    httpRetry: 0,
  })
  const env = { PATH: process.env.PATH, HOME: folderWith(), NODE_AUTH_TOKEN: '' }
  publisher.prepare = (cwd) => execFileSync(berry, ['install'], { cwd, env })
  return publisher
}

test.concurrent.each(faultsOr(fails('after')))('Yarn 4: %s', async (_, fault) => {
  await releases.expectSurvival(await berryPublisher(() => ({ scripts: { postpublish: 'exit 1' } })), fault)
})

test.concurrent('Yarn 4: a prepack script that may set the version settles nothing', async () => {
  const publisher = await berryPublisher(() => ({ scripts: { prepack: 'echo bump' } }))
  const { status, summary } = await releases.start(publisher, fails('after'))()
  expect([status, publisher.front.uploads]).toEqual(['blocked', 1])
  expect(summary).toContain('may change its version')
})

test.concurrent(
  'a registry that shows the upload late is waited for, and an archive is looked into',
  async () => {
    const publisher = await publisherOf('npm publish ./out/lib.tgz')
    const { front, files } = publisher
    const source = folderWith({ 'package/package.json': files['package.json'], 'package/index.js': 'packed' })
    delete files['package.json']
    files['out/.keep'] = ''
    publisher.prepare = (workspace) =>
      execFileSync('tar', ['czf', join(workspace, 'out/lib.tgz'), '-C', source, 'package'])
    let lateLooks = 1
    front.override = () => (front.uploads > 0 && lateLooks-- > 0 ? 404 : undefined)
    const { status } = await releases.start(publisher, fails('after'))()
    expect([status, front.uploads, lateLooks < 0]).toEqual(['succeeded', 1, true])
  },
)

test.concurrent('a version that was there before the run is a question, not a green run', async () => {
  const publisher = await publisherOf('npm publish')
  publishAsSomeoneElse(publisher)
  const { status, summary } = await releases.start(publisher)()
  expect([status, publisher.front.uploads]).toEqual(['blocked', 0])
  expect(summary).toContain('seems to be done already')
})

const withOlderDependency = (files: Publisher['files']) => ({
  'index.js': files['index.js'],
  'package.json': String(files['package.json']).replace('^2.0.0', '^1.0.0'),
})

test.concurrent.each([
  ['another file', () => undefined],
  ['no build', () => ({})],
  ['an older dependency', withOlderDependency],
])('a version that someone else published meanwhile is not taken for ours: %s', async (_, filesFrom) => {
  const publisher = await publisherOf('npm publish', () => ({ dependencies: { '@acme/base': '^2.0.0' } }))
  const attempt = releases.start(publisher, dies('before'))
  await attempt()
  publishAsSomeoneElse(publisher, filesFrom(publisher.files))
  const { status, summary } = await attempt()
  expect([status, publisher.front.uploads]).toEqual(['blocked', 0])
  expect(summary).toContain('is not the one here')
})

test.concurrent('a 404 without a login settles nothing', async () => {
  const publisher = await publisherOf('npm publish')
  const { front } = publisher
  front.override = ({ url }) => (url!.includes('whoami') ? 401 : 404)
  const { status, summary } = await releases.start(publisher, fails('after'))()
  expect([status, front.uploads]).toEqual(['blocked', 1])
  expect(summary).toContain('would hide a private package')
})

test.concurrent('a first version that is there says why the look before it proved nothing', async () => {
  const publisher = await publisherOf('npm publish')
  publisher.front.override = ({ url }) => (url!.includes('whoami') ? 401 : undefined)
  const { status, summary } = await releases.start(publisher, fails('after'))()
  expect([status, publisher.front.uploads]).toEqual(['blocked', 1])
  expect(summary).toContain('before the task started: the registry answered 404 and recognised no login')
})

test.concurrent('so does the one-line form', async () => {
  const { front, files } = await publisherOf('npm publish')
  front.override = ({ url }) => (url!.includes('whoami') ? 401 : undefined)
  const options = {
    cwd: folderWith(files),
    env: { NODE_AUTH_TOKEN: registry.token, NPM_CONFIG_REGISTRY: `${front.url}/` },
  }
  // It fails once the upload is done.
  const bin = folderWith({ npm: '#!/bin/sh\nPATH=${PATH#*:}\nnpm "$@" && [ "$1" != publish ]\n' })
  chmodSync(join(bin, 'npm'), 0o755)
  const env = { ...options.env, PATH: bin + delimiter + process.env.PATH }
  const args = ['once', '--state-url', folderWith(), '--state-key', 'job', '--', 'npm', 'publish']
  const { stdout, stderr } = await launch('agentctl', args, { ...options, env }).finished
  expect(front.uploads).toBe(1)
  expect(stdout + stderr).toContain(
    'before the script started: the registry answered 404 and recognised no login',
  )
})

test.concurrent('a postpublish script that failed is not passed over', async () => {
  const publisher = await publisherOf('npm publish', () => ({ scripts: { postpublish: 'exit 1' } }))
  const { status, summary } = await releases.start(publisher)()
  expect([status, publisher.front.uploads]).toEqual(['blocked', 1])
  expect(summary).toContain('postpublish script')
})

async function workspacesPublishedBy(once: string) {
  const publisher = await publisherOf(once, () => ({ private: true, workspaces: ['p/*'] }))
  for (const part of ['a', 'b', 'hidden']) {
    const manifest = { name: `${publisher.name}-${part}`, version: '1.0.0', private: part === 'hidden' }
    publisher.files[`p/${part}/package.json`] = JSON.stringify(manifest)
  }
  return publisher
}

test.concurrent.each(faultsOr(dies('after')))('one workspace of several: %s', async (_, fault) => {
  await releases.expectSurvival(await workspacesPublishedBy('npm -w p/b publish'), fault)
})

test.concurrent.each(faultsOr(dies('after')))('pnpm -r uploads the rest: %s', async (_, fault) => {
  const publisher = await workspacesPublishedBy('pnpm -r publish --no-git-checks')
  publisher.files['pnpm-workspace.yaml'] = 'packages: [p/*]'
  publisher.env.PATH = pathWith('pnpm', pnpms[12])
  publisher.env.HOME = folderWith({ '.npmrc': publisher.files['.npmrc'] })
  delete publisher.files['.npmrc']
  await releases.expectSurvival(publisher, fault, 2)
})

test.concurrent.each([
  ['after upload 2', 'succeeded', 2],
  ['before upload 2', 'blocked', 1],
])('workspaces, with a failure %s: %s', async (moment, verdict, uploads) => {
  const publisher = await workspacesPublishedBy('npm publish --workspaces')
  const { status, summary } = await releases.start(publisher, { mishap: 'it fails', moment })()
  expect([status, publisher.front.uploads]).toEqual([verdict, uploads])
  expect(summary.includes('only a part is there')).toBe(verdict === 'blocked')
})

test.concurrent("in a workspace's folder, the probe goes by the .npmrc of the root", async () => {
  const publisher = await publisherOf('npm publish', () => ({ private: true, workspaces: ['p/*'] }))
  publisher.files['p/a/package.json'] = JSON.stringify({ name: publisher.name, version: '1.0.0' })
  publisher.task = { ...publisher.task, cwd: 'p/a' }
  delete publisher.env.NPM_CONFIG_REGISTRY
  publisher.env.HOME = folderWith({ '.npmrc': `registry=${publisher.front.url}/elsewhere/` })
  await releases.expectSurvival(publisher, dies('after'))
})

test.concurrent('an upload that is there does not make up for an expectation that failed', async () => {
  const publisher = await publisherOf('npm publish')
  publisher.task = { ...publisher.task, expect: { stdout: { contains: '@2.0.0' } } }
  const attempt = releases.start(publisher)
  const [first, second] = [await attempt(), await attempt()]
  expect([first.status, second.status, publisher.front.uploads]).toEqual(['failed', 'blocked', 1])
})

test.concurrent('a dry run is not probed, so it passes where the version is taken', async () => {
  const publisher = await publisherOf('npm publish --dry-run --force')
  publishAsSomeoneElse(publisher)
  const { status } = await releases.start(publisher)()
  expect([status, publisher.front.uploads]).toEqual(['succeeded', 0])
})

test.concurrent('a version that lacks its dist-tag is a question', async () => {
  const publisher = await publisherOf('npm publish --tag next')
  const attempt = releases.start(publisher, dies('after'))
  await attempt()
  npmIn(folderWith(), 'dist-tag', 'rm', publisher.name, 'next')
  const { status, summary } = await attempt()
  expect([status, publisher.front.uploads]).toEqual(['blocked', 1])
  expect(summary).toContain('the tag next does not point at it')
})

test.concurrent('trusted publishing needs no variable named, and only the publish gets them', async () => {
  const publisher = await publisherOf('npm publish')
  const { front, files, env } = publisher
  const requestToken = 'the-token-of-this-job-0123456789'
  const idToken = ['{"alg":"none"}', '{}', 'unsigned'].map((part) => btoa(part)).join('.')
  front.override = ({ url, headers: { authorization } }) => {
    if (url!.startsWith('/id-token'))
      return authorization === `Bearer ${requestToken}` ? { value: idToken } : 401
    if (url!.includes('/oidc/token/exchange/'))
      return authorization === `Bearer ${idToken}` ? { token: registry.token } : 401
    return undefined
  }
  npmIn(folderWith({ 'package.json': JSON.stringify({ name: publisher.name, version: '0.9.0' }) }), 'publish')
  delete env.NPM_TOKEN
  files['.npmrc'] = 'fetch-retries=0\nupdate-notifier=false\n'
  Object.assign(env, {
    // npm 11.5 is the first that can.
    PATH: toolAt('bin') + delimiter + process.env.PATH,
    ACTIONS_ID_TOKEN_REQUEST_URL: `${front.url}/id-token`,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: requestToken,
  })
  publisher.task = { once: 'npm publish' }
  publisher.laterTasks = [{ id: 'other', shell: 'bash', run: 'test -z "$ACTIONS_ID_TOKEN_REQUEST_TOKEN"' }]
  await releases.expectSurvival(publisher, dies('after'))
})

test.concurrent.each([
  ['may change its version', { scripts: { prepublishOnly: 'npm version patch --no-git-tag-version' } }, {}],
  ['settings choose workspaces', { workspaces: ['p/*'] }, { NPM_CONFIG_WORKSPACES: 'true' }],
])('where package.json does not say what is uploaded, nothing is settled: %s', async (reason, more, env) => {
  const publisher = await publisherOf('npm publish', () => more)
  publisher.files['p/a/package.json'] = JSON.stringify({ name: `${publisher.name}-a`, version: '1.0.0' })
  Object.assign(publisher.env, env)
  const { status, summary } = await releases.start(publisher, fails('after'))()
  expect([status, publisher.front.uploads]).toEqual(['blocked', 1])
  expect(summary).toContain(reason)
})

test.concurrent("the monorepo example looks for a package in its publishConfig's registry", async () => {
  const publisher = await publisherOf('npm publish')
  publishAsSomeoneElse(publisher)
  const publishConfig = { registry: `${publisher.front.url}/elsewhere/` }
  const manifest = { name: publisher.name, version: '1.0.0' }
  const cwd = folderWith({ 'packages/a/package.json': JSON.stringify({ ...manifest, publishConfig }) })
  const env = {
    PATH: process.env.PATH,
    HOME: folderWith({ '.npmrc': publisher.files['.npmrc'] }),
    NODE_AUTH_TOKEN: '',
  }
  const script = join(repositoryRoot, 'examples/monorepo/unpublished.mjs')
  const { stdout } = await promisify(execFile)(process.execPath, [script], { cwd, env })
  expect(JSON.parse(stdout)).toEqual([{ ...manifest, folder: 'packages/a' }])
})
