import { describe, expect, test } from '@jest/globals'
import { filesOf } from '../action/files.js'
import { around, type Case, casesOf, evicting, faultsAt, onBothRepositories } from './faults.js'
import { useNpm } from './npm.js'
import { tagsIn } from './remote.js'
import { useStage } from './stage.js'

const stage = useStage()
const npm = useNpm(stage)

const tasks = [
  { id: 'version', once: 'npm version minor' },
  { id: 'publish', needs: ['version'], once: 'npm publish', env: { NODE_AUTH_TOKEN: { env: 'NPM_TOKEN' } } },
  { id: 'push', needs: ['publish'], once: 'git push --follow-tags' },
]

async function expectWholeRelease(fault: Case, inputs: Record<string, string> = {}) {
  const scripts = {
    preversion: stage.reach('before the commit'),
    postversion: stage.reach('after the commit'),
  }
  const played = await stage.play(
    {
      files: {
        ...filesOf(tasks),
        'package.json': JSON.stringify({ name: 'my-lib', version: '1.4.0', scripts }),
      },
      inputs,
      env: npm.env,
      unrepeatable: ['publish'],
      // Until the push, the commit is only on a runner that is gone.
      isInEffect: (task, remote) => (task === 'publish' ? npm.uploads.length > 0 : 'v1.5.0' in remote.tags()),
    },
    fault,
  )
  const { git, sha, tags } = played.remote
  expect([npm.uploads, Object.keys(await npm.versionsOf('my-lib'))]).toEqual([['my-lib'], ['1.5.0']])
  expect(tags()).toEqual({ 'v1.5.0': { id: expect.any(String), commit: git('rev-parse', 'main') } })
  expect([git('rev-parse', 'main^'), JSON.parse(git('show', 'main:package.json')).version]).toEqual([
    sha,
    '1.5.0',
  ])
  return played
}

const refused = { mishap: 'it fails', moment: 'before the push' } as const
const all = onBothRepositories([
  ...faultsAt(
    ['after the commit', ...around('upload 1'), 'before the push'],
    ['it fails', 'the runner dies'],
  ),
  ...faultsAt(['after the push'], ['the step is killed', 'the runner dies']),
  ...evicting([refused]),
])

describe('with encryption-key, the commit and the tag that npm version made are kept', () => {
  const inputs = { 'encryption-key': 'a-key-of-at-least-thirty-two-characters' }

  test('a refused push needs no question', async () => {
    const { remote, attempts, answers } = await expectWholeRelease(
      { ...refused, visibility: 'public' },
      inputs,
    )
    expect([answers, remote.tags()]).toEqual([[], tagsIn(attempts[0].workspace)])
    expect((await npm.versionsOf('my-lib'))['1.5.0'].gitHead).toBe(remote.git('rev-parse', 'main'))
  })

  test.each(casesOf([{ visibility: 'private', mishap: 'the runner dies', moment: 'after upload 1' }], all))(
    '%s',
    async (_, fault) => {
      await expectWholeRelease(fault, inputs)
    },
  )
})

describe('without encryption-key, they are made again', () => {
  test('a refused push asks, and names the key', async () => {
    const { attempts } = await expectWholeRelease({ ...refused, visibility: 'private' })
    const asked = attempts.find(({ answers }) => answers.length > 0)
    expect(asked?.answers).toEqual([expect.stringMatching(/^rerun version /)])
    expect(asked?.summary).toContain('encryption-key')
  })

  test.each(casesOf([{ visibility: 'public', mishap: 'it fails', moment: 'before upload 1' }], all))(
    '%s',
    async (_, fault) => {
      await expectWholeRelease(fault)
    },
  )
})
