import { descriptors } from '../../src/capabilities/descriptors.js'
import type { CapabilityDescriptor } from '../../src/kernel/capability.js'
import type { OutputShape } from '../../src/kernel/expect.js'
import { needsDeclaration } from '../../src/workflow/definitions/kinds.js'
import { fieldList } from './fields.js'
import { blocks, bullets, code, codes, contents, sentence } from './markdown.js'

/** No `uses` names these kinds: a task reaches them by a key of its own. */
const spellings = { 'process.run': 'run', 'process.once': 'once', agent: 'uses: agent:NAME' }

function outputOf({ fields, aliases = {} }: OutputShape = {}): string {
  if (!fields) return 'Its output has no fixed fields.'
  const others = Object.entries(aliases).map(([alias, name]) => `${code(alias)} for ${code(name)}`)
  return `Output: ${codes(fields)}.${others.length > 0 ? ` You may write ${others.join(', ')}.` : ''}`
}

function sectionOf({ kind, description, inputSchema, output }: CapabilityDescriptor): string {
  return blocks(
    `## ${code(kind)}`,
    sentence(description),
    needsDeclaration(kind) &&
      'Declare it under [`actions`](workflow.md#actions), and use it as `action:NAME`.',
    fieldList(inputSchema),
    outputOf(output),
  )
}

export function kindsPage(): string {
  const kinds = descriptors.filter(({ internal }) => !internal).sort((a, b) => (a.kind < b.kind ? -1 : 1))
  const families = [...new Set(kinds.map(({ kind }) => kind.split('.')[0]))]
  const namesIn = (family: string) =>
    kinds.filter(({ kind }) => kind.split('.')[0] === family).map(({ kind }) => code(kind))
  const spelt = descriptors.filter(({ kind }) => kind in spellings)
  return blocks(
    '# Kinds',
    'A kind is what a task does. Name it in `uses`, and give its arguments in `with`. ' +
      '[`expect`](../reference/expect.md) and later tasks read the fields of its output.',
    bullets([...families.map((family) => contents(namesIn(family))), contents(['Commands and agents'])]),
    ...kinds.map(sectionOf),
    '## Commands and agents',
    'These are written with [fields of the task](workflow.md#a-task).',
    bullets(
      spelt.map(
        ({ kind, description, output }) =>
          `**${code(spellings[kind])}**: ${sentence(description)} ${outputOf(output)}`,
      ),
    ),
  )
}
