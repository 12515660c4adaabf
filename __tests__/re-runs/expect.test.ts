import { expect, test } from '@jest/globals'
import { useWorld } from '../action/world.js'
import { ciJob } from './job.js'

const world = useWorld()
const { post, get, posts } = world
const url = (path: string) => `${world.service.url}/${path}`
const wanted = { inputs: { id: 'made-1' } }
const idIsWanted = { 'body.id': '${{ inputs.id }}' }
const other = ['--input', 'id=other']

test.each([
  ['its body', 200, { 'body.id': 'other' }],
  ['its body, under a status that it expects', 409, { status: '4xx', 'body.id': 'other' }],
])('a mutation that failed on %s is neither repeated nor green', async (_, status, expected) => {
  world.routes['/deploy'] = () => ({ status, body: { id: 'made-1' } })
  const job = ciJob([post('deploy', { expect: expected })])
  const first = await job.attempt()
  expect([first.exitCode, (await job.attempt()).exitCode, posts('deploy')]).toEqual([4, 3, 1])
  expect(first.pending.map((line) => line.split(' ')[0])).toEqual(['reuse', 'rerun'])
})

test('a command that exits with 0 and prints the wrong thing is not repeated', async () => {
  const once = [process.execPath, '-e', `fetch('${url('deploy')}', { method: 'POST' })`]
  const job = ciJob([{ id: 'deploy', once, expect: { stdout: 'done' } }])
  const first = await job.attempt()
  expect([first.exitCode, (await job.attempt()).exitCode, posts('deploy')]).toEqual([4, 3, 1])
  expect(first.pending.map((line) => line.split(' ')[0])).toEqual(['reuse', 'rerun'])
})

test('a mutation that was refused is sent again', async () => {
  world.routes['/deploy'] = () => ({ status: posts('deploy') > 1 ? 201 : 409, body: {} })
  const job = ciJob([post('deploy', { expect: { status: 201 } })])
  expect([(await job.attempt()).exitCode, (await job.attempt()).exitCode, posts('deploy')]).toEqual([4, 0, 2])
})

test('an applied mutation is reused until it expects something else', async () => {
  const job = ciJob([post('deploy', { expect: idIsWanted })], wanted)
  const exitCodes = [await job.attempt(), await job.attempt(), await job.attempt(other)].map(
    ({ exitCode }) => exitCode,
  )
  expect([exitCodes, posts('deploy')]).toEqual([[0, 0, 3], 1])
})

test.each([
  [{ status: 200 }, 0],
  [{ 'body.id': 'made-1' }, 3],
])('a probe that finds the change vouches for the status only: %j', async (expected, exitCode) => {
  world.routes['/deploy'] = () => ({ status: 502, body: {} })
  world.routes['/deployed'] = () => ({ status: posts('deploy') > 0 ? 200 : 404, body: {} })
  const reconcile = { uses: 'http.request', with: { url: url('deployed') }, notApplied: { status: 404 } }
  const job = ciJob([post('deploy', { expect: expected, reconcile })])
  await job.attempt()
  expect([(await job.attempt()).exitCode, posts('deploy')]).toEqual([exitCode, 1])
})

test('a gate is not taken to have held for what it expects now', async () => {
  const job = ciJob([get('gate', { expect: idIsWanted }), post('deploy', { needs: ['gate'] })], wanted)
  expect([(await job.attempt()).exitCode, (await job.attempt(other)).exitCode, posts('deploy')]).toEqual([
    0, 4, 1,
  ])
})

test('a build is not reused for what it expects now', async () => {
  const build = { id: 'build', run: ['sh', '-c', 'echo made-1 | tee out'], produces: ['out'] }
  const job = ciJob([{ ...build, expect: { stdout: '${{ inputs.id }}' } }], wanted)
  expect([(await job.attempt()).exitCode, (await job.attempt(other)).exitCode]).toEqual([0, 4])
})
