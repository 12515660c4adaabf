import type { Command, Flag } from './command.js'
import { commands } from './table/commands.js'
import { rootFlags } from './table/shared.js'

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
}

/** The commands of one group, or all of them. */
export function overview(group: string | undefined): string {
  const inGroup = commands.filter(({ name }) => name.split(' ')[0] === group)
  return [
    'Usage: agctl COMMAND [FLAGS]',
    'Calls and asserts on the HTTP services, Kafka topics and databases in agctl.yaml.\n' +
      'It prints one line of JSON, and exits 0, 1 if an assertion failed, or 2 on an error.',
    section(
      'Commands',
      (inGroup.length > 0 ? inGroup : commands).map(({ name, help }) => [name, help]),
    ),
    flagSection('Flags for every command', rootFlags),
  ].join('\n\n')
}

export function commandHelp({ name, help, operand, flags }: Command): string {
  const shown = operand?.key.toUpperCase()
  const usage = ['agctl', name, operand && !operand.required ? `[${shown ?? ''}]` : shown, '[FLAGS]']
  return [
    `Usage: ${usage.filter(Boolean).join(' ')}`,
    `${help}.`,
    ...(Object.keys(flags).length > 0 ? [flagSection('Flags', flags)] : []),
    flagSection('Flags for every command', rootFlags),
  ].join('\n\n')
}

function flagSection(title: string, flags: Record<string, Flag>): string {
  const rows = Object.entries(flags).map(
    ([name, { type, short, shown, help, required }]): [string, string] => {
      const note = required ? ' (required)' : type === 'pairs' || type === 'list' ? ' (repeatable)' : ''
      return [`${short ? `-${short}, ` : ''}--${name} ${shown ?? valueNames[type]}`.trim(), help + note]
    },
  )
  return section(title, rows)
}

function section(title: string, rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length))
  return [`${title}:`, ...rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`)].join('\n')
}
