import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { parse } from 'shell-quote'
import { glance, parseCommandLine, selectName } from '../../src/cli/agentctl/arguments.js'
import { helpFor } from '../../src/cli/agentctl/help.js'
import { commands } from '../../src/cli/agentctl/table/commands.js'
import { repositoryRoot } from '../support/bundle.js'
import { projectWith } from './project.js'

const read = (args) => parseCommandLine(selectName(glance(args).words), args)
const echo = {
  tasks: [{ id: 'a', uses: 'builtin.assign', with: { value: '${{ inputs.value }}' } }],
  inputs: { value: 1 },
}

test.each(commands)(
  'the help of $name has an example that it accepts, and the manual lists it',
  (command) => {
    const words = parse(command.example.split(' > ')[0], (name) => name)
    expect(read(words).command).toBe(command)
    expect(helpFor(command.name)).toContain(`agentctl ${command.example}`)
    expect(readFileSync(join(repositoryRoot, 'docs/generated/agentctl.md'), 'utf8')).toContain(
      `\`${command.name}`,
    )
  },
)

test.each([
  '--db x.db approvals list R',
  'approvals --db x.db list R',
  'approvals list --db=x.db R',
  '--output json approvals list R --db x.db',
])('flags may stand anywhere: %s', (line) => {
  const { command, operands, flags } = read(line.split(' '))
  expect([command.name, operands, flags.get('db')]).toEqual(['approvals list', ['R'], ['x.db']])
})

test.each([
  ['rnu w.yaml', 'did you mean "run"?'],
  ['approvals aprove X', 'did you mean "approve"?'],
  ['approvals', 'needs a command: list, approve, reject'],
  ['run', 'run needs FILE'],
  ['plan a b', 'does not expect "b"'],
  ['run w.yaml --chekc', 'did you mean "--check"?'],
  ['run w.yaml --constructor', 'has no flag --constructor'],
  ['run w.yaml --check=false', '--check takes no value'],
  ['run w.yaml --db --check', '--db needs a value'],
  ['run w.yaml --db=', '--db is empty'],
  ['run w.yaml --db a --db b', '--db is given twice'],
  ['run w.yaml --output jsno', 'did you mean "json"?'],
  ['approvals approve X', 'needs --reason'],
  ['migrate old.yaml', 'has no "migrate" command'],
  ['runs upgrade R', 'has no "runs upgrade" command'],
])('%s is refused', (line, message) => {
  expect(() => read(line.split(' '))).toThrow(message)
})

test('a usage error is one envelope on stderr, or a message with the next command', async () => {
  const project = projectWith(echo)
  const { exitCode, stdout, envelope } = await project.json('run w.yaml --timeout-seconds soon')
  expect([exitCode, stdout]).toEqual([2, ''])
  expect(envelope).toMatchObject({
    apiVersion: 'agentctl.dev/cli/v1',
    kind: 'Error',
    ok: false,
    error: { exitCode: 2, runId: null, traceId: null },
    diagnostics: [],
  })
  expect((await project.human('run')).stderr).toBe('error: run needs FILE\nTry: agentctl run --help\n')
})

test('a compile error lists its diagnostics, with nulls present', async () => {
  const project = projectWith({ tasks: [{ id: 'a', uses: 'builtin.assign', needs: ['b'] }] })
  const { exitCode, envelope } = await project.json('check w.yaml')
  expect(exitCode).toBe(2)
  expect(envelope.diagnostics).toMatchObject([
    { code: 'missing_reference', severity: 'error', file: 'w.yaml' },
  ])
  expect(Object.keys(envelope.diagnostics[0]).sort().join()).toBe(
    'code,column,file,help,line,message,path,severity',
  )
})

test('the version is that of the package', async () => {
  const { version } = JSON.parse(readFileSync(join(repositoryRoot, 'package.json'), 'utf8'))
  expect((await projectWith(echo).human('-V')).stdout).toBe(`agentctl ${version}\n`)
})

test('bash completes commands, flags and choices', async () => {
  const { stdout: script } = await projectWith(echo).human('completion bash')
  const complete = (line) => {
    const probe = `${script}\nCOMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _agentctl; echo "\${COMPREPLY[*]}"`
    return execFileSync('bash', ['-c', probe, 'bash', ...line.split(' ')], { encoding: 'utf8' }).trim()
  }
  expect(complete('agentctl ret')).toBe('retry')
  expect(complete('agentctl db --db x encryption r')).toBe('rotate')
  expect(complete('agentctl retry w.yaml --fa')).toBe('--failed')
  expect(complete('agentctl run --output j')).toBe('json jsonl')
  expect(complete('agentctl run w')).toBe('')
})

test('inputs go over each other in order, and keep every digit', async () => {
  const project = projectWith(
    { ...echo, outputs: { a: '${{ inputs.a }}', b: '${{ inputs.b }}', value: '${{ inputs.value }}' } },
    { 'in.json': '\uFEFF{"a": "é",\r\n "b": 2}\r\n' },
  )
  const { stdout } = await project.json('run w.yaml --inputs-file in.json --input b=9007199254740993')
  expect(stdout).toContain('"output":{"a":"é","b":9007199254740993,"value":1}')
  expect((await project.json('run w.yaml --inputs-file absent.json')).exitCode).toBe(2)
})

test('in JSON mode stdout is the envelope alone, and an error is the last line of stderr', async () => {
  const say = (code) => ({ tasks: [{ id: 'say', run: ['sh', '-c', `printf noise; exit ${code}`] }] })
  const passed = await projectWith(say(0)).json('run w.yaml')
  expect([JSON.parse(passed.stdout).kind, passed.stderr]).toEqual(['RunOutcome', 'say │ noise\n'])
  const failed = await projectWith(say(1)).json('run w.yaml')
  expect([failed.exitCode, failed.stdout]).toEqual([4, ''])
  expect(failed.error).toMatchObject({
    runId: expect.stringMatching(/^run-/),
    hint: expect.stringContaining('retry'),
  })
})

test('a large result arrives whole, and a reader that leaves changes nothing', async () => {
  const value = 'x'.repeat(2_000_000)
  const project = projectWith(echo, { 'in.json': JSON.stringify({ value }) })
  const { data } = await project.json('run w.yaml --inputs-file in.json')
  expect(data.output.a.output.value).toHaveLength(value.length)
  const { child, finished } = project.start('inspect latest')
  child.stdout.destroy()
  expect(await finished).toMatchObject({ exitCode: 0, stderr: '' })
})

test('colour is only for people who ask for it or sit at a terminal', async () => {
  const project = projectWith(echo)
  expect((await project.human('run w.yaml')).stdout).not.toContain('\x1b')
  expect((await project.human('run w.yaml --color always')).stdout).toContain('\x1b[')
  expect((await project.json('run w.yaml --color always')).stdout).not.toContain('\x1b')
})

test('an error never repeats a secret of the environment', async () => {
  const env = { NPM_TOKEN: 'npm_s3cr3tvalue' }
  const { stderr } = await projectWith(echo).human(['plan', 'w.yaml', env.NPM_TOKEN], { env })
  expect(stderr).toContain('does not expect "[REDACTED]"')
})

test('templates read the github context from the environment', async () => {
  const project = projectWith(
    { ...echo, outputs: { at: '${{ github.sha }} #${{ github.event.number }}' } },
    { 'event.json': '{"number": 7}' },
  )
  const env = { GITHUB_SHA: 'abc123', GITHUB_EVENT_PATH: 'event.json' }
  expect((await project.json('run w.yaml', { env })).data.output).toEqual({ at: 'abc123 #7' })
})

test('--version beside a command is a usage error, and does not pass for the command', async () => {
  const { exitCode, error } = await projectWith(echo).json('run w.yaml --version 1.4.0')
  expect([exitCode, error.message]).toEqual([2, expect.stringContaining('run has no flag --version')])
})

test('an input file without end is refused at the limit', async () => {
  const { exitCode, error } = await projectWith(echo).json('run w.yaml --inputs-file /dev/zero')
  expect([exitCode, error.message]).toEqual([2, expect.stringContaining('limit of 4 MiB')])
})
