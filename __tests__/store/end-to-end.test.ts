import { expect, test } from '@jest/globals'
import { spawnSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { agentctl, distFolder, folderWith, workflowText } from '../support/bundle.js'
import { sqlite3 } from './runs.js'

const database = '.agentctl/runtime.db'
const workflow = (tasks) => workflowText({ policy: { approval: 'never' }, tasks })
const effect = (id, needs = []) => ({ id, needs, once: ['sh', '-c', `echo ${id} >> effects`] })
const effectsIn = (cwd) => readFileSync(join(cwd, 'effects'), 'utf8').trim().split('\n')

test('eight runs at once on one new database are all stored', async () => {
  const cwd = folderWith({ 'w.yaml': workflow([effect('one')]) })
  const runs = await Promise.all(Array.from({ length: 8 }, () => agentctl(['run', 'w.yaml'], { cwd })))
  const stored = sqlite3(join(cwd, database), "select run_id from runs where state = 'succeeded' order by 1")
  expect(stored.split('\n')).toEqual(runs.map(({ data }) => data.runId).sort())
})

test('a damaged database stops a run before its first effect', async () => {
  const cwd = folderWith({ 'w.yaml': workflow([effect('one')]), [database]: 'garbage' })
  const { exitCode, error } = await agentctl(['run', 'w.yaml'], { cwd })
  expect([exitCode, error.message]).toEqual([5, expect.stringContaining('runtime.db is damaged')])
  expect(existsSync(join(cwd, 'effects'))).toBe(false)
})

test('a full disk stops a run with exit 5, and every effect that happened is on record', async () => {
  const tasks = Array.from({ length: 60 }, (_, i) => effect(`t${i}`, i > 0 ? [`t${i - 1}`] : []))
  const cwd = folderWith({ 'w.yaml': workflow(tasks) })
  const command = ['--fsize=90000', process.execPath, join(distFolder, 'agentctl.js'), 'run', 'w.yaml']
  const { status, stderr } = spawnSync('prlimit', command, { cwd, encoding: 'utf8' })
  expect([status, stderr]).toEqual([5, expect.stringContaining('EFBIG')])
  expect(effectsIn(cwd).length).toBeLessThan(tasks.length)
  const { data } = await agentctl(['inspect', 'latest'], { cwd })
  expect(data.effects.map(({ request }) => request.taskId)).toEqual(expect.arrayContaining(effectsIn(cwd)))
})

test('a run on an encrypted database needs the key, and leaves its output unreadable', async () => {
  const cwd = folderWith({
    'w.yaml': workflow([{ id: 'say', once: ['sh', '-c', 'echo plaintext | tee effects'] }]),
  })
  const env = { KEY: randomBytes(32).toString('base64') }
  await agentctl(['db', 'encryption', 'enable', '--key-id', 'k', '--key-env', 'KEY'], { cwd, env })
  expect((await agentctl(['run', 'w.yaml'], { cwd })).exitCode).toBe(5)
  expect(existsSync(join(cwd, 'effects'))).toBe(false)
  expect((await agentctl(['run', 'w.yaml'], { cwd, env })).exitCode).toBe(0)
  expect(readFileSync(join(cwd, database), 'latin1')).not.toContain('plaintext')
  expect((await agentctl(['inspect', 'latest'], { cwd, env })).data.tasks[0].output.stdout).toBe('plaintext')
})
