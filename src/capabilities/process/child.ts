import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, statSync } from 'node:fs'
import { Socket } from 'node:net'
import type { Readable } from 'node:stream'
import spawn from 'cross-spawn'
import type { Environment } from '../../kernel/capability.js'
import { codeOf, messageOf } from '../../kernel/errors.js'
import { TaskError, withDetails } from '../../kernel/failure.js'
import { takePipe } from './pipes.js'
import { endTree, killTree } from './tree.js'

/** How long output may still arrive after the exit, when a background process holds the pipes open. */
const DRAIN_MS = 250

export type StreamName = 'stdout' | 'stderr'

export interface Launch {
  program: string
  args: string[]
  cwd: string
  /** The whole environment. Nothing is inherited. */
  env: Environment
  /** Without it, the process reads an end of file at once. */
  stdin?: string
  /** It reads this process's own input instead. */
  inheritsStdin?: true
}

export interface Supervision {
  signal?: AbortSignal
  timeoutSeconds?: number
  onStart?(pid: number): void
  /** What it throws stops the process, and is thrown again. */
  onOutput(chunk: Buffer, stream: StreamName): void
  /** While it gives a promise, no more output is read, so a process that prints has to wait. */
  backlog?(): Promise<unknown> | undefined
}

interface Started {
  child: ChildProcess
  pid: number
  streams: Record<StreamName, Readable | null>
}

const running = new Set<number>()
process.once('exit', () => running.forEach(killTree))

/**
 * Runs a program without a shell, and returns its exit code. Any other end is a `TaskError` whose outcome
 * tells whether it had started. It is thrown only once the whole process tree has been ended.
 */
export async function runChild(launch: Launch, supervision: Supervision): Promise<number> {
  if (supervision.signal?.aborted) throw withDetails(supervision.signal.reason, { outcome: 'not_applied' })
  const started = await start(launch)
  const { pid } = started
  running.add(pid)
  try {
    supervision.onStart?.(pid)
    return await supervise(started, launch, supervision)
  } catch (error) {
    await endTree(pid)
    throw withDetails(error, { outcome: 'uncertain', ...TaskError.from(error).details })
  } finally {
    running.delete(pid)
    release(started)
  }
}

async function start(launch: Launch): Promise<Started> {
  const { program, args, cwd, env, stdin } = launch
  const pipes = [takePipe(), takePipe()]
  try {
    // The system reports a missing folder just like a missing program.
    if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`there is no folder ${cwd}`)
    // Node's own message would quote the value, which may be a secret.
    if ([...args, ...Object.values(env)].some((text) => text?.includes('\0'))) {
      throw new Error('an argument or a variable holds a NUL character')
    }
    const child = spawn(program, args, {
      cwd,
      env,
      stdio: [
        launch.inheritsStdin ? 'inherit' : stdin === undefined ? 'ignore' : 'pipe',
        ...pipes.map((pipe) => pipe?.writeFd ?? 'pipe'),
      ],
      detached: process.platform !== 'win32',
      windowsHide: true,
    })
    if (child.pid === undefined) throw (await once(child, 'error'))[0]
    // A program may exit without reading its input. Its exit code and output tell how it went.
    child.stdin?.on('error', () => undefined).end(stdin)
    const [stdout, stderr] = pipes.map((pipe) => pipe && new Socket({ fd: pipe.readFd, writable: false }))
    return {
      child,
      pid: child.pid,
      streams: { stdout: stdout ?? child.stdout, stderr: stderr ?? child.stderr },
    }
  } catch (error) {
    for (const pipe of pipes) if (pipe) closeSync(pipe.readFd)
    throw startFailure(program, error)
  } finally {
    for (const pipe of pipes) if (pipe) closeSync(pipe.writeFd)
  }
}

const startReasons: Partial<Record<string, string>> = {
  ENOENT: 'the program, or the interpreter on its first line, was not found',
  EACCES: 'it is not executable',
  E2BIG: 'its arguments and variables are too long',
}

function startFailure(program: string, cause: unknown): TaskError {
  const message = `${program} could not start: ${startReasons[codeOf(cause) ?? ''] ?? messageOf(cause)}`
  return new TaskError('error', message, { outcome: 'not_applied', transient: true, cause })
}

function supervise(started: Started, { program }: Launch, supervision: Supervision): Promise<number> {
  const { signal, timeoutSeconds } = supervision
  const { child, streams } = started
  const pipes = Object.values(streams).filter((pipe) => pipe !== null)
  const closed = Promise.all(pipes.map((pipe) => new Promise((resolve) => pipe.once('close', resolve))))
  const resume = () => pipes.forEach((pipe) => pipe.resume())
  let hasExited = false
  let timer: NodeJS.Timeout | undefined
  let onAbort: () => void
  return new Promise<number>((resolve, reject) => {
    const stop = (reason: unknown) => {
      release(started)
      reject(TaskError.from(reason))
    }
    onAbort = () => stop(signal?.reason)
    signal?.addEventListener('abort', onAbort)
    if (signal?.aborted) onAbort()
    if (timeoutSeconds !== undefined) {
      const expire = () => stop(new TaskError('timeout', `${program} timed out after ${timeoutSeconds} s`))
      timer = setTimeout(expire, timeoutSeconds * 1000)
    }
    for (const stream of ['stdout', 'stderr'] as const) {
      streams[stream]?.on('error', stop).on('data', (chunk: Buffer) => {
        try {
          supervision.onOutput(chunk, stream)
          // What a process has left in its pipes must be read before `DRAIN_MS` is over.
          const backlog = hasExited ? undefined : supervision.backlog?.()
          if (!backlog) return
          // Both wait, so that an `add-mask` on one is not overtaken by its secret on the other.
          for (const pipe of pipes) pipe.pause()
          backlog.then(resume, stop)
        } catch (error) {
          stop(error)
        }
      })
    }
    // On Windows a missing program shows only now.
    child.on('error', (error) => stop(startFailure(program, error)))
    child.once('exit', (exitCode, endedBy) => {
      hasExited = true
      resume()
      clearTimeout(timer)
      signal?.removeEventListener('abort', onAbort)
      const finish = () => {
        if (exitCode === null) stop(new TaskError('error', `${program} was ended by ${String(endedBy)}`))
        else resolve(exitCode)
      }
      void closed.then(finish)
      // Timers come before reads in the event loop, so on a busy machine the pipes get one more turn.
      timer = setTimeout(() => setImmediate(finish), DRAIN_MS).unref()
    })
  }).finally(() => {
    clearTimeout(timer)
    signal?.removeEventListener('abort', onAbort)
  })
}

/** Further output is read and dropped: closing the pipes would kill a server that was left in the background. */
function release({ child, streams }: Started): void {
  child.stdin?.destroy()
  for (const pipe of Object.values(streams)) {
    pipe?.removeAllListeners('data').resume()
    if (pipe instanceof Socket && !pipe.destroyed) pipe.unref()
  }
}
