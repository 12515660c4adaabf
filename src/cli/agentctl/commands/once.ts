import { mkdtempSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Script } from '../../../capabilities/script/script.js'
import { runOnce } from '../../../checkpoint/once/attempt.js'
import { openStateStore } from '../../../checkpoint/stores/open.js'
import { exitCodes } from '../../../kernel/errors.js'
import { canonicalJson } from '../../../kernel/json.js'
import { BASH_WORDS } from '../../../kernel/script.js'
import { buildReport } from '../../../report/model.js'
import { onceReport } from '../../../report/once.js'
import { renderTerminal } from '../../../report/terminal.js'
import { defuse } from '../../../report/untrusted.js'
import { History } from '../../../store/history.js'
import { originOf, readCiJob } from '../ci-job.js'
import type { Handler } from '../command.js'
import type { Invocation } from '../invocation.js'
import { exitOf } from '../outcome.js'
import { openSession } from '../session.js'

export const once: Handler = async (invocation) => {
  const { env, terminal } = invocation
  const { url, stateKey, encryptionKey, decisions } = readCiJob(invocation)
  const folder = mkdtempSync(join(tmpdir(), 'agentctl-once-'))
  invocation.closers.push(() => rm(folder, { recursive: true, force: true }))
  const script = readScript(invocation, folder)
  const workingDirectory = process.cwd()
  const session = await openSession(invocation)
  const { ci, warning } = await originOf(workingDirectory, session.host)
  const store = await openStateStore(url, workingDirectory, env)
  // A history in the working directory could end up in what the command publishes.
  const history = new History(join(folder, 'state', 'runtime.db'), { env })
  const identity = canonicalJson({ 'state-key': stateKey, once: true })
  const { run, exitCode, probeOutput, lacksExports, historyFault } = await runOnce(
    { ...session, history, onEvent: undefined },
    { script, workingDirectory, store, encryptionKey, identity, ci, warning, decisions },
  ).finally(() => store.close?.())
  if (historyFault) throw historyFault

  const report = onceReport(buildReport(run), run, {
    probeOptions: '--probe and --not-applied',
    howToAnswer: 'Run this again with --decision "LINE" before the "--", where LINE is one of the answers.',
  })
  if (lacksExports) report.warnings.push('Later steps go without the outputs and variables that it sets.')
  const exit = exitOf(run)
  if (terminal.mode === 'human') {
    if (exit && probeOutput) terminal.writeLine('stderr', defuse(`The probe printed:\n${probeOutput}`))
    const colour = terminal.colour('stderr')
    terminal.writeLine('stderr', renderTerminal({ ...report, run: undefined }, { colour }))
  }
  return {
    kind: 'OnceOutcome',
    data: { state: run.state, exitCode: exitCode ?? null, message: report.headline, pending: report.pending },
    text: '',
    exitCode: exit && ((run.state === 'failed' && exitCode) || exitCodes[exit]),
  }
}

function readScript(invocation: Invocation, folder: string): Script {
  const { line, env, terminal } = invocation
  // Without the dashes, a flag of the command could be taken for one of ours.
  if (line.operands.length !== line.wordsAfterDashes) invocation.refuse('write "--" before COMMAND')
  const [probe, notApplied] = [invocation.text('probe'), invocation.text('not-applied')]
  if (notApplied !== undefined && probe === undefined) invocation.refuse('--not-applied needs --probe')
  const keyName = invocation.text('encryption-key-env')
  return {
    words: line.operands,
    env: Object.fromEntries(Object.entries(env).filter(([name]) => name !== keyName)),
    inheritsStdin: true,
    probe: probe === undefined ? undefined : { words: [...BASH_WORDS, probe], notApplied },
    folder,
    // In the JSON modes, stdout is kept for the result.
    print: (bytes, stream) => terminal.relay(terminal.mode === 'human' ? stream : 'stderr', bytes),
  }
}
