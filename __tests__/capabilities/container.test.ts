import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { agentctl, folderWith, repositoryRoot } from '../support/bundle.js'
import { runWorkflow } from './process-workflow.js'

const image = `tools@sha256:${'a'.repeat(64)}`
const fixture = (name: string) => join(repositoryRoot, '__tests__/capabilities/fixtures', name)

/** A PATH that holds only stand-in engines, so that a real one is never reached. */
function engines(...names: string[]) {
  const script = `#!${process.execPath}\n${readFileSync(fixture('container-engine.cjs'), 'utf8')}`
  const PATH = folderWith(Object.fromEntries(names.map((name) => [name, script])))
  for (const name of names) chmodSync(join(PATH, name), 0o755)
  const calls = (name: string) =>
    readFileSync(join(PATH, `${name}.calls`), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
  return { PATH, calls, forgetImages: (name: string) => writeFileSync(join(PATH, `${name}.empty`), '') }
}

function specOf(script: string, action = {}) {
  const exec = { kind: 'builtin.shell.exec', command: '/bin/sh', args: ['-c', script] }
  return {
    policy: { processAllowlist: ['sh'], environmentAllowlist: ['GIVEN', 'DOCKER_HOST'], approval: 'never' },
    actions: { boxed: { ...exec, isolation: 'container', container: { image }, ...action } },
    tasks: [{ id: 'boxed', uses: 'action:boxed' }],
  }
}

test('the engine is asked for exactly the documented walls, and sees secrets only in its environment', async () => {
  const { PATH, calls } = engines('docker', 'podman')
  const { tasks, folder } = await runWorkflow(
    specOf('echo "$GIVEN"', { cwd: 'a,b', env: { GIVEN: { env: 'GIVEN' } } }),
    {
      env: { PATH, GIVEN: 'given-value', GITHUB_TOKEN: 'not-for-the-engine' },
      folder: folderWith({ 'a,b/x': '' }),
    },
  )
  const [inspect, run, ...others] = calls('docker')
  expect(inspect.args).toEqual(['image', 'inspect', image])
  expect(run.args).toEqual([
    'run',
    '--rm',
    expect.stringMatching(/^--name=agentctl-[\w-]+$/),
    '--pull=never',
    '--network=none',
    '--read-only',
    '--user=65532:65532',
    '--cap-drop=ALL',
    '--security-opt=no-new-privileges',
    '--memory=268435456',
    '--memory-swap=268435456',
    '--cpus=1',
    '--pids-limit=64',
    '--tmpfs=/tmp:rw,noexec,nosuid,nodev,size=16m',
    `--mount=type=bind,"source=${folder}/a,b",target=/workspace,readonly`,
    '--workdir=/workspace',
    '--env=GIVEN',
    '--entrypoint=/bin/sh',
    image,
    '-c',
    'echo "$GIVEN"',
  ])
  expect(others).toEqual([])
  expect(run.env.GITHUB_TOKEN).toBeUndefined()
  expect(tasks.boxed.output.stdout).toBe('[REDACTED]\n')
})

test('the example runs, on podman when docker lacks the image', async () => {
  const { PATH, calls, forgetImages } = engines('docker', 'podman')
  forgetImages('docker')
  const example = join(repositoryRoot, 'examples/container/workflow.yaml')
  const { data } = await agentctl(['run', example], { cwd: folderWith(), env: { PATH } })
  expect(data.output).toEqual({ report: '2 pending' })
  expect(calls('podman')[1].args).toEqual(expect.arrayContaining(['--cpus=0.5', '--memory=67108864']))
})

test('an extension in a container gets its request', async () => {
  const folder = join(repositoryRoot, 'examples/extension')
  const { spec } = parse(readFileSync(join(folder, 'workflow.yaml'), 'utf8'))
  const boxed = { command: process.execPath, isolation: 'container', container: { image } }
  Object.assign(spec.actions['next-version'], boxed)
  const { data } = await runWorkflow(spec, {
    env: { PATH: engines('docker').PATH },
    args: ['--workspace', folder],
  })
  expect(data.output).toEqual({ version: '1.5.0' })
})

test('without the engine or the image, nothing runs anywhere', async () => {
  const { PATH, forgetImages } = engines('docker')
  forgetImages('docker')
  const folder = folderWith()
  const podman = specOf(': > ran', { container: { image, runtime: 'podman' } })
  const noEngine = await runWorkflow(podman, { env: { PATH }, folder })
  const noImage = await runWorkflow(specOf(': > ran'), { env: { PATH }, folder })
  expect(noEngine.tasks.boxed.error).toContain('needs podman on PATH')
  expect(noImage.tasks.boxed.error).toContain(`${image} is not available`)
  expect([noEngine.effects.boxed.status, noImage.effects.boxed.status]).toEqual(['failed', 'failed'])
  expect(existsSync(join(folder, 'ran'))).toBe(false)
})

test('a timeout removes the container', async () => {
  const { PATH, calls } = engines('docker')
  const { effects } = await runWorkflow(specOf('sleep 100', { timeoutSeconds: 2 }), { env: { PATH } })
  const [, run, remove] = calls('docker')
  expect(remove.args).toEqual(['rm', '--force', run.args[2].replace('--name=', '')])
  expect(effects.boxed.status).toBe('uncertain')
})

test('the workflow for a real engine compiles', async () => {
  const { exitCode } = await agentctl(['check', fixture('container-walls.yaml')], { cwd: folderWith() })
  expect(exitCode).toBe(0)
})
