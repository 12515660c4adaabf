import { isJsonObject, type Json } from '../../kernel/json.js'
import { didYouMean } from '../../text/suggest.js'
import { type Path, pathText, type Read } from './reads.js'

/** What a predicate is about: a result or a message, whose fields are always the same. */
export interface Root {
  noun: string
  fields: string[]
  /** The field that holds what the service sent. */
  content: string
  /** The program gets the content alone, as under a config of version 1. */
  isContentOnly: boolean
  hasLowerCaseHeaders?: true
}

/** jq gives null for a field that the root never has, and much is true of null. */
export function strayRead(reads: Read[], root: Root): string | undefined {
  if (root.isContentOnly) return undefined
  const { noun, fields, content } = root
  const spelt = new Set(reads.map(({ path }) => pathText(path)))
  for (const { path, isAlternative } of reads) {
    // `.value.id // .id` is written to work under every version of the config.
    const isCoveredBy = (right: Path) => isAlternative && spelt.has(pathText(right))
    const [field, name] = path
    if (typeof field === 'string' && !fields.includes(field) && !isCoveredBy([content, field])) {
      const meant = [[content, field], ...[didYouMean(field, fields) ?? []].flat().map((close) => [close])]
      return `the ${noun} has no ${pathText([field])}: did you mean ${meant.map(pathText).join(' or ')}? Its fields are ${fields.join(', ')}`
    }
    if (root.hasLowerCaseHeaders && field === 'headers' && name && name !== name.toLowerCase()) {
      const right = [field, name.toLowerCase()]
      if (!isCoveredBy(right)) return `header names are in lower case: write ${pathText(right)}`
    }
  }
  return undefined
}

/** For a program that gets the content alone, and seems to be written for the whole root. */
export function versionMismatch(reads: Read[], root: Root, input: Json, holds: boolean): string | undefined {
  const isThere = ({ path: [key] }: Read) => isJsonObject(input) && Object.hasOwn(input, key ?? '')
  const lacking = reads.find(
    (read) =>
      root.fields.includes(read.path[0] ?? '') &&
      !isThere(read) &&
      !(read.isQuestion && read.path.length === 1) &&
      // A program that finds other fields has the right root, and this one is optional.
      !((read.isAlternative || !holds) && reads.some(isThere)),
  )
  if (!lacking) return undefined
  return `under config version 1 it reads the ${root.content}, which has no ${pathText(lacking.path.slice(0, 1))}. Write the path from the ${root.content}, or run "agctl config migrate"`
}
