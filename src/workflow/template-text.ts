import { type Json, mapValues, stringifyJson } from '../kernel/json.js'
import type { Expression, Template } from '../kernel/template.js'
import { pathText } from '../matching/path.js'
import { generatorAt } from './generated.js'

/** A template as it could be written in a workflow. */
export function templateText(template: Template): Json {
  if ('literal' in template) return template.literal
  if ('expression' in template) return placeholder(template.expression)
  if ('list' in template) return template.list.map(templateText)
  if ('map' in template) return mapValues(template.map, templateText)
  return template.text
    .map((part) =>
      typeof part === 'string' ? part : (generatorAt(part)?.token ?? placeholder({ path: part })),
    )
    .join('')
}

function placeholder(expression: Expression): string {
  return `\${{ ${expressionText(expression)} }}`
}

function expressionText(expression: Expression, nested = false): string {
  if ('path' in expression) return pathText(expression.path)
  if ('left' in expression)
    return `${pathText(expression.left)} ${expression.operator} ${stringifyJson(expression.right)}`
  if ('not' in expression) return `not ${expressionText(expression.not, true)}`
  const [word, operands] = 'and' in expression ? [' and ', expression.and] : [' or ', expression.or]
  if (operands.length === 0) return String('and' in expression)
  const text = operands.map((operand) => expressionText(operand, true)).join(word)
  return nested ? `(${text})` : text
}
