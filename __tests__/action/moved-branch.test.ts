import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { commit, git, repositoryWith } from '../support/git-checkout.js'
import { useWorld } from './world.js'

const world = useWorld()

test.each([
  ['on the branch', ['checkout', '-B', 'main', 'FETCH_HEAD']],
  ['detached', ['checkout', '--detach', 'FETCH_HEAD']],
])('a re-run whose checkout has moved, %s, builds again', async (_, checkOut) => {
  const origin = repositoryWith({ source: 'old' })
  const build = { id: 'build', run: ['sh', '-c', 'echo "$(cat source) $$" > app'], produces: ['app'] }
  const run = world.run([build], { visibility: 'private' })
  run.sha = git(origin, 'rev-parse', 'HEAD')
  const built = async () => {
    const job = run.nextAttempt().job()
    git(job.workspace, 'init')
    git(job.workspace, 'fetch', origin, 'main')
    git(job.workspace, ...checkOut)
    expect((await job.step()).status).toBe('succeeded')
    await job.finish()
    return readFileSync(join(job.workspace, 'app'), 'utf8')
  }
  expect(await built()).toMatch(/^old/)
  commit(origin, { source: 'new' })
  const second = await built()
  expect(second).toMatch(/^new/)
  expect(await built()).toBe(second)
})
