import { isJsonObject, valueAt } from '../../kernel/json.js'
import type { Origin } from '../../kernel/source.js'
import type { ValuePath } from '../../kernel/template.js'
import { asText } from '../../matching/params.js'
import { at, type Faults } from '../faults.js'
import type { TaskSyntax } from '../syntax.js'
import { solePathOf, TemplateParser } from '../templates.js'
import type { Draft } from './draft.js'
import { boundNames } from './expansion.js'

/** Puts a written task's `name` and `tags` on what it has become. The last of `drafts` is the task itself. */
export function label(drafts: Draft[], syntax: TaskSyntax, origin: Origin, faults: Faults): void {
  const { name, tags } = syntax
  if (tags) for (const { task } of drafts) task.tags = [...new Set([...tags, ...(task.tags ?? [])])]
  const parent = drafts.at(-1)?.task
  if (name === undefined || !parent) return

  const here = at(origin, 'name')
  const parts = partsOf(name, boundNames(syntax), here, faults)
  parent.name = nameFrom(parts, () => '…')
  if (parts.every((part) => typeof part === 'string')) return
  for (const { task } of drafts) {
    if (task.work.type === 'list' && task.work.parent === parent.id) task.work.name = parts
    if (task.expansion?.parent !== parent.id || task.stamp?.parent === parent.id) continue
    const { bindings } = task.expansion
    task.name = nameFrom(parts, (path) => {
      const value = valueAt(bindings, path.slice(1))
      if (value === undefined) faults.error('invalid_template', here, `an item has no ${path.join('.')}`)
      // A whole record may hold a password, and names are published.
      else if (isJsonObject(value) || Array.isArray(value))
        faults.error('invalid_template', here, `${path.join('.')} is no text`, 'name one of its fields')
      return asText(value ?? null)
    })
  }
}

export function nameFrom(parts: (string | ValuePath)[], textOf: (path: ValuePath) => string): string {
  return parts
    .map((part) => (typeof part === 'string' ? part : textOf(part)))
    .join('')
    .replace(/\s+/g, ' ')
    .trim()
}

/** A name is known before the run, so all that it can read is what the task's expansion binds. */
function partsOf(name: string, bound: string[], origin: Origin, faults: Faults): (string | ValuePath)[] {
  const before = faults.errorCount
  const template = new TemplateParser(faults).value(name, origin)
  if ('literal' in template || faults.errorCount > before) return [name]
  const parts = 'text' in template ? template.text : [solePathOf(template) ?? []]
  const isKnown = ([root, variable = '']: ValuePath) => root === 'vars' && bound.includes(variable)
  if (parts.every((part) => typeof part === 'string' || isKnown(part))) return parts
  faults.error('invalid_template', origin, 'a name can read only the item of its "foreach" or "matrix"')
  return [name]
}
