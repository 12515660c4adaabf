import { githubContext } from '../../../checkpoint/github-context.js'
import { startRun } from '../../../engine/local-run.js'
import { refuseSlips } from '../../../workflow/slips.js'
import type { Handler } from '../command.js'
import { inputsOf } from '../inputs.js'
import { outcomeOf } from '../outcome.js'
import { printDiagnostics } from '../printing.js'
import { openSession } from '../session.js'
import { compileSuite } from '../source.js'

export const run: Handler = async (invocation) => {
  const { plan, place, warnings, screen } = await compileSuite(invocation)
  const { inputs, slips } = screen(await inputsOf(invocation))
  refuseSlips(slips)
  await printDiagnostics(invocation.terminal, warnings)
  const ended = await startRun(await openSession(invocation), {
    plan,
    inputs,
    place,
    github: githubContext(invocation.env),
    created: { mode: invocation.has('check') ? 'check' : 'execute' },
  })
  return outcomeOf(invocation, ended)
}
