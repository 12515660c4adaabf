import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { numbered, openPullRequest } from '../action/pull-request.js'
import { useWorld } from '../action/world.js'
import { agentctl, folderWith, repositoryRoot } from '../support/bundle.js'
import { modelKey, startModelServer } from '../support/models/server.js'

const world = useWorld()
const models = []
afterEach(() => Promise.all(models.splice(0).map((model) => model.close())))

const page = readFileSync(join(repositoryRoot, 'docs/guides/review-and-explain.md'), 'utf8')
const recipe = (heading: string) => /```\w+\n([^]*?)```/.exec(page.split(`# ${heading}\n`)[1])![1]

function pullRequestWith(files: Record<string, string>, inputs: Record<string, string>) {
  const change = {
    base: { ...files, 'src/cart.js': numbered() },
    head: { 'src/cart.js': numbered({ 10: 'const total = price + count' }) },
  }
  return openPullRequest(world.github, change, { inputs, env: { ANTHROPIC_API_KEY: modelKey } })
}

/** Runs a recipe's command for a model that gives `answer`, and opens a pull request with what it wrote. */
async function follow(heading: string, answer: string, tests = {}) {
  const model = await startModelServer('anthropic', () => ({ text: answer }))
  models.push(model)
  const cwd = folderWith()
  const [, ...args] = recipe(heading).trim().split(' ')
  const { data } = await agentctl([...args, '--endpoint', model.endpoint], { cwd })
  const files = Object.fromEntries(data.written.map((path) => [path, readFileSync(join(cwd, path), 'utf8')]))
  const { jobs } = parse(files[data.written.find((path) => path.startsWith('.github'))])
  const [{ steps }] = Object.values<{ steps }>(jobs)
  return { model, ...pullRequestWith({ ...files, ...tests }, { ...steps.at(-1).with, 'encryption-key': '' }) }
}

const reviewOfLine10 = [{ comments: [{ path: 'src/cart.js', line: 10 }] }]

test('Explain a red run', async () => {
  const { model, attempt } = await follow('Explain a red run', 'The cart adds.', {
    'tests/cart.test.yaml': 'steps: [{ uses: builtin.assert, with: { that: false, message: Wrong total } }]',
  })
  const diagnosis = expect.stringContaining('The cart adds.')
  expect(await attempt()).toMatchObject({ status: 'failed', summary: diagnosis })
  expect(model.asked).toMatchObject([{ prompt: expect.stringContaining('Wrong total') }])
  expect(world.github.comments.all).toMatchObject([{ body: diagnosis }])
})

test('Review pull requests', async () => {
  const place = { file: 'src/cart.js', line: 10, endLine: null }
  const findings = [{ ...place, level: 'error', message: 'It adds.', suggestion: null }]
  const { model, attempt } = await follow('Review pull requests', JSON.stringify({ findings }))
  expect([(await attempt()).status, (await attempt()).status]).toEqual(['failed', 'failed'])
  expect(model.asked).toHaveLength(1)
  expect(world.github.reviews.all).toMatchObject(reviewOfLine10)
})

test('Post findings without a model', async () => {
  const files = { 'findings.yaml': recipe('Post findings without a model') }
  expect((await pullRequestWith(files, { workflow: 'findings.yaml' }).attempt()).status).toBe('failed')
  expect(world.github.reviews.all).toMatchObject(reviewOfLine10)
  expect(world.github.reviews.all[0].comments[0].body).toContain(
    '```suggestion\nconst total = price * count\n',
  )
})
