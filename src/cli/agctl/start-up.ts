// A command lives for one call, so these trade a long-lived process's habits for a quick start.

/** V8 spends longer optimising the HTTP parser and jq than one call runs. It still does for a long scan. */
export function delayWasmOptimiser(): void {
  // Any change of flags voids the code cache of Node's own modules, so the large ones load first.
  for (const name of ['node:net', 'node:http', 'node:http2']) process.getBuiltinModule(name)
  process.getBuiltinModule('node:v8').setFlagsFromString('--wasm-tiering-budget=1000000000')
}

/** Node 20 has no `navigator`, and `pg` then loads all of Node's `fetch` to learn which runtime it is in. */
export function nameRuntime(): void {
  if (!('navigator' in globalThis)) Object.assign(globalThis, { navigator: { userAgent: 'Node.js/20' } })
}
