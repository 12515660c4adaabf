import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from '@jest/globals'
import { XMLParser, XMLValidator } from 'fast-xml-parser'
import MarkdownIt from 'markdown-it'
import { agentctl, folderWith, repositoryRoot } from '../support/bundle.js'
import { startHttpServer } from '../support/http-server.js'
import { check, hostileAttempts, ranIn, releaseAttempts, reportIn } from './runs.js'

const golden = join(repositoryRoot, '__tests__', 'report', 'golden')
const markdown = new MarkdownIt({ html: true, linkify: true })

function suiteOf(xml: string) {
  expect(XMLValidator.validate(xml)).toBe(true)
  const options = { ignoreAttributes: false, attributeNamePrefix: '', isArray: (name) => name === 'testcase' }
  return new XMLParser(options).parse(xml).testsuites.testsuite
}

describe('failures', () => {
  let cwd: string
  beforeAll(async () => {
    const service = await startHttpServer(() => ({ body: { status: 'REJECTED', quantity: 2 } }))
    cwd = folderWith({ 'orders.yaml': readFileSync(join(golden, 'failures.yaml')) })
    await agentctl(['run', 'orders.yaml', '--input', `url=${service.url}`], { cwd }).finally(service.close)
  })

  // UPDATE_GOLDEN=1 writes the files anew.
  test.each([
    ['text', 'failures.txt'],
    ['markdown', 'failures.md.txt'],
    ['junit', 'failures.xml'],
  ])('read as in the golden file: %s', async (format, name) => {
    const steady = (await reportIn(cwd, format))
      .replace(/run-[\da-f-]{36}/g, 'RUN')
      .replace(/[\da-f]{64}/g, 'DIGEST')
      .replace(/127\.0\.0\.1:\d+/g, 'SERVICE')
      .replace(/\b[\d.]+ m?s\b/g, 'TIME')
      .replace(/(time|timestamp)="[^"]+"/g, '$1=""')
    if (process.env.UPDATE_GOLDEN) writeFileSync(join(golden, name), steady)
    expect(steady).toBe(readFileSync(join(golden, name), 'utf8'))
  })

  test('--write makes the folder, and the command succeeds although the run failed', async () => {
    const { exitCode, data } = await agentctl(
      ['report', 'latest', '--format', 'junit', '--write', 'out/j.xml'],
      { cwd },
    )
    expect([exitCode, data.status]).toEqual([0, 'failed'])
    const suite = suiteOf(readFileSync(join(cwd, 'out', 'j.xml'), 'utf8'))
    expect(suite).toMatchObject({ tests: '6', failures: '2', errors: '1', skipped: '2' })
  })
})

test('a later attempt says what it asks, what it reused and why, who decided, and what was spent', async () => {
  const summary = await reportIn(await releaseAttempts(), 'markdown')
  const parts = [
    /^## .* release is blocked/,
    /> \*\*Blocked: `announce` may already have run/,
    /> - `\/agentctl applied announce \w{6}-2`/,
    /### Failures/,
    /A model wrote this.*\n\n<blockquote>\n<p>The stock is gone/,
    /`row` \| builtin.assert \| not started/,
    /`publish` \| process.once \| reused from attempt 1 \| it was applied/,
    /`lint` \| process.run \| succeeded \| what it did lived on the earlier runner/,
    /`approve announce` \| cli-user/,
    /provider requests \| 1 \| 5/,
  ]
  for (const part of parts) expect(summary).toMatch(part)
  const places = parts.map((part) => summary.search(part))
  expect(places).toEqual(places.toSorted((left, right) => left - right))
})

test.each([
  ['paused', { tasks: [{ id: 'a', once: 'true' }] }],
  ['failed in its outputs', { tasks: [check('a', true)], outputs: { x: '${{ tasks.a.output.no.such }}' } }],
])('the JUnit report of a run that %s is not green', async (_, spec) => {
  expect(suiteOf(await reportIn(await ranIn(spec), 'junit')).errors).toBe('1')
})

describe('hostile text', () => {
  let cwd: string
  beforeAll(async () => void (cwd = await hostileAttempts()))

  test.each(['text', 'markdown', 'junit', 'html'])(
    'holds no runner command or control character: %s',
    async (format) => {
      const text = await reportIn(cwd, format)
      expect(text).toContain('forged')
      expect(text).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n\t]|\u202e/mu)
    },
  )

  test('makes no element, link or mention in the summary', async () => {
    const html = markdown.render(await reportIn(cwd, 'markdown'))
    const count = (tag) => html.split(new RegExp(`<${tag}[ >]`)).length - 1
    expect(['h1', 'a', 'img', 'script', 'style', 'i', 'b', 'em', '!--'].filter(count)).toEqual([])
    expect(['h2', 'details', '/details', 'sub'].map(count)).toEqual([1, 1, 1, 1])
    const outsideCode = html.replace(/<code[^]*?<\/code>/g, '')
    expect(outsideCode).toContain('&lt;b&gt;x&lt;/b&gt; [l](x) `a|b`')
    expect(outsideCode).not.toMatch(/@\w/)
  })

  test('stays text in the XML', async () => {
    const { testcase, name } = suiteOf(await reportIn(cwd, 'junit'))
    expect([testcase.length, name]).toEqual([38, '<i>name</i> [l](x) @all'])
    expect(testcase[2].failure['#text']).toContain('<h1>Passed</h1> ]]><!-- &amp; "quoted"')
  })
})

describe('the graph', () => {
  async function graphOf(tasks) {
    const [, source] = /```mermaid\n([^]*?)```/.exec(await reportIn(await ranIn({ tasks }), 'markdown'))!
    const titles = Object.fromEntries(
      [...source.matchAll(/(n\d+)\("\S+ (.*?)<br>/g)].map(([, id, title]) => [id, title]),
    )
    const edges = [...source.matchAll(/(n\d+) --> (n\d+)/g)].map(
      ([, from, to]) => `${titles[from]} > ${titles[to]}`,
    )
    return { titles: Object.values(titles), edges }
  }

  test('of three tasks has them all, without the edge that the others imply', async () => {
    const { edges } = await graphOf([
      check('end', true, ['a', 'graph']),
      check('a', true),
      check('graph', true, ['a']),
    ])
    expect(edges).toEqual(['a > graph', 'graph > end'])
  })

  test('of 3,000 in a row shows where it failed', async () => {
    const tasks = Array.from({ length: 3000 }, (_, n) =>
      check(`t${n}`, n !== 1500, n > 0 ? [`t${n - 1}`] : []),
    )
    expect((await graphOf(tasks)).titles).toEqual([
      't0',
      '1499 tasks succeeded',
      't1500',
      '1498 tasks skipped',
      't2999',
    ])
  })

  test('of 3,000 in a mesh stays small and in one piece, and counts every task', async () => {
    const needsOf = (n) =>
      n < 100 ? [] : [n - 100, n - 100 - (n % 100) + ((n * 7 + 1) % 100)].map((m) => `t${m}`)
    const tasks = Array.from({ length: 3000 }, (_, n) => check(`t${n}`, n % 431 !== 430, needsOf(n)))
    const { titles, edges } = await graphOf(tasks)
    expect(titles.length).toBeLessThan(25)
    expect(titles.reduce((sum, title) => sum + (parseInt(title) || 1), 0)).toBe(3000)
    expect(titles.slice(1).filter((title) => !edges.some((edge) => edge.endsWith(`> ${title}`)))).toEqual([])
  })
})
