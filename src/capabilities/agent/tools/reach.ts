import type { Call } from '../../../kernel/call.js'
import type { Registry } from '../../../kernel/capability.js'
import { outlastsRunner } from '../../../kernel/effect.js'
import { onlyObserves } from '../../../operations/http/arguments.js'
import { fieldsOf, literalOf } from '../../../workflow/templates.js'

/** Whether any arguments that a model may add could make this call change the outside world. */
export function changesTheOutside({ kind, input }: Call, kinds: Registry): boolean {
  const method = kind === 'http.request' ? literalOf(fieldsOf(input).method) : undefined
  if (typeof method === 'string' && onlyObserves(method)) return false
  const traits = kinds.get(kind)?.traits
  return traits !== undefined && outlastsRunner(traits)
}
