import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseEnv } from 'node:util'
import { beforeAll, expect, test } from '@jest/globals'
import { startRegistry } from '../re-runs/registry.js'
import { canIsolate, inIsolation } from '../support/act.js'
import { folderWith, repositoryRoot, runProgram } from '../support/bundle.js'
import { GitHub } from '../support/github/emulator.js'
import { cloneOfRepository, packedTarball, shell } from './package.js'

const { version } = JSON.parse(readFileSync(join(repositoryRoot, 'package.json'), 'utf8'))
let clone: string
beforeAll(async () => (clone = await cloneOfRepository()))

const program = `import { compileWorkflow, ControlPlane, ExecutionBudget, runWorkflow, Task } from 'agentctl-action'
const plane = new ControlPlane({ runId: 'run' })
plane.register('spend', (task) => task.consume({ tokens: 40 }))
const { usage } = await plane.dispatch('spend', new Task({ budget: new ExecutionBudget({ maxTokens: 40 }) }))
// @ts-expect-error The types are real.
const tokens: string = usage.tokens
console.log(tokens, (await runWorkflow(await compileWorkflow('tests/app.test.yaml'))).status)
`

test.each([
  ['a packed tarball', () => packedTarball(clone)],
  ['a git URL', async () => `git+${pathToFileURL(clone)}`],
])('from %s, the commands, the library and its types work, with nothing to build', async (_, sourceOf) => {
  const project = folderWith({ 'package.json': '{ "type": "module" }', 'main.ts': program })
  const modules = join(repositoryRoot, 'node_modules')
  const printed = await shell(
    `npm install --silent "$SOURCE"
    npx agentctl version && npx agentctl init && npx agctl config init && npx agt config validate && npx agctl config validate
    "$MODULES/.bin/tsc" --strict --module nodenext --target es2022 --typeRoots "$MODULES/@types" --types node main.ts
    node main.js`,
    project,
    { SOURCE: await sourceOf(), MODULES: modules },
  )
  expect(printed).toContain(version)
  expect(printed).toMatch(/^40 succeeded$/m)
  expect(readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
    'agentctl-action',
  ])
})
;(canIsolate() ? test : test.skip)(
  "under act, the README's assertion is red on its line, and green once the service is fixed",
  async () => {
    const { promised, attempts, checks } = await inIsolation('__tests__/install/newcomer.ts')
    expect(attempts).toMatchObject([{ exitCode: 1 }, { exitCode: 0 }])
    const annotation = {
      path: 'tests/app.test.yaml',
      line: 'body.status: ok',
      message: expect.stringContaining(promised),
    }
    expect(checks).toEqual([
      { conclusion: 'failure', annotations: [annotation] },
      { conclusion: 'success', annotations: [] },
    ])
  },
  300_000,
)

test("this project's release tags, publishes and moves the major tag, and its re-run does nothing", async () => {
  const [github, registry, remote] = [await GitHub.start(), await startRegistry(), folderWith()]
  const home = folderWith({
    '.npmrc': `registry=${registry.url}\n${registry.url.slice('http:'.length)}/:_authToken=\${NODE_AUTH_TOKEN}\nupdate-notifier=false\n`,
  })
  try {
    await shell('git init -q --bare "$REMOTE" && git remote add origin "$REMOTE"', clone, { REMOTE: remote })
    const inputs = { workflow: '.github/release.yaml', 'working-directory': clone }
    const run = github.workflowRun({
      inputs,
      visibility: 'public',
      env: { HOME: home, NPM_TOKEN: registry.token },
    })
    expect(await run.attempt()).toMatchObject({ status: 'succeeded' })
    expect(await run.attempt()).toMatchObject({
      status: 'succeeded',
      summary: expect.stringContaining('3 reused'),
    })
    expect(await shell('git tag', remote)).toBe(`v${parseInt(version)}\nv${version}\n`)
    expect(Object.keys((await (await fetch(`${registry.url}/agentctl-action`)).json()).versions)).toEqual([
      version,
    ])
  } finally {
    await Promise.all([github.close(), registry.stop()])
  }
}, 300_000)

test("the Dockerfile's entry point writes only to the state's mount", async () => {
  const dockerfile = readFileSync(join(repositoryRoot, 'Dockerfile'), 'utf8')
  const [, ...entryPoint] = JSON.parse(/^ENTRYPOINT (.*)/m.exec(dockerfile)[1])
  const variables = parseEnv(/^ENV (.*)/m.exec(dockerfile)[1].replaceAll(' ', '\n'))
  const root = folderWith({ 'workspace/.keep': '', 'state/.keep': '', 'tmp/.keep': '' })
  await runProgram('agentctl', ['init', join(root, 'config')])
  const filesOutsideState = () =>
    readdirSync(root, { recursive: true })
      .filter((name) => !name.startsWith('state'))
      .sort()
  const before = filesOutsideState()
  const args = [...entryPoint, 'run', '/config/tests/app.test.yaml', '--workspace', '/workspace'].map(
    (word) => word.replace(/^\//, `${root}/`),
  )
  const env = {
    AGENTCTL_CODE_CACHE: undefined,
    ...variables,
    HOME: join(root, variables.HOME),
    TMPDIR: join(root, 'tmp'),
  }
  expect(await runProgram('agentctl', args, { cwd: join(root, 'workspace'), env })).toMatchObject({
    exitCode: 0,
  })
  expect(filesOutsideState()).toEqual(before)
  expect(readdirSync(join(root, 'state'))).toContain('runtime.db')
})
