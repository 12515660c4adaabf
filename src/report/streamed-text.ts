import { valueAt } from '../kernel/json.js'
import type { LedgerListener } from '../kernel/ledger.js'
import { taskNameOf } from './task-names.js'

/** Hands `print` what each agent streams, in whole lines. */
export function streamedText(print: (taskName: string, lines: string) => void): LedgerListener {
  const unfinished = new Map<string, string>()
  return (event, run) => {
    const { task = '' } = event
    if (event.kind !== 'stream.emitted' && !unfinished.has(task)) return
    const isText = event.kind === 'stream.emitted' && event.facts.type === 'response.output_text.delta'
    const delta = isText ? (valueAt(event.values?.payload, ['delta']) ?? '[…]\n') : undefined
    const text = (unfinished.get(task) ?? '') + (typeof delta === 'string' ? delta : '')
    const end = isText ? text.lastIndexOf('\n') + 1 : text.length
    if (end > 0) print(taskNameOf(run, task), text.slice(0, end))
    if (end < text.length) unfinished.set(task, text.slice(end))
    else unfinished.delete(task)
  }
}
