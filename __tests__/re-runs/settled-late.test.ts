import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from '@jest/globals'
import { filesOf, useWorld } from '../action/world.js'
import { attemptsOn } from '../releases/checkouts.js'
import { remoteWith } from '../releases/remote.js'

const world = useWorld()
const generate = { id: 'generate', run: ['node', '-p', 'crypto.randomUUID()'], secrets: ['stdout'] }

test.each([
  ['a generator', '${{ vars.name }}', 'vars.name'],
  ['a task', '${{ tasks.generate.output.stdout }}', 'generate'],
])('a lost attempt and a later one do not end green with two values from %s', async (_, value, name) => {
  const sending = (id: string, needs: string[]) =>
    world.post(id, { needs, with: { method: 'POST', url: `${world.service.url}/${id}`, body: { value } } })
  const tasks = [
    generate,
    world.get('ready'),
    sending('deploy', ['generate', 'ready']),
    sending('store', ['generate']),
  ]
  const files = filesOf(tasks, { vars: { name: '{{uuid}}' }, runtime: { maxConcurrency: 4 } })
  const attempt = attemptsOn(world, remoteWith(files, {}))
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
  expect(asked.summary).toContain('`deploy` may have had other values than store had')
  expect(asked.summary).toContain(`the same: ${name}.`)
  expect((await attempt({ answers: ['rerun deploy', 'rerun store'] })).status).toBe('succeeded')
  const lastSentTo = (path: string) => world.service.requests.findLast(({ url }) => url === path).body
  expect(lastSentTo('/deploy')).toBe(lastSentTo('/store'))
})
