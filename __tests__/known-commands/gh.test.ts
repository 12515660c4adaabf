import { expect, jest, test } from '@jest/globals'
import { dies, fails, faultsOr, type Publisher, toolAt, useReleases } from './play.js'

jest.setTimeout(240_000)
const releases = useReleases()
let repositoryCount = 0

/** gh speaks plain HTTP to `github.localhost`, and reaches it through the front as a proxy. */
async function publisherOf(args: string, upload: RegExp) {
  const { github } = releases
  const front = await releases.front(github.url, ({ method, url }) => upload.test(`${method} ${url}`))
  const repository = `acme/tool-${++repositoryCount}`
  const publisher: Publisher = {
    front,
    task: {
      once: `${toolAt('gh/bin/gh')} release create v1 --repo ${repository} --title One --notes New ${args}`,
      shell: 'bash',
      env: { GH_TOKEN: { env: 'GH_TOKEN' } },
    },
    files: { 'out/the tool.zip': 'the tool' },
    env: {
      GH_TOKEN: github.token,
      GH_HOST: 'github.localhost',
      GH_NO_UPDATE_NOTIFIER: '1',
      GH_TELEMETRY: 'false',
      HTTP_PROXY: front.url,
    },
  }
  const listed = () => github.releases.of(repository)
  const states = () => listed().map(({ draft, assets }) => [draft ? 'draft' : 'published', assets.length])
  return { ...publisher, listed, states }
}

const creating = /^POST .*\/releases$/
const attaching = /^POST .*\/assets/
const publishing = /^PATCH /

test.concurrent.each(faultsOr(dies('before'), fails('after')))('with no asset: %s', async (_, fault) => {
  const publisher = await publisherOf('', creating)
  await releases.expectSurvival(publisher, fault)
  expect(publisher.states()).toEqual([['published', 0]])
})

test.concurrent.each([
  ['before', 1],
  ['during', 1],
  ['after', 2],
])('gh deletes its draft on a failure %s the upload of an asset, and starts anew', async (when, uploads) => {
  const publisher = await publisherOf('out/*.zip', attaching)
  await releases.expectSurvival(publisher, fails(when), uploads)
  expect(publisher.states()).toEqual([['published', 1]])
})

test.concurrent.each(faultsOr(dies('during')).filter(([, { mishap }]) => mishap !== 'it fails'))(
  'a draft that is left is a question: %s',
  async (_, fault) => {
    const publisher = await publisherOf('out/*.zip', attaching)
    const attempt = releases.start(publisher, fault)
    await attempt()
    const { status, summary } = await attempt()
    expect([status, publisher.listed().map(({ draft }) => draft)]).toEqual(['blocked', [true]])
    expect(summary).toContain('it is a draft')
  },
)

test.concurrent('a release that was published as the runner died is reused', async () => {
  const publisher = await publisherOf('out/*.zip', publishing)
  await releases.expectSurvival(publisher, dies('after'))
  expect(publisher.states()).toEqual([['published', 1]])
})

test.concurrent.each([
  ['without the tool.zip. Upload the rest by hand, and then answer applied', { name: 'other.zip' }],
  ['is not the one here', { digest: 'sha256:00' }],
])('a release is not taken for done if %s', async (reason, change) => {
  const publisher = await publisherOf('out/*.zip', publishing)
  const attempt = releases.start(publisher, dies('after'))
  await attempt()
  Object.assign(publisher.listed()[0].assets[0], change)
  const { status, summary } = await attempt()
  expect(status).toBe('blocked')
  expect(summary).toContain(reason)
})

test.concurrent('a draft that lacks an asset names it', async () => {
  const publisher = await publisherOf('out/*.zip', publishing)
  const attempt = releases.start(publisher, dies('after'))
  await attempt()
  Object.assign(publisher.listed()[0], { draft: true, assets: [] })
  const { status, summary } = await attempt()
  expect(status).toBe('blocked')
  expect(summary).toMatch(/a draft without .*the tool\.zip.*Upload the rest by hand, publish it/)
})

test.concurrent("a release with other notes may be someone else's", async () => {
  const publisher = await publisherOf('', creating)
  const attempt = releases.start(publisher, dies('after'))
  await attempt()
  Object.assign(publisher.listed()[0], { body: 'Written by hand' })
  const { status, summary } = await attempt()
  expect(status).toBe('blocked')
  expect(summary).toContain('its notes differ')
})

test.concurrent('a repository that the token cannot see settles nothing', async () => {
  const publisher = await publisherOf('', creating)
  const attempt = releases.start(publisher, dies('after'))
  await attempt()
  const hidden = {
    data: { repository: null },
    errors: [{ type: 'NOT_FOUND', message: 'No such repository' }],
  }
  publisher.front.override = ({ url }) => (url!.endsWith('/graphql') ? hidden : 404)
  const { status, summary } = await attempt()
  expect([status, publisher.front.uploads]).toEqual(['blocked', 1])
  expect(summary).toContain('could not tell')
})
