import { setTimeout as sleep } from 'node:timers/promises'
import { afterEach } from '@jest/globals'
import { agentctl, folderWith, launch, workflowText } from '../support/bundle.js'

export const loopbackPolicy = {
  approval: 'never',
  networkAllowlist: ['127.0.0.1'],
  network: { allowPrivate: true },
}

const servers: { close(): unknown }[] = []
afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())))

/** Closes the server when the test ends. */
export async function closing<Server extends { close(): unknown }>(starting: Promise<Server>) {
  const server = await starting
  servers.push(server)
  return server
}

export const folderOf = (spec: object) => folderWith({ 'workflow.yaml': workflowText(spec) })

export async function until(holds: () => unknown): Promise<void> {
  while (!(await holds())) await sleep(20)
}

/** Starts `agentctl`, and signals it as soon as `isDue`. */
export async function interrupt(
  args: string[],
  cwd: string,
  isDue: () => unknown,
  signal: NodeJS.Signals = 'SIGKILL',
) {
  const { child, finished } = launch('agentctl', args, { cwd })
  await until(() => isDue() || child.exitCode !== null)
  child.kill(signal)
  return finished
}

export async function inspect(cwd: string) {
  return (await agentctl(['inspect', 'latest'], { cwd })).data
}
