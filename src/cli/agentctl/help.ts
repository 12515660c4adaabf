import { columns } from '../../report/columns.js'
import type { Command, Flags } from './command.js'
import { commands, sections } from './table/commands.js'
import { globalFlags } from './table/flags.js'

/** Help for a command, a group such as `db`, or with the empty name the whole program. */
export function helpFor(name: string): string {
  const command = commands.find((each) => each.name === name)
  const below = commands.filter((each) => each.name.startsWith(`${name} `))
  const parts = [
    ...(name === '' ? overview() : []),
    ...(command ? commandHelp(command) : []),
    ...(below.length > 0 ? [`Commands:\n${commandList(below)}`] : []),
    `Global flags, allowed anywhere:\n${flagList(globalFlags)}`,
    ...(command ? [`Example:\n  agentctl ${command.example}`] : []),
    ...(command ? [] : ['For flags and an example: agentctl COMMAND --help']),
  ]
  return parts.join('\n\n')
}

function overview(): string[] {
  return [
    'Runs YAML workflows of commands, assertions and agents, and makes re-runs safe.',
    'Usage: agentctl COMMAND [FLAGS], or agentctl --version',
    ...Object.entries(sections).map(([title, section]) => `${title}:\n${commandList(section)}`),
  ]
}

function commandHelp(command: Command): string[] {
  const { summary, flags, operands } = command
  const required = Object.entries(flags ?? {})
    .filter(([, flag]) => flag.required)
    .map(([name, flag]) => ` --${name} ${flag.value ?? ''}`)
  return [
    `${summary}.`,
    `Usage: agentctl ${synopsis(command)}${required.join('')} [FLAGS]`,
    ...(operands?.includes('RUN') ? ['RUN is a run id, a unique start of one, or "latest".'] : []),
    ...(flags ? [`Flags:\n${flagList(flags)}`] : []),
  ]
}

function synopsis({ name, operands = [] }: Command): string {
  return [name, ...operands].join(' ')
}

function commandList(list: Command[]): string {
  return columns(
    list.map((command) => [synopsis(command), command.summary]),
    '  ',
  )
}

function flagList(flags: Flags): string {
  const rows = Object.entries(flags).map(([name, flag]) => {
    const notes = [
      flag.choices?.join(', '),
      flag.default && `default: ${flag.default}`,
      flag.repeatable && 'repeatable',
    ].filter(Boolean)
    return [
      `${flag.short ? `-${flag.short}, ` : ''}--${name} ${flag.value ?? ''}`,
      notes.length > 0 ? `${flag.help} (${notes.join('; ')})` : flag.help,
    ]
  })
  return columns(rows, '  ')
}
