// The one step and the deployment are played by one-step.test.ts and deployment.test.ts in ../releases.
import { createHash } from 'node:crypto'
import { chmodSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { folderWith } from '../support/bundle.js'
import { useNpm } from '../releases/npm.js'
import { recipe } from '../releases/recipes.js'
import { example, useStage } from '../releases/stage.js'

const stage = useStage()
const npm = useNpm(stage)

test('the probe finds that a script which failed has deployed, and a re-run does not deploy again', async () => {
  const { world } = stage
  const [step] = parse(recipe('A script of your own').replace('https://shop.example.com', world.service.url))
  const run = world.github.workflowRun({
    inputs: step.with,
    files: { 'deploy.sh': `#!/bin/sh\ncurl -fsS -X POST "${world.service.url}/releases/$1"` },
  })
  const posts = () => world.posts(`releases/${run.sha}`)
  world.routes[`/releases/${run.sha}`] = ({ method }) => ({
    status: method === 'POST' ? 500 : posts() > 0 ? 200 : 404,
  })
  for (const attempt of [1, 2]) {
    const job = run.nextAttempt().job()
    chmodSync(join(job.workspace, 'deploy.sh'), 0o755)
    expect([attempt, (await job.step()).status]).toEqual([attempt, 'succeeded'])
    await job.finish()
  }
  expect(posts()).toBe(1)
})

test('the npm recipe uploads once, with no question, although the runner dies after the upload', async () => {
  const files = {
    'workflow.yaml': recipe('npm'),
    'package.json': example('release/package.json'),
    'build.mjs': example('release/build.mjs'),
  }
  const fault = { visibility: 'public', mishap: 'the runner dies', moment: 'after upload 1' } as const
  const { attempts } = await stage.play({ files, env: npm.env }, fault)
  expect([attempts.flatMap(({ pending }) => pending), npm.uploads]).toEqual([[], ['my-lib']])
})

test('the changesets recipe is the example that changesets.test.ts plays', () => {
  expect(parse(recipe('Changesets'))).toEqual(parse(example('changesets/workflow.yaml')))
})

test('the recipe for assets makes one release of one build, although the runner dies after making it', async () => {
  const { world } = stage
  const releases: Record<string, string>[] = []
  const sha256 = (content: string) => createHash('sha256').update(content).digest('hex')
  world.routes['/create'] = ({ body }, response) => {
    releases.push(JSON.parse(String(body)))
    return stage.moments.pass('after the release', response) ? {} : undefined
  }
  world.routes['/list'] = () => ({ body: [] })
  world.routes['/view'] = () => {
    const assets = Object.entries(releases[0] ?? {}).map(([name, content]) => ({
      name,
      state: 'uploaded',
      digest: `sha256:${sha256(content)}`,
    }))
    return { status: assets.length > 0 ? 200 : 404, body: { isDraft: false, isPrerelease: false, assets } }
  }
  const tools = folderWith({
    gh: `#!/usr/bin/env node
      const [, action, ...words] = process.argv.slice(2)
      const files = words.filter((word) => word.startsWith('dist/'))
      const assets = files.map((file) => [file.slice(5), require('node:fs').readFileSync(file, 'utf8')])
      const request = { method: 'POST', body: JSON.stringify(Object.fromEntries(assets)) }
      fetch('${world.service.url}/' + action, request).then(async (reply) => {
        if (reply.ok) return console.log(await reply.text())
        console.error('release not found')
        process.exit(1)
      })`,
  })
  chmodSync(join(tools, 'gh'), 0o755)
  const files = {
    'workflow.yaml': recipe('Release assets'),
    'build.sh': 'mkdir dist; head -c 30 /dev/urandom | base64 > dist/app.tar.gz',
  }
  const env = { PATH: [tools, process.env.PATH].join(delimiter), GH_TOKEN: 'a-token-for-the-stand-in' }
  const fault = { visibility: 'private', mishap: 'the runner dies', moment: 'after the release' } as const
  const { attempts } = await stage.play({ files, env }, fault)
  expect(attempts.flatMap(({ pending }) => pending)).toEqual([])
  expect(releases).toEqual([
    { 'app.tar.gz': expect.any(String), SHA256SUMS: `${sha256(releases[0]['app.tar.gz'])}  app.tar.gz\n` },
  ])
})
