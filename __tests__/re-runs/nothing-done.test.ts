import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { agentctl, folderWith, workflowText } from '../support/bundle.js'

test('a release that finds the tag of its broken try, and does nothing, is not green', async () => {
  const task = {
    id: 'release',
    once: 'sh release.sh',
    reconcile: { run: 'cat uploaded', notApplied: { output: 'No such file' }, within: 0 },
  }
  const cwd = folderWith({
    'workflow.yaml': workflowText({ policy: { approval: 'never' }, tasks: [task] }),
    'release.sh': 'echo >> tries; test -e tag && exit; touch tag; test ! -e outage && touch uploaded',
    outage: '',
  })
  const state = ['--state-url', folderWith(), '--state-key', 'job-1']
  const attempt = (...args: string[]) => agentctl(['ci', 'workflow.yaml', ...state, ...args], { cwd })
  expect((await attempt()).exitCode).toBe(4)
  rmSync(join(cwd, 'outage'))

  const idle = await attempt()
  expect(idle.exitCode).toBe(4)
  expect(idle.stdout + idle.stderr).toContain('its work is still not there')
  const asked = await attempt()
  expect(asked.exitCode).toBe(3)
  expect(readFileSync(join(cwd, 'tries'), 'utf8')).toBe('\n\n')

  rmSync(join(cwd, 'tag'))
  const rerun = asked.error.pending.find((line: string) => line.startsWith('rerun'))
  expect((await attempt('--decision', rerun)).exitCode).toBe(0)
  expect(readFileSync(join(cwd, 'uploaded'), 'utf8')).toBe('')
})
