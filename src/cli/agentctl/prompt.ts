import { createInterface } from 'node:readline/promises'
import type { Approval } from '../../kernel/run.js'
import { defuse } from '../../report/untrusted.js'
import type { Terminal } from './terminal.js'

/** Asks one question at a time. Ctrl-C and the end of input cancel the run: neither is an answer. */
export function approvalPrompt(terminal: Terminal, cancellation: AbortController) {
  async function ask({ taskId, summary, operation }: Approval): Promise<boolean> {
    const reader = createInterface({ input: process.stdin, output: process.stderr })
    const cancel = () => cancellation.abort(new Error('stopped at the approval prompt'))
    reader.on('SIGINT', cancel).on('close', cancel)
    try {
      terminal.writeLine('stderr', `${taskId} needs approval: ${defuse(summary ?? operation)}`)
      const answer = await reader.question('Approve? [y/N] ', { signal: cancellation.signal })
      return /^y(?:es)?$/i.test(answer.trim())
    } finally {
      reader.off('close', cancel).close()
    }
  }

  let previous: Promise<unknown> = Promise.resolve()
  return (approval: Approval): Promise<boolean> => {
    const answer = previous.then(() => ask(approval))
    previous = answer
    return answer
  }
}
