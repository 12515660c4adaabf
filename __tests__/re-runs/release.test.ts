import { chmodSync, existsSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { createServer, request } from 'node:http'
import { once } from 'node:events'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { useWorld } from '../action/world.js'
import { distFolder, folderWith, repositoryRoot } from '../support/bundle.js'
import { writeShims } from '../../src/github/shims.js'
import { startPostgres } from '../support/postgres.js'
import { startRegistry } from './registry.js'

const world = useWorld()
const example = (name: string) => readFileSync(join(repositoryRoot, 'examples', name), 'utf8')
const files = {
  'ci/release.yaml': example('release/workflow.yaml'),
  'package.json': example('release/package.json'),
  'build.mjs': example('release/build.mjs'),
}

let registry, front, env
let uploads: number
/** Called once the registry has the package, and before npm hears of it. */
let afterUpload: ((response) => void) | undefined

beforeEach(async () => {
  registry = await startRegistry()
  uploads = 0
  front = createServer((incoming, response) => {
    const { method, headers, url } = incoming
    const onward = request(registry.url + url, { method, headers }, async (reply) => {
      const body = await buffer(reply)
      if (method === 'PUT' && ++uploads === 1 && afterUpload) return afterUpload(response)
      response.writeHead(reply.statusCode, reply.headers).end(body)
    })
    incoming.pipe(onward)
  }).listen(0, '127.0.0.1')
  await once(front, 'listening')
  const address = `//127.0.0.1:${front.address().port}/`

  world.routes['/releases/v1.4.0'] = ({ method }) => ({
    status: method === 'POST' || world.posts('releases/v1.4.0') > 0 ? 200 : 404,
  })
  const tools = folderWith({
    npmrc: `registry=http:${address}\n${address}:_authToken=\${NODE_AUTH_TOKEN}\nupdate-notifier=false\nfetch-retries=0\n`,
    gh: `#!/usr/bin/env node
      const [, action, tag] = process.argv.slice(2)
      fetch('${world.service.url}/releases/' + tag, { method: action === 'create' ? 'POST' : 'GET' }).then(({ ok }) => {
        if (!ok) console.error('release not found')
        process.exit(ok ? 0 : 1)
      })`,
  })
  chmodSync(join(tools, 'gh'), 0o755)
  env = {
    PATH: [tools, process.env.PATH].join(delimiter),
    HOME: tools,
    NPM_CONFIG_USERCONFIG: join(tools, 'npmrc'),
    NPM_TOKEN: registry.token,
    GH_TOKEN: 'a-token-for-the-stand-in',
  }
})
afterEach(() => Promise.all([registry.stop(), front.close().closeAllConnections()]))

async function expectOneRelease() {
  const { versions } = await (await fetch(`${registry.url}/my-lib`)).json()
  expect(Object.keys(versions)).toEqual(['1.4.0'])
  expect({ uploads, announcements: world.posts('releases/v1.4.0') }).toEqual({ uploads: 1, announcements: 1 })
}

test('a runner that dies just after the upload: the re-run is green, and asks nothing', async () => {
  const run = world.github.workflowRun({ files, env, inputs: { workflow: 'ci/release.yaml' } })
  const first = run.start()
  afterUpload = first.die
  expect((await first.finished).signal).toBe('SIGKILL')
  expect(world.posts('releases/v1.4.0')).toBe(0)

  const second = await run.attempt()
  expect(second).toMatchObject({ status: 'succeeded', pending: [] })
  expect(second.summary).toMatch(/publish.*1.*probe shows that it was applied/)
  expect(existsSync(join(second.workspace, 'lib/index.js'))).toBe(true)
  expect(second.log).not.toContain(registry.token)
  await expectOneRelease()
})

test('npm fails after its upload: the probe settles it in the same attempt', async () => {
  afterUpload = (response) => response.writeHead(500).end()
  const run = world.github.workflowRun({ files, env, inputs: { workflow: 'ci/release.yaml' } })
  expect((await run.attempt()).status).toBe('succeeded')
  await expectOneRelease()
})

test("the GitLab job's own commands release once, however often it is retried", async () => {
  afterUpload = undefined
  const { script, after_script } = parse(example('gitlab/.gitlab-ci.yml')).release
  const postgres = await startPostgres()
  const bin = join(folderWith(), 'bin')
  writeShims(bin, distFolder)
  const variables = {
    STATE_URL: postgres.url,
    CI_PIPELINE_ID: '7',
    CI_JOB_NAME: 'release',
    PATH: `${bin}${delimiter}${env.PATH}`,
  }
  try {
    for (const attempt of [1, 2]) {
      const cwd = folderWith(files)
      await promisify(execFile)('sh', ['-ec', [...script, ...after_script].join('\n')], {
        cwd,
        env: { ...env, ...variables },
      })
      expect(readFileSync(join(cwd, 'junit.xml'), 'utf8')).toContain('announce')
      expect(readFileSync(join(cwd, 'provenance.json'), 'utf8')).toContain(`"attempt": ${attempt}`)
    }
  } finally {
    await postgres.stop()
  }
  await expectOneRelease()
})
