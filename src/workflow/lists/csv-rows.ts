import { CsvError, parse } from 'csv-parse/sync'
import { ListFault, MAX_LIST_ITEMS } from './listing.js'

export interface Cell {
  text: string
  isQuoted: boolean
}

export interface Row {
  line: number
  cells: Cell[]
}

const MISPLACED_QUOTE = 'a quote stands inside a cell; put the whole cell in quotes, and double those inside'

/** The rows that hold something, the header first. */
export function rowsOf(text: string, separators: string[]): Row[] {
  const rows: Row[] = []
  let cells: Cell[] = []
  let line = 1
  try {
    parse(text, {
      delimiter: separators,
      record_delimiter: '\n',
      relax_column_count: true,
      trim: true,
      // Only this hook is told whether a cell was quoted.
      cast(value, { quoting }) {
        cells.push({ text: value, isQuoted: quoting })
        return value
      },
      on_record(_, { lines }) {
        if (cells.some((cell) => cell.text !== '')) rows.push({ line, cells })
        if (rows.length > 1 + MAX_LIST_ITEMS) throw ListFault.tooLong(line)
        cells = []
        line = lines + 1
        return null
      },
    })
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    throw new ListFault(
      line,
      error.code === 'CSV_QUOTE_NOT_CLOSED' ? 'a quote is not closed' : MISPLACED_QUOTE,
    )
  }
  return rows
}
