import { readFileSync } from 'node:fs'
import { createContext, Script } from 'node:vm'
import { type Jq, type JqResult, loadJq } from 'jq-wasm'
import { whileCompiling } from '../../bundled/compiling.js'
import { requireUnbundled } from '../../bundled/unbundled.js'
import { codeOf } from '../../kernel/errors.js'

const TIME_LIMIT_MS = 5000
const EXTRA_MS_PER_CHARACTER = 0.005

let loaded: Jq | undefined
const sandbox: { call?: () => JqResult } = createContext({})
const callInSandbox = new Script('call()')

/** Runs real jq over `input`, a series of JSON texts. A program that loops or runs out of memory gives `stopped`. */
export async function runJq(program: string, input: string): Promise<JqResult | { stopped: string }> {
  const jq = (loaded ??= await whileCompiling(
    loadJq({ wasmBinary: readFileSync(requireUnbundled.resolve('#jq.wasm')) }),
  ))
  const timeout = Math.ceil(TIME_LIMIT_MS + input.length * EXTRA_MS_PER_CHARACTER)
  // The space keeps a program that starts with a minus sign from being read as a flag.
  sandbox.call = () => jq.raw(input, ` ${program}`, ['--compact-output'])
  try {
    // The call is synchronous. A script's timeout is the one thing short of a worker that can end it.
    return callInSandbox.runInContext(sandbox, { timeout }) as JqResult
  } catch (error) {
    // It was cut off at an arbitrary point, so its memory cannot be used again.
    loaded = undefined
    return codeOf(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
      ? { stopped: `it was stopped after ${Math.round(timeout / 1000)} s: does it loop?` }
      : { stopped: 'it ran out of memory: does it recurse without end?' }
  } finally {
    sandbox.call = undefined
  }
}
