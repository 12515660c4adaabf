import type { Clause } from '../../kernel/failure.js'
import { isJsonObject, type Json, parseJson, stringifyJson, valueAt } from '../../kernel/json.js'
import { configError, OperationError } from '../../kernel/operation-error.js'
import type { Secrets } from '../../kernel/secrets.js'
import { asText } from '../params.js'
import { type Doubt, doubting } from './doubts.js'
import { type Evaluate, falseClauses } from './explain.js'
import { type Read, readsOf } from './reads.js'
import { type Root, strayRead, versionMismatch } from './root.js'
import { pathShortcut, predicateShortcut, type Shortcut, undecided } from './shortcut.js'
import { slipIn } from './slips.js'
import { parseJq } from './syntax.js'

/** The program travels on jq's stack. */
const LONGEST_PROGRAM_BYTES = 64 * 1024

/** A program sees its one input and nothing else: neither the rest of a batch nor an environment. */
const prelude = ['input', 'inputs', 'input_filename', 'env', 'halt', 'halt_error', 'halt_error(code)']
  .map((name) => `def ${name}: error("${name} is not available here");`)
  .concat('"$ENV is not available here" as $ENV |')
  .join(' ')

const isTrue = '(. != false and . != null and . != 0 and . != "" and . != [] and . != {})'

/** A high surrogate that `JSON.stringify` had to escape stands alone, and jq refuses it. */
const escapeSequence = /\\(?:ud[89ab][\da-f]{2}|\\)/g

type Slice = { start: number | null; end: number | null }
type PathStep = string | number | Slice

interface Evaluation {
  result: Json
  error?: string
  doubt?: Doubt['doubt']
}

const compiled = new Set<string>()

/** The program raised an error on one input, so it is neither true nor false there. */
export class JqFault {
  /** `lacksField`: the input only lacks a field that the program needs, as a message of another kind would. */
  constructor(
    readonly message: string,
    readonly lacksField = false,
  ) {}
}

interface Use {
  /** Given for a predicate: what it is about. */
  root?: Root
  /** The assertion is that nothing matches, so it is a false verdict that passes. */
  seeksNone?: boolean
}

/** The outputs of a path. One is `undefined` where the path leads to nothing, and so is the only one if there is none. */
export type Outputs = (Json | undefined)[]

export class JqProgram {
  private constructor(
    readonly source: string,
    readonly reads: Read[],
    private readonly at: string,
    private readonly use: Use,
  ) {}

  /**
   * Throws a ConfigError unless `source` is valid jq that can fail. `at` is the argument that holds it, such
   * as `match`.
   */
  static async compile(source: string, at: string, use: Use = {}): Promise<JqProgram> {
    const syntax = parseJq(source)
    const program = new JqProgram(source, readsOf(syntax), at, use)
    const refusal = (message: string) => configError(message, { at, detail: program.detail() })
    if (!compiled.has(source) && !pathShortcut(source) && !predicateShortcut(source)) {
      const problem = await compileProblem(source)
      if (problem) throw refusal(`${at} is not valid jq: ${problem}`)
      compiled.add(source)
    }
    const { root } = use
    const slip =
      slipIn(syntax, { isPredicate: root !== undefined }) ?? (root && strayRead(program.reads, root))
    if (slip) throw refusal(`in ${at}, ${slip}`)
    return program
  }

  /**
   * One verdict for each input. A predicate holds when it has an output and every output is true, where
   * `false`, `null`, `0`, `""`, `[]` and `{}` are not. A call can cost a millisecond, so pass batches.
   */
  async testEach(inputs: readonly Json[]): Promise<(boolean | JqFault)[]> {
    const { root, seeksNone } = this.use
    const verdicts = await preferring(predicateShortcut(this.source), inputs, async (rest) => {
      const results = await this.evaluate((program) => `[${program} | ${isTrue}] | length > 0 and all`, rest)
      return results.map(({ result, error, doubt }) => {
        // That 5 is not "5" is an ordinary failure, unless it makes the assertion pass.
        if (error === undefined || (doubt === 'spelling' && !result && !seeksNone)) return result === true
        return new JqFault(error, doubt === 'missing' && !result)
      })
    })
    if (!root?.isContentOnly) return verdicts
    return verdicts.map((verdict, index) => {
      const mismatch = versionMismatch(this.reads, root, inputs[index] ?? null, verdict === true)
      if (mismatch === undefined) return verdict
      return new JqFault(mismatch, verdict instanceof JqFault ? verdict.lacksField : !verdict)
    })
  }

  /** The outputs for each input. */
  pickEach(inputs: readonly Json[]): Promise<(Outputs | JqFault)[]> {
    const filterOf = (program: string) =>
      `[${program}] as $found | [$found, if any($found[]; . == null) then [try path(${program})] else [] end]`
    return preferring(pathShortcut(this.source), inputs, async (rest) =>
      (await this.evaluate(filterOf, rest)).map(({ result, error }, index) => {
        if (error !== undefined) return new JqFault(error)
        const [values, paths] = result as [Json[], PathStep[][]]
        if (values.length === 0) return [undefined]
        return values.map((value, n) =>
          value === null && paths[n] && !exists(rest[index], paths[n]) ? undefined : value,
        )
      }),
    )
  }

  /** `testEach` for one input, where a fault is thrown. */
  async test(input: Json): Promise<boolean> {
    return this.unlessFault((await this.testEach([input]))[0]) === true
  }

  /** `pickEach` for one input, where a fault is thrown. */
  async pick(input: Json): Promise<Outputs> {
    return this.unlessFault((await this.pickEach([input]))[0] ?? [undefined])
  }

  /** Why the predicate is false for `input`. The values in it are redacted. */
  explain(input: Json, secrets: Secrets): Promise<Clause[]> {
    const evaluate: Evaluate = async (source, value) => {
      const verdict = predicateShortcut(source)?.(value)
      if (typeof verdict === 'boolean') return [verdict]
      // A part that jq cannot evaluate explains nothing, and must not take the place of the verdict.
      return new JqProgram(source, [], this.at, {}).pick(value).catch(() => undefined)
    }
    return falseClauses(this.source, { input, shown: secrets.redact(input), evaluate })
  }

  /** The error for an assertion that could not be evaluated. */
  errorOf({ message }: JqFault, { mayChange = true } = {}): OperationError {
    const text = `${this.at} could not be evaluated: ${message}`
    const findings = [{ message: text, at: [this.at] }]
    return new OperationError('ConfigError', text, { findings, detail: this.detail(), mayChange })
  }

  private unlessFault<Result>(result: Result | JqFault): Result {
    if (result instanceof JqFault) throw this.errorOf(result)
    return result
  }

  private detail() {
    return { expr: this.source, label: this.at }
  }

  private enclosed(): string {
    // Two line breaks end a comment, even one whose last character is a backslash.
    return `(${prelude} ${this.source}\n\n)`
  }

  private async evaluate(
    filterOf: (program: string) => string,
    inputs: readonly Json[],
  ): Promise<Evaluation[]> {
    if (inputs.length === 0) return []
    const text = inputs
      .map((input) => stringifyJson(input))
      .join('\n')
      .replace(escapeSequence, (sequence) => (sequence.length > 2 ? '\\ufffd' : sequence))
    const run = await runJq(doubting(this.enclosed(), filterOf), text)
    const lines = 'stopped' in run || run.stdout === '' ? [] : run.stdout.split('\n')
    if (lines.length !== inputs.length) {
      const reason = 'stopped' in run ? run.stopped : withoutCutValues(run.stderr)
      throw this.errorOf(new JqFault(reason), { mayChange: false })
    }
    return lines.map((line) => {
      const [result, fault] = parseJson(line) as [Json, Json?]
      if (fault === undefined) return { result }
      if (result === null || !isJsonObject(fault)) return { result, error: withoutCutValues(asText(fault)) }
      const { doubt, message } = fault as Doubt
      return { result, error: message, doubt }
    })
  }
}

async function runJq(program: string, input: string) {
  return (await import('./engine.js')).runJq(program, input)
}

async function preferring<Result>(
  shortcut: Shortcut<Result> | undefined,
  inputs: readonly Json[],
  askJq: (rest: readonly Json[]) => Promise<(Result | JqFault)[]>,
): Promise<(Result | JqFault)[]> {
  if (!shortcut) return askJq(inputs)
  const results = inputs.map(shortcut)
  const answers = (await askJq(inputs.filter((_, index) => results[index] === undecided))).reverse()
  return results.map((result) => (result === undecided ? (answers.pop() as Result | JqFault) : result))
}

async function compileProblem(source: string): Promise<string | undefined> {
  if (/^\s*(?:#.*)?$/.test(source)) return 'it is empty'
  if (source.includes('\0')) return 'it holds a NUL character'
  if (Buffer.byteLength(source) > LONGEST_PROGRAM_BYTES) return 'it is longer than 64 KiB'
  const run = await runJq(source, '')
  if ('stopped' in run) return run.stopped
  if (run.exitCode === 0) return undefined
  return run.stderr.replace(/^jq: error: /, '').replace(/ at <top-level>|:?\n[^]*/g, '')
}

/** jq quotes the start of a long value in its messages, which could be half of a secret. */
function withoutCutValues(message: string): string {
  return message.includes('...') ? message.replace(/\([^]*\)/, '(…)') : message
}

/** jq gives null both for a null and for a key that is not there. */
function exists(input: Json | undefined, path: PathStep[]): boolean {
  let value = input
  for (const step of path) {
    if (typeof step === 'number' && Array.isArray(value)) value = value.at(step)
    else if (typeof step !== 'object') value = valueAt(value, [step])
    else value = sliceOf(value, step)
  }
  return value !== undefined
}

function sliceOf(value: Json | undefined, { start, end }: Slice) {
  return Array.isArray(value) ? value.slice(start ?? 0, end ?? undefined) : undefined
}
