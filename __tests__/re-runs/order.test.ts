import { readFileSync } from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { globSync } from 'tinyglobby'
import { folderWith } from '../support/bundle.js'
import { ciJob } from './job.js'
import { useReleaseWorld } from './steps.js'

const world = useReleaseWorld()
const { post, get, posts, refuseOnce } = world
const each = (items: unknown[], path = '${{ vars.item }}', more: object = {}) =>
  post(path, { id: 'publish', foreach: { items, ...more } })
const sent = () =>
  world.service.requests.flatMap(({ method, url }) => (method === 'POST' ? url.slice(1) : []))

test('a blocked child holds back the next, and is answered by its name', async () => {
  refuseOnce('core', 500)
  const job = ciJob([each(['core', 'cli'])])
  await job.attempt()
  const asked = await job.attempt()
  expect([asked.exitCode, sent()]).toEqual([3, ['core']])
  expect([(await job.attempt(asked.answer('applied publish[core]'))).exitCode, sent()]).toEqual([
    0,
    ['core', 'cli'],
  ])
})

test('no mutation starts beside a task whose probe is still looking', async () => {
  refuseOnce('core', 500)
  world.routes['/look'] = () => ({ status: posts('core') > 0 ? 401 : 404 })
  const reconcile = {
    uses: 'http.request',
    with: { url: world.url('look') },
    notApplied: { status: 404 },
    within: 2,
  }
  const wait = { id: 'wait', run: ['curl', '-f', world.url('probing')], within: 20 }
  world.routes['/probing'] = () => ({ status: world.gets('look') > 2 ? 200 : 404 })
  const job = ciJob([post('core', { reconcile }), wait, post('cli', { needs: ['wait'] })], {
    runtime: { maxConcurrency: 2 },
  })
  expect([(await job.attempt()).exitCode, sent()]).toEqual([3, ['core']])
})

describe('a list that has changed', () => {
  async function changed(before: object, after: object) {
    const job = ciJob([before])
    return [await job.attempt(), ciJob([after], {}, job.stateFolder)] as const
  }

  test('goes on with the items that were not applied, wherever they now stand', async () => {
    refuseOnce('c', 500)
    const [first, job] = await changed(each(['a', 'b', 'c', 'd']), each(['d', 'c', 'b']))
    expect((await job.attempt(first.answer('not-applied publish[c]'))).exitCode).toBe(0)
    expect(sent()).toEqual(['a', 'b', 'c', 'd', 'c'])
  })

  test('asks when an applied item has gone and new ones have come', async () => {
    const [, job] = await changed(each(['a', 'b']), each(['a', 'b2', 'c']))
    const asked = await job.attempt()
    expect([asked.exitCode, sent()]).toEqual([3, ['a', 'b']])
    const answers = [...asked.answer('applied publish[b2]'), ...asked.answer('rerun publish[c]')]
    expect([(await job.attempt(answers)).exitCode, sent()]).toEqual([0, ['a', 'b', 'c']])
  })

  test('knows an edited item by its key, and asks only about that one', async () => {
    const pay = (items) => each(items, '${{ vars.item.to }}-${{ vars.item.sum }}', { key: 'to' })
    const [, job] = await changed(
      pay([{ to: 'ann', sum: 1 }]),
      pay([
        { to: 'bo', sum: 5 },
        { to: 'ann', sum: 2 },
      ]),
    )
    const asked = await job.attempt()
    expect([(await job.attempt(asked.answer('reuse publish[ann]'))).exitCode, sent()]).toEqual([
      0,
      ['ann-1', 'bo-5'],
    ])
  })
})

describe('a migration is not undone under the release that needs it', () => {
  const undoable = (id: string, needs: string[] = []) =>
    post(id, {
      needs,
      compensate: { uses: 'http.request', with: { method: 'POST', url: world.url(`undo-${id}`) } },
    })
  const tasks = () => {
    world.failFirst('smoke', 99)
    return [
      undoable('flag'),
      undoable('migrate'),
      get('ready', { needs: ['migrate'] }),
      undoable('deploy', ['ready']),
      get('smoke', { needs: ['deploy'] }),
    ]
  }

  test.each([422, 500])('when the undo of that is answered with %i', async (status) => {
    refuseOnce('undo-deploy', status)
    await ciJob(tasks(), { compensation: { onFailure: 'automatic' } }).attempt()
    expect(sent().slice(3)).toEqual(['undo-deploy', 'undo-flag'])
  })

  test('unless a person says so', async () => {
    world.routes['/undo-deploy'] = () => ({ status: 422 })
    const job = ciJob(tasks())
    await job.attempt()
    const refused = await job.attempt(['--command', 'compensate'])
    expect([refused.exitCode, posts('undo-migrate')]).toEqual([4, 0])
    await job.attempt(['--command', 'compensate', ...refused.answer('proceed migrate')])
    expect(posts('undo-migrate')).toBe(1)
  })
})

test('after a teardown, a failed attempt offers to make again what it removed', async () => {
  world.failFirst('check')
  const remove = post('remove', { needs: ['create', 'check'], teardown: true, idempotency: 'idempotent' })
  const job = ciJob([post('create'), get('check', { needs: ['create'] }), remove])
  const again = await job.attempt((await job.attempt()).answer('rerun create'))
  expect([again.exitCode, sent()]).toEqual([0, ['create', 'remove', 'create', 'remove']])
})

test('it offers nothing for a login that a re-run executes anyway', async () => {
  world.routes['/login'] = () => ({ body: { token: 'a-token-of-the-session' } })
  world.failFirst('check')
  const request = { url: world.url('check'), auth: { bearer: '${{ tasks.login.output.body.token }}' } }
  const job = ciJob([
    post('login', { idempotency: 'idempotent' }),
    post('create', { needs: ['login'] }),
    get('check', { needs: ['create'], with: request }),
    post('remove', { needs: ['check'], teardown: true, idempotency: 'idempotent' }),
  ])
  const offers = (await job.attempt()).pending.join('\n')
  expect(offers).toContain('rerun create')
  expect(offers).not.toContain('rerun login')
  await job.attempt()
  expect([posts('login'), posts('create')]).toEqual([2, 1])
})

test('a child whose item is a secret is not named by it', async () => {
  const { stateFolder, attempt } = ciJob([each(['core', 'hunter2hunter2'])])
  await attempt([], { DEPLOY_TOKEN: 'hunter2hunter2' })
  const stored = globSync('**', { cwd: stateFolder, absolute: true })
    .map((path) => readFileSync(path, 'latin1'))
    .join()
  expect([stored.includes('publish[core]'), stored.includes('hunter2')]).toEqual([true, false])
})

test('an old rerun does not fire again for an edited item of the same name', async () => {
  const stateFolder = folderWith()
  const paying = (sum: number) =>
    ciJob([each([{ name: 'ann', sum }], '${{ vars.item.sum }}')], {}, stateFolder)
  await paying(1).attempt()
  const comment = (await paying(2).attempt()).answer('rerun')
  expect([(await paying(2).attempt(comment)).exitCode, (await paying(3).attempt(comment)).exitCode]).toEqual([
    0, 3,
  ])
  expect(sent()).toEqual(['1', '2'])
})
