import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, jest, test } from '@jest/globals'
import { parse } from 'yaml'
import { around, type Case, casesOf, faultsAt, onBothRepositories } from './faults.js'
import { useNpm } from './npm.js'
import { recipe } from './recipes.js'
import { remoteWith } from './remote.js'
import { useStage } from './stage.js'

jest.setTimeout(240_000)
const stage = useStage()
const npm = useNpm(stage)

/** The manual's step, after a build that never gives the same bytes twice. */
function release() {
  let builds = 0
  const manifest = JSON.stringify({ name: 'one-step', version: '1.0.0', files: ['built.js'] })
  return {
    files: { 'package.json': manifest, '.gitignore': 'built.js' },
    inputs: parse(recipe('One step')).jobs.release.steps.at(-1).with,
    env: { ...npm.env, NODE_AUTH_TOKEN: npm.env.NPM_TOKEN },
    prepare: (workspace: string) => writeFileSync(join(workspace, 'built.js'), `// Build ${++builds}`),
  }
}

// Of npm's request, the registry has got nothing, half, or all without its answer having come back.
const moments = [...around('upload 1'), 'during upload 1']
const kills = [
  ...faultsAt(moments, ['the runner dies']),
  ...faultsAt(['during upload 1'], ['the step is killed']),
]
test.each(
  casesOf(
    kills.map((fault): Case => ({ ...fault, visibility: 'public' })),
    onBothRepositories(faultsAt(moments)),
  ),
)('once: npm publish uploads once, and asks nothing. %s', async (_, fault) => {
  const { attempts } = await stage.play(release(), fault)
  // Where only the answer was lost, the first attempt may find the upload by itself.
  expect(fault.moment === 'after upload 1' ? [1, 2] : [2]).toContain(attempts.length)
  expect(attempts.flatMap(({ answers }) => answers)).toEqual([])
  expect(attempts.map(({ status }) => status)).not.toContain('blocked')
  expect([npm.uploads, Object.keys(await npm.versionsOf('one-step'))]).toEqual([['one-step'], ['1.0.0']])
})

test('after a later step has failed, a re-run says one line and uploads nothing', async () => {
  const { files, prepare, ...step } = release()
  const remote = remoteWith(files, {})
  const run = stage.world.github.workflowRun({ visibility: 'public', ...step })
  const attempt = async (conclusion: 'failure' | 'success') => {
    const job = run.nextAttempt().job()
    remote.checkOut(job.workspace)
    prepare(job.workspace)
    const result = await job.step()
    job.listed.steps!.push({ number: 4, name: 'later', status: 'completed', conclusion })
    await job.finish()
    return result
  }
  expect((await attempt('failure')).log).toContain('+ one-step@1.0.0')
  expect(await attempt('success')).toMatchObject({
    exitCode: 0,
    log: 'The script was not run again: its work was done in attempt 1.\n',
  })
  expect(npm.uploads).toEqual(['one-step'])
})
