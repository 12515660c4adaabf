import { AgentctlError, type Diagnostic, exitCodes, messageOf } from '../../kernel/errors.js'
import { failureCategories, TaskError } from '../../kernel/failure.js'
import { stringifyJson } from '../../kernel/json.js'
import { defuse } from '../../report/untrusted.js'
import type { Result } from './command.js'
import { RunError } from './run-error.js'
import type { Terminal } from './terminal.js'

const UNEXPECTED_EXIT_CODE = 1

/** Returns the exit code. */
export async function printResult(terminal: Terminal, result: Result, verbose: boolean): Promise<number> {
  const { kind, data, text, verbatim, diagnostics = [], exit } = result
  if (kind !== undefined && terminal.mode !== 'human') {
    terminal.writeEnvelope('stdout', { kind, ok: true, data, diagnostics: diagnostics.map(diagnosticView) })
  } else {
    await printDiagnostics(terminal, diagnostics)
    if (text !== undefined) terminal.writeLine('stdout', verbatim ? text : defuse(text))
    if (text === undefined || (verbose && data !== undefined)) {
      terminal.writeLine('stdout', defuse(stringifyJson(data, 2)))
    }
  }
  return result.exitCode ?? (exit ? exitCodes[exit] : 0)
}

/** Returns the exit code. */
export async function printError(terminal: Terminal, thrown: unknown, verbose: boolean): Promise<number> {
  const known = categorise(thrown)
  const exitCode = known ? exitCodes[known.category] : UNEXPECTED_EXIT_CODE
  const { message, hint, diagnostics } = known ?? describeUnexpected(thrown, verbose)
  const run = thrown instanceof RunError ? thrown.run : undefined
  if (terminal.mode === 'human') {
    await printDiagnostics(terminal, diagnostics)
    const text = [run?.report ?? defuse(`error: ${message}`), hint && defuse(hint)].filter(Boolean).join('\n')
    terminal.writeLine('stderr', text)
  } else {
    terminal.writeEnvelope('stderr', {
      kind: 'Error',
      ok: false,
      error: {
        message,
        exitCode,
        runId: run?.runId ?? null,
        traceId: run?.traceId ?? null,
        hint,
        ...run?.more,
      },
      diagnostics: diagnostics.map(diagnosticView),
    })
  }
  return exitCode
}

export async function printDiagnostics(terminal: Terminal, diagnostics: Diagnostic[]): Promise<void> {
  if (diagnostics.length === 0) return
  const { renderDiagnostics } = await import('../../report/terminal.js')
  terminal.writeLine('stderr', renderDiagnostics(diagnostics, { colour: terminal.colour('stderr') }))
}

function categorise(error: unknown): AgentctlError | undefined {
  if (error instanceof AgentctlError) return error
  if (!(error instanceof TaskError)) return undefined
  return new AgentctlError(failureCategories[error.kind], error.message, { hint: error.details.hint })
}

function describeUnexpected(error: unknown, verbose: boolean) {
  const stack = verbose && error instanceof Error ? error.stack : undefined
  return {
    message: `unexpected fault: ${messageOf(error)}`,
    hint: stack ?? 'This may be a bug in agentctl. Add --verbose for the details to report.',
    diagnostics: [],
  }
}

function diagnosticView({ code, severity, message, span, path, help }: Diagnostic) {
  return {
    code,
    severity,
    message,
    file: span?.file ?? null,
    line: span?.line ?? null,
    column: span?.column ?? null,
    path: path ?? null,
    help: help ?? null,
  }
}
