import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { folderWith, launch } from '../support/bundle.js'

function job() {
  const [state, cwd] = [folderWith(), folderWith()]
  const once = (...args: string[]) =>
    launch('agentctl', ['once', '--state-url', state, '--state-key', 'job-1', ...args], { cwd }).finished
  return { once, cwd }
}

test('the words are passed unchanged, once, and nothing is left in the working directory', async () => {
  const { once, cwd } = job()
  const words = ['a b', '', '$HOME', '${{ x }}', '--help', '--output', 'json', '--', '007', '*']
  const command = ['--', 'printf', '[%s]', ...words]
  expect(await once(...command)).toMatchObject({
    exitCode: 0,
    stdout: words.map((word) => `[${word}]`).join(''),
    stderr: expect.stringMatching(/^.*The script is done.*\n$/),
  })
  expect(await once(...command)).toMatchObject({ exitCode: 0, stdout: '' })
  expect(readdirSync(cwd)).toEqual([])
})

test('it exits as the command did, then with 3 until it has its answer', async () => {
  const { once, cwd } = job()
  const command = ['--', 'sh', '-c', 'echo >> tries; test "$(wc -l < tries)" -gt 1 || exit 7']
  expect((await once(...command)).exitCode).toBe(7)
  const blocked = await once('--output', 'json', ...command)
  expect(blocked.exitCode).toBe(3)
  const [, notApplied] = JSON.parse(blocked.stdout).data.pending
  expect((await once('--decision', notApplied, ...command)).exitCode).toBe(0)
  expect(readFileSync(join(cwd, 'tries'), 'utf8')).toBe('\n\n')
})

test('a probe settles a failure', async () => {
  const probe = ['--probe', 'cat made', '--not-applied', 'No such file']
  const { exitCode, stderr } = await job().once(...probe, '--', 'sh', '-c', 'touch made; exit 1')
  expect([exitCode, stderr]).toEqual([0, expect.stringContaining('a probe shows that its work is done')])
})

test.each([
  [['true', '--verbose'], 2, 'write "--" before COMMAND'],
  [['--'], 2, 'needs COMMAND'],
  [['--', 'no-such-program'], 4, 'could not start'],
])('%j is an error', async (args, exitCode, message) => {
  expect(await job().once(...args)).toMatchObject({ exitCode, stderr: expect.stringContaining(message) })
})
