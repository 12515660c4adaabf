import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { numbered, openPullRequest } from '../action/pull-request.js'
import { useWorld } from '../action/world.js'
import { agentctl, folderWith, repositoryRoot } from '../support/bundle.js'
import { startHttpServer } from '../support/http-server.js'
import { modelKey, startModelServer } from '../support/models/server.js'

const world = useWorld()
const [WORKFLOW, FOR_GITHUB] = ['ci/review.yaml', '.github/workflows/agentctl-review.yml']

async function init(...flags: string[]) {
  const cwd = folderWith()
  expect((await agentctl(['init', '--review', ...flags], { cwd })).data.written).toEqual([
    WORKFLOW,
    FOR_GITHUB,
  ])
  const read = (name: string) => readFileSync(join(cwd, name), 'utf8')
  return { cwd, files: { [WORKFLOW]: read(WORKFLOW), [FOR_GITHUB]: read(FOR_GITHUB) } }
}

test('init --review writes two short files that pass their checks, with a budget and two permissions', async () => {
  const { cwd, files } = await init()
  for (const text of Object.values(files)) expect(text.trimEnd().split('\n').length).toBeLessThan(20)
  expect(parse(files[WORKFLOW]).runtime.budgets).toEqual({ maxTotalTokens: 500_000 })
  expect(parse(files[FOR_GITHUB]).permissions).toEqual({ contents: 'read', 'pull-requests': 'write' })
  expect(await agentctl(['check', WORKFLOW], { cwd })).toMatchObject({
    exitCode: 0,
    envelope: { diagnostics: [] },
  })
  const lint = spawnSync(join(repositoryRoot, '.tools/bin/actionlint'), [FOR_GITHUB], {
    cwd,
    encoding: 'utf8',
  })
  expect(lint).toMatchObject({ stdout: '', status: 0 })
})

test.each([
  ['needs --model', '--review --provider openai'],
  ['needs --endpoint', '--review --provider openai_chat --model m'],
  ['not "fake"', '--review --provider fake'],
  ['http or https URL', '--review --endpoint nowhere'],
  ['--model needs --review', '--model m'],
])('init says: %s', async (said, flags) => {
  expect((await agentctl(['init', ...flags.split(' ')], { cwd: folderWith() })).error.message).toContain(said)
})

test.each([
  ['anthropic', 'private'],
  ['openai', 'public'],
] as const)('%s reviews a %s pull request once, and the check stays red', async (kind, visibility) => {
  const finding = (file: string, line: number, level: string, suggestion: string = null) => ({
    ...{ file, line, endLine: null, level, suggestion },
    message: `Look at **${file}**.`,
  })
  const findings = [
    finding('src/cart.js', 10, 'error', 'const total = price * count'),
    finding('src/cart.js', 30, 'warning'),
    finding('src/tax.js', 1, 'notice'),
  ]
  const model = await startModelServer(kind, [
    { calls: [{ name: 'repo_diff', input: {} }] },
    { calls: [{ name: 'repo_list', input: { path: 'src' } }] },
    { calls: [{ name: 'repo_search', input: { pattern: 'total' } }] },
    { calls: [{ name: 'repo_read', input: { path: 'src/pay.js' } }] },
    { text: JSON.stringify({ findings }) },
  ])
  try {
    const { files } = await init('--provider', kind, '--model', model.model, '--endpoint', model.endpoint)
    // The job gets its secrets, its inputs and its permissions from the file.
    const secrets = {
      [`${kind.toUpperCase()}_API_KEY`]: modelKey,
      AGENTCTL_KEY: visibility === 'public' ? 'k3y-of-0123456789abcdef0123456789abcdef' : '',
    }
    const filled = files[FOR_GITHUB].replace(/\$\{\{ secrets\.(\w+) \}\}/g, (_, name) => `'${secrets[name]}'`)
    const [checkout, step] = parse(filled).jobs.review.steps
    Object.assign(world.github.grants, { checks: false, actions: false })
    const change = {
      base: { ...files, 'src/cart.js': numbered(), 'src/pay.js': 'charge(total)\n' },
      head: {
        'src/cart.js': numbered({ 10: 'const total = price + count', 30: 'send()' }),
        'src/tax.js': 'const rate = 19\n',
      },
    }
    const options = { inputs: step.with, env: step.env, visibility }
    const { pull, attempt } = openPullRequest(world.github, change, options, checkout.with['fetch-depth'])

    for (const result of [await attempt(), await attempt()]) {
      expect(result).toMatchObject({ status: 'failed', exitCode: 1 })
      const onSource = result.annotations.filter(({ properties }) => properties.file !== WORKFLOW)
      expect(onSource.map(({ name, properties: { file, line } }) => [file, Number(line), name])).toEqual(
        findings.map(({ file, line, level }) => [file, line, level]),
      )
      expect(result.summary).toContain('<strong>src/tax.js</strong>')
    }
    expect(model.asked).toHaveLength(5)
    expect(model.asked.flatMap(({ results }) => results.at(-1)?.text ?? [])).toEqual(
      ['price + count', 'src/pay.js', 'charge(total)', 'charge(total)'].map((part) =>
        expect.stringContaining(part),
      ),
    )
    expect(world.github.reviews.all).toMatchObject([
      { commit_id: pull.head.sha, comments: findings.map(({ file, line }) => ({ path: file, line })) },
    ])
    expect(
      world.github.reviews.all[0].comments.map(({ body }) => /```suggestion\n(.*)\n```$/.exec(body)?.[1]),
    ).toEqual(['const total = price * count', undefined, undefined])
  } finally {
    await model.close()
  }
})

test.each(['stop', 'warn'])(
  'without a kept answer, a red review stays red at no cost (failure: %s)',
  async (failure) => {
    const finding = { file: 'a.js', line: 1, endLine: null, level: 'error', message: 'No.', suggestion: null }
    const answers = [[finding], []].map((findings) => ({ text: JSON.stringify({ findings }) }))
    const model = await startModelServer('anthropic', answers)
    try {
      const { files } = await init('--model', model.model, '--endpoint', model.endpoint)
      files[WORKFLOW] = files[WORKFLOW].replace('id: review,', `id: review, failure: ${failure},`).replace(
        'id: findings,',
        () => "id: findings, when: '${{ tasks.review.output.findings }}',",
      )
      const { attempt } = openPullRequest(
        world.github,
        { base: files, head: { 'a.js': 'one\n' } },
        { inputs: { workflow: WORKFLOW }, env: { ANTHROPIC_API_KEY: modelKey }, visibility: 'public' },
        2,
      )
      expect(await attempt()).toMatchObject({ status: 'failed', exitCode: 1 })
      for (const result of [await attempt(), await attempt()]) {
        expect(result).toMatchObject({ status: 'failed', exitCode: 1 })
        expect(result.summary).toContain('found errors in this commit in attempt 1')
      }
      expect([model.asked.length, world.github.reviews.all.length]).toEqual([1, 1])
    } finally {
      await model.close()
    }
  },
)

test('a reviewer that cannot get the diff fails, and is not left to find nothing', async () => {
  const model = await startModelServer('anthropic', [
    { calls: [{ name: 'repo_diff', input: {} }] },
    { calls: [{ name: 'repo_diff', input: {} }] },
    { text: JSON.stringify({ findings: [] }) },
  ])
  const origin = await startHttpServer(() => ({ status: 404, body: {} }))
  try {
    const { files } = await init('--model', model.model, '--endpoint', model.endpoint)
    // One commit deep, the base has to be fetched, and this origin serves no repository.
    files[WORKFLOW] = files[WORKFLOW].replace(/ephemeralHosts: \[.*?\]/, 'ephemeralHosts: [127.0.0.1]')
    const env = { ANTHROPIC_API_KEY: modelKey, GITHUB_SERVER_URL: origin.url }
    const options = { inputs: { workflow: WORKFLOW }, env }
    const { attempt } = openPullRequest(world.github, { base: files, head: { 'a.js': 'one\n' } }, options, 1)
    for (const result of [await attempt(), await attempt()]) {
      expect(result.status).toBe('failed')
      expect(result.summary).toContain('the checkout lacks the base')
    }
    expect(model.asked.map(({ results }) => results)).toEqual([[], []])
  } finally {
    await Promise.all([model.close(), origin.close()])
  }
})
