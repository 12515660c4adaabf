import { readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { blocks, bullets, code, entry } from './markdown.js'

type Fields = Record<string, { description: string; default?: string }>

const listOf = (fields: Fields) =>
  bullets(
    Object.entries(fields).map(([name, field]) =>
      entry(name, [field.default && `default ${code(field.default)}`], field.description),
    ),
  )

export function actionPage(): string {
  const { inputs, outputs } = parse(readFileSync(new URL('../../action.yml', import.meta.url), 'utf8'))
  return blocks(
    "# The Action's inputs and outputs",
    'Most steps need only `workflow`, or `once`. [The Action](../reference/action.md) says how a step behaves.',
    '## Inputs',
    listOf(inputs),
    '## Outputs',
    listOf(outputs),
  )
}
