import type { Diagnostic } from '../../../kernel/errors.js'
import { type Json, mapValues } from '../../../kernel/json.js'
import type { Plan } from '../../../kernel/plan.js'
import type { Template } from '../../../kernel/template.js'
import { expectationWarnings } from '../../../operations/expectation-warnings.js'
import { locate } from '../../../workflow/locate.js'
import { fieldsOf, literalOf } from '../../../workflow/templates.js'

/** One warning for each place, however many tasks were made from it. */
export async function weakExpectations({ tasks, sources }: Plan): Promise<Diagnostic[]> {
  const warnings = new Map<string, Diagnostic>()
  for (const { work } of tasks) {
    if (work.type !== 'call') continue
    const { kind, input, origin } = work.call
    for (const { at, message, help } of expectationWarnings(kind, mapValues(fieldsOf(input), sketchOf))) {
      const span = await locate(sources, origin, [at])
      const warning: Diagnostic = { code: 'schema_violation', severity: 'warning', message, help, span }
      warnings.set(JSON.stringify([origin, at]), warning)
    }
  }
  return [...warnings.values()]
}

/** In text, a word stands in for each placeholder. In jq it reads as a value that is not known. */
function sketchOf(template: Template): Json | undefined {
  if (!('text' in template)) return literalOf(template)
  return template.text.map((part) => (typeof part === 'string' ? part : '$value')).join('')
}
