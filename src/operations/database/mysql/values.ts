import mysql, { type FieldPacket, type TypeCast } from 'mysql2'
import type { Json } from '../../../kernel/json.js'
import { bytesText, decimal, duration, timestamp } from '../cell-text.js'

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

/** From a cell to JSON, by the table in docs/database.md. No digit is lost. */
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
