import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { agentctl, folderWith, repositoryRoot } from '../support/bundle.js'
import { until } from './peers.js'

const examples = join(repositoryRoot, 'examples')

/** Runs an example against its own server, on a free port. */
async function runExample(name: string, isLogged = (log: string) => log !== '') {
  const server = spawn(process.execPath, [join(examples, name, 'server.mjs')], { env: { PORT: '0' } })
  try {
    const port = /\d+/.exec(String(await once(server.stdout, 'data')))![0]
    let log = 'started\n'
    server.stdout.on('data', (text) => (log += text))
    const text = readFileSync(join(examples, name, 'workflow.yaml'), 'utf8').replace(/:876\d/g, `:${port}`)
    const env = name === 'traces' ? { OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${port}` } : {}
    const { data } = await agentctl(['run', 'w.yaml'], { cwd: folderWith({ 'w.yaml': text }), env })
    await until(() => isLogged(log))
    return { output: data.output, log }
  } finally {
    server.kill()
  }
}

test('mcp', async () => {
  expect((await runExample('mcp')).output).toEqual({ widgets: 12, advice: 'Order more.' })
})

test('a2a', async () => {
  expect((await runExample('a2a')).output).toEqual({ headline: 'VERSION 1.4.0 IS OUT' })
})

test('traces', async () => {
  const { log } = await runExample('traces', (text) => text.includes('run traces'))
  expect(log).toMatch(/traceparent 00-(\w+-\w+)-01\nspan \1 http.request/)
})

test('two workflows share a pack and its lock file', async () => {
  const cwd = folderWith()
  cpSync(join(examples, 'shared-pack'), cwd, { recursive: true })
  const run = (...args: string[]) => agentctl(['run', ...args, '--locked', '--offline'], { cwd })
  expect((await run('api.yaml')).data.output).toEqual({ verdict: 'passed with 91% coverage' })
  expect((await run('web.yaml', '--input', 'coverage=60')).error.message).toContain('coverage is 60%')
})
