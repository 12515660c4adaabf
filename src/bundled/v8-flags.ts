/** V8's optimising compiler spends about 80 ms on SQLite, more than a command ever wins back. So too on undici's parser. */
const optimiser = ['wasm-dynamic-tiering', 'wasm-tier-up']
let isCommand = false
let holders = 0

/** Flags hold for the whole process, so only a command sets them. The library leaves them to its host. */
export function allowV8Flags(): void {
  isCommand = true
}

/** While any flag differs from its default, Node's own modules load without their code cache, three times as slowly. */
function setFlags(prefix: '--' | '--no-', names: string[]): void {
  if (isCommand)
    for (const name of names) process.getBuiltinModule('node:v8').setFlagsFromString(prefix + name)
}

export function switchOffWasmOptimiser(): void {
  if (holders++ === 0) setFlags('--no-', optimiser)
}

/** Loads `builtins`, compiles all that `load` brings without the optimiser, and then gives it back to jq. */
export function withoutWasmOptimiser<Engine>(builtins: string[], load: () => Promise<Engine>) {
  const features = [...optimiser, 'wasm-lazy-compilation']
  for (const name of builtins) process.getBuiltinModule(name)
  if (holders++ === 0) setFlags('--no-', features)
  return load().finally(() => {
    if (--holders === 0) setFlags('--', features)
  })
}
