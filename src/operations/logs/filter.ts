import { fillJq } from '../../matching/jq/fill.js'
import { JqFault, JqProgram } from '../../matching/jq/program.js'
import type { Root } from '../../matching/jq/root.js'
import { asText, paramNames, refuseUnusedParams } from '../../matching/params.js'
import { plainText } from '../../secrets/plain-text.js'
import type { OperationContext } from '../context.js'
import type { FilterArguments } from './arguments.js'
import { type Entry, entryOf } from './entry.js'

export interface Line {
  entry: Entry
  text: string
}

/** `at` is the argument that is neither true nor false of a line. */
export interface Undecided {
  at: string
  fault: JqFault
}

/** A verdict for each line. */
export type Filter = (lines: Line[]) => Promise<(boolean | Undecided)[]>

type Test = (line: Line) => boolean | Undecided

const entryRoot: Root = {
  noun: 'entry',
  fields: Object.keys(entryOf('')),
  content: 'fields',
  isContentOnly: false,
}
const synonyms: Partial<Record<string, string>> = { WARNING: 'WARN', ERR: 'ERROR', CRIT: 'CRITICAL' }

export async function filterOf(
  args: FilterArguments & { not?: boolean },
  context: OperationContext,
): Promise<Filter> {
  const { level, logger, message } = args
  const program = await programOf(args, context)
  const tests: Test[] = []
  if (message !== undefined) tests.push(messageTest(message))
  if (level !== undefined) tests.push(levelTest(level))
  if (logger !== undefined) tests.push(await loggerTest(logger))
  return async (lines) => {
    const verdicts = lines.map((line) =>
      tests.reduce<boolean | Undecided>((all, test) => all && both(all, test(line)), true),
    )
    if (!program) return verdicts
    const left = lines.filter((_, index) => verdicts[index]).map(({ entry }) => entry)
    const answers = (await program.testEach(left)).reverse()
    return verdicts.map((verdict) => {
      const answer = verdict && (answers.pop() ?? false)
      return verdict && both(verdict, answer instanceof JqFault ? { at: 'match', fault: answer } : answer)
    })
  }
}

/** One test that is false rules a line out, whatever another could not tell. */
function both(first: true | Undecided, second: boolean | Undecided): boolean | Undecided {
  return second && (first === true ? second : first)
}

async function programOf(
  { match, params, not }: FilterArguments & { not?: boolean },
  { task, generators }: OperationContext,
) {
  refuseUnusedParams(params, task ? [] : paramNames(match), '--match')
  if (match === undefined) return undefined
  const source = task ? match : fillJq(match, { params, generators })
  return JqProgram.compile(source, 'match', { root: entryRoot, seeksNone: not })
}

function lacking(at: string): Undecided {
  return { at, fault: new JqFault(`no line gives a ${at}`, true) }
}

/** A record whose message has a key that is not known is searched whole. */
function messageTest(message: string): Test {
  const wanted = plainText(message)
  return ({ entry, text }) => plainText(asText(entry.message ?? text)).includes(wanted)
}

function levelTest(level: string): Test {
  const canonical = (name: string) => synonyms[name] ?? name
  const [wanted, unknown] = [canonical(level.toUpperCase()), lacking('level')]
  return ({ entry }) => (entry.level === '' ? unknown : canonical(entry.level) === wanted)
}

async function loggerTest(glob: string): Promise<Test> {
  const { default: picomatch } = await import('picomatch')
  // A logger's name is no path, so a star passes a slash too.
  const flat = (name: string) => name.replaceAll('/', '\u2215')
  const [matches, unknown] = [picomatch(flat(glob), { dot: true }), lacking('logger')]
  return ({ entry }) => (entry.logger === null ? unknown : matches(flat(asText(entry.logger))))
}
