import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { expect } from '@jest/globals'
import { stringify } from 'yaml'
import { statOf } from '../../src/store/process-stat.js'
import { agentctl, folderWith, launch, repositoryRoot, runProgram } from '../support/bundle.js'

export const appFiles = {
  'app.mjs': readFileSync(join(repositoryRoot, '__tests__', 'services', 'app.mjs'), 'utf8'),
  'package.json': JSON.stringify({ scripts: { start: 'node app.mjs' } }),
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

/** A declaration of `app.mjs` on a port of its own. */
export async function app({ env = {}, ...more }: { env?: object; [field: string]: unknown } = {}) {
  const port = await freePort()
  const baseUrl = `http://localhost:${port}`
  return { baseUrl, run: 'node app.mjs', healthPath: '/health', env: { PORT: String(port), ...env }, ...more }
}

/** What `app.mjs` has left in a folder. */
export function tracesIn(folder: string) {
  const lines = (name: string) =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8').trim().split('\n') : []
  return {
    started: () => lines('pids').length,
    running: () => lines('pids').filter((pid) => statOf(Number(pid))?.hasEnded === false),
    requests: () => lines('requests'),
  }
}

/** A folder with the service and these files. One that is no text is written as YAML. */
export function project(files: Record<string, unknown>) {
  const texts = Object.fromEntries(
    Object.entries(files).map(([name, file]) => [
      name,
      typeof file === 'string' ? file : stringify(file, { aliasDuplicateObjects: false }),
    ]),
  )
  const cwd = folderWith({ ...appFiles, ...texts })
  return {
    cwd,
    ...tracesIn(cwd),
    lineOf: (text: string, file = 'w.yaml') =>
      `${file}:${texts[file].split('\n').findIndex((line) => line.includes(text)) + 1}:`,
    async run(args = 'run w.yaml', env = {}) {
      const { exitCode, stdout, stderr } = await runProgram('agentctl', args.split(' '), { cwd, env })
      return { exitCode, text: stdout + stderr }
    },
    json: (args: string, env = {}) => agentctl(args.split(' '), { cwd, env }),
    start: () => launch('agentctl', ['run', 'w.yaml'], { cwd }),
  }
}

export const green = { exitCode: 0, text: expect.any(String) }
