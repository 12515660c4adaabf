import { execFile } from 'node:child_process'
import { realpathSync } from 'node:fs'
import { devNull } from 'node:os'
import { join } from 'node:path'
import type { Environment } from '../../../kernel/capability.js'
import type { Launch } from '../../process/child.js'
import { inheritedEnvironment } from '../../process/environment.js'
import { findOnPath } from '../../process/program.js'
import { settingVariables } from '../git-settings.js'

const TIMEOUT_MS = 120_000
const MOST_OUTPUT_BYTES = 256 * 2 ** 20

/** What a program printed, or `undefined` if it failed, hung or printed too much. */
export function stdoutOf(
  program: string,
  args: string[],
  { stdin, ...options }: { cwd: string; env: Environment; stdin?: string | Uint8Array },
): Promise<Buffer | undefined> {
  const limits = { timeout: TIMEOUT_MS, maxBuffer: MOST_OUTPUT_BYTES, windowsHide: true }
  return new Promise((resolve) => {
    const child = execFile(program, args, { ...options, ...limits, encoding: 'buffer' }, (error, stdout) =>
      resolve(error ? undefined : stdout),
    )
    // A program that refuses its input closes the pipe, and its exit code says so.
    child.stdin?.on('error', () => undefined).end(stdin)
  })
}

export interface Head {
  id: string
  parents: string[]
}

/** A folder of a git checkout. Each method gives `undefined` where git refuses. */
export class Checkout {
  /** The way from the checkout's top to the folder, with a slash at its end unless it is empty. */
  prefix = ''

  private constructor(
    private readonly program: string,
    readonly folder: string,
    private readonly env: Environment,
  ) {}

  /** `undefined` without git, outside a checkout, and in one that git distrusts for its owner. */
  static async at(
    folder: string,
    env: Environment,
    trusted = runnerCheckouts(env),
  ): Promise<Checkout | undefined> {
    const program = findOnPath('git', env)
    if (program === undefined) return undefined
    const checkout = new Checkout(program, folder, gitEnvironment(env, trusted))
    const [isInside, prefix = ''] =
      (await checkout.lines(['rev-parse', '--is-inside-work-tree', '--show-prefix'])) ?? []
    checkout.prefix = prefix
    return isInside === 'true' ? checkout : undefined
  }

  /** Some commands see only a part of a commit from a folder below the top. */
  top(): Checkout {
    const folder = join(realpathSync(this.folder), this.prefix.replace(/[^/]+/g, '..'))
    return new Checkout(this.program, folder, this.env)
  }

  /** For a caller that must be able to stop git, or to tell why it failed. */
  launch(args: string[]): Launch {
    return { program: this.program, args, cwd: this.folder, env: this.env }
  }

  bytes(args: string[], stdin?: string | Uint8Array): Promise<Buffer | undefined> {
    return stdoutOf(this.program, args, { cwd: this.folder, env: this.env, stdin })
  }

  async succeeds(args: string[], stdin?: string | Uint8Array): Promise<boolean> {
    return (await this.bytes(args, stdin)) !== undefined
  }

  async text(args: string[], stdin?: string | Uint8Array): Promise<string | undefined> {
    return (await this.bytes(args, stdin))?.toString().trimEnd()
  }

  async lines(args: string[], stdin?: string): Promise<string[] | undefined> {
    const end = args.includes('-z') ? '\0' : '\n'
    return (await this.bytes(args, stdin))?.toString().split(end).slice(0, -1)
  }

  async head(): Promise<Head | undefined> {
    // `cat-file` names parents in a shallow clone too.
    const [header = ''] = (await this.text(['cat-file', '--batch'], 'HEAD\n'))?.split('\n\n') ?? []
    const id = /^(\w+) commit /.exec(header)?.[1]
    return id === undefined ? undefined : { id, parents: header.match(/(?<=\nparent )\w+/g) ?? [] }
  }

  /** `HEAD`, the branches and the tags. `id` differs from `commit` for an annotated tag. */
  async refs(): Promise<Map<string, { id: string; commit: string }>> {
    const refs = new Map<string, { id: string; commit: string }>()
    // It fails in a repository that has no refs yet.
    for (const line of (await this.lines(['show-ref', '--head', '--heads', '--tags', '--dereference'])) ??
      []) {
      const [id = '', name = ''] = line.split(' ')
      const ref = name.replace(/\^\{\}$/, '')
      refs.set(ref, { id: refs.get(ref)?.id ?? id, commit: id })
    }
    return refs
  }

  /** A commit is its own ancestor. */
  isAncestor(commit: string, of: string): Promise<boolean> {
    return this.succeeds(['merge-base', '--is-ancestor', commit, of])
  }
}

/** What a task's own git sees, but that it runs no hook, takes no lock to read, and fetches nothing. */
function gitEnvironment(env: Environment, trusted: string[]): Environment {
  const settings = [
    ['core.hooksPath', devNull],
    ['core.fsmonitor', ''],
    ...trusted.map((folder) => ['safe.directory', folder]),
  ]
  return {
    ...inheritedEnvironment(env),
    GIT_OPTIONAL_LOCKS: '0',
    GIT_NO_REPLACE_OBJECTS: '1',
    GIT_TERMINAL_PROMPT: '0',
    GIT_ALLOW_PROTOCOL: '',
    ...settingVariables(settings),
  }
}

/** In a container job the runner's own checkout belongs to another user. actions/checkout trusts it in the same way. */
function runnerCheckouts({ GITHUB_WORKSPACE, CI_PROJECT_DIR }: Environment): string[] {
  return [GITHUB_WORKSPACE, CI_PROJECT_DIR].flatMap((folder) => {
    try {
      return folder ? [realpathSync(folder).replaceAll('\\', '/')] : []
    } catch {
      // A folder that is not there holds no checkout.
      return []
    }
  })
}
