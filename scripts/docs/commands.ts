import { commands as agctlCommands } from '../../src/cli/agctl/table/commands.js'
import { rootFlags } from '../../src/cli/agctl/table/shared.js'
import { sections } from '../../src/cli/agentctl/table/commands.js'
import { globalFlags, versionFlag } from '../../src/cli/agentctl/table/flags.js'
import { type Flags, isRepeatable, type Syntax, wordsAfter } from '../../src/cli/syntax/command.js'
import { spellingOf, synopsis } from '../../src/cli/syntax/help.js'
import { type ErrorCategory, exitCodes } from '../../src/kernel/errors.js'
import { exitCodeOfType, type OperationErrorType } from '../../src/kernel/operation-error.js'
import { blocks, bullets, code, codes, contents, entry, fence, sentence, table } from './markdown.js'

const categories: Record<ErrorCategory, string> = {
  usage: 'Wrong usage, unreadable input, or a workflow that does not compile.',
  policy: 'The policy denied something.',
  blocked: 'The run waits for an approval, or for an answer about a change whose outcome is unknown.',
  failed:
    'A task failed, a budget ran out, a manifest does not verify, or the run is in the wrong state for the command.',
  storage:
    'The history is damaged, newer, locked or on a full disk. Or the run, approval or effect is unknown, or does not allow this.',
  provider: 'A model provider or a protocol failed, or `doctor` is not ready.',
  cancelled: 'The run was cancelled.',
}

const errorTypes: Record<OperationErrorType, string> = {
  AssertionError: 'An expectation was evaluated and did not hold.',
  TimeoutError: 'A response, a statement or a Kafka backlog took too long.',
  ConfigError: 'A fault in the config or the flags, or an expectation that could not be evaluated.',
  TemplateNotFound: 'An unknown template or pattern.',
  ConnectionError: 'A network fault, a refused login, a missing topic, or any SQL error.',
  SerializationError: 'A Kafka message that does not fit its schema.',
  InternalError: 'Anything else.',
}

function flagList(flags: Flags = {}): string {
  return bullets(
    Object.entries(flags).map(([name, flag]) => {
      const notes = [
        flag.required && 'required',
        flag.choices && codes(flag.choices),
        flag.default && `default ${code(flag.default)}`,
        isRepeatable(flag) && 'may be repeated',
      ]
      return entry(spellingOf(name, flag), notes, flag.help)
    }),
  )
}

function group(title: string, commands: (Syntax & { example?: string })[]): string {
  return blocks(
    `## ${title}`,
    ...commands.flatMap((command) => [
      `### ${code(synopsis(command))}`,
      sentence(command.help),
      command.example && fence('sh', `agentctl ${command.example}`),
      flagList(command.flags),
    ]),
  )
}

export function agentctlPage(): string {
  const causes = Object.entries(exitCodes).map(([name, exitCode]) => [String(exitCode), categories[name]])
  return blocks(
    '# agentctl commands',
    '`agentctl COMMAND --help` prints the same. `RUN` is a run id, a unique start of one, or `latest`. ' +
      '`FILE...` takes files, globs, and folders with `*.test.yaml` files in or below them.',
    contents([...Object.keys(sections), 'Flags for every command', 'Exit codes']),
    ...Object.entries(sections).map(([title, commands]) => group(title, commands)),
    '## Flags for every command',
    flagList(globalFlags),
    'In place of a command:',
    flagList(versionFlag),
    '## Exit codes',
    table(
      ['Code', 'Cause'],
      [['0', 'Success, or a plan that can be carried out.'], ['1', 'A fault in agentctl itself.'], ...causes],
    ),
  )
}

export function agctlPage(): string {
  const words = wordsAfter(agctlCommands, '')
  const startingWith = (word: string) => agctlCommands.filter(({ name }) => name.split(' ')[0] === word)
  return blocks(
    '# agctl commands',
    '`agctl COMMAND --help` prints the same. [agctl](../reference/agctl.md) explains the output and the config.',
    contents([...words, 'Flags for every command', 'Exit codes']),
    ...words.map((word) => group(word, startingWith(word))),
    '## Flags for every command',
    flagList(rootFlags),
    '## Exit codes',
    "Success is 0. After a signal, the code is 128 plus the signal's number.",
    table(
      ['`error.type`', 'Code', 'Cause'],
      Object.entries(exitCodeOfType).map(([type, exit]) => [code(type), String(exit), errorTypes[type]]),
    ),
  )
}
