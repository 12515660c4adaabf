import { cpSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { agentctl, folderWith, repositoryRoot, runProgram } from '../support/bundle.js'

// Each folder was written by a release, and is never written again. In every run of it, `publish` was applied.
describe.each(['format-1'])('%s', (format) => {
  function copy() {
    const cwd = folderWith({ 'verify.sh': 'exit 0' })
    cpSync(join(repositoryRoot, '__tests__/store/fixtures', format), cwd, { recursive: true })
    const env = { KEY: 'the-key-of-the-stored-format-test' }
    return {
      cwd,
      run: (line: string) => agentctl(`${line} --db history/runtime.db`.split(' '), { cwd, env }),
    }
  }

  test.each(['plain', 'encrypted --encryption-key-env KEY'])(
    'the checkpoint %s is found and reused',
    async (key) => {
      const { cwd, run } = copy()
      expect(await run(`ci workflow.yaml --state-url state --state-key ${key}`)).toMatchObject({
        exitCode: 0,
      })
      expect(existsSync(join(cwd, 'published'))).toBe(false)
    },
  )

  test("the database's failed run is retried, and the journal's killed run is resumed", async () => {
    const { cwd, run } = copy()
    const [killed, failed] = (await run('runs list')).data.runs
    expect([killed.state, failed.state]).toEqual(['running', 'failed'])
    expect(await run(`resume ${killed.runId} --workspace .`)).toMatchObject({ exitCode: 0 })
    expect(await run(`retry workflow.yaml ${failed.runId} --failed --workspace .`)).toMatchObject({
      exitCode: 0,
    })
    expect(existsSync(join(cwd, 'published'))).toBe(false)
  })
})

// One state for each form of checkpoint, never written again. The runners that left parts died in `announce`.
test.each(['files-in-a-table', 'files-after-the-pages', 'parts', 'encrypted-parts --encryption-key-env KEY'])(
  'the checkpoint %s gives back its results and its file',
  async (key) => {
    const cwd = folderWith({ 'build.sh': 'exit 1', 'announce.sh': 'exit 0' })
    cpSync(join(repositoryRoot, '__tests__/store/fixtures/checkpoints'), cwd, { recursive: true })
    const line = `ci workflow.yaml --state-url state --state-key ${key}`
    const env = { KEY: 'the-key-of-the-stored-format-test' }
    expect(await agentctl(line.split(' '), { cwd, env })).toMatchObject({ exitCode: 0 })
    expect(readFileSync(join(cwd, 'app.txt'), 'utf8')).toBe('the first build\n')
    expect(existsSync(join(cwd, 'published'))).toBe(false)
  },
)

describe('what 1.1.0 left half done', () => {
  function copy() {
    const cwd = folderWith({ 'steps.log': '' })
    cpSync(join(repositoryRoot, '__tests__/store/fixtures/1.1.0'), cwd, { recursive: true })
    return {
      run: (line: string) => agentctl(`${line} --db history/runtime.db`.split(' '), { cwd }),
      /** What has executed since, but for the checks. */
      mutations: () =>
        readFileSync(join(cwd, 'steps.log'), 'utf8')
          .split('\n')
          .filter((line) => !['', 'missing', 'ready', 'verify'].includes(line)),
    }
  }

  // The children of `publish` and the conditional `tag` were applied, and `charge` had sent this key.
  test.each([
    ['failed', 'cf9488b5f77c9bff236ee35665eb8152fa8039f0d022c3b139232ec568c187d4'],
    ['killed', '47b2ab7335b742dab572c2ebd346a9dca319f3ddb864ceeae1547d7aaea785bc'],
  ])('the CI job that %s in a keyed task goes on with the same key', async (stateKey, sent) => {
    const { run, mutations } = copy()
    const line = `ci ci.yaml --state-url state --state-key ${stateKey}`
    expect([await run(line), await run(line)]).toMatchObject([{ exitCode: 0 }, { exitCode: 0 }])
    expect(mutations()).toEqual([`charge ${sent}`, 'announce'])
  })

  // The run applied `migrate` and failed. Its retry applied `deploy` and failed. Then `deploy` was compensated.
  test.each([
    ['retry local.yaml RETRY --from deploy --restart-successful', ['deploy']],
    ['retry local.yaml RUN --failed', ['deploy']],
    ['compensate RETRY', ['undo-migrate']],
    ['compensate RUN', ['undo-migrate']],
  ])('%s does only what is left', async (line, expected) => {
    const { run, mutations } = copy()
    const [, retry, first] = (await run('runs list')).data.runs
    const command = line.replace('RETRY', retry.runId).replace('RUN', first.runId)
    expect(await run(`${command} --workspace .`)).toMatchObject({ exitCode: 0 })
    expect(mutations()).toEqual(expected)
  })
})

// `tag` and `migrate` were applied. The digest of `migrate` covers a password that is masked today.
test('a digest of version 1 is compared where it can be, and otherwise the run asks', async () => {
  const cwd = folderWith({ 'steps.log': '' })
  cpSync(join(repositoryRoot, '__tests__/store/fixtures/digests-1'), cwd, { recursive: true })
  const attempt = (...more: string[]) =>
    runProgram('agentctl', ['ci', 'ci.yaml', '--state-url', 'state', '--state-key', 'failed', ...more], {
      cwd,
    })
  const asked = await attempt()
  const printed = asked.stdout + asked.stderr
  expect([asked.exitCode, printed]).toEqual([3, expect.stringContaining('cannot be compared')])
  const answered = await attempt('--decision', /reuse migrate \S+/.exec(printed)[0])
  expect([answered.exitCode, readFileSync(join(cwd, 'steps.log'), 'utf8')]).toEqual([0, 'ready\n'])
})
