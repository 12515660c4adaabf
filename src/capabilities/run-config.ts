import { dirname, resolve } from 'node:path'
import type { Config } from '../config/config.js'
import type { ConfigSearch } from '../config/locate.js'
import type { RunContext } from '../kernel/capability.js'

/** The `agctl.yaml` of the task's file, read once. */
export function configOf(context: RunContext): Promise<Config> {
  return context.shared(loadRunConfig)
}

export function configSearchOf({
  plan,
  place: { workingDirectory, agctlConfig },
  env,
}: RunContext): ConfigSearch {
  const startDirectory = dirname(resolve(workingDirectory, plan.file))
  return { env, workingDirectory, startDirectory, file: agctlConfig }
}

async function loadRunConfig(context: RunContext) {
  const { loadConfig } = await import('../config/load.js')
  return (await loadConfig({ ...configSearchOf(context), secrets: context.secrets })).config
}
