import type { Environment } from '../../kernel/capability.js'

/** The one task of the plan, as answers name it. The plan holds these words in place of the commands. */
export const SCRIPT = 'script'
export const PROBE = 'probe'

/** The variables that name the files through which a step hands values to later steps. */
export const EXPORT_FILES = ['GITHUB_OUTPUT', 'GITHUB_ENV', 'GITHUB_PATH']

/** What `once` runs. It may hold secrets that nobody has named, so none of it goes into a plan or a ledger. */
export interface Script {
  /** The program and its arguments. */
  words: string[]
  /** The whole environment. */
  env: Environment
  inheritsStdin?: true
  probe?: { words: string[]; notApplied?: string }
  /** A folder of this attempt's own, outside the working directory. */
  folder: string
  /** Gets the output unchanged. A promise asks for no more until it settles. */
  print: (bytes: Buffer, stream: 'stdout' | 'stderr') => Promise<unknown> | undefined
}

/** What this attempt saw, unredacted. It is only ever in memory. */
export interface Sightings {
  exitCode?: number
  /** By variable: what the script wrote to GitHub's command files. */
  exports?: Record<string, string>
  probeOutput?: string
}
