import type { JsonObject } from '../../kernel/json.js'

/** The two keys that lead the output of every built-in action. */
export function statusOf(changed: boolean): JsonObject {
  return { status: changed ? 'changed' : 'unchanged', changed }
}
