import { execFileSync } from 'node:child_process'
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { filesOf } from '../action/files.js'
import { folderWith, runProgram } from '../support/bundle.js'

function checkout() {
  const build = { id: 'build', run: 'sh build.sh', produces: ['app.txt'] }
  const cwd = folderWith({
    ...filesOf([build]),
    'build.sh': 'echo built >> builds.txt; echo app > app.txt\n',
    'logo.bin': Buffer.from([0, 1]),
  })
  const state = folderWith()
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=T', '-c', 'user.email=t@example.com', ...args], {
      cwd,
      stdio: 'pipe',
    })
  git('init')
  git('add', '.')
  git('commit', '-m', 'First')
  const attempt = (env = {}) =>
    runProgram('agentctl', ['ci', 'workflow.yaml', '--state-url', state, '--state-key', 'job'], { cwd, env })
  return {
    ...{ cwd, git, attempt },
    /** How often the task has executed, after one more attempt. */
    async builds(env = {}) {
      expect(await attempt(env)).toMatchObject({ exitCode: 0 })
      return readFileSync(join(cwd, 'builds.txt'), 'utf8').split('\n').length - 1
    },
  }
}

test.each([{}, { GIT_COMMIT: 'that-of-another-checkout' }])(
  'files are built again on another commit, with %j',
  async (env) => {
    const { git, builds } = checkout()
    expect([await builds(env), await builds(env)]).toEqual([1, 1])
    git('commit', '--allow-empty', '-m', 'Second')
    expect(await builds(env)).toBe(2)
  },
)

test('and when a tracked file is edited, or the CI system names another commit', async () => {
  const { cwd, git, builds } = checkout()
  expect([await builds(), await builds({ GIT_COMMIT: git('rev-parse', 'HEAD').toString().trim() })]).toEqual([
    1, 1,
  ])
  appendFileSync(join(cwd, 'logo.bin'), 'a')
  expect([await builds(), await builds()]).toEqual([2, 2])
  appendFileSync(join(cwd, 'logo.bin'), 'b')
  expect([await builds(), await builds({ GIT_COMMIT: 'another' })]).toEqual([3, 4])
})

test('a checkout that git cannot read shares no files, unless a variable names its commit', async () => {
  const { cwd, attempt, builds } = checkout()
  writeFileSync(join(cwd, '.git/HEAD'), 'damaged')
  expect((await attempt()).stdout).toContain('Set GIT_COMMIT')
  expect([await builds(), await builds({ GIT_COMMIT: 'one' }), await builds({ GIT_COMMIT: 'one' })]).toEqual([
    2, 3, 3,
  ])
})
