import type { Finding } from '../../kernel/failure.js'
import { isJsonObject, type Json, jsonEqual, type JsonObject, jsonOrText } from '../../kernel/json.js'
import type { Secrets } from '../../kernel/secrets.js'
import type { JqFault, JqProgram, Outputs } from '../../matching/jq/program.js'
import type { Root } from '../../matching/jq/root.js'
import { stringsIn } from '../../matching/params.js'
import { differences, isAlike, isSubset } from '../../matching/subset.js'
import { jq, json } from '../argument.js'
import { expectationOf, type Jq } from '../expectation.js'
import type { Message } from './message.js'

const stringLiteral = /"(?:[^"\\]|\\.)*"/g
const envelopeKey = /(?<![\w\])?])\.(?:key\b|\[?"key")/

/** One thing that is asked of a message. */
export interface Criterion {
  /** The task's argument that states it. */
  at: string
  /** Its entry in a failure's `modes`. */
  mode: JsonObject
  /** Texts that a message which nearly meets it is likely to hold. */
  clues: string[]
  /** It looks at the message's key. */
  readsKey?: boolean
  /** What could not be evaluated, when a verdict is a `JqFault`. */
  program?: JqProgram
  test(messages: Message[]): Promise<(boolean | JqFault)[]>
  /** Where a message that does not meet it differs. */
  contrast?(message: Message, secrets: Secrets): Promise<Omit<Finding, 'message'> | undefined>
}

export const messageRoot: Root = {
  noun: 'message',
  fields: ['key', 'value', 'partition', 'offset', 'timestamp', 'headers'] satisfies (keyof Message)[],
  content: 'value',
  isContentOnly: false,
}

interface Site {
  major: number
  /** The assertion is that no message matches. */
  seeksNone: boolean
}

const criterion = expectationOf<Site, Criterion>()

export const criteria = {
  ...criterion(
    {
      contains: json("A subset of the message's value."),
      path: jq('A jq path to the part of the value that contains is compared with.', {
        help: 'the part of the value that --contains is compared with',
      }),
    },
    async ({ contains: needle = null, path }, { JqProgram, JqFault, seeksNone }) => {
      const program = path === undefined ? undefined : await JqProgram.compile(path, 'path')
      const partsOf = async (messages: Message[]) => {
        const values = messages.map(({ value }) => value)
        return program ? program.pickEach(values) : values.map((value) => [value])
      }
      // `contains: {}` is how one waits for any message.
      const isAnyMap = jsonEqual(needle, {}) && (seeksNone || !program)
      const holds = (part: Json | undefined) => (isAnyMap ? isJsonObject(part) : isSubset(needle, part))
      const verdictOn = (parts: Outputs) => {
        if (!seeksNone) return parts.every(holds)
        if (parts.some(holds)) return true
        return (
          parts.some((part) => isSubset(needle, part, isAlike)) &&
          new JqFault('a message differs only in a type, as "5" does from 5: write the right type')
        )
      }
      return {
        at: 'contains',
        mode: { mode: 'contains', root: 'message value', needle, ...(path !== undefined && { path }) },
        clues: stringsIn(needle),
        program,
        test: async (messages) =>
          (await partsOf(messages)).map((parts) => (parts instanceof JqFault ? parts : verdictOn(parts))),
        async contrast(message) {
          const [parts = []] = await partsOf([message])
          const [first] = parts instanceof JqFault ? [] : parts.flatMap((part) => differences(needle, part))
          return (
            first && {
              at: ['contains', ...first.path],
              expected: first.expected,
              actual: first.actual,
              isPart: true,
            }
          )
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
  { JqProgram, major, seeksNone }: Jq & Site,
  pattern?: string,
): Promise<Criterion> {
  const at = pattern === undefined ? 'match' : 'pattern'
  const root = { ...messageRoot, isContentOnly: major === 1 }
  const program = await JqProgram.compile(source, at, { root, seeksNone })
  return {
    at,
    mode: {
      mode: at,
      root: major === 1 ? 'message value' : 'message envelope',
      ...(pattern !== undefined && { pattern }),
      expr: source,
    },
    clues: (source.match(stringLiteral) ?? []).flatMap((literal) => stringsIn(jsonOrText(literal))),
    readsKey: major > 1 && envelopeKey.test(source),
    program,
    test: (messages) => program.testEach(major === 1 ? messages.map(({ value }) => value) : messages),
    contrast: async (message, secrets) => ({
      clauses: await program.explain(major === 1 ? message.value : message, secrets),
    }),
  }
}
