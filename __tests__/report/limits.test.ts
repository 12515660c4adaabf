import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { failingTasks, useWorld } from '../action/world.js'

const world = useWorld()
const options = { event: 'pull_request', inputs: { comment: 'true' } } as const

/** In full, in brief, and counted as left out. */
function failuresIn(markdown: string): number {
  const leftOut = Number(/no room here for (\d+) more failure/.exec(markdown)?.[1] ?? 0)
  return markdown.match(/^(?:✗ check-|- `check-)/gm)!.length + leftOut
}

test.each([
  [5000, ''],
  [400, '界'.repeat(900)],
])('%i failures stay within each limit, and none goes uncounted', async (count, padding) => {
  const { github } = world
  const tasks = failingTasks(count).map((task) => ({
    ...task,
    with: { that: false, message: task.with.message + padding },
  }))
  const result = await world.run(tasks, options).attempt()
  const [{ output, annotations }] = github.checks.runs
  const limits: [string, number][] = [
    [result.summary, 1024 * 1024],
    [output.summary!, 65_535],
    [github.comments.all[0].body, 65_536],
  ]
  for (const [text, maxBytes] of limits) {
    expect(Buffer.byteLength(text)).toBeLessThan(maxBytes)
    expect(failuresIn(text)).toBe(count)
    expect(text).toMatch(/<\/details>[^]*```mermaid[^]*Head digest/)
  }
  expect(result.summary).toContain(`number ${count - 1} is wrong`)
  // Whatever a slow machine does not deliver to the check in time is announced.
  expect(annotations.length === count || result.log.includes('check run is incomplete')).toBe(true)
  expect(readFileSync(result.outputs['junit-path'], 'utf8').match(/<failure /g)).toHaveLength(count)
  const [, page] = Object.entries(github.artifacts.unpack()).find(([name]) => name.endsWith('/report.html'))!
  expect(String(page).match(/<pre>/g)).toHaveLength(count)
})

test.each([
  ['private', true],
  ['public', false],
] as const)("the page of a %s repository has its effects' URLs: %s", async (visibility, hasUrl) => {
  await world.run([world.post('deploy')], { visibility }).attempt()
  const files = Object.entries(world.github.artifacts.unpack())
  expect(files.map(([name]) => name.split('/')[1]).sort()).toEqual(['provenance.json', 'report.html'])
  expect(files.some(([, content]) => content.includes(world.service.url))).toBe(hasUrl)
})
