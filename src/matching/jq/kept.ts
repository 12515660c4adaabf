// jq compiles its program and all its built-ins whenever it starts, and jq-wasm can only start it. So a program that
// is called often gets a jq of its own, which waits in a thread for the next input.
import { once } from 'node:events'
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads'
import { requireUnbundled } from '../../bundled/unbundled.js'
import { type Feeding, feedJq } from './feeder.js'

/** Like the main thread's, so that a program may recurse about as deeply. */
const STACK_MB = 1.15

export class KeptProgram {
  private readonly channel = new MessageChannel()
  private readonly isBusy = new Int32Array(new SharedArrayBuffer(4))
  private worker: Worker | undefined

  /** `undefined` if the program does not compile, or the process may start no thread. */
  static async start(given: Pick<Feeding, 'module' | 'program' | 'flags'>): Promise<KeptProgram | undefined> {
    const kept = new KeptProgram()
    const { isBusy, channel } = kept
    try {
      const library = requireUnbundled.resolve('#jq.js')
      const script = `(${String(feedJq)})(process.getBuiltinModule('node:worker_threads').workerData)`
      const worker = new Worker(script, {
        eval: true,
        execArgv: [],
        stderr: true,
        workerData: { ...given, library, isBusy, port: channel.port2 } satisfies Feeding,
        transferList: [channel.port2],
        resourceLimits: { stackSizeMb: STACK_MB },
      })
      kept.worker = worker.on('error', () => undefined)
      const [sign] = (await Promise.race([once(worker, 'message'), once(worker, 'exit')])) as unknown[]
      worker.unref()
      return sign === 'compiled' ? kept : undefined
    } catch {
      return undefined
    }
  }

  /** `stdout` is there if jq gave that and nothing else. Otherwise it is of no more use: call `end`. */
  run(input: string, timeoutMs: number): { stdout?: string; timedOut?: true } {
    const { isBusy, channel } = this
    channel.port1.postMessage(input)
    Atomics.store(isBusy, 0, 1)
    Atomics.notify(isBusy, 0)
    // The thread's call to wake us from the last input can come late.
    while (Atomics.load(isBusy, 0) === 1)
      if (Atomics.wait(isBusy, 0, 1, timeoutMs) === 'timed-out') return { timedOut: true }
    return { stdout: receiveMessageOnPort(channel.port1)?.message as string | undefined }
  }

  end(): void {
    void this.worker?.terminate()
  }
}
