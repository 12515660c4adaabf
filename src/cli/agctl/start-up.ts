// A command lives for one call, so these trade a long-lived process's habits for a quick start.

/** Node 20 has no `navigator`, and `pg` then loads all of Node's `fetch` to learn which runtime it is in. */
export function nameRuntime(): void {
  if (!('navigator' in globalThis)) Object.assign(globalThis, { navigator: { userAgent: 'Node.js/20' } })
}
