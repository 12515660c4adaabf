import { execFile, spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from '@jest/globals'
import { globSync } from 'tinyglobby'
import { repositoryRoot } from '../support/bundle.js'

const execute = promisify(execFile)

// act opens an outward socket whenever it starts, so it only runs where there is no way out.
const isolation = process.getuid?.() === 0 ? ['--net'] : ['--net', '--map-root-user']
const canIsolate = spawnSync('unshare', [...isolation, 'ip', 'link', 'set', 'lo', 'up']).status === 0
if (!canIsolate)
  process.stderr.write('SKIPPED: the test under act needs a network namespace (unshare and ip).\n')
const isolatedTest = canIsolate ? test : test.skip

isolatedTest('under act on Node 24, a re-run goes on from the failure', async () => {
  const script = [process.execPath, '--import', 'tsx', '__tests__/action/act-attempts.ts']
  const { stdout } = await execute(
    'unshare',
    [...isolation, 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...script],
    {
      cwd: repositoryRoot,
      env: process.env,
    },
  )
  expect(JSON.parse(stdout)).toEqual({
    attempts: [
      { exitCode: 1, log: expect.stringMatching(/v24\.[^]*status is failed[^]*manifest is 42/) },
      { exitCode: 0, log: expect.stringMatching(/v24\.[^]*status is succeeded[^]*manifest is 42/) },
    ],
    posts: 1,
    conclusions: ['failure', 'success'],
    artifacts: [/-release-eu-.*-attempt-1$/, /-release-eu-.*-attempt-2$/].map(expect.stringMatching),
  })
})

test('the GitHub workflows pass actionlint', () => {
  const files = globSync(['.github/workflows/*.yml', 'examples/*/github-workflow.yml'], {
    cwd: repositoryRoot,
  })
  expect(files.length).toBeGreaterThanOrEqual(3)
  const actionlint = join(repositoryRoot, '.tools', 'bin', 'actionlint')
  expect(spawnSync(actionlint, files, { cwd: repositoryRoot, encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: '',
  })
})
