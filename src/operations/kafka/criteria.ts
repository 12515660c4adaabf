import type { Finding } from '../../kernel/failure.js'
import { type JsonObject, jsonOrText } from '../../kernel/json.js'
import type { JqFault, JqProgram } from '../../matching/jq/program.js'
import { stringsIn } from '../../matching/params.js'
import { differences, isSubset } from '../../matching/subset.js'
import { jq, json } from '../argument.js'
import { expectationOf, type Jq } from '../expectation.js'
import type { Message } from './message.js'

const stringLiteral = /"(?:[^"\\]|\\.)*"/g

/** One thing that is asked of a message. */
export interface Criterion {
  /** The task's argument that states it. */
  at: string
  /** Its entry in a failure's `modes`. */
  mode: JsonObject
  /** Texts that a message which nearly meets it is likely to hold. */
  clues: string[]
  /** What could not be evaluated, when a verdict is a `JqFault`. */
  program?: JqProgram
  test(messages: Message[]): Promise<(boolean | JqFault)[]>
  /** Where a message that does not meet it differs. */
  contrast?(message: Message): Promise<Pick<Finding, 'at' | 'expected' | 'actual'> | undefined>
}

const criterion = expectationOf<{ major: number }, Criterion>()

export const criteria = {
  ...criterion(
    {
      contains: json("A subset of the message's value."),
      path: jq('A jq path to the part of the value that contains is compared with.', {
        help: 'the part of the value that --contains is compared with',
      }),
    },
    async ({ contains: needle = null, path }, { JqProgram, JqFault }) => {
      const program = path === undefined ? undefined : await JqProgram.compile(path, 'path')
      const partsOf = async (messages: Message[]) => {
        const values = messages.map(({ value }) => value)
        return program ? program.pickEach(values) : values
      }
      return {
        at: 'contains',
        mode: { mode: 'contains', root: 'message value', needle, ...(path !== undefined && { path }) },
        clues: stringsIn(needle),
        program,
        test: async (messages) =>
          (await partsOf(messages)).map((part) => (part instanceof JqFault ? part : isSubset(needle, part))),
        async contrast(message) {
          const [part] = await partsOf([message])
          const [first] = part instanceof JqFault ? [] : differences(needle, part)
          return first && { at: ['contains', ...first.path], expected: first.expected, actual: first.actual }
        },
      }
    },
  ),
  ...criterion(
    {
      match: jq('A jq predicate on a message, such as .value.total > 0.', {
        help: 'a jq predicate on a message',
      }),
    },
    ({ match }, site) => predicateCriterion(match, site),
  ),
}

/** In a config of version 1 a predicate reads the value, and later the whole message. */
export async function predicateCriterion(
  source: string,
  { JqProgram, major }: Jq & { major: number },
  pattern?: string,
): Promise<Criterion> {
  const at = pattern === undefined ? 'match' : 'pattern'
  const program = await JqProgram.compile(source, at)
  return {
    at,
    mode: {
      mode: at,
      root: major === 1 ? 'message value' : 'message envelope',
      ...(pattern !== undefined && { pattern }),
      expr: source,
    },
    clues: (source.match(stringLiteral) ?? []).flatMap((literal) => stringsIn(jsonOrText(literal))),
    program,
    test: (messages) => program.testEach(major === 1 ? messages.map(({ value }) => value) : messages),
  }
}
