import { commandsIn, type Syntax } from '../syntax/command.js'
import { commandSection, flagSection, page, synopsis } from '../syntax/help.js'
import { commands } from './table/commands.js'
import { rootFlags } from './table/shared.js'

/** Help for a command, or else for a group. The empty group is the whole program. */
export function helpFor(command: Syntax | undefined, group = ''): string {
  return page(
    `Usage: agctl ${command ? synopsis(command) : 'COMMAND'} [FLAGS]`,
    command
      ? `${command.help}.`
      : 'Calls and asserts on the HTTP services, Kafka topics and databases in agctl.yaml.\n' +
          'It prints one line of JSON, and exits 0, 1 if an assertion failed, or 2 on an error.',
    command
      ? flagSection('Flags', command.flags, { marksRequired: true })
      : commandSection('Commands', commandsIn(commands, group), ({ name }) => name),
    flagSection('Flags for every command', rootFlags),
  )
}
