import { type ChildProcess, execFileSync, spawn } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, jest, test } from '@jest/globals'
import { poll } from '../../src/kernel/poll.js'
import { folderWith, launch } from '../support/bundle.js'
import { freePort } from '../support/postgres.js'
import { dies, fails, faultsOr, type Publisher, toolAt, useReleases } from './play.js'

jest.setTimeout(240_000)
const releases = useReleases()
const PASSWORD = 'a "quoted" test password'
let index: { url: string; folder: string; server: ChildProcess }

beforeAll(async () => {
  const port = await freePort()
  const logins = folderWith({
    htpasswd: `publisher:{SHA}${createHash('sha1').update(PASSWORD).digest('base64')}\n`,
  })
  const folder = folderWith()
  const access = ['--authenticate=update,list,download', `--passwords=${join(logins, 'htpasswd')}`]
  const args = ['run', '--host=127.0.0.1', `--port=${port}`, '--disable-fallback', ...access, folder]
  const server = spawn(toolAt('pypi/bin/pypi-server'), args, { stdio: 'ignore' })
  index = { url: `http://127.0.0.1:${port}`, folder, server }
  const look = () => fetch(`${index.url}/health`).catch(() => undefined)
  if (!(await poll(look, Boolean, { withinSeconds: 90 })).result) throw new Error('pypiserver did not start')
})
afterAll(() => Promise.all([once(index.server, 'exit'), index.server.kill('SIGKILL')]))

let projectCount = 0

async function publisherOf(versions = ['1.0']) {
  const front = await releases.front(index.url, ({ method }) => method === 'POST')
  const project = `acme_lib${++projectCount}`
  const archives = versions.map((version) => {
    const base = `${project}-${version}`
    const cwd = folderWith({
      [`${base}/PKG-INFO`]: `Metadata-Version: 2.1\nName: ${project}\nVersion: ${version}\n`,
      [`${base}/lib.py`]: '',
    })
    return [`dist/${base}.tar.gz`, execFileSync('tar', ['cz', base], { cwd })]
  })
  const publisher: Publisher = {
    front,
    task: {
      shell: 'bash',
      once: `${toolAt('pypi/bin/twine')} upload dist/*`,
      env: { TWINE_PASSWORD: { env: 'PYPI_PASSWORD' } },
    },
    files: Object.fromEntries(archives),
    env: { PYPI_PASSWORD: PASSWORD, TWINE_USERNAME: 'publisher', TWINE_REPOSITORY_URL: front.url },
  }
  return { ...publisher, project }
}

test.concurrent.each(faultsOr(dies('during'), fails('after')))('a private index: %s', async (_, fault) => {
  await releases.expectSurvival(await publisherOf(), fault)
})

test.concurrent('the index and the login may come from .pypirc', async () => {
  const publisher = await publisherOf()
  const own = `[own]\nrepository = ${publisher.front.url}\nusername = publisher\npassword = ${PASSWORD}\n`
  publisher.env = { HOME: folderWith({ '.pypirc': `[distutils]\nindex-servers = own\n\n${own}` }) }
  publisher.task = { once: `${toolAt('pypi/bin/twine')} upload -r own 'dist/*'` }
  await releases.expectSurvival(publisher, dies('after'))
})

test.concurrent('one file of two is a question', async () => {
  const publisher = await publisherOf(['1.0', '1.1'])
  const { status, summary } = await releases.start(publisher, fails('after'))()
  expect([status, publisher.front.uploads]).toEqual(['blocked', 1])
  expect(summary).toMatch(
    /only a part is there, without \S+-1\.1\.tar\.gz\. Upload the rest by hand, and then answer applied/,
  )
})

test.concurrent('after a second build, the question still names the file that is missing', async () => {
  const publisher = await publisherOf(['1.0', '1.1'])
  const attempt = releases.start(publisher, dies('after'))
  await attempt()
  writeFileSync(join(index.folder, `${publisher.project}-1.0.tar.gz`), 'the first build')
  const { status, summary } = await attempt()
  expect([status, publisher.front.uploads]).toEqual(['blocked', 1])
  expect(summary).toMatch(/-1\.0\.tar\.gz is there, but it is not the file here\. Missing: \S+-1\.1\.tar\.gz/)
})

test.concurrent("someone else's file of the same name is not taken for ours", async () => {
  const publisher = await publisherOf()
  const attempt = releases.start(publisher, dies('before'))
  await attempt()
  writeFileSync(join(index.folder, `${publisher.project}-1.0.tar.gz`), 'another thing')
  const { status, summary } = await attempt()
  expect([status, publisher.front.uploads]).toEqual(['blocked', 0])
  expect(summary).toContain('it is not the file here')
})

test.concurrent.each([
  ['answers 404 to everything', false],
  ['lists the project in another spelling, and has no page for it', true],
])('an index that %s settles nothing', async (_, lists) => {
  const publisher = await publisherOf()
  const list = `<a href="${publisher.project}/">${publisher.project}/</a>`
  publisher.front.override = ({ url }) => (lists && url === '/simple/' ? list : 404)
  const { status, summary } = await releases.start(publisher, fails('after'))()
  expect([status, publisher.front.uploads]).toEqual(['blocked', 1])
  expect(summary).toContain('may be hiding it')
})

test.concurrent(
  'in the one-line form, what the probe quotes of the script is logged and not stored',
  async () => {
    const { front } = await publisherOf()
    const state = folderWith()
    // The shell has split a password that was not quoted.
    const command = [
      toolAt('pypi/bin/twine'),
      'upload',
      '--repository-url',
      front.url,
      '-p',
      'open',
      'sesame',
    ]
    const args = ['once', '--state-url', state, '--state-key', 'job', '--', ...command]
    const { exitCode, stderr } = await launch('agentctl', args, { cwd: folderWith() }).finished
    expect([exitCode, stderr]).toEqual([3, expect.stringContaining('no file here matches sesame')])
    const stored = readdirSync(state, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'))
      .join()
    expect([stored.includes('the log says why'), stored.includes('sesame')]).toEqual([true, false])
  },
)
