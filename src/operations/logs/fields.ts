import type { OperationContext } from '../context.js'
import type { Entry } from './entry.js'
import { filterOf } from './filter.js'
import { Scan } from './scan.js'
import { sourceOf } from './source.js'

const SAMPLE_LINES = 100
/** Logstash writes these on every line. */
const noise = ['@version', 'level_value']

/** The names that a source's recent entries use, for `discover`. */
export async function fieldsInUse(name: string, context: OperationContext) {
  const source = await sourceOf({ source: name }, context)
  const scan = new Scan(source, { lastLines: SAMPLE_LINES }, await filterOf({}, context), context)
  const entries: Entry[] = []
  for await (const entry of scan.allHits()) entries.push(entry)
  const used = (slots: (keyof Entry)[]) =>
    slots.filter((slot) => entries.some((entry) => entry[slot] !== null && entry[slot] !== ''))
  const observed = new Set(entries.flatMap(({ fields }) => Object.keys(fields)))
  return {
    standard: used(['level', 'logger', 'message', 'service', 'thread', 'timestamp']),
    conditional: used(['stack_trace', 'tags']),
    observed: [...observed].filter((key) => !noise.includes(key)).sort(),
  }
}
