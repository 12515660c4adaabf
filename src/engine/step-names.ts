import type { Call } from '../kernel/call.js'
import type { Plan } from '../kernel/plan.js'
import type { Template, ValuePath } from '../kernel/template.js'
import { fieldsOf } from '../workflow/templates.js'

/** The arguments that tell one step from another. The first group that a step has names it. */
const tellingArguments = [['method', 'path'], ['method', 'url'], ['sql'], ['topic'], ['script'], ['command']]

/** By id: a name for each step that has neither name nor id, from what it does, such as `GET /orders/{id}`. */
export function stepNamesOf({ tasks }: Plan): Map<string, string> {
  const names = new Map<string, string>()
  for (const { id, work, unnamed, expansion } of tasks) {
    const name = unnamed && work.type === 'call' && nameOf(work.call, expansion !== undefined)
    if (name) names.set(expansion?.parent ?? id, name)
  }
  return names
}

function nameOf({ input }: Call, isChild: boolean): string | undefined {
  const fields = fieldsOf(input)
  const keys = tellingArguments.find((group) => group.every((key) => key in fields))
  const words = keys?.flatMap((key) => fields[key] ?? []).map(textOf)
  // A child's item follows its name, as in `/orders [GET]`, which says more than `{item}` in the method's place.
  if (isChild && keys?.[0] === 'method' && words?.[0]?.startsWith('{')) words.shift()
  return words?.join(' ').replace(/\s+/g, ' ').trim()
}

/** As it is written, so that the name holds no value of the run. */
function textOf(template: Template): string {
  const hole = (path: ValuePath) => `{${path.at(-1) ?? ''}}`
  if ('text' in template)
    return template.text.map((part) => (typeof part === 'string' ? part : hole(part))).join('')
  if ('list' in template) return template.list.map(textOf).join(' ')
  if ('expression' in template && 'path' in template.expression) return hole(template.expression.path)
  const words = 'literal' in template ? [template.literal].flat() : []
  return words.filter((word) => typeof word === 'string').join(' ')
}
