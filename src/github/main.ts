import { onlyCompiles } from './command-names.js'
import { exitOncePrinted } from './exit.js'
import { announceMainProcess } from './main-process.js'
import { toolkitOfRunner } from './toolkit/process.js'
import { SERVE_ARGUMENT } from './toolkit/protocol.js'

export async function main(): Promise<void> {
  if (process.argv[2] === SERVE_ARGUMENT) return (await import('./toolkit/server.js')).serveToolkit()
  const mainProcess = announceMainProcess(process.env)
  const toolkit = toolkitOfRunner(process.env)
  // Nothing takes longer to load, so it starts before the inputs are even read.
  if (!onlyCompiles(process.env.INPUT_COMMAND?.trim().toLowerCase() ?? '')) toolkit.warmUp()
  await (await import('./main-step.js')).runMainStep(toolkit, mainProcess)
  exitOncePrinted()
}
