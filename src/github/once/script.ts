import { getInput } from '@actions/core'
import type { Script } from '../../capabilities/script/script.js'
import { BASH_WORDS } from '../../kernel/script.js'
import { backlogOf } from '../../report/backlog.js'
import type { Step } from '../step.js'

/** By name, since a job may have an `INPUT_FILE` of its own. */
const ownInput =
  /^INPUT_(?:ONCE|PROBE|NOT-APPLIED|WORKFLOW|COMMAND|INPUTS|JOBS?|ONLY|TAGS|SHARD|DECISIONS|COMMENT|MATRIX|\w+-[\w-]+)$/
/** The runner gives these to an action, and not to a `run` step. */
const ofActions = /^ACTIONS_(?:RUNTIME_(?:TOKEN|URL)|CACHE_(?:URL|SERVICE_V2|MODE)|RESULTS_URL)$/

/** The script as a `shell: bash` step would run it. */
export function readScript({ env, folder }: Step): Script {
  const [probe, notApplied] = [getInput('probe'), getInput('not-applied') || undefined]
  const variables = Object.entries(env).filter(([name]) => !ownInput.test(name) && !ofActions.test(name))
  return {
    words: [...BASH_WORDS, getInput('once')],
    env: Object.fromEntries(variables),
    probe: probe ? { words: [...BASH_WORDS, probe], notApplied } : undefined,
    folder,
    print(bytes, stream) {
      process[stream].write(bytes)
      // The runner reads a command of ours only at the start of a line.
      if (!/[\r\n]/.test(bytes.subarray(-1).toString())) process[stream].write('\n')
      return backlogOf(process[stream])
    },
  }
}
