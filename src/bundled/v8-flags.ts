/** V8's optimising compiler spends about 80 ms on SQLite, more than a command ever wins back. So too on undici's parser. */
const optimiser = ['wasm-dynamic-tiering', 'wasm-tier-up']
let isCommand = false
let holders = 0
const switchedOff = new Set<string>()

/** Flags hold for the whole process, so only a command sets them. The library leaves them to its host. */
export function allowV8Flags(): void {
  isCommand = true
}

/** While any flag differs from its default, Node's own modules load without their code cache, three times as slowly. */
function setFlags(prefix: '--' | '--no-', names: string[]): void {
  if (!isCommand) return
  for (const name of names) {
    process.getBuiltinModule('node:v8').setFlagsFromString(prefix + name)
    if (prefix === '--') switchedOff.delete(name)
    else switchedOff.add(name)
  }
}

/** V8 takes cached code only under the flags that it was saved with. The result brings back those of this moment. */
export function rememberV8Flags(): () => void {
  const then = [...switchedOff]
  return () => {
    setFlags(
      '--',
      [...switchedOff].filter((name) => !then.includes(name)),
    )
    setFlags(
      '--no-',
      then.filter((name) => !switchedOff.has(name)),
    )
  }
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
