// A process behaves as it would in a GitHub step.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from '@jest/globals'
import { poll } from '../../src/kernel/poll.js'
import { agentctl, folderWith, launch, runProgram, workflowText } from '../support/bundle.js'
import { independent, node, runWorkflow } from './process-workflow.js'

const policy = { approval: 'never' }
const script = (id: string, run: string, more = {}) => ({ id, shell: 'bash', run, ...more })
const withWorkflow = (spec: object) => folderWith({ 'w.yaml': workflowText(spec) })

test("a process gets the step's variables, and a failure names those that it did not get", async () => {
  const inherited = {
    GITHUB_REF_NAME: '@scope/pkg@1.0.0',
    NPM_CONFIG_DRY_RUN: 'true',
    NODE_AUTH_TOKEN: 'XXXXX-XXXXX-XXXXX-XXXXX',
    DATABASE_URL: 'postgres://db.example/shop',
    IMAGE: 'shop:1@sha256:abc',
    CACHE_KEY: 'linux-1',
    STATE_BUCKET: 'states',
    GITHUB_SHA: 'ab12'.repeat(10),
    SONAR_PROJECT_KEY: 'shop',
    DOCKER_HOST: 'ssh://builder@build.example',
  }
  const held = {
    GITHUB_TOKEN: 'x',
    GITHUB_PAT: 'a value of some length',
    COPY: 'a value of some length',
    GITHUB_STATE: 'x',
    GITHUB_OUTPUT: 'x',
    GITHUB_ENV: 'x',
    INPUT_INPUTS: 'x',
    ACTIONS_RUNTIME_TOKEN: 'x',
    DEPLOY_KEY: 'x',
    BUILD_KEY: inherited.GITHUB_SHA,
    STRIPE_KEY: 'x',
    AZURE_STORAGE_KEY: 'x',
    TEAMS_WEBHOOK_URL: 'https://chat.example/abc',
    TF_TOKEN_app_terraform_io: 'x',
    BOT: `ghp_${'a1B2'.repeat(9)}`,
    PIP_INDEX_URL: 'https://abc@index.example/simple',
    ALL_PROXY: 'me:word@proxy.example:3128',
    MAVEN_OPTS: '-Ddb.password=x',
  }
  const names = node('console.log(JSON.stringify(Object.keys(process.env)))')
  const tasks = [
    { id: 'plain', run: names },
    { id: 'keyed', once: names, idempotency: 'keyed' },
    { id: 'where', run: 'printenv PWD', cwd: 'sub' },
    { id: 'chosen', run: ['${{ inputs.program }}', 'DATABASE_URL'], failure: 'warn' },
  ]
  const env = { ...inherited, ...held, PWD: '/' }
  const run = await runWorkflow(
    { policy: { ...policy, processAllowlist: ['printenv'] }, inputs: { program: 'printenv' }, tasks },
    { env, folder: folderWith({ 'sub/x': '' }) },
  )
  const seen = run.tasks.plain.output.json
  expect(seen).toEqual(expect.arrayContaining(Object.keys(inherited)))
  expect([...Object.keys(held), 'AGENTCTL_IDEMPOTENCY_KEY'].filter((name) => seen.includes(name))).toEqual([])
  expect(run.tasks.keyed.output.json).toContain('AGENTCTL_IDEMPOTENCY_KEY')
  expect(run.tasks.where.output.stdout).toBe(join(run.folder, 'sub'))
  expect(run.tasks.chosen.error).toContain('exited with code 1')

  const cwd = withWorkflow({ tasks: [{ id: 'fails', run: ['false'], env: { BOT: 'given' } }] })
  const { stdout, stderr } = await runProgram('agentctl', ['run', 'w.yaml'], {
    cwd,
    env: { BOT: held.BOT, NPM_TOKEN: 'x', GITHUB_ENV: 'x' },
  })
  expect(stdout + stderr).toMatch(/held back +GITHUB_ENV, NPM_TOKEN /)
})

test("inherited settings are part of a mutation's input, and nothing else that is inherited is", async () => {
  const inputsUnder = async (env: Record<string, string>) => {
    const tasks = [
      { id: 'npm', once: 'echo npm publish' },
      { id: 'terraform', run: 'echo terraform apply', scope: 'external' },
      { id: 'local', run: 'echo npm test' },
    ]
    const { effects } = await runWorkflow({ policy, tasks }, { env })
    return tasks.map(({ id }) => effects[id].request.input)
  }
  const plain = await inputsUnder({})
  expect(plain[0]).toEqual({ command: ['echo', 'npm', 'publish'] })
  expect(
    await inputsUnder({ NPM_CONFIG_USERCONFIG: '/tmp/a', NPM_CONFIG__AUTH: 'abc', TF_LOG: 'x' }),
  ).toEqual(plain)
  const set = await inputsUnder({ npm_config_tag: 'next', DRY_RUN: '1', TF_VAR_size: 'large' })
  expect(set.map((input) => input.inherited)).toEqual([
    { npm_config_tag: 'next', DRY_RUN: '1' },
    { DRY_RUN: '1', TF_VAR_size: expect.stringMatching(/^sha256:\w{64}$/) },
    undefined,
  ])
})

test('a script stops at the line or the pipe that fails, and can open its streams by name', async () => {
  const { tasks, folder } = await runWorkflow({
    tasks: independent([
      script('line', 'true\nfalse\ntouch reached'),
      script('pipe', 'false | cat'),
      script('streams', 'echo a > /dev/stdout\necho b | tee /dev/stderr\ncat /dev/stdin\nexit 3'),
    ]),
  })
  expect([tasks.line.state, tasks.pipe.state]).toEqual(['failed', 'failed'])
  expect(existsSync(join(folder, 'reached'))).toBe(false)
  expect(tasks.streams.output).toEqual({ exitCode: 3, stdoutTail: 'a\nb', stderrTail: 'b' })
})

test("a placeholder's value stays text wherever it stands in a script", async () => {
  const value = `a  b'; $(touch x) "c" * \\n \`touch x\` $HOME`
  const scripts = [
    'printf %s @',
    'printf %s "@"',
    "printf %s '@'",
    "printf %s $'@'",
    `printf %s "$(printf %s '@')"`,
    'printf %s "$( (true); printf %s @)"',
    "# it's @\nprintf %s @",
    `: "it's" \\' '\\'\nf() { printf %s @; }; f`,
    'cat <<END\n@\nEND',
    'cat <<END\n$(printf %s @)\nEND',
    "cat <<END\n$(printf %s '@')\nEND",
    `: <<END\nit's "\nEND\nprintf %s @`,
    'printf %s "$(case a in b) ;; (c) ;; a) printf %s @;; esac)"',
    'printf %s "$(case a in a) ;; esac; : in case)@"',
    "(#it's\nprintf %s @)",
    ": <<'END'\nit's\nEND\nprintf %s @",
    ': $((1 << 2))\ncat <<< @',
  ]
  const { tasks, folder } = await runWorkflow({
    inputs: { value },
    tasks: scripts.map((text, i) => script(`s${i}`, text.replaceAll('@', '${{ inputs.value }}'))),
  })
  expect(scripts.map((_, i) => tasks[`s${i}`].output?.stdout)).toEqual(scripts.map(() => value))
  expect(existsSync(join(folder, 'x'))).toBe(false)
})

test('check refuses a script that could run a value, and leads to shell: bash', async () => {
  const unsafe = ['echo $((@ + 1))', 'eval "echo @"', 'bash -c "echo @"', '[[ @ -gt 1 ]]', 'echo ${PATH:@}']
  const cases: [object, RegExp][] = [
    ...unsafe.map((run): [object, RegExp] => [{ shell: 'bash', run }, /run as code/]),
    [{ shell: 'bash', run: "cat <<'E'\n@\nE" }, /quoted here-document/],
    [{ shell: 'bash', run: ['make'] }, /not a list/],
    [{ shell: 'bash', uses: 'builtin.assign', with: { a: 1 } }, /belongs to "run"/],
    [{ run: 'make\nmake test' }, /second line/],
    [{ run: ['bash', '-c', 'make\nmake test'] }, /only the last line/],
  ]
  const tasks = cases.map(([task], i) => ({ id: `t${i}`, ...task }))
  const cwd = withWorkflow({ inputs: { n: 1 }, tasks })
  const file = join(cwd, 'w.yaml')
  writeFileSync(file, readFileSync(file, 'utf8').replaceAll('@', '${{ inputs.n }}'))
  const { envelope } = await agentctl(['check', 'w.yaml'], { cwd })
  expect(envelope.diagnostics.map(({ message }) => message)).toEqual(
    cases.map(([, message]) => expect.stringMatching(message)),
  )
  expect(envelope.diagnostics.at(-2).help).toContain('shell: bash')
})

test('a script of one simple command is still a known command', async () => {
  const once = 'git push ${{ inputs.remote }} main\n'
  const { effects } = await runWorkflow({
    policy,
    inputs: { remote: './nowhere' },
    tasks: independent([
      { id: 'one', shell: 'bash', once },
      { id: 'two', shell: 'bash', once: `true\n${once}` },
    ]),
  })
  expect([effects.one, effects.two].map(({ request }) => request.idempotency)).toEqual([
    'idempotent',
    'at_most_once',
  ])
})

test('a timed-out run is tried again, a once is not, and later tasks read what a failed one left', async () => {
  const hangsOnce = (file: string) =>
    `echo x >> ${file}; echo waiting; [ $(wc -l < ${file}) = 2 ] || sleep 100`
  const limits = { timeoutSeconds: 2, retry: { maxAttempts: 2 }, failure: 'continue' }
  const { tasks, folder } = await runWorkflow({
    policy,
    tasks: [
      script('run', hangsOnce('run'), limits),
      script('lint', 'echo bad >&2; exit 2', { failure: 'warn' }),
      { id: 'once', shell: 'bash', once: hangsOnce('once'), ...limits },
      {
        id: 'reader',
        needs: ['lint', 'once'],
        always: true,
        run: 'echo ${{ tasks.lint.output.exitCode }} ${{ tasks.lint.output.stderrTail }} ${{ tasks.once.output.stdoutTail }}',
      },
    ],
  })
  expect(tasks.run.state).toBe('succeeded')
  expect(readFileSync(join(folder, 'once'), 'utf8')).toBe('x\n')
  expect(tasks.reader.output.stdout).toBe('2 bad waiting')
})

test('a process waits while nobody reads the log, and none of its output is lost', async () => {
  const cwd = withWorkflow({ tasks: [script('flood', 'touch started; seq 1000000; touch ended')] })
  const { child, finished } = launch('agentctl', ['run', 'w.yaml'], { cwd })
  child.stderr.pause()
  await poll(async () => existsSync(join(cwd, 'started')), Boolean, { withinSeconds: 30 })
  await sleep(2000)
  const endedUnread = existsSync(join(cwd, 'ended'))
  child.stderr.resume()
  const { exitCode, stderr } = await finished
  expect([endedUnread, exitCode]).toEqual([false, 0])
  expect(stderr.match(/^flood │ \d+$/gm).length).toBe(1_000_000)
})
