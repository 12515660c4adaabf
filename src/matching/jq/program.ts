import { type Json, parseJson, stringifyJson, valueAt } from '../../kernel/json.js'
import { configError, OperationError } from '../../kernel/operation-error.js'
import { asText } from '../params.js'
import { pathShortcut, predicateShortcut, type Shortcut, undecided } from './shortcut.js'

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

const compiled = new Set<string>()

/** The program raised an error on one input, so it is neither true nor false there. */
export class JqFault {
  constructor(readonly message: string) {}
}

export class JqProgram {
  private constructor(
    readonly source: string,
    private readonly at: string,
  ) {}

  /** Throws a ConfigError unless `source` is valid jq. `at` is the argument that holds it, such as `match`. */
  static async compile(source: string, at: string): Promise<JqProgram> {
    const program = new JqProgram(source, at)
    if (compiled.has(source) || pathShortcut(source) || predicateShortcut(source)) return program
    const problem = await compileProblem(source)
    if (problem) throw configError(`${at} is not valid jq: ${problem}`, { at, detail: program.detail() })
    compiled.add(source)
    return program
  }

  /**
   * One verdict for each input. A predicate holds when it has an output and every output is true, where
   * `false`, `null`, `0`, `""`, `[]` and `{}` are not. A call costs about a millisecond, so pass batches.
   */
  testEach(inputs: readonly Json[]): Promise<(boolean | JqFault)[]> {
    return preferring(predicateShortcut(this.source), inputs, async (rest) => {
      const results = await this.evaluate(`[${this.enclosed()} | ${isTrue}] | length > 0 and all`, rest)
      return results.map((result) => (result instanceof JqFault ? result : result === true))
    })
  }

  /** The first output for each input. It is `undefined` if there is none, or if the path leads to nothing. */
  pickEach(inputs: readonly Json[]): Promise<(Json | undefined | JqFault)[]> {
    const first = `first(${this.enclosed()})`
    const filter = `[${first}] as $found | $found + if $found == [null] then [try path(${first})] else [] end`
    return preferring(pathShortcut(this.source), inputs, async (rest) =>
      (await this.evaluate(filter, rest)).map((result, index) => {
        if (result instanceof JqFault) return result
        const [value, pathOfNull] = result as [Json?, PathStep[]?]
        return pathOfNull && !exists(rest[index], pathOfNull) ? undefined : value
      }),
    )
  }

  /** `testEach` for one input, where a fault is thrown. */
  async test(input: Json): Promise<boolean> {
    return this.unlessFault((await this.testEach([input]))[0]) === true
  }

  /** `pickEach` for one input, where a fault is thrown. */
  async pick(input: Json): Promise<Json | undefined> {
    return this.unlessFault((await this.pickEach([input]))[0])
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

  private async evaluate(filter: string, inputs: readonly Json[]): Promise<(Json | JqFault)[]> {
    if (inputs.length === 0) return []
    const text = inputs
      .map((input) => stringifyJson(input))
      .join('\n')
      .replace(escapeSequence, (sequence) => (sequence.length > 2 ? '\\ufffd' : sequence))
    const run = await runJq(`try [${filter}] catch [null, .]`, text)
    const lines = 'stopped' in run || run.stdout === '' ? [] : run.stdout.split('\n')
    if (lines.length !== inputs.length) {
      const reason = 'stopped' in run ? run.stopped : withoutCutValues(run.stderr)
      throw this.errorOf(new JqFault(reason), { mayChange: false })
    }
    return lines.map((line) => {
      const [result, fault] = parseJson(line) as [Json, Json?]
      return fault === undefined ? result : new JqFault(withoutCutValues(asText(fault)))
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
