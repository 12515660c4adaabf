import { SERVE_ARGUMENT } from './toolkit/protocol.js'

export async function main(): Promise<void> {
  if (process.argv[2] === SERVE_ARGUMENT) await (await import('./toolkit/server.js')).serveToolkit()
  else await (await import('./main-step.js')).runMainStep()
}
