import { type ChildProcessByStdio, spawn } from 'node:child_process'
import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { createInterface, type Interface } from 'node:readline'
import type { Readable, Writable } from 'node:stream'
import { codeCacheVariables } from '../../bundled/code-cache.js'
import type { Environment } from '../../kernel/capability.js'
import { REPLY_PREFIX, SERVE_ARGUMENT, type ToolkitReply, type ToolkitRequest } from './protocol.js'

export interface Patience {
  /** The toolkit itself would try five times, for up to 80 s. */
  tries: number
  timeoutMs: number
}

interface Running {
  child: ChildProcessByStdio<Writable, Readable, null>
  lines: Interface
}

/** Where the stubs of the bundle's programs are. */
export const distFolder = dirname(process.argv[1] ?? '')

export function toolkitOfRunner(env: Environment): ToolkitProcess {
  return new ToolkitProcess(join(distFolder, 'action.js'), env.RUNNER_TEMP ?? tmpdir(), env)
}

/**
 * Runs the toolkit's cache and artifact clients in a child process. They print annotations, cannot be aborted,
 * and can throw outside any promise. In a child, their output is ours to read, and they can be stopped. Giving
 * up on one call ends all that are under way. The child ends with this process, and the runner removes its folder.
 */
export class ToolkitProcess {
  private running: Running | undefined
  private callCount = 0
  readonly folder: string

  /** `program` is `dist/action.js`. */
  constructor(
    private readonly program: string,
    parentFolder: string,
    private readonly env: Environment,
  ) {
    this.folder = mkdtempSync(join(parentFolder, 'agentctl-toolkit-'))
  }

  call(request: ToolkitRequest, { tries, timeoutMs }: Patience): Promise<string | undefined> {
    const { child, lines } = (this.running ??= this.start())
    const id = ++this.callCount
    return new Promise((resolve, reject) => {
      const settle = ({ result, error }: Omit<ToolkitReply, 'id'>) => {
        clearTimeout(timer)
        lines.off('line', onLine).off('close', onClose)
        if (error === undefined) resolve(result)
        else reject(new Error(withoutSignatures(error)))
      }
      const giveUp = (error: string) => {
        settle({ error })
        if (this.running?.child === child) this.stop()
      }
      const onClose = () => giveUp("the toolkit's process ended unexpectedly")
      const onLine = (line: string) => {
        const [, tried, reason] = /^Attempt (\d+) of \d+ failed with error: (.*)\. Retrying/.exec(line) ?? []
        if (line.startsWith(REPLY_PREFIX)) {
          const reply = JSON.parse(line.slice(REPLY_PREFIX.length)) as ToolkitReply
          if (reply.id === id) settle(reply)
        } else if (reason && Number(tried) >= tries) giveUp(reason)
      }
      const timer = setTimeout(() => giveUp(`no answer within ${timeoutMs / 1000} s`), timeoutMs)
      lines.on('line', onLine).on('close', onClose)
      child.stdin.write(`${JSON.stringify({ id, request })}\n`)
    })
  }

  /** Lets the toolkit load while the workflow compiles and runs. */
  warmUp(): void {
    this.running ??= this.start()
  }

  stop(): void {
    this.running?.child.kill('SIGKILL')
    this.running = undefined
  }

  private start(): Running {
    const child = spawn(process.execPath, [this.program, SERVE_ARGUMENT], {
      cwd: this.folder,
      env: { ...this.env, ...codeCacheVariables(), GITHUB_WORKSPACE: this.folder, RUNNER_TEMP: this.folder },
      stdio: ['pipe', 'pipe', 'ignore'],
    })
    const lines = createInterface({ input: child.stdout }).on('close', () => {
      if (this.running?.child === child) this.stop()
    })
    for (const emitter of [child, child.stdin]) emitter.on('error', () => lines.close())
    return { child, lines }
  }
}

function withoutSignatures(text: string): string {
  return text.replace(/\bsig=[^&\s"]+/g, 'sig=***')
}
