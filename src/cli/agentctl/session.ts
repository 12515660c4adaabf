import { createHost } from '../../capabilities/host.js'
import type { Session } from '../../engine/session.js'
import { AgentctlError } from '../../kernel/errors.js'
import type { LedgerListener } from '../../kernel/ledger.js'
import { startTracing } from '../../report/trace/tracing.js'
import { historyFor } from './history.js'
import type { Invocation } from './invocation.js'
import type { Terminal } from './terminal.js'
import { streamEventView } from './views/stream-event.js'

const LONGEST_TIMEOUT_SECONDS = 2_000_000

/** Connects a run to this process: its signals, its terminal and its history. */
export async function openSession(invocation: Invocation): Promise<Session> {
  const { terminal } = invocation
  const isInteractive = invocation.has('interactive')
  if (isInteractive && !process.stdin.isTTY) {
    throw new AgentctlError('policy', '--interactive needs a terminal to ask at', {
      hint: 'Leave it out: the run then pauses, and prints the commands that approve it.',
    })
  }
  const cancellation = watchForCancellation(invocation)
  const progress = terminal.mode === 'human' ? await progressOn(terminal, isInteractive) : undefined
  const clearOfProgress = <Result>(write: () => Result) => (progress ? progress.around(write) : write())

  const session: Session = {
    history: historyFor(invocation),
    host: createHost(invocation.env, invocation.secrets),
    describeFailures: async (...args) =>
      (await import('../../report/failure-text.js')).describeFailures(...args, { env: invocation.env }),
    signal: cancellation.signal,
    diff: invocation.has('diff'),
    onEvent: terminal.mode === 'jsonl' ? streamEventPrinter(terminal) : progress,
    log: (taskId, text) => clearOfProgress(() => terminal.writeTaskOutput(taskId, text)),
    prompt: isInteractive ? (await import('./prompt.js')).approvalPrompt(terminal, cancellation) : undefined,
  }
  // In the JSON modes, stderr is kept for the error's envelope.
  const warn = (message: string) =>
    progress?.around(() => terminal.writeLine('stderr', `warning: ${message}`))
  invocation.closers.push(await startTracing(session, warn))
  return session
}

function watchForCancellation(invocation: Invocation): AbortController {
  const controller = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    // Not `once`: npm and the terminal each deliver the same Ctrl-C, and the second must not cut the record short.
    process.on(name, () => controller.abort(new Error(`stopped by ${name}`)))
  }
  const seconds = invocation.integer('timeout-seconds', { min: 1, max: LONGEST_TIMEOUT_SECONDS })
  if (seconds !== undefined) {
    setTimeout(() => controller.abort(new Error(`--timeout-seconds ${seconds} passed`)), seconds * 1000)
  }
  return controller
}

function streamEventPrinter(terminal: Terminal): LedgerListener {
  return ({ kind }, run) => {
    const event = kind === 'stream.emitted' && run.streamEvents.at(-1)
    if (!event) return
    const data = streamEventView(run, event)
    terminal.writeEnvelope('stdout', { kind: 'StreamEvent', ok: true, data, diagnostics: [] })
  }
}

async function progressOn(terminal: Terminal, isInteractive: boolean) {
  const { progressPrinter } = await import('../../report/progress.js')
  return progressPrinter((text) => terminal.writeSoon(text), {
    colour: terminal.colour('stderr'),
    // A status line would be drawn over a prompt.
    live: terminal.isLive && !isInteractive,
    columns: () => process.stderr.columns || 80,
  })
}
