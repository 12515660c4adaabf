import { dirname, resolve } from 'node:path'
import { loadConfig } from '../config/load.js'
import { rootsOf } from '../engine/environment-values.js'
import { digestOf } from '../kernel/digest.js'
import type { Host } from '../kernel/host.js'
import { filesOf } from '../kernel/suite.js'
import type { AttemptRequest } from './attempt-request.js'

/**
 * By file: its commit, text, config, inputs and variables, and those of the set-ups above it. Without a commit
 * there are none, since nothing then says that the code under test is the same. They are public, so secrets are masked first.
 */
export async function fileDigestsOf(
  { plan, inputs, place, ci }: AttemptRequest,
  { env, secrets }: Host,
): Promise<Record<string, string> | undefined> {
  if (ci?.commit === undefined) return undefined
  const { workingDirectory, agctlConfig } = place
  const configs = new Map<string, string>()
  const configDigestIn = async (startDirectory: string) => {
    const options = { env, secrets, workingDirectory, startDirectory, file: agctlConfig }
    // A task that needs the config reports what is wrong with it.
    const config = await loadConfig(options).then(
      ({ document }) => document,
      () => null,
    )
    return digestOf(secrets.redact(config))
  }

  const digests: Record<string, string> = {}
  const byTask = new Map<string | undefined, string>()
  for (const [name, { plan: own, requires }] of filesOf(plan)) {
    const folder = dirname(resolve(workingDirectory, name))
    configs.set(folder, configs.get(folder) ?? (await configDigestIn(folder)))
    const { inputs: taken, env: variables } = rootsOf({ plan: own, env, secrets }, { inputs, github: {} })
    const given = secrets.redact({ taken, variables, sources: own.sources })
    const digest = digestOf([
      ci.commit,
      own.planDigest,
      given,
      configs.get(folder),
      byTask.get(requires) ?? null,
    ])
    digests[name] = digest
    byTask.set(own.tasks.at(-1)?.id, digest)
  }
  return digests
}
