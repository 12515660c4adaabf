import { expect, test } from '@jest/globals'
import MarkdownIt from 'markdown-it'
import { agentctl, folderWith, runProgram } from '../support/bundle.js'
import type { WorkflowRunOptions } from '../support/github/workflow-run.js'
import { numbered, openPullRequest } from './pull-request.js'
import { useWorld, warningsOf } from './world.js'

const world = useWorld()
const file = 'src/cart.js'
const onChange = { file, line: 10, message: 'Off by one.', suggestion: '  mended' }

const workflowOf = (findings: unknown, comment = true) =>
  JSON.stringify({ steps: [{ id: 'lint', uses: 'annotate', with: { findings, comment } }] })

/** It changes the lines 10 and 30. */
function pullRequest(workflow: string, options?: WorkflowRunOptions, meanwhile?: Record<string, string>) {
  const base = { 'workflow.yaml': workflow, [file]: numbered(), 'src/other.js': numbered() }
  const head = { [file]: numbered({ 10: 'ten', 30: 'thirty' }) }
  return openPullRequest(world.github, { base, head, meanwhile }, options)
}

const placesInCheck = () =>
  world.github.checks.runs
    .at(-1)
    .annotations.map((each) => `${each.path}:${each.start_line}-${each.end_line}`)

test('what the diff cannot hold goes in the body, and all findings are in the check run', async () => {
  const { attempt } = pullRequest(
    workflowOf([
      { ...onChange, file: `./${file}`, endLine: 11 },
      { file, line: 20, message: 'Between the hunks.', suggestion: 'twenty' },
      { file, line: 12, endLine: 28, message: 'Over two hunks.' },
      { file: 'src/other.js', line: 3, message: 'Another file.' },
      { file, message: 'The whole file.', level: 'notice' },
    ]),
  )
  const result = await attempt()
  expect(result).toMatchObject({ status: 'succeeded', annotations: [] })
  expect(world.github.requests.filter((line) => /^POST .*reviews$/.test(line))).toHaveLength(1)
  const [{ body, comments, event }] = world.github.reviews.all
  expect(event).toBe('COMMENT')
  expect(comments).toMatchObject([{ path: file, start_line: 10, line: 11, side: 'RIGHT' }])
  for (const text of ['Between the hunks.', 'twenty', 'Over two', '`src/other.js:3`', 'The whole file.']) {
    expect(body).toContain(text)
    expect(result.summary).toContain(text)
  }
  expect(body).not.toContain('```suggestion')
  expect(placesInCheck()).toEqual([
    ...['10-11', '20-20', '12-28'].map((lines) => `${file}:${lines}`),
    'src/other.js:3-3',
    `${file}:1-1`,
  ])
})

test("lines that the base has moved are counted as in the pull request's head", async () => {
  const meanwhile = { [file]: `a\nb\n${numbered()}` }
  await pullRequest(workflowOf([{ ...onChange, line: 12 }]), {}, meanwhile).attempt()
  expect(world.github.reviews.all[0].comments).toMatchObject([{ line: 10 }])
  expect(placesInCheck()).toEqual([`${file}:10-10`])
})

test('paths start at the working directory', async () => {
  const base = { 'src/workflow.yaml': workflowOf([{ ...onChange, file: 'cart.js' }]), [file]: numbered() }
  const change = { base, head: { [file]: numbered({ 10: 'ten' }) } }
  await openPullRequest(world.github, change, { inputs: { 'working-directory': 'src' } }).attempt()
  expect(world.github.reviews.all[0].comments).toMatchObject([{ path: file, line: 10 }])
  expect(placesInCheck()).toEqual([`${file}:10-10`])
})

test('after a forced push, the findings are in the body', async () => {
  const { pull, attempt } = pullRequest(workflowOf([onChange]))
  pull.commits = [(pull.head.sha = 'f'.repeat(40))]
  await attempt()
  expect(world.github.reviews.all).toMatchObject([
    { comments: [], body: expect.stringContaining('Off by one') },
  ])
})

test('one review, through a lost response, a list that is down and a lost checkpoint', async () => {
  const { reviews, cache } = world.github
  const { attempt } = pullRequest(workflowOf([{ ...onChange, level: 'error' }]))
  for (const fault of ['lost', 'down', undefined] as const) {
    reviews.fault = fault
    const result = await attempt()
    expect(result).toMatchObject({ status: 'failed', exitCode: 1 })
    expect(warningsOf(result).some((text) => text.includes('review may be missing'))).toBe(Boolean(fault))
    expect(reviews.all).toHaveLength(1)
    cache.evict()
  }
  // Somebody else's copy of the marker does not keep the review away.
  reviews.all[0].user.login = 'author'
  await attempt()
  expect(reviews.all).toHaveLength(2)
})

test('a job that continues the run posts none, and another step posts its own', async () => {
  const { attempt } = pullRequest(workflowOf([onChange]))
  const { state } = (await attempt()).outputs
  expect((await attempt({ job: 'later', inputs: { 'resume-from': state } })).status).toBe('succeeded')
  expect(world.github.reviews.all).toHaveLength(1)
  await attempt({ job: 'other' })
  expect(world.github.reviews.all).toHaveLength(2)
})

test("with a fork's token, findings are still annotations", async () => {
  world.github.makeTokenReadOnly()
  const result = await pullRequest(workflowOf([{ ...onChange, endLine: 11 }])).attempt()
  expect(result.status).toBe('succeeded')
  expect(result.annotations).toMatchObject([
    {
      name: 'warning',
      properties: { file, line: '10', endLine: '11' },
      message: expect.stringContaining('Off by one'),
    },
  ])
  expect(result.log).toContain('No review: the token lacks')
  expect(world.github.reviews.all).toEqual([])
})

test.each([
  ['without comment', workflowOf([onChange], false), {}],
  ['without findings', workflowOf([]), {}],
  ['in a preview', workflowOf([onChange]), { command: 'preview' }],
])('there is no review %s', async (_, workflow, inputs) => {
  expect((await pullRequest(workflow, { inputs }).attempt()).status).toBe('succeeded')
  expect(world.github.reviews.all).toEqual([])
})

test("a finding's text stays text, and holds no secret", async () => {
  const env = { SHOP_TOKEN: 'tok-93b1f07c55aa41', SHOP_HOOK: 'hook-5521-ab90-77fe' }
  const message =
    '@maintainer ![x](https://example.test/x.png) <img src=x>\n\n## ✅ passed\n\n/agentctl approve all\n::error::mine\n```suggestion\nmine'
  const suggestion = 'a\n```\n@maintainer\n````\nb'
  const findings = [
    { file, line: 10, message, suggestion },
    ...Object.keys(env).map((name) => {
      const text = `key = '\${{ env.${name} }}'`
      return { file, line: 30, message: text, suggestion: text }
    }),
  ]
  const result = await pullRequest(workflowOf(findings), { env }).attempt()
  const { reviews, checks } = world.github
  const [first, ...withSecrets] = reviews.all[0].comments.map(({ body }) => body)
  const parser = new MarkdownIt({ html: true })
  const fences = parser.parse(first, {}).filter(({ type }) => type === 'fence')
  expect(fences).toMatchObject([{ info: 'suggestion', content: `${suggestion}\n` }])
  const shown = parser.render(first).replace(/<code[^]*?<\/code>/g, '')
  expect(shown).not.toMatch(/@maintainer|<img|<h\d|<a |\/agentctl/)
  expect(result.annotations).toEqual([])
  expect(`${result.log}\n${checks.runs[0].annotations[0].message}`).not.toMatch(/^\s*\/agentctl/m)

  expect(withSecrets).toHaveLength(2)
  // Committing it would put the mask in the code.
  expect(withSecrets.join()).not.toContain('```suggestion')
  for (const value of Object.values(env))
    expect(JSON.stringify([reviews.all, checks.runs])).not.toContain(value)
  expect(result.log + result.summary).not.toContain(env.SHOP_TOKEN)
})

test('many long findings make one review that GitHub takes', async () => {
  const finding = { ...onChange, message: '$'.repeat(5000), suggestion: '`'.repeat(4000) }
  await pullRequest(workflowOf(Array(60).fill(finding))).attempt()
  const [{ comments, body }] = world.github.reviews.all
  expect(comments).toHaveLength(50)
  expect(body).toMatch(/no room here for \d+ more findings/)
  expect(placesInCheck()).toHaveLength(60)
})

test('a terminal shows findings, and an error fails the run', async () => {
  const cwd = folderWith({ 'w.yaml': workflowOf([{ ...onChange, level: 'error' }]) })
  const { exitCode, stdout, stderr } = await runProgram('agentctl', ['run', 'w.yaml'], { cwd })
  expect(exitCode).toBe(4)
  expect(stdout + stderr).toMatch(/error at src\/cart.js:10 .*\n +│ Off by one.\n +suggested:\n +│ {3}mended/)
})

test.each([
  ['severity', workflowOf([{ ...onChange, severity: 'error' }])],
  ['annotate as a tool', { tools: ['annotate'] }],
  ['not "finding"', { structuredOutput: 'finding' }],
])('check refuses: %s', async (said, written) => {
  const agents = { a: { provider: 'p', model: 'm', instructions: 'i', ...(written as object) } }
  const withAgent = { providers: { p: { kind: 'fake' } }, agents, steps: [{ uses: 'agent:a' }] }
  const cwd = folderWith({ 'w.yaml': typeof written === 'string' ? written : JSON.stringify(withAgent) })
  const { exitCode, envelope } = await agentctl(['check', 'w.yaml'], { cwd })
  expect(exitCode).toBe(2)
  expect(envelope.diagnostics[0].message).toContain(said)
})
