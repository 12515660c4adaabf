// What a script wrote for the later steps of its job.
import { appendFileSync } from 'node:fs'
import { EXPORT_FILES, SCRIPT } from '../../capabilities/script/script.js'
import type { Environment } from '../../kernel/capability.js'
import { valueAt } from '../../kernel/json.js'
import { historyOf, type Run } from '../../kernel/run.js'
import { isMasked } from '../../kernel/secrets.js'

/** Those of a script that this attempt reused. A file that held a secret is left out. */
export function exportsOf(run: Run, mayExport: boolean) {
  const { state, effects } = historyOf(run, SCRIPT)
  if (state !== 'succeeded') return { exports: {}, isWhole: true }
  const end = effects.findLast(({ effectClass }) => effectClass !== 'observe')?.end
  const files = EXPORT_FILES.flatMap((name) => {
    const text = valueAt(end?.result, [name])
    return typeof text === 'string' && !isMasked(text) ? [[name, text] as const] : []
  })
  return {
    exports: Object.fromEntries(files),
    isWhole: end?.outcome === 'applied' ? !(end.exports && end.withheld) : !(mayExport || end?.exports),
  }
}

/** Writes them to the files that `env` names. */
export function handOn(exports: Record<string, string>, env: Environment): void {
  for (const [name, text] of Object.entries(exports)) {
    const file = env[name]
    if (file) appendFileSync(file, text.endsWith('\n') ? text : `${text}\n`)
  }
}
