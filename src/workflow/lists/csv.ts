import { type Json, type JsonObject, setOwn } from '../../kernel/json.js'
import { plural } from '../../text/plural.js'
import { plainValue } from '../../yaml/value.js'
import { type Cell, type Row, rowsOf } from './csv-rows.js'
import { ListFault, type Listing } from './listing.js'

const SEPARATORS = [',', ';', '\t', '|']
/** Excel's way to name the separator. */
const separatorLine = /^"?sep=([^"\n])"?[,;\t ]*$/i
const commaNumber = /^-?\d[\d.]*,\d+$/
/** Spreadsheets that separate cells with semicolons write twelve hundred as 1.200. */
const groupedNumber = /^-?[1-9]\d{0,2}\.\d{3}$/

/** One map for each row, with the first row's names as keys. */
export function parseCsv(source: string): Listing {
  const text = source.replace(/\r\n?/g, '\n')
  const [firstLine = ''] = text.split('\n', 1)
  const named = separatorLine.exec(firstLine)?.[1]
  if (named !== undefined) return listingOf(rowsOf(text.slice(firstLine.length), [named]), named)

  const candidates = separatorsOfHeader(text)
  // With one column, nothing says which separator the file uses, so a cell that holds any must be quoted.
  if (candidates.length === 0) return listingOf(rowsOf(text, SEPARATORS))
  const readings = candidates.map((separator) => readingWith(separator, text))
  const [listing, other] = readings.filter((reading): reading is Listing => !(reading instanceof ListFault))
  if (other) {
    const choices = candidates.map((separator) => JSON.stringify(separator)).join(' or ')
    throw new ListFault(1, `the separator may be ${choices}; name it in a first line, such as sep=;`)
  }
  if (listing) return listing
  // The separator that got furthest is the likeliest.
  throw readings.filter((reading) => reading instanceof ListFault).reduce((a, b) => (b.line > a.line ? b : a))
}

function separatorsOfHeader(text: string): string[] {
  const unquoted = text.replace(/"[^"]+"/g, 'name')
  const header = unquoted.split('\n').find((line) => /[^\s,;|"]/.test(line)) ?? ''
  return SEPARATORS.filter((separator) => header.includes(separator))
}

function readingWith(separator: string, text: string): Listing | ListFault {
  try {
    return listingOf(rowsOf(text, [separator]), separator)
  } catch (error) {
    if (error instanceof ListFault) return error
    throw error
  }
}

function listingOf(all: Row[], separator?: string): Listing {
  const [header, ...rows] = all
  if (!header) throw new ListFault(1, 'the file is empty; its first row must name the columns')
  const names = namesOf(header)
  const width = names.findLastIndex((name) => name !== '') + 1
  // Some programs quote every cell. Their quotes say nothing about types.
  const quotesMeanText = all.some(({ cells }) => cells.some(({ text, isQuoted }) => !isQuoted && text !== ''))

  const items = rows.map(({ line, cells }) => {
    if (cells.length < width || cells.slice(names.length).some(({ text }) => text !== '')) {
      const counts = `this row has ${plural(cells.length, 'cell')}, and the header on line ${header.line} has ${width}`
      throw new ListFault(
        line,
        cells.length < width ? counts : `${counts}; quote a cell that holds a separator`,
      )
    }
    if (width > 1 && names.every((name, i) => name === (cells[i]?.text ?? '')))
      throw new ListFault(line, 'this row repeats the header; remove it')
    const item: JsonObject = {}
    for (const [i, cell] of cells.entries()) {
      const name = names[i]
      if (name)
        setOwn(item, name, cell.isQuoted && quotesMeanText ? cell.text : typed(cell, name, line, separator))
      else if (cell.text !== '')
        throw new ListFault(
          header.line,
          `column ${i + 1} has no name, and line ${line} has a value in it; the first row must name the columns`,
        )
    }
    return item
  })
  return { items, lineOf: (index) => rows[index]?.line ?? header.line }
}

/** A column without a name is left out, as long as it is empty. */
function namesOf({ line, cells }: Row): string[] {
  const columns = new Map<string, number>()
  return cells.map(({ text }, i) => {
    const name = text.trim()
    const earlier = columns.get(name)
    if (earlier) throw new ListFault(line, `columns ${earlier} and ${i + 1} have the same name`)
    if (name) columns.set(name, i + 1)
    return name
  })
}

function typed({ text, isQuoted }: Cell, column: string, line: number, separator?: string): Json {
  const mayBeGrouped = separator === ';' && groupedNumber.test(text)
  if (!mayBeGrouped && !commaNumber.test(text)) return plainValue(text)
  if (isQuoted) return text
  const doubt = mayBeGrouped
    ? `the point in "${column}" may mark decimals or thousands; write a number with no thousands mark and not three decimals`
    : `the comma in "${column}" may mark decimals, thousands or a list; write a number with a point and no comma`
  throw new ListFault(line, `${doubt}, or quote the cell to keep it as text`)
}
