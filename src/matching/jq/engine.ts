import { readFileSync } from 'node:fs'
import { createContext, Script } from 'node:vm'
import { type Jq, type JqResult, loadJq } from 'jq-wasm'
import { whileCompiling } from '../../bundled/compiling.js'
import { requireUnbundled } from '../../bundled/unbundled.js'
import { codeOf } from '../../kernel/errors.js'
import type { KeptProgram } from './kept.js'

const TIME_LIMIT_MS = 5000
const EXTRA_MS_PER_CHARACTER = 0.005
/** A thread costs about as much as this many calls. */
const CALLS_BEFORE_KEEPING = 12
const MOST_KEPT = 4
/** A program is forgotten when it has not been called for this long. So slow polling starts no thread. */
const FORGET_AFTER_MS = 500
/** These could tell how many inputs came before: a `break` that is caught holds a running number. */
const seesEarlierInputs = /\b(?:input_line_number|break)\b/

const flags = ['--compact-output']

type Run = JqResult | { stopped: string }

interface Use {
  calls: number
  forgetting: NodeJS.Timeout
  kept?: KeptProgram
}

let compiling: Promise<WebAssembly.Module> | undefined
let loaded: Jq | undefined
let threads = 0
const uses = new Map<string, Use>()
const sandbox: { call?: () => JqResult } = createContext({})
const callInSandbox = new Script('call()')

/** Runs real jq over `input`, a series of JSON texts. A program that loops or runs out of memory gives `stopped`. */
export async function runJq(source: string, input: string): Promise<Run> {
  const module = await (compiling ??= whileCompiling(
    WebAssembly.compile(readFileSync(requireUnbundled.resolve('#jq.wasm'))),
  ))
  // The space keeps a program that starts with a minus sign from being read as a flag.
  const program = ` ${source}`
  const timeoutMs = Math.ceil(TIME_LIMIT_MS + input.length * EXTRA_MS_PER_CHARACTER)
  const use = useOf(program)
  if (++use.calls === CALLS_BEFORE_KEEPING && threads < MOST_KEPT && !seesEarlierInputs.test(program))
    await keep(use, module, program)
  const answer = use.kept?.run(input, timeoutMs)
  use.forgetting.refresh()
  if (answer?.stdout !== undefined) return { stdout: answer.stdout, stderr: '', exitCode: 0 }
  release(use)
  // Whatever else went wrong there happens again here, where jq's own words for it can be read.
  return answer?.timedOut ? stoppedAfter(timeoutMs) : runOnce(module, program, input, timeoutMs)
}

function useOf(program: string): Use {
  const known = uses.get(program)
  if (known) return known
  const forget = () => {
    release(use)
    if (uses.get(program) === use) uses.delete(program)
  }
  const use: Use = { calls: 0, forgetting: setTimeout(forget, FORGET_AFTER_MS).unref() }
  uses.set(program, use)
  return use
}

async function keep(use: Use, module: WebAssembly.Module, program: string): Promise<void> {
  threads++
  use.kept = await (await import('./kept.js')).KeptProgram.start({ module, program, flags })
  if (!use.kept) threads--
}

function release(use: Use): void {
  if (!use.kept) return
  use.kept.end()
  use.kept = undefined
  threads--
}

async function runOnce(module: WebAssembly.Module, program: string, input: string, timeout: number) {
  const jq = (loaded ??= await whileCompiling(loadJq({ wasmModule: module })))
  sandbox.call = () => jq.raw(input, program, flags)
  try {
    // The call is synchronous. A script's timeout is the one thing short of a worker that can end it.
    return callInSandbox.runInContext(sandbox, { timeout }) as JqResult
  } catch (error) {
    // It was cut off at an arbitrary point, so its memory cannot be used again.
    loaded = undefined
    return codeOf(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
      ? stoppedAfter(timeout)
      : { stopped: 'it ran out of memory: does it recurse without end?' }
  } finally {
    sandbox.call = undefined
  }
}

function stoppedAfter(timeoutMs: number): Run {
  return { stopped: `it was stopped after ${Math.round(timeoutMs / 1000)} s: does it loop?` }
}
