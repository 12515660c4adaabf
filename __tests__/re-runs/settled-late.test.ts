import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from '@jest/globals'
import { filesOf, useWorld } from '../action/world.js'
import { attemptsOn } from '../releases/checkouts.js'
import { remoteWith } from '../releases/remote.js'

const world = useWorld()
const generate = { id: 'generate', run: ['node', '-p', 'crypto.randomUUID()'], secrets: ['stdout'] }

const lastSentTo = (path: string) => world.service.requests.findLast(({ url }) => url === path).body

/** `deploy` is applied in an attempt that is lost, and `store` in a later one. Only then is the first known. */
async function settleLate(tasks: object[]) {
  const spec = { vars: { name: '{{uuid}}' }, runtime: { maxConcurrency: 4 } }
  const attempt = attemptsOn(world, remoteWith(filesOf([world.get('ready'), ...tasks], spec), {}))
  const until = async (id: string, count: number, status = 200) => {
    while (world.posts(id) < count) await sleep(20)
    return { status, body: {} }
  }
  world.routes['/store'] = () => until('deploy', 1, 400)
  expect((await attempt()).status).toBe('failed')
  world.github.cache.evict()
  delete world.routes['/store']
  await attempt()

  world.routes['/ready'] = () => until('store', 2)
  await attempt({ answers: ['not-applied store'] })
  const asked = await attempt({ answers: ['applied deploy'] })
  expect([asked.status, world.posts('deploy'), world.posts('store')]).toEqual(['blocked', 1, 2])
  return { attempt, asked }
}

test.each([
  ['a generator', '${{ vars.name }}', 'vars.name'],
  ['a task', '${{ tasks.generate.output.stdout }}', 'generate'],
])('a lost attempt and a later one do not end green with two values from %s', async (_, value, name) => {
  const sending = (id: string, needs: string[]) =>
    world.post(id, { needs, with: { method: 'POST', url: `${world.service.url}/${id}`, body: { value } } })
  const { attempt, asked } = await settleLate([
    generate,
    sending('deploy', ['generate', 'ready']),
    sending('store', ['generate']),
  ])
  expect(asked.summary).toContain('`deploy` may have had other values than store had')
  expect(asked.summary).toContain(`the same: ${name}.`)
  expect((await attempt({ answers: ['rerun deploy', 'rerun store'] })).status).toBe('succeeded')
  expect(lastSentTo('/deploy')).toBe(lastSentTo('/store'))
})

test('nor with two builds', async () => {
  const uploading = (id: string, needs: string[]) => ({
    id,
    needs,
    once: ['curl', '-fsS', '--data-binary', '@dist/app', `${world.service.url}/${id}`],
  })
  const { attempt, asked } = await settleLate([
    { id: 'build', run: ['sh', '-c', 'mkdir dist && openssl rand -hex 8 > dist/app'] },
    uploading('deploy', ['build', 'ready']),
    uploading('store', ['build']),
  ])
  expect(lastSentTo('/deploy')).not.toBe(lastSentTo('/store'))
  expect(asked.summary).toMatch(/may have had other files than store had.*dist\/app/)
  expect((await attempt({ answers: ['rerun deploy', 'rerun store'] })).status).toBe('succeeded')
  expect(lastSentTo('/deploy')).toBe(lastSentTo('/store'))
})
