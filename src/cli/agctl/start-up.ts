// A command lives for one call, so these trade a long-lived process's habits for a quick start.
import { setV8Flags } from '../../store/v8-flags.js'

/** V8 spends longer optimising the HTTP parser and jq than one call runs. It still does for a long scan. */
export function delayWasmOptimiser(): void {
  setV8Flags(['--wasm-tiering-budget=1000000000'], { usesNetwork: true })
}

/** Node 20 has no `navigator`, and `pg` then loads all of Node's `fetch` to learn which runtime it is in. */
export function nameRuntime(): void {
  if (!('navigator' in globalThis)) Object.assign(globalThis, { navigator: { userAgent: 'Node.js/20' } })
}
