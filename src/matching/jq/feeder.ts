import type { MessagePort } from 'node:worker_threads'
import type { Jq, JqLoadOptions } from 'jq-wasm'

export interface Feeding {
  /** The path of jq-wasm's script. */
  library: string
  module: WebAssembly.Module
  program: string
  flags: string[]
  /** Takes inputs, and gives jq's output for each, or `undefined` if anything else happened. */
  port: MessagePort
  /** 1 while the thread has an input to answer. */
  isBusy: Int32Array
}

/**
 * Runs one jq whose standard input never ends. It has answered when it asks for more. A thread runs this function's
 * text, so it can use nothing from outside itself, and has no named function in it, which a bundler might wrap.
 */
export async function feedJq({ library, module, program, flags, port, isBusy }: Feeding): Promise<void> {
  const { parentPort, receiveMessageOnPort } = process.getBuiltinModule('node:worker_threads')
  const { loadJq } = process.getBuiltinModule('node:module').createRequire(library)(library) as {
    loadJq: (options: JqLoadOptions) => Promise<Jq>
  }
  let memory: WebAssembly.Memory
  let unread: Buffer | undefined
  let output: Buffer[] = []
  let hasComplained = false

  const pipe = {
    answer(text?: string) {
      port.postMessage(text)
      Atomics.store(isBusy, 0, 0)
      Atomics.notify(isBusy, 0)
    },
    nextInput() {
      if (unread) pipe.answer(hasComplained ? undefined : Buffer.concat(output).toString().trim())
      else parentPort?.postMessage('compiled')
      output = []
      while (Atomics.load(isBusy, 0) === 0) Atomics.wait(isBusy, 0, 0)
      return Buffer.from(`${String(receiveMessageOnPort(port)?.message)}\n`)
    },
    /** WASI's `fd_read` and `fd_write` take a list of buffers, and store how many bytes were moved. */
    call(move: (buffer: Buffer, file: number) => number) {
      return (file: number, list: number, count: number, movedAt: number) => {
        const heap = Buffer.from(memory.buffer)
        let moved = 0
        for (let entry = list; entry < list + 8 * count; entry += 8) {
          const start = heap.readUInt32LE(entry)
          moved += move(heap.subarray(start, start + heap.readUInt32LE(entry + 4)), file)
        }
        heap.writeUInt32LE(moved, movedAt)
        return 0
      }
    },
  }
  const read = pipe.call((buffer) => {
    const length = unread?.copy(buffer) ?? 0
    unread = unread?.subarray(length)
    return length
  })
  const write = pipe.call((buffer, file) => {
    if (file === 1) output.push(Buffer.from(buffer))
    else hasComplained = true
    return buffer.length
  })
  try {
    const jq = await loadJq({
      instantiateWasm(imports, onSuccess) {
        // The letters are this exact version's names for `fd_read`, `fd_write` and the memory.
        const instance = new WebAssembly.Instance(module, {
          a: {
            ...imports.a,
            h(...args: Parameters<typeof read>) {
              if (!unread?.length) unread = pipe.nextInput()
              return read(...args)
            },
            d: write,
          },
        })
        memory = instance.exports.F as WebAssembly.Memory
        onSuccess(instance, module)
      },
    })
    jq.raw('', program, [...flags, '--unbuffered'])
  } finally {
    pipe.answer()
  }
}
