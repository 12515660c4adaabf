import { exitOncePrinted } from './exit.js'
import type { MainProcess } from './main-process.js'

export async function main(): Promise<void> {
  // The main step empties this once it has sealed and reported.
  const unfinished = process.env.STATE_unfinished
  if (!unfinished) return
  const mainProcess = JSON.parse(unfinished) as MainProcess
  // It may be about to start a mutation, so it is stopped before anything else loads.
  const stopping = (await import('./stop-main.js')).stopMainStep(mainProcess)
  const [{ runPostStep }] = await Promise.all([import('./post-step.js'), Promise.allSettled([stopping])])
  await runPostStep(mainProcess.handoverFile, stopping)
  exitOncePrinted()
}
