import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { useWorld } from '../action/world.js'
import { agentctl, folderWith, runProgram } from '../support/bundle.js'

const world = useWorld()
const names = ['tests/app.test.yaml', '.github/workflows/agentctl.yml']

test('what it writes passes with no service, and its commented step checks one', async () => {
  const cwd = folderWith()
  const { stdout } = await runProgram('agentctl', ['init'], { cwd })
  expect(stdout).toContain('replace OWNER')
  const next = /^Next: agentctl (.*)$/m.exec(stdout)![1].split(' ')
  expect(await agentctl(next, { cwd })).toMatchObject({
    data: { state: 'succeeded' },
    envelope: { diagnostics: [] },
  })

  const path = join(cwd, names[0])
  writeFileSync(path, readFileSync(path, 'utf8').replace(/^ {2}# (?=- name| {2})/gm, '  '))
  const aimed = [...next, '--input', `url=${world.service.url}`]
  expect((await agentctl(aimed, { cwd })).data.state).toBe('succeeded')
  expect(world.service.count('GET', '/health')).toBe(1)
})

test("the GitHub workflow asks for little, and the Action passes with its step's inputs", async () => {
  const cwd = folderWith()
  await agentctl(['init', 'my app', '--action', 'acme/agentctl-action@v1'], { cwd })
  const files = Object.fromEntries(
    names.map((name) => [name, readFileSync(join(cwd, 'my app', name), 'utf8')]),
  )
  const { permissions, jobs } = parse(files[names[1]])
  expect(permissions).toEqual({ contents: 'read', checks: 'write' })
  const step = jobs.gate.steps.at(-1)
  expect(step.uses).toBe('acme/agentctl-action@v1')
  const result = await world.github.workflowRun({ files, inputs: step.with, event: 'pull_request' }).attempt()
  expect(result).toMatchObject({ status: 'succeeded', annotations: [] })
})

test('it overwrites nothing, and follows no link', async () => {
  const cwd = folderWith({ [names[0]]: 'mine' })
  mkdirSync(join(cwd, '.github/workflows'), { recursive: true })
  symlinkSync(join(cwd, 'elsewhere'), join(cwd, names[1]))
  expect((await agentctl(['init'], { cwd })).data).toEqual({ written: [], kept: names })
  expect(readFileSync(join(cwd, names[0]), 'utf8')).toBe('mine')
  expect(existsSync(join(cwd, 'elsewhere'))).toBe(false)
})

test('a file in the way of a folder, or an action that is no name, is an error', async () => {
  const cwd = folderWith({ tests: 'a file' })
  expect((await agentctl(['init'], { cwd })).error.message).toContain('cannot write tests/app.test.yaml')
  expect((await agentctl(['init', '--action', 'a/b@v1\n  run: x'], { cwd })).exitCode).toBe(2)
})
