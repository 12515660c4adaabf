import { constants } from 'node:os'
import type { Json, JsonObject } from '../../kernel/json.js'
import { configError, exitCodeOfType, OperationError } from '../../kernel/operation-error.js'
import { version } from '../../kernel/version.js'
import { Generators } from '../../matching/generators.js'
import { msSince } from '../../operations/elapsed.js'
import { Masker } from '../../secrets/masker.js'
import { suggestion } from '../../text/suggest.js'
import { commandsIn } from '../syntax/command.js'
import { parse, scan } from '../syntax/parse.js'
import type { Command } from './command.js'
import { commandInput, refuseStrays, rootInput } from './flags.js'
import { createInvocation, type RootInput, type Stream } from './invocation.js'
import { annotation, failureFields, jsonLine } from './output.js'
import { commands, notBuilt } from './table/commands.js'
import { rootFlags } from './table/shared.js'

interface Ending {
  stdout: string
  stderr?: string
  exitCode: number
}

export async function main(): Promise<void> {
  const { stdout, stderr = '', exitCode } = await new CommandLine(process.argv.slice(2)).run()
  await Promise.all([write(process.stdout, stdout), write(process.stderr, stderr)])
  // Idle connections and name lookups that timed out must not keep the caller waiting.
  process.exit(exitCode)
}

class CommandLine {
  private readonly startMs = performance.now()
  private readonly secrets = new Masker()
  private readonly interruption = new AbortController()
  private readonly stream: Stream = { started: false, exitCode: 0 }
  private label = ''

  constructor(private readonly args: string[]) {}

  async run(): Promise<Ending> {
    try {
      return await this.dispatch()
    } catch (error) {
      return this.failure(error)
    }
  }

  private async dispatch(): Promise<Ending> {
    const words = scan(this.args, rootFlags).positionals
    const command = commands.find(({ name }) => startsWith(words, name))
    this.label = command?.label?.({}) ?? command?.name.replace(' ', '.') ?? ''
    const name = command?.name ?? words[0] ?? 'agctl'
    const line = parse(this.args, command ?? { name }, rootFlags)
    const root: RootInput = rootInput(line)
    // Help exits 0, so it must not answer a mistyped assertion: `-match` and psql's `-h HOST` both hold `-h`.
    if (!command && !isGroupOrNothing(words)) throw unknownCommand(words)
    refuseStrays(name, line)
    if (root.version) return { stdout: `agctl ${version}\n`, exitCode: 0 }
    if (root.help) {
      const { helpFor } = await import('./help.js')
      return { stdout: `${helpFor(command, words[0])}\n`, exitCode: 0 }
    }
    if (!command) throw unknownCommand(words)

    const generators = root.noTemplateVars ? Generators.off : new Generators()
    const input = commandInput(command, line, generators)
    this.label = command.label?.(input) ?? this.label
    this.secrets.addEnvironment(process.env)
    this.secrets.learn(input)
    const shared = { generators, secrets: this.secrets, signal: this.interruption.signal }
    const invocation = createInvocation(root, this.stream, shared)
    const work = command.load().then((handler) => handler(input as never, invocation))
    const result = await Promise.race([work, this.interrupted(command)])
    if (!this.stream.started) return { stdout: this.envelope(true, { result, error: null }), exitCode: 0 }
    const failed = new OperationError('AssertionError', 'not every request succeeded')
    return {
      stdout: '',
      stderr: this.stream.exitCode ? await this.annotate(failed) : '',
      exitCode: this.stream.exitCode,
    }
  }

  /** Rejects on a signal, so that an interrupted command still prints its envelope. */
  private interrupted({ handlesSignals }: Command): Promise<Json> {
    return new Promise((_, reject) => {
      const stop = (signal: 'SIGINT' | 'SIGTERM' | 'SIGPIPE') => {
        const error = new OperationError('InternalError', `interrupted by ${signal}`, { detail: { signal } })
        this.interruption.abort(error)
        if (handlesSignals) return
        this.stream.exitCode = 128 + constants.signals[signal]
        reject(error)
      }
      process.once('SIGINT', stop).once('SIGTERM', stop).once('uncaughtException', reject)
      process.stdout.on('error', () => stop('SIGPIPE'))
    })
  }

  private async failure(thrown: unknown): Promise<Ending> {
    const error = OperationError.from(thrown)
    return {
      stdout: this.envelope(false, failureFields(error, this.secrets)),
      stderr: await this.annotate(error),
      exitCode: this.stream.exitCode || exitCodeOfType[error.type],
    }
  }

  private async annotate(error: OperationError): Promise<string> {
    return process.env.GITHUB_ACTIONS === 'true' ? annotation(this.label, error, this.secrets) : ''
  }

  private envelope(ok: boolean, fields: JsonObject): string {
    return jsonLine({
      ok,
      command: this.label,
      ...fields,
      duration_ms: msSince(this.startMs),
    })
  }
}

function startsWith(words: string[], name: string): boolean {
  return name.split(' ').every((word, index) => words[index] === word)
}

function isGroupOrNothing([group, ...rest]: string[]): boolean {
  return rest.length === 0 && commandsIn(commands, group ?? '').length > 0
}

function unknownCommand(words: string[]): OperationError {
  const missing = notBuilt.find((name) => startsWith(words, name))
  if (missing) return configError(`"${missing}" is not part of this agctl`, { detail: { command: missing } })
  const typed = words.slice(0, 2).join(' ')
  const names = commands.map(({ name }) => name)
  const inGroup = names.filter((name) => name.split(' ')[0] === words[0])
  const help = suggestion(typed, inGroup.length > 0 ? inGroup : names) ?? 'see agctl --help'
  return configError(`${typed ? `"${typed}" is not a command` : 'no command is given'}: ${help}`, {
    detail: { command: typed },
  })
}

/** A reader that has gone away is no fault of the command's, so errors end the wait and nothing more. */
function write(stream: NodeJS.WriteStream, text: string): Promise<unknown> {
  return new Promise((resolve) =>
    text ? stream.on('error', resolve).write(text, resolve) : resolve(undefined),
  )
}
