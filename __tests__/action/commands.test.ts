import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { repositoryRoot } from '../support/bundle.js'
import { startHttpServer } from '../support/http-server.js'
import { filesOf, lineWith, trivialTask, useWorld } from './world.js'

const world = useWorld()
const declaredOutputs = Object.keys(parse(readFileSync(join(repositoryRoot, 'action.yml'), 'utf8')).outputs)

describe('commands that change nothing', () => {
  test('check passes, and annotates a mutation whose scope is unknown', async () => {
    const tasks = [world.post('deploy', { scope: undefined })]
    const result = await world.run(tasks, { inputs: { command: 'check' } }).attempt()
    expect(result).toMatchObject({ exitCode: 0, status: 'succeeded' })
    expect(world.github.checks.runs).toMatchObject([
      {
        conclusion: 'success',
        annotations: [{ annotation_level: 'warning', message: expect.stringMatching(/scope/) }],
      },
    ])
    expect(world.service.requests).toEqual([])
  })

  test('plan lists the tasks in order', async () => {
    const tasks = [world.post('deploy', { needs: ['assign'] }), trivialTask]
    const result = await world.run(tasks, { inputs: { command: 'plan' } }).attempt()
    expect(result.exitCode).toBe(0)
    expect(JSON.parse(result.outputs.outputs).order).toEqual(['assign', 'deploy'])
    expect(result.log).toMatch(/assign[^]*deploy/)
    expect(world.service.requests).toEqual([])
  })

  test('preview shows the diff, and neither writes, sends nor saves', async () => {
    const write = { id: 'note', uses: 'builtin.write', with: { path: 'out/note.txt', content: 'hello\n' } }
    const policy = { writableRoots: ['out'], approval: 'never', ephemeralHosts: ['localhost'] }
    const result = await world
      .run([write, world.post('deploy')], { inputs: { command: 'preview' } }, { policy })
      .attempt()
    expect(result.status).toBe('succeeded')
    expect(result.log).toContain('+hello')
    expect(existsSync(join(result.workspace, 'out'))).toBe(false)
    expect([world.service.requests, world.github.cache.saved]).toEqual([[], []])
  })
})

describe('inputs', () => {
  test('the workflow gets its inputs and the github context', async () => {
    const outputs = { given: '${{ inputs.given }}', kept: '${{ inputs.kept }}', sha: '${{ github.sha }}' }
    const inputs = { inputs: '  given: [9007199254740993]\r\n  more: 1\r\n' }
    const run = world.run(
      [trivialTask],
      { inputs },
      { inputs: { given: [], kept: 'default', more: 0 }, outputs },
    )
    const result = await run.attempt()
    expect(result.outputs.outputs).toContain('[9007199254740993]')
    expect(JSON.parse(result.outputs.outputs)).toMatchObject({ kept: 'default', sha: run.sha })
  })

  test.each([
    [{ workflow: '' }, /input "workflow" is required/],
    [{ workflow: 'missing.yaml' }, /missing\.yaml/],
    [{ command: 'prevew' }, /input "command" must be one of[^]*Did you mean "preview"/],
    [{ comment: 'maybe' }, /input "comment" must be one of true, false/],
    [{ 'working-directory': 'nowhere' }, /input "working-directory" is not a folder/],
    [{ matrix: '{os' }, /input "matrix" is not JSON/],
    [{ inputs: '[1]' }, /input "inputs" must be a map/],
    [{ inputs: 'a: 1\nb: "hidden-from-us' }, /input "inputs" is not YAML or JSON: line 2/],
  ])('%j is refused, and every output is still set', async (inputs, message) => {
    world.github.makeTokenReadOnly()
    const result = await world.run([world.post('deploy')], { inputs }).attempt()
    expect(result).toMatchObject({ exitCode: 1, status: 'error' })
    expect(result.annotations).toMatchObject([{ name: 'error', message: expect.stringMatching(message) }])
    expect(Object.keys(result.outputs).sort()).toEqual(declaredOutputs.toSorted())
    expect(result.log + result.summary).not.toContain('hidden-from-us')
    expect(world.service.requests).toEqual([])
  })

  test('credentials are masked before anything else can go wrong', async () => {
    const inputs = {
      command: 'nonsense',
      'encryption-key': 'the-encryption-key',
      'state-url': `postgres://ci:pass%2Fword-1@127.0.0.1:${world.service.port}/state`,
    }
    const { masks } = await world.run([], { inputs }).attempt()
    expect(masks).toEqual([world.github.token, 'the-encryption-key', 'pass%2Fword-1', 'pass/word-1'])
  })
})

describe('faults', () => {
  test('every compile error is an annotation on its line', async () => {
    const misspelt = world.get('health', { with: { url: world.service.url, staus: 200 } })
    const text = filesOf([misspelt, world.post('deploy', { needs: ['helth'] })])['workflow.yaml']
    const inputs = { 'working-directory': 'app', workflow: '../ci/gate.yaml' }
    const result = await world.github
      .workflowRun({ files: { 'ci/gate.yaml': text, 'app/.keep': '' }, inputs })
      .attempt()
    expect(result).toMatchObject({ exitCode: 1, status: 'error' })
    expect(world.github.checks.runs[0].annotations).toMatchObject([
      { path: 'ci/gate.yaml', start_line: lineWith(text, 'staus'), message: expect.stringMatching(/status/) },
      { path: 'ci/gate.yaml', start_line: lineWith(text, 'helth'), message: expect.stringMatching(/health/) },
    ])
    expect(world.service.requests).toEqual([])
  })

  test('an unreachable service fails its task, with the address and the cause', async () => {
    const stopped = await startHttpServer()
    await stopped.close()
    const result = await world.run([world.get('health', { with: { url: stopped.url } })]).attempt()
    expect(result.status).toBe('failed')
    const [{ message }] = world.github.checks.runs[0].annotations
    expect(message).toContain(String(stopped.port))
    expect(message).toMatch(/refused/i)
  })
})

test("the commands are on PATH for the workflow's tasks and for later steps", async () => {
  const tasks = [{ id: 'version', run: 'agentctl version' }]
  const job = world.run(tasks).nextAttempt().job()
  expect((await job.step()).status).toBe('succeeded')

  // Nothing else is on this PATH, so the commands bring their own Node.
  const later = (name: string, ...args: string[]) =>
    spawnSync(name, args, { cwd: job.workspace, env: { ...job.env, PATH: job.path[0] }, encoding: 'utf8' })
  expect(later('agentctl', 'check', 'workflow.yaml').status).toBe(0)
  for (const name of ['agctl', 'agt']) {
    const { status, stdout, stderr } = later(name, '--config', "it's missing.yaml", 'config', 'validate')
    expect(status).toBe(2)
    expect(stdout + stderr).toMatch(/^::error.*it's missing\.yaml/m)
  }
})
