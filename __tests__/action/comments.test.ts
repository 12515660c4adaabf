import { expect, test } from '@jest/globals'
import { commandLines } from '../../src/github/comment-lines.js'
import { useWorld, warningsOf } from './world.js'

const world = useWorld()
const gated = () => [world.post('deploy', { approval: 'always' })]
const approval = ({ pending }: { pending: string[] }) =>
  `/agentctl ${pending.find((line) => line.startsWith('approve'))}`

test.each(['push', 'pull_request', 'issues'] as const)(
  'on %s, a comment approves the next attempt',
  async (event) => {
    const run = world.run(gated(), { event })
    const paused = await run.attempt()
    expect(paused.status).toBe('paused')
    expect(world.github.requests.join()).not.toContain('comments')

    for (let count = 0; count < 130; count++) run.comment('chatter', 'visitor')
    run.comment(`Looks right.\r\n${approval(paused)}\r\n`)
    expect(await run.attempt()).toMatchObject({
      status: 'succeeded',
      summary: expect.stringContaining('maintainer'),
    })
    expect(world.posts('deploy')).toBe(1)
  },
)

test('nobody approves without write access, by quoting, or without the id', async () => {
  const { comments } = world.github
  Object.assign(comments.permissions, { flaky: 'error', 'helper[bot]': 'admin' })
  const run = world.run(gated(), { event: 'pull_request', inputs: { comment: 'true' } })
  const line = approval(await run.attempt())
  expect(comments.all[0].body).toContain(line)
  for (const login of ['visitor', 'flaky', 'helper[bot]']) run.comment(line, login)
  run.comment(`> ${line}\n\nShould we?`)
  run.comment('/agentctl approve deploy')

  const second = await run.attempt()
  expect(second.status).toBe('paused')
  expect(second.log).toContain('visitor does not have write access')
  expect(second.log).toContain('the write access of flaky could not be checked')
  expect(world.posts('deploy')).toBe(0)
})

test('the newest answer wins', async () => {
  const run = world.run(gated())
  const line = approval(await run.attempt())
  run.comment(line)
  run.comment(line.replace('approve', 'reject'))
  expect((await run.attempt()).status).toBe('failed')
  expect(world.posts('deploy')).toBe(0)
})

test('a page that is cut short is not an empty page, so what it revokes does not count', async () => {
  const run = world.run(gated())
  const line = approval(await run.attempt())
  run.comment(line)
  for (let count = 0; count < 100; count++) run.comment('chatter', 'visitor')
  run.comment(line.replace('approve', 'reject'))
  world.github.cutShort = /comments.*&page=2/
  const second = await run.attempt()
  expect([second.status, world.posts('deploy')]).toEqual(['paused', 0])
  expect(warningsOf(second)).toEqual([expect.stringContaining('cut short')])
})

test('comments that cannot be read are a warning, and the input still counts', async () => {
  const run = world.run(gated())
  const decisions = approval(await run.attempt())
  world.github.comments.fault = 'down'
  const second = await run.attempt({ inputs: { decisions } })
  expect(second.status).toBe('succeeded')
  expect(warningsOf(second)).toEqual([expect.stringMatching(/Comments could not be read.*reads them again/)])
})

test.each([
  ['/agentctl rerun a 1', ['rerun a 1']],
  ['Yes:\r\n  /agentctl  rerun a 1 \r\n/agentctl reuse b 1', ['rerun a 1', 'reuse b 1']],
  ['`/agentctl rerun a 1`', ['rerun a 1']],
  ['```\n/agentctl rerun a 1\n```\n/agentctl reuse b 1', ['reuse b 1']],
  ['~~~text\n\n/agentctl rerun a 1', []],
  ['````\n```\n/agentctl rerun a 1\n````', []],
  ['```\n```sh\n/agentctl rerun a 1', []],
  ['<pre>\n/agentctl rerun a 1\n</pre>', []],
  ['> /agentctl rerun a 1', []],
  ['<blockquote>\n/agentctl rerun a 1\n</blockquote>', []],
  ['    /agentctl rerun a 1', []],
  ['Do not say /agentctl rerun a 1', []],
  ['`/agentctl rerun a 1` would repeat it', []],
  ['<!--\n/agentctl rerun a 1\n-->', []],
  ['<!-- agentctl 12ab run 1 -->\n/agentctl rerun a 1', []],
  ['/agentctlx rerun a 1', []],
])('the comment %j commands %j', (body, lines) => {
  expect(commandLines(body)).toEqual(lines)
})

test('the longest comment that GitHub allows is read, whatever it repeats', () => {
  for (const body of [`/agentctl${' '.repeat(65_000)}\``, `${'~'.repeat(65_000)}\``, '<pre'.repeat(16_000)])
    expect(commandLines(body)).toEqual([])
})
