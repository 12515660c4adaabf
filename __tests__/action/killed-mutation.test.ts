import { expect, test } from '@jest/globals'
import { cpSync } from 'node:fs'
import { cloneOf, git, repositoryWith } from '../support/git-checkout.js'
import { killTree } from '../support/github/process-tree.js'
import { filesOf, useWorld } from './world.js'

const world = useWorld()
const TAG = "require('child_process').execSync('git tag v1')"

/** The job of each attempt, in a checkout of its own. */
function jobsOf(publish: string) {
  const origin = repositoryWith(
    filesOf([
      { id: 'publish', once: [process.execPath, '-e', publish] },
      { id: 'push', needs: ['publish'], once: 'git push origin --tags' },
    ]),
  )
  const run = world.github.workflowRun()
  const nextJob = () => {
    const job = run.nextAttempt().job()
    cpSync(cloneOf(origin), job.workspace, { recursive: true })
    return job
  }
  return { origin, nextJob }
}

const applied = (pending: string[]) => ({
  inputs: { decisions: pending.find((line) => line.startsWith('applied publish'))! },
})

test('the post step keeps the tag that a killed mutation had made', async () => {
  const { origin, nextJob } = jobsOf(`${TAG}; fetch('${world.service.url}/publish')`)
  const arrived = world.hang('publish')
  const first = nextJob()
  const step = first.start()
  await arrived
  killTree(step.child)
  await step.finished
  const [{ pending }] = await first.finish()

  expect((await nextJob().step(applied(pending))).status).toBe('succeeded')
  expect([git(origin, 'tag'), world.service.count('GET', '/publish')]).toEqual(['v1', 1])
})

test('a push asks if the process outlived the killed step, and could still make its tag', async () => {
  const { nextJob } = jobsOf(`fetch('${world.service.url}/publish').then(() => ${TAG})`)
  const arrived = new Promise<() => void>((resolve) => {
    world.routes['/publish'] = (_, response) => resolve(() => response.end('{}'))
  })
  const first = nextJob()
  const step = first.start()
  const answer = await arrived
  step.child.kill('SIGKILL')
  await step.finished
  const [{ pending }] = await first.finish()
  answer()

  const second = await nextJob().step(applied(pending))
  expect([second.status, second.pending]).toEqual([
    'blocked',
    expect.arrayContaining([expect.stringMatching(/^proceed push /)]),
  ])
})
