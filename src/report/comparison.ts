import type { Clause, Finding } from '../kernel/failure.js'
import { type Json, jsonType, stringifyJson } from '../kernel/json.js'
import { plural } from '../text/plural.js'
import { type Difference, differencesOf } from './differences.js'
import { type Line, labelled, type Style } from './lines.js'
import { clip } from './wording.js'

const MAX_VALUE_LENGTH = 400
/** Two values that are this short are shown beside their diff. */
const GLANCE_LENGTH = 100
const MAX_DIFFERENCES = 30
const MAX_READS = 20
/** How much of two long values stays before the point at which they differ. */
const LEAD = 40

/** The values behind a finding: what was expected and found, where the two differ, and what a predicate read. */
export function comparisonLines({ expected, actual, isPart, clauses = [] }: Finding): Line[] {
  const differences =
    expected === undefined || actual === undefined ? [] : differencesOf(expected, actual, isPart)
  const isShort = (value?: Json) => stringifyJson(value).length <= GLANCE_LENGTH
  const showsSides = differences.length === 0 || (isShort(expected) && isShort(actual))
  return [
    ...(showsSides ? sideLines(expected, actual) : []),
    ...diffLines(differences),
    ...clauses.flatMap(clauseLines),
  ]
}

function sideLines(expected: Json | undefined, actual: Json | undefined): Line[] {
  const sides = sidesOf({ expected, actual })
  const typeWidth = Math.max(...sides.map(({ type }) => type.length))
  return sides.map(({ label, style, type, text }) =>
    labelled(label, ['dim', `${type.padEnd(typeWidth)}  `], [style, text]),
  )
}

function diffLines(differences: Difference[]): Line[] {
  if (differences.length === 0) return []
  const more = differences.length - MAX_DIFFERENCES
  return [
    labelled('diff', ['dim', '- expected, + actual']),
    ...differences
      .slice(0, MAX_DIFFERENCES)
      .flatMap((difference) =>
        sidesOf(difference).map(({ sign, style, text }) =>
          labelled('', [style, `${sign} ${clip(difference.place, MAX_VALUE_LENGTH)}: ${text}`]),
        ),
      ),
    ...(more > 0 ? [labelled('', `… and ${plural(more, 'more difference')}`)] : []),
  ]
}

function sidesOf({ expected, actual }: Omit<Difference, 'place'>) {
  const side = (label: string, sign: string, style: Style, value: Json | undefined) =>
    value === undefined ? [] : [{ label, sign, style, type: jsonType(value), text: stringifyJson(value) }]
  const sides = [...side('expected', '-', 'green', expected), ...side('actual', '+', 'red', actual)]
  const start = windowStart(sides.map(({ text }) => text))
  return sides.map((each) => ({
    ...each,
    text: clip(
      start > 0 ? `…${each.text.slice(start).replace(/^\p{Cs}/u, '')}` : each.text,
      MAX_VALUE_LENGTH,
    ),
  }))
}

/** Two long values are shown from just before the point at which they differ. */
function windowStart([left = '', right = '']: string[]): number {
  let same = 0
  while (same < left.length && left[same] === right[same]) same++
  return same > GLANCE_LENGTH && left !== right ? same - LEAD : 0
}

function clauseLines({ source, reads }: Clause): Line[] {
  const more = reads.length - MAX_READS
  const oneLine = (text: string) => clip(text.replace(/\s*\n\s*/g, ' '), MAX_VALUE_LENGTH)
  return [
    ...(source === undefined ? [] : [labelled('false', ['bold', oneLine(source)])]),
    ...reads
      .slice(0, MAX_READS)
      .map(({ path, value }, index) =>
        labelled(index === 0 ? 'where' : '', `${oneLine(path)} is `, [
          'red',
          value === undefined ? 'missing' : clip(stringifyJson(value), MAX_VALUE_LENGTH),
        ]),
      ),
    ...(more > 0 ? [labelled('', `… and ${plural(more, 'more path')}`)] : []),
  ]
}
