/** Node 24 does not count WebAssembly that is compiling as work, and would end a process that only waits for it. */
export function whileCompiling<Engine>(loading: Promise<Engine>): Promise<Engine> {
  const reasonToLive = setInterval(() => undefined, 60_000)
  return loading.finally(() => clearInterval(reasonToLive))
}
