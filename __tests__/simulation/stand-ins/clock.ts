// Stands in for `node:timers/promises`: waiting takes no time, and moves the clock on.
let nowMs = 0
performance.now = () => nowMs

// A timer on the real clock would make a history depend on how fast this machine is.
const neverFires = () => ({ unref: neverFires })
Object.assign(globalThis, { setTimeout: neverFires, setInterval: neverFires })

export const setImmediate = () => new Promise(globalThis.setImmediate)

export function setTimeout(delayMs: number) {
  nowMs += delayMs
  return setImmediate()
}
