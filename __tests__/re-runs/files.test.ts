import { createHash } from 'node:crypto'
import { expect, test } from '@jest/globals'
import { ciJob } from './job.js'
import { useReleaseWorld } from './steps.js'

const world = useReleaseWorld()
const { posts, send, refuseOnce } = world
const script = (id: string, text: string, more: object = {}) => ({ id, run: ['sh', '-c', text], ...more })
const build = (more?) => script('build', 'mkdir dist && openssl rand -hex 8 > dist/app', more)
const upload = (id: string, file: string, needs: string[]) => ({
  id,
  needs,
  once: ['curl', '-sS', '--data-binary', `@${file}`, world.url(id)],
})
/** A check between two mutations, which fails the first attempt. */
const hiccup = (needs: string[]) => (world.failFirst('hiccup'), world.get('hiccup', { needs }))
const sumOfPublished = () => createHash('sha256').update(world.bodies('app').at(-1)).digest('hex')

test('checksums that are computed after the upload do not describe a second build', async () => {
  const job = ciJob([
    build(),
    upload('app', 'dist/app', ['build']),
    hiccup(['app']),
    script('sum', 'sha256sum dist/app > SUMS', { needs: ['hiccup'] }),
    upload('sums', 'SUMS', ['sum']),
  ])
  await job.attempt()
  const asked = await job.attempt()
  expect([asked.exitCode, posts('sums'), await asked.report()]).toEqual([
    3,
    0,
    expect.stringMatching(/dist\/app[^]*produces/),
  ])
  expect((await job.attempt(asked.answer('rerun app'))).exitCode).toBe(0)
  expect(world.bodies('sums')).toEqual([`${sumOfPublished()}  dist/app\n`])
})

test('nor does a checksum that travels in an output', async () => {
  refuseOnce('sums')
  const job = ciJob([
    build(),
    upload('app', 'dist/app', ['build']),
    script('sum', 'sha256sum dist/app', { needs: ['build'] }),
    send('sums', { body: { sum: '${{ tasks.sum.output.stdout }}' } }, { needs: ['app', 'sum'] }),
  ])
  await job.attempt()
  const asked = await job.attempt()
  expect([asked.exitCode, posts('sums')]).toEqual([3, 1])
  expect([(await job.attempt(asked.answer('proceed sums'))).exitCode, posts('app'), posts('sums')]).toEqual([
    0, 1, 2,
  ])
})

const announce = (more = {}) => ({
  id: 'announce',
  needs: ['hiccup'],
  once: ['sh', '-c', `true; curl -sd '' ${world.url('announce')}`],
  ...more,
})

test.each([
  ['asks, if it may read anything', () => build(), {}, 3],
  ['asks, if it says that it reads them', () => build(), { reads: ['dist/**'] }, 3],
  ['goes on, if it says that it reads nothing', () => build(), { reads: [] }, 0],
  ['goes on, if they were carried over', () => build({ produces: ['dist'] }), {}, 0],
  [
    'goes on, if they come out the same',
    () => script('build', 'mkdir dist && echo 1 > dist/app && echo $$ > build.log'),
    {},
    0,
  ],
])('a process after a mutation whose files are built again %s', async (_, builder, more, exitCode) => {
  const job = ciJob([builder(), upload('app', 'dist/app', ['build']), hiccup(['app']), announce(more)])
  await job.attempt()
  expect([(await job.attempt()).exitCode, posts('app'), posts('announce')]).toEqual([
    exitCode,
    1,
    exitCode ? 0 : 1,
  ])
})

test.each([
  ['names it asks', () => upload('announce', 'receipt', ['hiccup']), 3],
  ['does not name it goes on', () => announce(), 0],
])('after a reused mutation that wrote a file, a task that %s', async (_, reader, exitCode) => {
  const job = ciJob([{ id: 'app', once: ['sh', '-c', 'echo $$ > receipt'] }, hiccup(['app']), reader()])
  await job.attempt()
  expect((await job.attempt()).exitCode).toBe(exitCode)
})

test('on a public repository the first attempt says that produces needs a key', async () => {
  const run = world.run([build({ produces: ['dist'] }), upload('app', 'dist/app', ['build'])], {
    visibility: 'public',
  })
  expect((await run.attempt()).summary).toMatch(/files that build produces.*encryption-key/)
})

test('a file that the reused mutation signed in place counts, once it has been built again', async () => {
  const job = ciJob([
    build(),
    { id: 'app', needs: ['build'], once: ['sh', '-c', 'echo signed >> dist/app'] },
    hiccup(['app']),
    announce(),
  ])
  await job.attempt()
  expect([(await job.attempt()).exitCode, posts('announce')]).toEqual([3, 0])
})
