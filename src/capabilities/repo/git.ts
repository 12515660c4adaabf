import { TaskError } from '../../kernel/failure.js'
import { type Launch, runChild } from '../process/child.js'

export const MOST_KEPT_BYTES = 64 * 2 ** 20
const MOST_ERROR_CHARACTERS = 2000

interface GitOptions {
  /** An exit code that only says "nothing found". */
  nothingFound?: number
  /** Sees all of the output. With it, output past the limit is dropped. Without it, that is an error. */
  onOutput?: (chunk: Buffer) => void
}

/** What git printed. A failure carries git's own reason. */
export async function runGit(
  launch: Launch,
  signal: AbortSignal,
  { nothingFound, onOutput }: GitOptions = {},
): Promise<string> {
  const kept: Buffer[] = []
  let sizeBytes = 0
  let errors = ''
  const name = `git ${String(launch.args[0])}`
  const exitCode = await runChild(launch, {
    signal,
    onOutput(chunk, stream) {
      if (stream === 'stderr') {
        if (errors.length < MOST_ERROR_CHARACTERS) errors += chunk.toString()
        return
      }
      onOutput?.(chunk)
      if ((sizeBytes += chunk.length) <= MOST_KEPT_BYTES) kept.push(chunk)
      else if (!onOutput)
        throw new TaskError('error', `${name} printed more than 64 MiB: give a narrower path`)
    },
  })
  if (exitCode === 0 || exitCode === nothingFound) return Buffer.concat(kept).toString()
  const reason = /^fatal: (.*)/m.exec(errors)?.[1] ?? errors.trim().split('\n')[0]
  throw new TaskError('error', `${name} failed: ${String(reason)}`)
}
