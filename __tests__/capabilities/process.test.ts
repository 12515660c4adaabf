import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { poll } from '../../src/kernel/poll.js'
import { folderWith, launch, runProgram, workflowText } from '../support/bundle.js'
import { independent, node, runWorkflow } from './process-workflow.js'

const policy = { approval: 'never' }
const bash = (script: string) => ['bash', '-c', script]

/** A killed process stays listed until it is reaped, which nothing may do inside a container. */
function isRunning(pid: string): boolean {
  return existsSync(`/proc/${pid}/stat`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
}

const linesOf = (folder: string, name: string) => readFileSync(join(folder, name), 'utf8').trim().split('\n')

test('a value stays one argument, and the output is trimmed and parsed', async () => {
  const value = 'a b; $(touch x) "c" *'
  const { exitCode, tasks, folder, stdout } = await runWorkflow(
    {
      inputs: { value },
      tasks: [
        { id: 'words', run: 'printf [%s] ${{ inputs.value }}' },
        {
          id: 'scalars',
          run: node('console.log(JSON.stringify([...process.argv.slice(1), process.env.N]))', 1, true),
          env: { N: 5 },
        },
        { id: 'digits', run: ['echo', ' {"id": 9007199254740993} '] },
        { id: 'stdin', run: 'cat' },
        { id: 'where', run: 'pwd', cwd: 'sub' },
      ],
    },
    { folder: folderWith({ 'sub/x': '' }) },
  )
  expect(exitCode).toBe(0)
  expect(tasks.words.output).toEqual({ exitCode: 0, stdout: `[${value}]`, json: null })
  expect(tasks.scalars.output.json).toEqual(['1', 'true', '5'])
  expect(stdout).toContain('"json":{"id":9007199254740993}')
  expect(tasks.stdin.output.stdout).toBe('')
  expect(tasks.where.output.stdout).toBe(join(folder, 'sub'))
})

test('only a process that never started is known not to have been applied', async () => {
  const { tasks, effects } = await runWorkflow(
    {
      policy,
      tasks: independent([
        { id: 'missing', once: 'no-such-program' },
        { id: 'mode', once: './plain.txt' },
        { id: 'folder', once: 'pwd', cwd: 'nowhere' },
        { id: 'exit', once: bash('exit 7') },
        { id: 'signal', once: bash('kill -TERM $$') },
      ]),
    },
    { folder: folderWith({ 'plain.txt': '' }) },
  )
  expect(tasks.missing.error).toMatch(/no-such-program could not start.*not found/)
  expect(tasks.mode.error).toContain('not executable')
  expect(tasks.folder.error).toMatch(/no folder .*nowhere/)
  expect(tasks.exit.error).toContain('bash exited with code 7')
  expect(tasks.signal.error).toContain('SIGTERM')
  expect(['missing', 'mode', 'folder', 'exit', 'signal'].map((id) => effects[id].status)).toEqual([
    ...['failed', 'failed', 'failed'],
    ...['uncertain', 'uncertain'],
  ])
})

test('retry and within repeat a run, and nothing repeats a once', async () => {
  const thirdTime = (file: string) => bash(`echo x >> ${file}; test $(wc -l < ${file}) = 3`)
  const { tasks, folder } = await runWorkflow({
    policy,
    tasks: independent([
      { id: 'retried', run: thirdTime('retried'), retry: { maxAttempts: 5 } },
      { id: 'awaited', run: thirdTime('awaited'), within: 30 },
      { id: 'never', run: ['false'], within: 0.2 },
      { id: 'once', once: thirdTime('once'), retry: { maxAttempts: 5 } },
    ]),
  })
  expect(['retried', 'awaited', 'once'].map((file) => linesOf(folder, file).length)).toEqual([3, 3, 1])
  expect([tasks.retried.state, tasks.awaited.state]).toEqual(['succeeded', 'succeeded'])
  expect(tasks.never.error).toMatch(/exited with code 1 after 0.2 s \(\d+ tries\)/)
})

test("a probe's notApplied matches only a failure that says so", async () => {
  const probed = (id: string, script: string, notApplied: object) => ({
    id,
    once: bash(`echo x >> ${id}; exit 1`),
    retry: { maxAttempts: 2 },
    reconcile: { run: bash(script), notApplied },
  })
  const { folder } = await runWorkflow({
    policy,
    tasks: independent([
      probed('text', 'echo E404 >&2; seq 300000; exit 9', { output: 'E404' }),
      probed('code', 'exit 9', { exitCode: 9 }),
      probed('other', 'echo E401; exit 9', { output: 'E404' }),
      probed('both', 'echo E404; exit 8', { output: 'E404', exitCode: 9 }),
    ]),
  })
  const starts = (id: string) => (existsSync(join(folder, id)) ? linesOf(folder, id).length : 0)
  expect([starts('text'), starts('code')]).toEqual([2, 2])
  expect(Math.max(starts('other'), starts('both'))).toBeLessThan(2)
})

test('a chatty process succeeds, and what was cut cannot be read as the whole', async () => {
  const { tasks } = await runWorkflow({
    tasks: [
      { id: 'chatty', run: 'seq 300000' },
      { id: 'reader', needs: ['chatty'], run: 'echo ${{ tasks.chatty.output.stdout }}' },
    ],
  })
  expect(tasks.chatty.output).toEqual({
    exitCode: 0,
    truncated: true,
    stdoutTail: expect.stringMatching(/\n300000$/),
  })
  expect(tasks.reader.error).toContain('tasks.chatty.output.stdout')
})

test('the output budget stops a process that prints for ever', async () => {
  const { exitCode, tasks } = await runWorkflow({
    runtime: { budgets: { maxProcessOutputBytes: 1000 } },
    tasks: [{ id: 'flood', run: 'yes' }],
  })
  expect(exitCode).toBe(4)
  expect(tasks.flood.error).toContain('processOutputBytes')
})

test('a failure shows the end of what the process printed', async () => {
  const tasks = [{ id: 'build', run: bash('echo first; printf "TS%s" 2304 >&2; exit 2') }]
  const cwd = folderWith({ 'w.yaml': workflowText({ tasks }) })
  const { exitCode, stdout, stderr } = await runProgram('agentctl', ['run', 'w.yaml'], { cwd })
  expect(exitCode).toBe(4)
  expect(stdout + stderr).toMatch(/stderr +TS2304/)
})

const stubbornTree = bash(`
  trap '' TERM
  sleep 100 & echo $! >> pids
  setsid sleep 100 & echo $! >> pids
  (timeout 100 sleep 100 & echo $! >> pids)
  echo $$ >> pids; touch ready; wait`)

test('a timeout ends the whole tree, also what ignores SIGTERM or has left the group', async () => {
  const { tasks, folder } = await runWorkflow({
    tasks: [{ id: 'hang', run: stubbornTree, timeoutSeconds: 2 }],
  })
  expect(tasks.hang.error).toMatch(/timed out|timeout/)
  expect(linesOf(folder, 'pids').map(isRunning)).toEqual([false, false, false, false])
})

test('a cancel lets the process clean up first', async () => {
  const run = bash('trap "touch cleaned; exit" TERM; sleep 100 & echo $! > pids; touch ready; wait')
  const cwd = folderWith({ 'w.yaml': workflowText({ tasks: [{ id: 'hang', run }] }) })
  const { child, finished } = launch('agentctl', ['run', 'w.yaml'], { cwd })
  await poll(async () => existsSync(join(cwd, 'ready')), Boolean, { withinSeconds: 30 })
  child.kill('SIGINT')
  expect((await finished).exitCode).toBe(130)
  expect(existsSync(join(cwd, 'cleaned'))).toBe(true)
  expect(linesOf(cwd, 'pids').map(isRunning)).toEqual([false])
})

test('a server left in the background neither hangs its task nor dies when it prints', async () => {
  const server = 'while [ ! -e asked ]; do sleep 0.05; done; echo request; touch answered; exec sleep 100'
  const { exitCode, folder, tasks } = await runWorkflow({
    tasks: [
      { id: 'serve', run: bash(`(${server}) & echo $! | tee pids`) },
      { id: 'ask', needs: ['serve'], run: bash('touch asked; test -e answered'), within: 20 },
    ],
  })
  const [pid] = linesOf(folder, 'pids')
  process.kill(Number(pid))
  expect(exitCode).toBe(0)
  expect(tasks.serve.output.stdout).toBe(pid)
})

test('builtin.shell.exec has an empty environment, allowlists and limits', async () => {
  const exec = (command: string, args: string[], more = {}) => ({
    kind: 'builtin.shell.exec',
    command,
    args,
    ...more,
  })
  const actions = {
    env: exec('env', [], { env: { GIVEN: { env: 'SOURCE' } } }),
    streams: exec('sh', ['-c', 'pwd; echo err >&2'], { cwd: 'sub' }),
    unlisted: exec('/bin/ls', []),
    name: exec('env', [], { env: { OTHER: { env: 'SOURCE' } } }),
    source: exec('env', [], { env: { GIVEN: { env: 'HOME' } } }),
    away: exec('env', [], { cwd: '/' }),
    flood: exec('yes', [], { stdoutLimitBytes: 10 }),
    both: exec('sh', ['-c', 'echo 12345; echo 12345 >&2'], { combinedOutputLimitBytes: 11 }),
    exact: exec('sh', ['-c', 'echo 123'], { stdoutLimitBytes: 4 }),
    slow: exec('sleep', ['100']),
  }
  const { tasks, folder } = await runWorkflow(
    {
      policy: {
        ...policy,
        processAllowlist: ['env', 'sh', 'yes', 'sleep'],
        environmentAllowlist: ['GIVEN', 'SOURCE'],
      },
      runtime: { defaultTimeoutSeconds: 2 },
      actions,
      tasks: independent(Object.keys(actions).map((id) => ({ id, uses: `action:${id}` }))),
    },
    { env: { SOURCE: 'given-value' }, folder: folderWith({ 'sub/x': '' }) },
  )
  expect(tasks.env.output.stdout).toMatch(/^GIVEN=\[REDACTED\]\nAGENTCTL_EFFECT_ID=\w+\n$/)
  expect(tasks.streams.output).toEqual({
    status: 'changed',
    changed: true,
    exitCode: 0,
    stdout: `${folder}/sub\n`,
    stderr: 'err\n',
  })
  expect(tasks.unlisted.error).toContain('ls is not in policy.processAllowlist')
  expect(tasks.name.error).toContain('OTHER is not in policy.environmentAllowlist')
  expect(tasks.source.error).toContain('HOME is not in policy.environmentAllowlist')
  expect(tasks.away.error).toContain('policy.workspaceRoot')
  expect(tasks.flood.error).toContain('stdoutLimitBytes')
  expect(tasks.both.error).toContain('combinedOutputLimitBytes')
  expect(tasks.exact.state).toBe('succeeded')
  expect(tasks.slow.error).toContain('timed out after 2 s')
})

test('nothing starts under --check, without its approval, or against toolsDeny', async () => {
  const folder = folderWith()
  const run = { id: 'touch', run: 'touch made' }
  const preview = await runWorkflow({ tasks: [run] }, { folder, args: ['--check'] })
  const paused = await runWorkflow({ tasks: [{ id: 'touch', once: 'touch made' }] }, { folder })
  const denied = await runWorkflow({ policy: { toolsDeny: ['process.exec'] }, tasks: [run] }, { folder })
  expect(preview.tasks.touch.output.status).toBe('requires_execution')
  expect([paused.exitCode, denied.exitCode]).toEqual([3, 3])
  expect(existsSync(join(folder, 'made'))).toBe(false)
})
