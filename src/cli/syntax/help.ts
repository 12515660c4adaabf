import { columns } from '../../report/columns.js'
import { type Flag, type Flags, isRepeatable, type Syntax } from './command.js'

const valueNames: Record<Flag['type'], string> = {
  switch: '',
  text: 'TEXT',
  list: 'TEXT',
  seconds: 'SECONDS',
  timeout: 'SECONDS',
  count: 'N',
  json: 'JSON',
  value: 'VALUE',
  pairs: 'KEY=VALUE',
  fields: 'KEY=VALUE',
}

export function page(...paragraphs: (string | false | undefined)[]): string {
  return paragraphs.filter(Boolean).join('\n\n')
}

export function synopsis({ name, operands = [] }: Syntax): string {
  return [name, ...operands].join(' ')
}

export function commandSection(title: string, commands: Syntax[], label = synopsis): string {
  const rows = commands.map((command) => [label(command), command.help])
  return section(title, rows)
}

export function spellingOf(name: string, flag: Flag): string {
  return `${flag.short ? `-${flag.short}, ` : ''}--${name} ${flag.shown ?? valueNames[flag.type]}`.trim()
}

/** `marksRequired` is for a page whose usage line does not show the required flags. */
export function flagSection(title: string, flags: Flags = {}, { marksRequired = false } = {}): string {
  const rows = Object.entries(flags).map(([name, flag]) => {
    const notes = [
      flag.choices?.join(', '),
      flag.default && `default: ${flag.default}`,
      marksRequired && flag.required ? 'required' : isRepeatable(flag) && 'repeatable',
    ].filter(Boolean)
    return [spellingOf(name, flag), notes.length > 0 ? `${flag.help} (${notes.join('; ')})` : flag.help]
  })
  return section(title, rows)
}

function section(title: string, rows: string[][]): string {
  return rows.length > 0 ? `${title}:\n${columns(rows, '  ')}` : ''
}
