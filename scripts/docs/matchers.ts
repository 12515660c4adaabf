import { type OperatorName, operators, typeNames } from '../../src/matching/expect/operators.js'
import { blocks, code, codes, sentence, table } from './markdown.js'

const examples: Record<OperatorName, string> = {
  equals: '{ id: 1 }',
  oneOf: '[NEW, PAID]',
  contains: '{ sku: A }',
  matches: "'^ord-\\d+$'",
  type: 'integer',
  schema: 'schemas/order.json',
  gt: '0',
  gte: '1',
  lt: '2030-01-31T12:00:00Z',
  lte: '10',
  length: '{ gt: 0 }',
  not: 'FAILED',
  some: '{ gt: 100 }',
  where: '{ address.city: Oslo }',
  exists: 'false',
  xpath: '{ //status: PAID }',
  css: '{ h1: Welcome }',
}

export function matchersPage(): string {
  const rows = Object.entries(operators).map(([name, { description }]) => {
    if (!examples[name]) throw new Error(`the operator "${name}" needs an example`)
    return [code(name), code(`{ ${name}: ${examples[name]} }`), sentence(description)]
  })
  return blocks(
    '# Matchers',
    '[`expect`](../reference/expect.md) gives each path a matcher. That is a value that it must equal, ' +
      'or a map of these operators, which must all hold.',
    table(['Operator', 'Example', 'What it takes'], rows),
    `The types are ${codes(typeNames)}.`,
  )
}
