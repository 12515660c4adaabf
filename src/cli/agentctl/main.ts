import { AgentctlError, messageOf } from '../../kernel/errors.js'
import { Masker } from '../../secrets/masker.js'
import { warmUpSqlite } from '../../store/sqlite.js'
import { glance, parseCommandLine, selectName } from './arguments.js'
import type { Result } from './command.js'
import { Invocation } from './invocation.js'
import { printError, printResult } from './printing.js'
import { Terminal } from './terminal.js'

export async function main(): Promise<void> {
  const args = process.argv.slice(2)
  const { values, words } = glance(args)
  const verbose = values.verbose === true
  const secrets = new Masker()
  const terminal = new Terminal(values, process.env, secrets)

  async function perform(): Promise<Result> {
    const name = values.version ? 'version' : selectName(words)
    if (values.help || args.length === 0) {
      const { helpFor } = await import('./help.js')
      return { text: helpFor(name), exit: values.help ? undefined : 'usage' }
    }
    const line = parseCommandLine(name, values.version ? [name] : args)
    if (name === 'run' || name === 'ci') await warmUpSqlite()
    const handler = await line.command.load()
    const invocation = new Invocation(line, terminal, process.env, secrets)
    try {
      return await handler(invocation)
    } finally {
      for (const close of invocation.closers) await close()
    }
  }

  async function fail(error: unknown): Promise<never> {
    // The fault may have come before any host learned the secrets of the environment.
    secrets.addEnvironment(process.env)
    const exitCode = await printError(terminal, error, verbose)
    await terminal.flush()
    process.exit(exitCode)
  }

  process.on('uncaughtException', (error) => void fail(error))
  try {
    const exitCode = await printResult(terminal, await perform(), verbose)
    const cause = await terminal.flush()
    if (cause) throw new AgentctlError('storage', `cannot write the output: ${messageOf(cause)}`, { cause })
    process.exit(exitCode)
  } catch (error) {
    await fail(error)
  }
}
