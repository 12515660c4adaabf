import { runAttempt } from '../../../checkpoint/attempt.js'
import { githubContext } from '../../../checkpoint/github-context.js'
import { resumeFromOf } from '../../../checkpoint/state-name.js'
import { openStateStore } from '../../../checkpoint/stores/open.js'
import { learnSecrets } from '../../../engine/known-secrets.js'
import { canonicalJson } from '../../../kernel/json.js'
import { questionsOf } from '../../../report/questions.js'
import { refusalOfNewRun } from '../../../workflow/slips.js'
import { selectionIdentityOf } from '../../../workflow/suite/request.js'
import { originOf, readCiJob } from '../ci-job.js'
import type { Handler } from '../command.js'
import { inputsOf } from '../inputs.js'
import { outcomeOf } from '../outcome.js'
import { printDiagnostics } from '../printing.js'
import { RunError } from '../run-error.js'
import { openSession } from '../session.js'
import { compileSuite } from '../source.js'

export const ci: Handler = async (invocation) => {
  const { env } = invocation
  const { url, stateKey, encryptionKey, decisions } = readCiJob(invocation)
  const resumeFrom = resumeFromOf(invocation.text('resume-from'))
  const { plan, place, warnings, host, screen, request } = await compileSuite(invocation)
  const { inputs, slips } = screen(await inputsOf(invocation))
  learnSecrets({ ...host, plan }, { ...plan.inputs, ...inputs })
  const refusal = refusalOfNewRun(slips)
  const { ci: origin, warning } = await originOf(place.workingDirectory, host)
  await printDiagnostics(invocation.terminal, warnings)

  const command = invocation.required('command')
  const store = await openStateStore(url, process.cwd(), env)
  const { run, state, historyFault, claimed } = await runAttempt(await openSession(invocation), {
    ...{ plan, inputs, place, store, encryptionKey, refusal },
    github: githubContext(env),
    identity: canonicalJson({
      'state-key': stateKey,
      'workflow file': plan.file,
      ...selectionIdentityOf(request),
    }),
    command: command === 'repair' || command === 'compensate' ? command : 'run',
    ci: origin,
    warning,
    resumeFrom,
    decisions,
  }).finally(() => store.close?.())
  if (historyFault) throw historyFault

  const pending = questionsOf(run).flatMap(({ answers }) => answers.map(({ line }) => line))
  const answerer = claimed === undefined ? 'the next attempt' : 'the job that goes on'
  const advice = pending.length > 0 ? `To answer, give ${answerer}: --decision "LINE"\n` : ''
  return outcomeOf(invocation, run, {
    more: { remoteState: state, pending },
    next: `${advice}State: ${state}`,
  }).catch((error: unknown) => {
    // The failure is an earlier attempt's, and trying this job again will not change it.
    if (claimed !== undefined && error instanceof RunError) error.message += `. ${claimed}`
    throw error
  })
}
