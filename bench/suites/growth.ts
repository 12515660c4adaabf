// Each kind of work at a usual size and at ten times that size.
import { deepStrictEqual, strictEqual } from 'node:assert'
import { spawnSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import {
  distFolder,
  type Finished,
  folderWith,
  runProgram,
  workflowText,
} from '../../__tests__/support/bundle.js'
import { GitHub } from '../../__tests__/support/github/emulator.js'
import type { Runner } from '../../__tests__/support/github/runner.js'
import { commandFiles, readStepResult } from '../../__tests__/support/github/step-result.js'
import { type HttpServer, startHttpServer } from '../../__tests__/support/http-server.js'
import { assertSuccess, type Bench, type Output, program, type Work } from '../measure.js'
import { counted } from '../requests.js'
import { type Sized, type SizedRow, timeGrowth, upTo } from '../sized.js'
import { chain, historyOf, matrix, running } from './language.js'

const policy = {
  approval: 'never',
  networkAllowlist: ['127.0.0.1'],
  network: { allowPrivate: true, maxResponseBytes: 50_000_000 },
}
const inARow = (size: number, task: (index: number) => object) =>
  upTo(size).map((i) => ({ id: `t${i}`, needs: i > 0 ? [`t${i - 1}`] : [], ...task(i) }))
const assign = (n: unknown = 42) => ({ uses: 'builtin.assign', with: { n } })
const workflowOf = (tasks: object[], maxConcurrency = 1) =>
  workflowText({
    policy,
    runtime: { maxConcurrency },
    inputs: { n: 42 },
    outputs: { n: '${{ inputs.n }}' },
    tasks,
  })

export async function suite(bench: Bench): Promise<void> {
  const service = await startHttpServer(({ url }) => {
    const [, route, size] = url.split('/')
    if (route === 'rows')
      return { body: upTo(Number(size)).map((id) => ({ id, name: `row ${id}`, tags: ['a', 'b'] })) }
    const cookie = { 'set-cookie': `session=${crypto.randomUUID()}` }
    return { body: { ok: true }, headers: route === 'cookie' ? cookie : {} }
  })
  const github = await GitHub.start()
  try {
    await timeGrowth(bench, [
      ...graphs,
      ...requestsTo(service),
      ...recoveries(service),
      ['the Action after a lost attempt, tasks to reuse', 200, afterAGap(service, github)],
      ...storage,
      ...library,
    ])
  } finally {
    await Promise.all([service.close(), github.close()])
  }
}

const graphs: SizedRow[] = [
  ['tasks in a chain', 1000, (size) => running(chain(size))],
  ['tasks of a matrix', 1000, (size) => running(matrix(size))],
  [
    'tasks that one task needs',
    1000,
    (size) => {
      const tasks = upTo(size).map((i) => ({ id: `t${i}`, ...assign() }))
      return running(workflowOf([...tasks, { id: 'last', needs: tasks.map(({ id }) => id), ...assign() }], 8))
    },
  ],
  [
    'tasks in layers of 50, each needing 3 and reading the first',
    1000,
    (size) => {
      const above = (i: number) =>
        i < 50 ? ['first'] : upTo(3).map((k) => `t${i - (i % 50) - 50 + ((i + k) % 50)}`)
      const tasks = upTo(size).map((i) => ({
        id: `t${i}`,
        needs: above(i),
        ...assign('${{ tasks.first.output.output.n }}'),
      }))
      return running(workflowOf([{ id: 'first', ...assign() }, ...tasks], 8))
    },
  ],
  [
    'writes and reads of working memory',
    1000,
    (size) => {
      const write = { uses: 'builtin.memory.write', with: { key: 'n', value: 42 } }
      return running(
        workflowOf(
          inARow(size, (i) => (i % 2 ? assign('${{ memory.n }}') : write)),
          8,
        ),
      )
    },
  ],
  ['commands', 50, (size) => running(workflowOf(inARow(size, () => ({ run: 'echo done' }))))],
]

function requestsTo(service: HttpServer): SizedRow[] {
  const call = (path: string, more = {}) => ({
    uses: 'http.request',
    scope: 'external',
    with: { url: service.url + path, ...more },
  })
  const all = (tasks: object[], slots = 1) =>
    counted(service, tasks.length, running(workflowOf(tasks, slots)))
  return [
    [
      'POSTs, 16 at a time',
      300,
      (size) =>
        all(
          upTo(size).map((i) => ({ id: `t${i}`, ...call('/', { method: 'POST' }) })),
          16,
        ),
    ],
    ['responses that each set a new cookie', 200, (size) => all(inARow(size, () => call('/cookie')))],
    [
      'rows in one response',
      10_000,
      (size) => all(inARow(1, () => call(`/rows/${size}`, { jqPath: '.[-1].id', equals: size - 1 }))),
    ],
  ]
}

/** Each goes on from a run of GETs with POSTs between them, in which only the last task failed. */
function recoveries(service: HttpServer): SizedRow[] {
  const state = (folder: string) => ['--state-url', folder, '--state-key', 'job']
  const failedRun = async (size: number, postEvery: number, command: string, ...flags: string[]) => {
    const post = { uses: 'http.request', with: { url: service.url, method: 'POST' } }
    const tasks = inARow(size, (i) =>
      (i + 1) % postEvery === 0
        ? { scope: 'external', compensate: post, ...post }
        : { uses: 'http.request', scope: 'external', with: { url: service.url } },
    )
    const workflow = workflowOf([...tasks, { id: 'last', needs: [`t${size - 1}`], run: 'test -f mended' }])
    const cwd = folderWith({ 'w.yaml': workflow })
    const { exitCode, stderr } = await runProgram('agentctl', [command, 'w.yaml', ...flags], { cwd })
    if (exitCode !== 4) throw new Error(`the first run ended with ${exitCode}: ${stderr.slice(-1000)}`)
    service.requests.length = 0
    return { cwd, files: { 'w.yaml': workflow, mended: '' } }
  }
  const local =
    (line: string, requestsPerTask = 0, check?: (stdout: string, size: number) => void): Sized =>
    async (size) => {
      const { cwd, files } = await failedRun(size, 2, 'run')
      const history = join(cwd, '.agentctl/runtime.db')
      return counted(service, requestsPerTask * size, {
        args: program('agentctl', ...line.split(' ')),
        cwd() {
          const workspace = folderWith(files)
          cpSync(history, join(workspace, '.agentctl/runtime.db'))
          return workspace
        },
        check(output) {
          assertSuccess(output)
          check?.(output.stdout, size)
        },
      })
    }
  const rerun =
    (postEvery: number): Sized =>
    async (size) => {
      const saved = folderWith()
      const { files } = await failedRun(size, postEvery, 'ci', ...state(saved))
      return counted(service, postEvery > size ? size : 0, {
        cwd: () => folderWith(files),
        args() {
          const copy = folderWith()
          cpSync(saved, copy, { recursive: true })
          return program('agentctl', 'ci', 'w.yaml', ...state(copy))
        },
      })
    }
  return [
    ['`agentctl ci` again, tasks to reuse', 300, rerun(2)],
    ['`agentctl ci` again, assertions to repeat', 300, rerun(Infinity)],
    ['`retry`, tasks to reuse', 300, local('retry w.yaml latest --failed --workspace .')],
    ['`repair`, tasks to reuse', 300, local('repair w.yaml latest --from last --workspace .')],
    ['`compensate`, tasks', 300, local('compensate latest', 1 / 2)],
    ['`inspect`, tasks', 300, local('inspect latest --output json', 0, assertInspected)],
  ]
}

function assertInspected(stdout: string, size: number): void {
  const states = JSON.parse(stdout).data.tasks.map(({ state }) => state)
  deepStrictEqual(states, [...upTo(size).map(() => 'succeeded'), 'failed'])
}

/** The third attempt of a job whose second was lost with its runner. Every 50th task is a POST. */
function afterAGap(service: HttpServer, github: GitHub): Sized {
  return (size) => {
    const tasks = inARow(size, (i) => ({
      uses: 'http.request',
      scope: 'external',
      with: { url: service.url, method: i % 50 === 49 ? 'POST' : 'GET' },
    }))
    const files = {
      'workflow.yaml': workflowOf([...tasks, { id: 'last', needs: [`t${size - 1}`], run: 'test -f mended' }]),
    }
    let third: Runner
    let written: Record<string, string>
    return counted(service, 0, {
      args: program('action'),
      async cwd() {
        const run = github.workflowRun({ files })
        await run.attempt()
        service.requests.length = 0
        run
          .nextAttempt()
          .job()
          .listed.steps.push({ number: 3, name: 'agentctl', status: 'in_progress', conclusion: null })
        third = run.nextAttempt().job({ files: { ...files, mended: '' } })
        return third.workspace
      },
      env: () => ({
        ...third.env,
        ...(written = commandFiles()),
        ...third.inputVariables({}),
        GITHUB_ACTION: 'agentctl',
      }),
      check(output) {
        assertSuccess(output)
        const { status, outputs } = readStepResult(output as Finished, written, third.workspace)
        deepStrictEqual([status, JSON.parse(outputs.outputs)], ['succeeded', { n: 42 }])
        github.cache.evict()
      },
    })
  }
}

const storage: SizedRow[] = [
  [
    '`runs list`, runs',
    1000,
    async (size) => ({
      args: program('agentctl', 'runs', 'list', '--limit', String(size), '--db', await historyOf(size)),
      check(output) {
        assertSuccess(output)
        strictEqual(new Set(output.stdout.match(/^run-\S+(?=.* succeeded )/gm)).size, size)
      },
    }),
  ],
  [
    'tasks in an encrypted history',
    1000,
    (size) => {
      const env = { KEY: Buffer.alloc(32, 1).toString('base64') }
      const enable = program('agentctl', 'db', 'encryption', 'enable', '--key-id', 'k', '--key-env', 'KEY')
      const encrypt = (cwd: string) => {
        const { status, stderr } = spawnSync(process.execPath, enable, { cwd, env })
        if (status !== 0) throw new Error(String(stderr))
      }
      return { ...running(chain(size), encrypt), env }
    },
  ],
]

function script(body: string, files = {}): Work {
  const from = JSON.stringify(pathToFileURL(join(distFolder, 'library.js')))
  return {
    args: ['main.mjs'],
    cwd: () => folderWith({ 'main.mjs': `import * as library from ${from}\n${body}`, ...files }),
    check(output: Output) {
      assertSuccess(output)
      if (output.stdout.trim() !== '42') throw new Error(`it printed ${output.stdout}`)
    },
  }
}

const library: SizedRow[] = [
  [
    "the library's `runWorkflow`, tasks",
    1000,
    (size) =>
      script(`console.log((await library.runWorkflow(await library.compileWorkflow('w.yaml'))).output.n)`, {
        'w.yaml': chain(size),
      }),
  ],
  [
    "the library's `dispatch`, tasks",
    2000,
    (size) =>
      script(`
        const plane = new library.ControlPlane()
        plane.register('count', (task) => task.consume({ steps: 1 }))
        for (let i = 0; i < ${size}; i++) await plane.dispatch('count', new library.Task())
        console.log(plane.provenanceManifest().events.filter(({ event }) => event === 'task.completed').length / ${size} * 42)`),
  ],
]
