import { readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { folderWith, runProgram, workflowText } from '../support/bundle.js'
import { independent, runWorkflow } from './process-workflow.js'

const secret = 'hunter2-correct-horse'
const policy = {
  secretFileRoots: ['keys'],
  secretProcessAllowlist: ['sh'],
  writableRoots: ['out'],
  approval: 'never',
}

/** Writes the value that it was given to a file named after the task. */
const receive = (id: string, reference: object) => ({
  id,
  run: ['sh', '-c', `printf %s "$VALUE" > ${id}.seen`],
  env: { VALUE: reference },
})
const script = (text: string, more = {}) => ({ process: { command: 'sh', args: ['-c', text], ...more } })

function storedText(folder: string): string {
  return readdirSync(join(folder, '.agentctl'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1'))
    .join('\n')
}

test('each source gives its value, less one line ending', async () => {
  const folder = folderWith({
    'keys/unix': `${secret}\n`,
    'keys/windows': `\uFEFF${secret}\r\n`,
    'keys/two': 'a\n\n',
  })
  const cases = [
    [receive('env', { env: 'SOURCE' }), secret],
    [receive('unix', { file: 'keys/unix' }), secret],
    [receive('windows', { file: join(folder, 'keys/windows') }), secret],
    [receive('two', { file: 'keys/two' }), 'a\n'],
    [receive('process', script('echo noise >&2; cat keys/unix; printf %s "$SOURCE"')), secret],
  ] as const
  const run = await runWorkflow(
    { policy, tasks: cases.map(([task]) => task) },
    { folder, env: { SOURCE: secret } },
  )
  expect(run.exitCode).toBe(0)
  expect(cases.map(([{ id }]) => readFileSync(join(folder, `${id}.seen`), 'utf8'))).toEqual(
    cases.map(([, value]) => value),
  )
  expect(storedText(folder)).not.toContain(secret)
})

test('a source that fails is named, its task does not start, and its value is not shown', async () => {
  const folder = folderWith({
    private: secret,
    'keys/blank': '\n',
    'keys/big': secret.repeat(4000),
    'keys/binary': Buffer.from(`${secret}\xff`, 'latin1'),
    'keys/nul': `${secret}\0`,
  })
  symlinkSync('../private', join(folder, 'keys/link'))
  const cases = [
    [receive('unset', { env: 'UNSET' }), /\{env: UNSET\}.*not set/],
    [receive('empty', { env: 'EMPTY' }), /\{env: EMPTY\}.*empty/],
    [receive('blank', { file: 'keys/blank' }), /keys\/blank.*empty/],
    [receive('missing', { file: 'keys/none' }), /keys\/none.*no file/],
    [receive('outside', { file: 'private' }), /policy.secretFileRoots/],
    [receive('link', { file: 'keys/link' }), /symbolic link.*policy.secretFileRoots/],
    [receive('big', { file: 'keys/big' }), /the limit is 65536/],
    [receive('binary', { file: 'keys/binary' }), /not UTF-8/],
    [receive('nul', { file: 'keys/nul' }), /NUL/],
    [receive('exit', script('cat private; cat private >&2; exit 3')), /\{process: sh\}.*code 3/],
    [receive('flood', script('cat private', { outputLimitBytes: 10 })), /outputLimitBytes/],
    [receive('slow', script('cat private; sleep 100', { timeoutSeconds: 1 })), /timed out after 1 s/],
  ] as const
  const { tasks, stdout, stderr } = await runWorkflow(
    { policy, tasks: independent(cases.map(([task]) => task)) },
    { folder, env: { EMPTY: '' } },
  )
  for (const [{ id }, pattern] of cases)
    expect([id, tasks[id].error]).toEqual([id, expect.stringMatching(pattern)])
  expect(readdirSync(folder).filter((name) => name.endsWith('.seen'))).toEqual([])
  expect(stdout + stderr + storedText(folder)).not.toContain(secret)
})

test('a secret that a process prints reaches later tasks, and no log or record', async () => {
  const minted = 'minted-by-the-login'
  const env = { VALUE: { env: 'SOURCE' } }
  const tasks = [
    { id: 'echo', run: ['sh', '-c', 'echo "got $VALUE"'], env },
    { id: 'login', run: ['sh', '-c', 'tee /dev/null < minted; cat minted >&2'], secrets: ['stdout'] },
    {
      id: 'save',
      needs: ['echo', 'login'],
      uses: 'builtin.write',
      with: { path: 'out/rc', content: '${{ tasks.echo.output.stdout }} ${{ tasks.login.output.stdout }}' },
    },
    {
      id: 'fail',
      needs: ['save'],
      run: ['sh', '-c', 'echo "refused $VALUE" >&2; exit 1'],
      env,
      failure: 'continue',
    },
    {
      id: 'half',
      needs: ['save'],
      run: ['sh', '-c', 'cat other; exit 1'],
      secrets: ['stdout'],
      failure: 'continue',
    },
  ]
  const other = 'minted-before-a-failure'
  const cwd = folderWith({ 'w.yaml': workflowText({ policy, tasks }), minted, other })
  const { stdout, stderr } = await runProgram('agentctl', ['run', 'w.yaml'], { cwd, env: { SOURCE: secret } })
  expect(readFileSync(join(cwd, 'out/rc'), 'utf8')).toBe(`got ${secret} ${minted}`)
  expect(stdout + stderr).toContain('got [REDACTED]')
  expect(stdout + stderr).toContain('refused [REDACTED]')
  const evidence = stdout + stderr + storedText(cwd)
  expect([secret, minted, other].filter((value) => evidence.includes(value))).toEqual([])
})

test('a secret is kept out of both stdout and json, and out of a list of inputs', async () => {
  const folder = folderWith({
    'whole.json': '{"value":"first-hidden"}',
    'escaped.json': '{"key":"a\\u002Bsecond-hidden"}',
    'w.yaml': workflowText({
      inputs: { users: [] },
      tasks: [
        { id: 'whole', run: 'cat whole.json', secrets: ['stdout'] },
        { id: 'escaped', run: 'cat escaped.json', secrets: ['json.key'] },
      ],
    }),
  })
  const args = ['run', 'w.yaml', '--output', 'json', '--input', 'users=[{"password":"third-hidden"}]']
  const { exitCode, stdout } = await runProgram('agentctl', args, { cwd: folder })
  expect([exitCode, (stdout + storedText(folder)).match(/\w+-hidden/g)]).toEqual([0, null])
})
