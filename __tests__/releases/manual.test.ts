import { execFile } from 'node:child_process'
import { chmodSync, existsSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'
import { beforeEach, describe, expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { writeShims } from '../../src/github/shims.js'
import { distFolder, folderWith } from '../support/bundle.js'
import { startPostgres } from '../support/postgres.js'
import { around, type Case, casesOf, faultsAt, onBothRepositories } from './faults.js'
import { useNpm } from './npm.js'
import { example, useStage } from './stage.js'

const stage = useStage()
const npm = useNpm(stage)
const { world } = stage

let env: Record<string, string>
let announcements: number

beforeEach(() => {
  announcements = 0
  world.routes['/releases/v1.4.0'] = ({ method }, response) => {
    if (method === 'GET') return { status: announcements > 0 ? 200 : 404 }
    if (!stage.moments.pass('before the announcement', response)) return
    announcements++
    return stage.moments.pass('after the announcement', response) ? {} : undefined
  }
  const tools = folderWith({
    gh: `#!/usr/bin/env node
      const [, action, tag] = process.argv.slice(2)
      fetch('${world.service.url}/releases/' + tag, { method: action === 'create' ? 'POST' : 'GET' }).then(({ ok }) => {
        if (!ok) console.error('release not found')
        process.exit(ok ? 0 : 1)
      })`,
  })
  chmodSync(join(tools, 'gh'), 0o755)
  env = { ...npm.env, PATH: [tools, process.env.PATH].join(delimiter), GH_TOKEN: 'a-token-for-the-stand-in' }
})

const project = () => ({
  'package.json': example('release/package.json'),
  'build.mjs': example('release/build.mjs'),
})

async function expectOneRelease() {
  expect(Object.keys(await npm.versionsOf('my-lib'))).toEqual(['1.4.0'])
  expect({ uploads: npm.uploads, announcements }).toEqual({ uploads: ['my-lib'], announcements: 1 })
}

/** The example, with a build that differs each time, and a probe that does not wait for a registry's mirrors. */
async function expectNoQuestion(fault: Case) {
  const files = {
    ...project(),
    'workflow.yaml': example('release/workflow.yaml').replace('within: 30', 'within: 1'),
    'build.mjs': `${project()['build.mjs']}
      import { execSync } from 'node:child_process'
      writeFileSync('lib/build-id.txt', String(Math.random()))
      execSync('${stage.reach('in the build')}')`,
  }
  const { attempts, answers } = await stage.play({ files, env }, fault)
  expect([answers, attempts.filter(({ status }) => status === 'blocked')]).toEqual([[], []])
  await expectOneRelease()
  return attempts
}

test('a runner that dies just after the upload: the probe settles it in the re-run', async () => {
  const [, second] = await expectNoQuestion({
    visibility: 'private',
    mishap: 'the runner dies',
    moment: 'after upload 1',
  })
  expect(second).toMatchObject({ status: 'succeeded', pending: [] })
  expect(second.summary).toMatch(/publish.*1.*probe shows that it was applied/)
  expect(existsSync(join(second.workspace, 'lib/index.js'))).toBe(true)
  expect(second.log).not.toContain(env.NPM_TOKEN)
})

test('npm fails after its upload: the probe settles it in the same attempt', async () => {
  expect(
    await expectNoQuestion({ visibility: 'private', mishap: 'it fails', moment: 'after upload 1' }),
  ).toHaveLength(1)
})

describe("the manual's release needs no question", () => {
  test.each(
    casesOf(
      [
        { visibility: 'public', mishap: 'it fails', moment: 'before the announcement' },
        { visibility: 'public', mishap: 'the step is killed', moment: 'after the announcement' },
      ],
      onBothRepositories(faultsAt(['in the build', ...around('upload 1', 'the announcement')])),
    ),
  )('%s', async (_, fault) => {
    await expectNoQuestion(fault)
  })
})

test("the GitLab job's own commands release once, however often it is retried", async () => {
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
      const cwd = folderWith({ ...project(), 'ci/release.yaml': example('release/workflow.yaml') })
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
