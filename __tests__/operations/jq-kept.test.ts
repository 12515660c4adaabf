// A program that is called often is compiled once, in a thread. Nothing but the time may show that.
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals'
import { type Json, parseJson } from '../../src/kernel/json.js'
import { KeptProgram } from '../../src/matching/jq/kept.js'
import { JqProgram } from '../../src/matching/jq/program.js'
import { folderWith, runProgram, workflowText } from '../support/bundle.js'
import { startHttpServer } from '../support/http-server.js'

const inThread = jest.spyOn(KeptProgram.prototype, 'run')
beforeEach(() => void jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate'] }))
afterEach(() => {
  jest.runOnlyPendingTimers()
  jest.useRealTimers()
})

const compile = (source: string) => JqProgram.compile(source, 'match')

async function callOften(program: JqProgram): Promise<void> {
  for (let call = 0; call < 15; call++) await program.pickEach([0])
  inThread.mockClear()
}

const inputs = [
  ...[1, null, 'text', [], { a: 'é😀\n\ud800' }, { a: '5' }, { a: 'x'.repeat(100_000) }, { a: [1, null] }],
  parseJson('{"a":9007199254740993}'),
] as Json[]

test.each(['.a? // .', '.a > 1', '.a | test("^é")', 'first(.[]?), $__loc__', 'error', '[inputs]', 'todate'])(
  '%s gives the same results and errors once it is kept',
  async (source) => {
    const program = await compile(source)
    const fresh = await program.pickEach(inputs)
    await callOften(program)
    for (const [index, input] of inputs.entries())
      expect(await program.pickEach([input])).toEqual([fresh[index]])
    expect(await program.pickEach(inputs)).toEqual(fresh)
    const answers = inThread.mock.results.map(({ value }) => value)
    expect(answers).toEqual(Array(inputs.length + 1).fill({ stdout: expect.any(String) }))
  },
)

test.each(['input_line_number', 'label $out | try break $out catch .', 'debug'])(
  '%s cannot tell what came before',
  async (source) => {
    const program = await compile(source)
    const fresh = await program.pickEach([1])
    await callOften(program)
    expect(await program.pickEach([1])).toEqual(fresh)
  },
)

test.each([
  ['def spin: spin; spin', 'does it loop?'],
  ['"x" * 100000000 | [range(100) as $n | . + "\\($n)"]', 'ran out of memory'],
])('a kept program that meets %s is stopped, and works again afterwards', async (source, message) => {
  const program = await compile(`if . == 1 then ${source} else . end`)
  await callOften(program)
  await expect(program.pick(1)).rejects.toThrow(message)
  expect(inThread).toHaveBeenCalledTimes(1)
  expect(await program.pick(2)).toEqual([2])
})

test('the bundle keeps a program, judges each response by itself, and ends', async () => {
  jest.useRealTimers()
  const server = await startHttpServer(({ url }) => ({
    body: { status: url === '/59' ? 'LOST' : 'PENDING' },
  }))
  const tasks = Array.from({ length: 60 }, (_, index) => ({
    id: `t${index}`,
    uses: 'http.request',
    with: { url: `${server.url}/${index}`, match: '.body.status | test("^PEND")' },
  }))
  const cwd = folderWith({
    'w.yaml': workflowText({ policy: { ephemeralHosts: ['127.0.0.1'] }, tasks }),
    'watch.cjs':
      "process.on('worker', (worker) => worker.on('message', (text) => console.error('thread', text)))",
  })
  const nodeArguments = ['--require', './watch.cjs']
  const { exitCode, stdout, stderr } = await runProgram('agentctl', ['run', 'w.yaml'], { cwd, nodeArguments })
  await server.close()
  jest.useFakeTimers()
  expect([exitCode, server.requests.length]).toEqual([4, 60])
  expect(stderr).toContain('thread compiled')
  expect(stdout + stderr).toContain('LOST')
})
