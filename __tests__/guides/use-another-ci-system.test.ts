import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { expect, test } from '@jest/globals'
import { writeShims } from '../../src/github/shims.js'
import { useNpm } from '../releases/npm.js'
import { recipe } from '../releases/recipes.js'
import { useStage } from '../releases/stage.js'
import { codeCache, distFolder, type Finished, folderWith, workflowText } from '../support/bundle.js'

const stage = useStage()
const npm = useNpm(stage)

/** Each call of the result is an attempt of one job, in a new folder. */
function jobOf(heading: string, files: Record<string, string>) {
  const bin = join(folderWith(), 'bin')
  writeShims(bin, distFolder)
  const job = { STATE_URL: folderWith(), CI_PIPELINE_ID: '7', CI_JOB_NAME: 'release' }
  const PATH = `${bin}${delimiter}${process.env.PATH}`
  return (more: Record<string, string> = {}) =>
    new Promise<Pick<Finished, 'exitCode'> & { log: string; cwd: string }>((resolve) => {
      const cwd = folderWith(files)
      const env = { ...codeCache, ...job, PATH, ...more }
      const script = recipe(heading, 'use-another-ci-system')
      const child = execFile('sh', ['-ec', script], { cwd, env }, (_, stdout, stderr) =>
        resolve({ exitCode: child.exitCode, log: stdout + stderr, cwd }),
      )
    })
}

test('one command publishes once, however often its job is retried', async () => {
  const attempt = jobOf('One command', { 'package.json': '{ "name": "retried", "version": "1.0.0" }' })
  const env = { ...npm.env, NODE_AUTH_TOKEN: npm.env.NPM_TOKEN }
  expect([await attempt(env), await attempt(env)]).toMatchObject([{ exitCode: 0 }, { exitCode: 0 }])
  expect(npm.uploads).toEqual(['retried'])
})

test('a workflow asks with exit code 3, and takes the printed line as its answer', async () => {
  const { world } = stage
  world.routes['/deploy'] = () => ({ status: 503 })
  const tasks = [{ id: 'deploy', once: `curl -fsS -X POST ${world.service.url}/deploy` }]
  const attempt = jobOf('A workflow', {
    'ci/release.yaml': workflowText({ policy: { approval: 'never' }, tasks }),
  })
  await attempt()
  const asked = await attempt()
  expect(asked.exitCode).toBe(3)
  const answered = await attempt({ DECISION: /(?<!not-)applied deploy [\w-]+/.exec(asked.log)![0] })
  expect([answered.exitCode, world.posts('deploy')]).toEqual([0, 1])
  expect(readFileSync(join(answered.cwd, 'junit.xml'), 'utf8')).toContain('deploy')
})
