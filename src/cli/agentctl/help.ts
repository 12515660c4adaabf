import { commandsIn } from '../syntax/command.js'
import { commandSection, flagSection, page, synopsis } from '../syntax/help.js'
import type { Command } from './command.js'
import { commands, sections } from './table/commands.js'
import { globalFlags } from './table/flags.js'

/** Help for a command, a group such as `db`, or with the empty name the whole program. */
export function helpFor(name: string): string {
  const command = commands.find((each) => each.name === name)
  return page(
    command && commandHelp(command),
    name === '' ? overview() : commandSection('Commands', commandsIn(commands, name)),
    flagSection('Global flags, allowed anywhere', globalFlags),
    command ? `Example:\n  agentctl ${command.example}` : 'For flags and an example: agentctl COMMAND --help',
  )
}

function overview(): string {
  return page(
    'Runs YAML workflows of commands, assertions and agents, and makes re-runs safe.',
    'Usage: agentctl COMMAND [FLAGS], or agentctl --version',
    ...Object.entries(sections).map(([title, section]) => commandSection(title, section)),
  )
}

function commandHelp(command: Command): string {
  const required = Object.entries(command.flags ?? {})
    .filter(([, flag]) => flag.required)
    .map(([name, flag]) => ` --${name} ${flag.shown ?? ''}`)
  return page(
    `${command.help}.`,
    `Usage: agentctl ${synopsis(command)}${required.join('')} [FLAGS]`,
    command.operands?.includes('FILE...') &&
      'FILE is a file, a glob, or a folder with *.test.yaml files in or below it.',
    command.operands?.includes('RUN') && 'RUN is a run id, a unique start of one, or "latest".',
    flagSection('Flags', command.flags),
  )
}
