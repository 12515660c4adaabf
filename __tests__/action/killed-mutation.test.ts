import { expect, test } from '@jest/globals'
import { execFileSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { folderWith } from '../support/bundle.js'
import { filesOf, useWorld } from './world.js'

const world = useWorld()
const git = (cwd: string, ...args: string[]) =>
  execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args], {
    cwd,
    encoding: 'utf8',
  }).trim()

test('the post step keeps the tag that a killed mutation had made', async () => {
  const publish = `require('child_process').execSync('git tag v1'); fetch('${world.service.url}/publish')`
  const origin = folderWith(filesOf([{ id: 'publish', once: [process.execPath, '-e', publish] }]))
  for (const args of [
    ['init', '--quiet'],
    ['add', '.'],
    ['commit', '-m', 'Start'],
  ])
    git(origin, ...args)
  const run = world.github.workflowRun()
  const checkedOut = () => {
    const job = run.nextAttempt().job()
    cpSync(origin, job.workspace, { recursive: true })
    return job
  }

  const arrived = world.hang('publish')
  const first = checkedOut()
  const step = first.start()
  await arrived
  step.child.kill('SIGKILL')
  await step.finished
  const [{ pending }] = await first.finish()

  const second = checkedOut()
  const decisions = pending.find((line) => line.startsWith('applied publish'))!
  expect((await second.step({ inputs: { decisions } })).status).toBe('succeeded')
  expect([git(second.workspace, 'tag'), world.service.count('GET', '/publish')]).toEqual(['v1', 1])
})
