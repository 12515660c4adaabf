import { plural } from '../../text/plural.js'
import type { Line } from '../lines.js'
import { type Content, element, type Markup } from '../markup.js'
import type { Table } from '../tables.js'
import { clip, splitAtCode } from '../wording.js'

export const MAX_ROWS = 500
const MAX_PROSE_LENGTH = 2000
const isExcerpt = /^ *\d* │ /

export function section(heading: string, ...content: Content[]): Markup {
  return element('section', { 'aria-label': heading }, element('h2', {}, heading), content)
}

/** Text with `code spans`. */
export function prose(text: string): Content {
  return splitAtCode(clip(text, MAX_PROSE_LENGTH)).map((piece, index) =>
    index % 2 === 1 ? element('code', {}, piece) : piece,
  )
}

/** Lines as a terminal would colour them. */
export function preformatted(lines: readonly Line[], className?: string): Markup {
  const painted = lines.map((line) => {
    const text = line.map((piece) => (typeof piece === 'string' ? piece : piece[1])).join('')
    const pieces = line.map((piece) =>
      typeof piece === 'string' ? piece : element('span', { class: piece[0] }, piece[1]),
    )
    // The marks below a line of the workflow are right only while neither line wraps.
    return isExcerpt.test(text) ? element('samp', {}, pieces, '\n') : [pieces, '\n']
  })
  return element('pre', { class: className }, painted)
}

export function grid(header: Content[], rows: Content[][], className?: string): Markup {
  const row = (cells: Content[], tag: string) =>
    element(
      'tr',
      {},
      cells.map((cell) => element(tag, {}, cell)),
    )
  const table = element(
    'table',
    { class: className },
    row(header, 'th'),
    rows.map((cells) => row(cells, 'td')),
  )
  return element('div', { class: 'wide' }, table)
}

export function tableSection({ heading, columns, rows }: Table): Content {
  const shown = rows.slice(0, MAX_ROWS).map((cells) => cells.map(prose))
  return rows.length > 0 && section(heading, grid(columns, shown), leftOut(rows.length - shown.length, 'row'))
}

export function leftOut(count: number, noun: string): Content {
  return (
    count > 0 && element('p', { class: 'dim' }, `There is no room here for ${plural(count, `more ${noun}`)}.`)
  )
}
