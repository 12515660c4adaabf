import { expect, test } from '@jest/globals'
import { useWorld } from './world.js'

const world = useWorld()
const repeated = (lines: string[]) => lines.filter((line, index) => lines.indexOf(line) !== index)

test.each([
  ['a command', () => ({ id: 'publish', once: 'false' })],
  ['a request', () => world.post('publish')],
])('on a public repository, a doubt about %s names no internal kind', async (_, task) => {
  world.routes['/publish'] = () => ({ status: 500, body: {} })
  const run = world.run([task()], { visibility: 'public' })
  await run.attempt()
  expect((await run.attempt()).log).toMatch(/Attempt 1 started it at \d/)
})

test('what a clean-up may have undone is asked about once, and not offered as well', async () => {
  world.failFirst('check')
  const run = world.run([
    world.post('create'),
    world.get('check', { needs: ['create'] }),
    world.post('remove', { needs: ['check'], teardown: true }),
  ])
  for (const status of ['failed', 'blocked']) {
    const { summary, ...result } = await run.attempt()
    expect([result.status, summary.match(/agentctl rerun create /g)?.length]).toEqual([status, 1])
    expect(repeated(result.pending)).toEqual([])
  }
})

test('a doubt that is open is not asked again for the failed check above it', async () => {
  world.routes['/absent'] = () => ({ status: world.posts('publish') > 0 ? 409 : 200, body: {} })
  world.routes['/publish'] = () => ({ status: 500, body: {} })
  const run = world.run([world.get('absent'), world.post('publish', { needs: ['absent'] })])
  await run.attempt()
  const { status, summary } = await run.attempt()
  expect([status, summary.match(/may already have run/g)?.length]).toEqual(['blocked', 1])
})
