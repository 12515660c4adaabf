import { extname } from 'node:path'
import { AgentctlError } from '../kernel/errors.js'
import { jsonType } from '../kernel/json.js'
import { readFileBytes, unreadableMessage } from '../text/files.js'
import { parseYaml } from '../yaml/document.js'
import { ListFault, type Listing, MAX_LIST_ITEMS } from './lists/listing.js'

const MAX_MEBIBYTES = 4
const tableEndings = ['.csv', '.tsv']
const documentEndings = ['.json', '.yaml', '.yml']
const encodingsByMark: Partial<Record<string, string>> = { '255,254': 'utf-16le', '254,255': 'utf-16be' }

/** The items of a `foreach.file`. An error's message calls the file `name`, and gives the line. */
export async function readListFile(path: string, name: string): Promise<Listing> {
  const ending = extname(name).toLowerCase()
  try {
    if (documentEndings.includes(ending)) return parseList(textOf(path), name)
    if (tableEndings.includes(ending)) return (await import('./lists/csv.js')).parseCsv(textOf(path))
    throw new Error(`its name must end in one of ${[...tableEndings, ...documentEndings].join(', ')}`)
  } catch (error) {
    const message =
      error instanceof ListFault ? `${name}:${error.line}: ${error.message}` : unreadableMessage(name, error)
    throw new Error(message, { cause: error })
  }
}

/** Spreadsheets and PowerShell also save UTF-16, with a byte-order mark. */
function textOf(path: string): string {
  const bytes = readFileBytes(path, MAX_MEBIBYTES)
  const text = new TextDecoder(encodingsByMark[bytes.subarray(0, 2).join()], { fatal: true }).decode(bytes)
  if (text.includes('\0')) throw new Error('it is not UTF-8 text; save it as UTF-8')
  return text
}

function parseList(text: string, name: string): Listing {
  try {
    const { value, locate } = parseYaml(text, name)
    const lineOf = (index: number) => locate([index]).line
    if (!Array.isArray(value))
      throw new ListFault(
        locate([]).line,
        `the file must hold a list, and its value is of type ${jsonType(value)}`,
      )
    if (value.length > MAX_LIST_ITEMS) throw ListFault.tooLong(lineOf(MAX_LIST_ITEMS))
    return { items: value, lineOf }
  } catch (error) {
    const [fault] = error instanceof AgentctlError ? error.diagnostics : []
    throw fault?.span ? new ListFault(fault.span.line, fault.message) : error
  }
}
