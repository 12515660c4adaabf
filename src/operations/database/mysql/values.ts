import mysql, { type FieldPacket, type TypeCast } from 'mysql2'
import { isJsonNumber, type Json } from '../../../kernel/json.js'
import { bytesText, decimal, duration, paramText, timestamp } from '../cell-text.js'
import { statementFault } from '../driver.js'

export type Cell = string | number | Buffer | null

const { Types } = mysql
/** A column's `decimals` when the type does not fix them. */
const FLOATING = 31

const keepShapesAsBytes: TypeCast = (field, next) =>
  field.type === 'GEOMETRY' || field.type === 'VECTOR' ? field.buffer() : next()

/** Left to itself, `mysql2` rounds large numbers, and reads times in the runner's zone. */
export const exactCells = {
  rowsAsArray: true,
  supportBigNumbers: true,
  bigNumberStrings: true,
  dateStrings: true,
  jsonStrings: true,
  typeCast: keepShapesAsBytes,
}

/**
 * A number goes as text, which keeps its digits and compares as text with a text column. Where MySQL wants JSON,
 * that would be a JSON string, which equals no number. `place` is what the server says of the placeholder.
 */
export function boundValue(value: Json, place: FieldPacket | undefined) {
  const isInJson = place?.columnType === Types.JSON
  if (isInJson && isJsonNumber(value))
    return /e/i.test(String(value)) ? Number(String(value)) : mysql.TypedParameter.NEWDECIMAL(String(value))
  if (typeof value !== 'boolean') return paramText(value)
  if (!isInJson) return value
  throw statementFault(`MySQL would read the parameter ${value} as the JSON number ${Number(value)}`, {
    hint: `Give the text "${value}", and write CAST(:name AS JSON).`,
  })
}

/** From a cell to JSON, as docs/reference/databases.md describes. No digit is lost. */
export function cellValue(cell: Cell | undefined, { columnType, decimals }: FieldPacket): Json {
  if (cell === null || cell === undefined) return null
  if (Buffer.isBuffer(cell)) return bytesText(cell)
  if (typeof cell === 'number') {
    if (columnType !== Types.FLOAT) return cell
    // With a bound param the server sends the bits, and without one it rounds them like this.
    return Number(decimals < FLOATING ? cell.toFixed(decimals) : cell.toPrecision(6))
  }
  switch (columnType) {
    case Types.LONGLONG:
    case Types.NEWDECIMAL:
      // ZEROFILL pads them.
      return decimal(cell.replace(/^0+(?=\d)/, ''))
    case Types.DATETIME:
    case Types.TIMESTAMP:
      return timestamp(cell.replace(/\.0*$/, ''))
    case Types.TIME:
      return duration(cell)
    default:
      return cell
  }
}
