// What each program's file calls. A program is a chunk of its own, so none pays for another's imports.
import { join } from 'node:path'
import { requireChunk } from './bundled/chunks.js'
import { openCodeCache } from './bundled/code-cache.js'
import { allowV8Flags } from './bundled/v8-flags.js'

/** Node's own, for an ES module whose `await` never ends. */
const UNFINISHED_EXIT_CODE = 13

/** A script that waits for what can never happen runs out of work, and would exit with 0. */
function reportUnfinished(): void {
  process.exitCode ??= UNFINISHED_EXIT_CODE
  process.stderr.write('error: the command stopped before its work was done. Please report this fault.\n')
}

export async function start(program: string): Promise<void> {
  process.once('beforeExit', reportUnfinished)
  allowV8Flags()
  // A hosted runner is thrown away after its job, so a step would pay for a cache that nothing reads.
  const isOnlyRun = ['action', 'post'].includes(program) && process.env.RUNNER_ENVIRONMENT === 'github-hosted'
  if (!isOnlyRun) openCodeCache()
  const { main } = requireChunk(join(import.meta.dirname, `${program}.js`)) as { main: () => Promise<void> }
  await main()
  process.off('beforeExit', reportUnfinished)
}
