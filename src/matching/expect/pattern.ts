import { messageOf } from '../../kernel/errors.js'
import { isJsonNumber, type Json, jsonType } from '../../kernel/json.js'
import type { OperandFault } from './operators.js'

/** Every odd part is the value of a placeholder inside the pattern, and matches only itself. */
export function patternOf(parts: readonly Json[]): RegExp | OperandFault {
  let text = ''
  for (const [index, part] of parts.entries()) {
    const isValue = index % 2 === 1
    const isScalar = isJsonNumber(part) || typeof part === 'boolean'
    if (typeof part !== 'string' && !(isValue && isScalar))
      return { message: `a pattern is made of text, and this is of type ${jsonType(part)}` }
    text += isValue ? String(part).replace(/[\\^$.*+?()[\]{}|-]/g, '\\$&') : String(part)
  }
  const [prefix = '', flags = ''] = /^\(\?([ims]+)\)/.exec(text) ?? []
  if (text === prefix) return { message: 'the pattern is empty, so it would match any text' }
  // The `u` flag refuses \A and [[:alpha:]], which would silently mean something else. It also refuses \- and \:.
  const source = text
    .slice(prefix.length)
    .replace(/\\(.)/gs, (escape, sign: string) =>
      /[ !"#%&',\-:;<=>@_`~]/.test(sign) ? `\\x${sign.charCodeAt(0).toString(16)}` : escape,
    )
  try {
    return new RegExp(source, `${flags}u`)
  } catch (error) {
    return {
      message: `this is not a regular expression: ${messageOf(error).replace(/^.*: /s, '').toLowerCase()}`,
      help: "patterns are JavaScript's; put \\ before a sign that stands for itself",
    }
  }
}
