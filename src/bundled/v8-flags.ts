/** V8's optimising compiler spends about 80 ms on SQLite and 50 on the HTTP parser, more than a command wins back. */
const optimiser = ['wasm-dynamic-tiering', 'wasm-tier-up', 'wasm-lazy-compilation']

let isCommand = false
let compilations = 0

/** Flags hold for the whole process, so only a command sets them. The library leaves them to its host. */
export function allowV8Flags(): void {
  isCommand = true
}

/**
 * Compiles without the optimiser, and then gives it back to jq. While any flag differs from its default, Node's own
 * modules load without their code cache, three times as slowly: so `builtins` load first.
 */
export async function withoutWasmOptimiser<Engine>(
  builtins: string[],
  load: () => Promise<Engine>,
): Promise<Engine> {
  if (!isCommand) return load()
  const v8 = process.getBuiltinModule('node:v8')
  for (const name of builtins) process.getBuiltinModule(name)
  if (compilations++ === 0) for (const name of optimiser) v8.setFlagsFromString(`--no-${name}`)
  return load().finally(() => {
    if (--compilations === 0) for (const name of optimiser) v8.setFlagsFromString(`--${name}`)
  })
}
