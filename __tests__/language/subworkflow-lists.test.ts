import { once } from 'node:events'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { ciJob } from '../re-runs/job.js'
import { agentctl, folderWith, runProgram, workflowText } from '../support/bundle.js'

const note = (what: string) => ['sh', '-c', 'test ! -e "fail-$0" && echo "$0" >> log', what]
const subworkflow = (tasks: object[], outputs = {}) => ({
  version: '1.0.0',
  inputSchema: { type: 'object' },
  outputSchema: { type: 'object' },
  tasks,
  outputs,
})
const release = subworkflow(
  [
    { id: 'build', run: ['echo', '${{ inputs.name }}'] },
    { id: 'publish', needs: ['build'], once: note('publish-${{ tasks.build.output.stdout }}') },
    { id: 'tag', needs: ['publish'], once: note('tag-${{ inputs.name }}') },
  ],
  { built: '${{ tasks.build.output.stdout }}' },
)
const releaseOf = (names: string[], more = {}) => ({
  id: 'release',
  uses: 'workflow:release',
  foreach: { items: names.map((name) => ({ name })), key: 'name' },
  with: { name: '${{ vars.item.name }}' },
  ...more,
})
const workflow = (spec: object) =>
  workflowText({ policy: { approval: 'never' }, subworkflows: { release }, ...spec })
const logOf = (cwd: string) =>
  existsSync(join(cwd, 'log')) ? readFileSync(join(cwd, 'log'), 'utf8').trim().split('\n') : []

test('each item runs the whole sub-workflow in list order, unless its condition is false', async () => {
  const tasks = [releaseOf(['core', 'docs', 'cli'], { when: "vars.item.name != 'docs'" })]
  const outputs = { last: '${{ tasks.release.output.items[2].output.built }}' }
  const cwd = folderWith({ 'w.yaml': workflow({ tasks, outputs }) })
  const { data, error } = await agentctl(['run', 'w.yaml'], { cwd })
  expect([error, data.output]).toEqual([undefined, { last: 'cli' }])
  expect(logOf(cwd)).toEqual(['publish-core', 'tag-core', 'publish-cli', 'tag-cli'])
})

test('a false condition also skips the tasks inside that always run', async () => {
  const tidy = subworkflow([
    { id: 'each', foreach: { items: [1] }, run: note('each') },
    { id: 'last', needs: ['each'], teardown: true, run: note('last') },
  ])
  const tasks = [
    { id: 'off', uses: 'workflow:tidy', when: 'inputs.off' },
    { id: 'on', uses: 'workflow:tidy', when: 'inputs.on' },
  ]
  const cwd = folderWith({
    'w.yaml': workflow({ inputs: { off: false, on: true }, subworkflows: { tidy }, tasks }),
  })
  expect((await agentctl(['run', 'w.yaml'], { cwd })).exitCode).toBe(0)
  expect(logOf(cwd)).toEqual(['each', 'last'])
})

test('lists nest, and a task is named by each of its items', async () => {
  const each = subworkflow([
    releaseOf(['a', 'b'], { with: { name: '${{ inputs.to }}-${{ vars.item.name }}' } }),
  ])
  const steps = [
    { id: 'all', uses: 'workflow:each', foreach: { items: ['x', 'y'] }, with: { to: '${{ vars.item }}' } },
  ]
  const cwd = folderWith({ 'w.yaml': workflow({ subworkflows: { release, each }, steps }) })
  const { stdout, stderr } = await runProgram('agentctl', ['run', 'w.yaml'], { cwd })
  expect(stdout + stderr).toContain('all[y]--release[a]--tag')
  expect(logOf(cwd)).toEqual(
    ['x-a', 'x-b', 'y-a', 'y-b'].flatMap((name) => [`publish-${name}`, `tag-${name}`]),
  )
})

test('a failure stops the later items, and a re-run knows each task by its item and takes answers for it', async () => {
  const [state, world] = [folderWith(), folderWith({ 'fail-tag-cli': '' })]
  const inWorld = (what: string) => ['sh', '-c', 'cd "$0" && exec "$@"', world, ...note(what)]
  const outside = subworkflow(
    [
      { id: 'publish', once: inWorld('publish-${{ inputs.name }}'), reads: [] },
      { id: 'tag', needs: ['publish'], once: inWorld('tag-${{ inputs.name }}'), reads: [] },
    ],
    { said: '${{ tasks.publish.output.exitCode }}' },
  )
  const job = (...names: string[]) => ciJob([releaseOf(names)], { subworkflows: { release: outside } }, state)
  const first = await job('core', 'cli', 'web').attempt()
  expect(logOf(world)).toEqual(['publish-core', 'tag-core', 'publish-cli'])
  expect(await first.report()).toMatch(/release\[cli\]--tag may already have run[^]* 1 task failed/)

  rmSync(join(world, 'fail-tag-cli'))
  const second = await job('cli', 'new', 'core', 'web').attempt(first.answer('not-applied release[cli]--tag'))
  expect([second.exitCode, second.pending]).toEqual([0, []])
  expect(logOf(world).slice(3)).toEqual(['tag-cli', 'publish-new', 'tag-new', 'publish-web', 'tag-web'])

  const renamed = await job('cli', 'new', 'core', 'www').attempt()
  expect(renamed.pending.join()).toContain('release[www]--publish')
  expect(logOf(world)).toHaveLength(8)
})

test('a placeholder inside reads a response by the names of expect', async () => {
  const server = createServer((_, response) => response.writeHead(200, { 'X-Id': '7' }).end())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const http = `GET http://127.0.0.1:${(server.address() as AddressInfo).port}/`
  const look = subworkflow([
    { id: 'get', http },
    {
      id: 'say',
      needs: ['get'],
      run: note('${{ tasks.get.output.headers.X-Id }}-${{ tasks.first.output.headers.X-Id }}'),
    },
  ])
  const tasks = [
    { id: 'first', http },
    { id: 'each', needs: ['first'], uses: 'workflow:look', foreach: { items: [1, 2] } },
  ]
  const cwd = folderWith({
    'w.yaml': workflow({
      policy: { approval: 'never', ephemeralHosts: ['127.0.0.1'] },
      subworkflows: { look },
      tasks,
    }),
  })
  const { error } = await agentctl(['run', 'w.yaml'], { cwd }).finally(() => server.close())
  expect([error, logOf(cwd)]).toEqual([undefined, ['7-7', '7-7']])
})
