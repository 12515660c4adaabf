import type { Call } from '../../kernel/call.js'
import { mapValues } from '../../kernel/json.js'
import { perObject } from '../../kernel/memo.js'
import type { Condition, Expression, Template } from '../../kernel/template.js'
import type { Rename } from '../templates.js'

/** Makes copies of templates in which every path is replaced. */
export function rewriter(path: Rename) {
  const expression = (node: Expression): Expression => {
    if ('path' in node) return { path: path(node.path) }
    if ('left' in node) return { ...node, left: path(node.left) }
    if ('not' in node) return { not: expression(node.not) }
    return 'and' in node ? { and: node.and.map(expression) } : { or: node.or.map(expression) }
  }
  // The children of a list share their templates, and go on doing so.
  const template: (node: Template) => Template = perObject((node: Template) => {
    if ('literal' in node) return node
    if ('expression' in node) return { expression: expression(node.expression) }
    if ('list' in node) return { list: node.list.map(template) }
    if ('map' in node) return { map: templates(node.map) }
    return { text: node.text.map((part) => (typeof part === 'string' ? part : path(part))) }
  })
  const templates = (map: Record<string, Template>) => mapValues(map, (node) => template(node))
  const condition = perObject((when: Condition) => ({ ...when, expression: expression(when.expression) }))
  const call = perObject((each: Call): Call => ({ ...each, input: template(each.input) }))
  return { template, templates, condition, call }
}
