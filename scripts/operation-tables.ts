// Rewrites the part of the manual that the operations' definitions give. `__tests__/docs.test.ts` holds it fresh.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { format, resolveConfig } from 'prettier'
import { flagNameOf } from '../src/operations/argument.js'
import { argumentsFor, kindOf, type TaskAndCommand } from '../src/operations/operation.js'
import { operations } from '../src/operations/operations.js'

const page = join(import.meta.dirname, '..', 'docs', 'assertions.md')
const marked = /(?<=<!-- npm run docs: start -->\n)[^]*(?=<!-- npm run docs: end -->)/

function sectionOf(operation: TaskAndCommand): string {
  const rows = Object.entries(argumentsFor('task', operation)).map(([key, argument]) => {
    const hasFlag = argument.only !== 'task' && key !== operation.command?.operand
    const meaning = `${argument.description.replaceAll('|', '\\|')}${argument.required ? ' Required.' : ''}`
    return `| \`${key}\` | ${hasFlag ? `\`--${flagNameOf(key, argument)}\`` : ''} | ${meaning} |`
  })
  const table = ['| Argument | Flag | Meaning |', '| - | - | - |', ...rows].join('\n')
  return `\n### \`${kindOf(operation)}\`\n\n${operation.task.description}\n\n${table}\n`
}

const text = readFileSync(page, 'utf8')
if (!marked.test(text)) throw new Error(`${page} has lost the markers around its tables`)
const sections = operations.flatMap((operation) => (operation.task ? sectionOf(operation) : []))
const fresh = await format(
  text.replace(marked, () => `${sections.join('')}\n`),
  { ...(await resolveConfig(page)), filepath: page },
)
if (!process.argv.includes('--check')) writeFileSync(page, fresh)
else if (fresh !== text) throw new Error(`${page} is out of date: run "npm run docs"`)
