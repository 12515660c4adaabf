import { runAttempt } from '../../../checkpoint/attempt.js'
import { checkoutCommit } from '../../../checkpoint/checkout-commit.js'
import { githubContext } from '../../../checkpoint/github-context.js'
import { resumeFromOf } from '../../../checkpoint/state-name.js'
import { credentialsIn, openStateStore } from '../../../checkpoint/stores/open.js'
import { learnSecrets } from '../../../engine/known-secrets.js'
import type { Environment } from '../../../kernel/capability.js'
import { canonicalJson } from '../../../kernel/json.js'
import { questionsOf } from '../../../report/questions.js'
import { refusalOfNewRun } from '../../../workflow/slips.js'
import { selectionIdentityOf } from '../../../workflow/suite/request.js'
import type { Handler } from '../command.js'
import { inputsOf } from '../inputs.js'
import type { Invocation } from '../invocation.js'
import { outcomeOf } from '../outcome.js'
import { printDiagnostics } from '../printing.js'
import { RunError } from '../run-error.js'
import { openSession } from '../session.js'
import { compileSuite } from '../source.js'

/** Each in GitLab, GitHub, Buildkite, CircleCI and Jenkins. */
const originVariables = {
  commit: ['CI_COMMIT_SHA', 'GITHUB_SHA', 'BUILDKITE_COMMIT', 'CIRCLE_SHA1', 'GIT_COMMIT'],
  run: ['CI_PIPELINE_ID', 'GITHUB_RUN_ID', 'BUILDKITE_BUILD_ID', 'CIRCLE_WORKFLOW_ID', 'BUILD_NUMBER'],
  job: ['CI_JOB_NAME', 'GITHUB_JOB', 'BUILDKITE_LABEL', 'CIRCLE_JOB', 'JOB_NAME'],
  actor: ['GITLAB_USER_LOGIN', 'GITHUB_TRIGGERING_ACTOR', 'BUILDKITE_BUILD_CREATOR', 'CIRCLE_USERNAME'],
}

export const ci: Handler = async (invocation) => {
  const { env, secrets } = invocation
  const url = invocation.required('state-url')
  const stateKey = invocation.required('state-key').trim()
  // "$A-$B" with neither set would give every job one state, and all but the first would do nothing.
  if (!/[\p{L}\p{N}]/u.test(stateKey)) invocation.refuse('--state-key has no letter or digit')
  const resumeFrom = resumeFromOf(invocation.text('resume-from'))
  const encryptionKey = encryptionKeyOf(invocation)
  for (const credential of [...credentialsIn(url), encryptionKey ?? '']) secrets.add(credential)
  const { plan, place, warnings, host, screen, request } = await compileSuite(invocation)
  const { inputs, slips } = screen(await inputsOf(invocation))
  learnSecrets({ ...host, plan }, { ...plan.inputs, ...inputs })
  const refusal = refusalOfNewRun(slips)
  const origin = originOf(env)
  const { commit, warning } = await checkoutCommit(place.workingDirectory, host, origin.commit)
  if (commit !== undefined) origin.commit = commit
  await printDiagnostics(invocation.terminal, warnings)

  const lines = invocation
    .list('decision')
    .flatMap((text) => text.split('\n'))
    .filter((line) => line.trim() !== '')
  const actor = origin.actor ?? 'cli-user'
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
    decisions: () => Promise.resolve(lines.map((line) => ({ line, actor, source: 'flag', mayOmitId: true }))),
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

function encryptionKeyOf(invocation: Invocation): string | undefined {
  const name = invocation.text('encryption-key-env')
  if (name === undefined) return undefined
  return (
    invocation.env[name]?.trim() || invocation.refuse(`--encryption-key-env names ${name}, which is not set`)
  )
}

function originOf(env: Environment): Record<string, string> {
  return Object.fromEntries(
    Object.entries(originVariables).flatMap(([fact, names]) => {
      const value = names.map((name) => env[name]).find(Boolean)
      return value === undefined ? [] : [[fact, value]]
    }),
  )
}
