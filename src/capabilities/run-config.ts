import { dirname, resolve } from 'node:path'
import type { Config } from '../config/config.js'
import type { RunContext } from '../kernel/capability.js'

/** The `agctl.yaml` of the task's file, read once. */
export function configOf(context: RunContext): Promise<Config> {
  return context.shared(loadRunConfig)
}

async function loadRunConfig({ plan, place: { workingDirectory, agctlConfig }, env, secrets }: RunContext) {
  const { loadConfig } = await import('../config/load.js')
  const startDirectory = dirname(resolve(workingDirectory, plan.file))
  return (await loadConfig({ env, secrets, workingDirectory, startDirectory, file: agctlConfig })).config
}
