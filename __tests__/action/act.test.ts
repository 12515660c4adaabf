import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { globSync } from 'tinyglobby'
import { canIsolate, inIsolation } from '../support/act.js'
import { repositoryRoot } from '../support/bundle.js'

const isolatedTest = canIsolate() ? test : test.skip

isolatedTest('under act on Node 24, a re-run goes on from the failure', async () => {
  expect(await inIsolation('__tests__/action/act-attempts.ts')).toEqual({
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
