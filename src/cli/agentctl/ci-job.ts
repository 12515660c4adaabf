// What `ci` and `once` read of the job that they run in.
import { checkoutCommit } from '../../checkpoint/checkout-commit.js'
import { credentialsIn } from '../../checkpoint/stores/open.js'
import type { Environment } from '../../kernel/capability.js'
import type { Host } from '../../kernel/host.js'
import type { Invocation } from './invocation.js'

/** Each in GitLab, GitHub, Buildkite, CircleCI and Jenkins. */
const originVariables = {
  commit: ['CI_COMMIT_SHA', 'GITHUB_SHA', 'BUILDKITE_COMMIT', 'CIRCLE_SHA1', 'GIT_COMMIT'],
  run: ['CI_PIPELINE_ID', 'GITHUB_RUN_ID', 'BUILDKITE_BUILD_ID', 'CIRCLE_WORKFLOW_ID', 'BUILD_NUMBER'],
  job: ['CI_JOB_NAME', 'GITHUB_JOB', 'BUILDKITE_LABEL', 'CIRCLE_JOB', 'JOB_NAME'],
  actor: ['GITLAB_USER_LOGIN', 'GITHUB_TRIGGERING_ACTOR', 'BUILDKITE_BUILD_CREATOR', 'CIRCLE_USERNAME'],
}

export function readCiJob(invocation: Invocation) {
  const { env, secrets } = invocation
  const url = invocation.required('state-url')
  const stateKey = invocation.required('state-key').trim()
  // "$A-$B" with neither set would give every job one state, and all but the first would do nothing.
  if (!/[\p{L}\p{N}]/u.test(stateKey)) invocation.refuse('--state-key has no letter or digit')
  const encryptionKey = encryptionKeyOf(invocation)
  for (const credential of [...credentialsIn(url), encryptionKey ?? '']) secrets.add(credential)
  const lines = invocation
    .list('decision')
    .flatMap((text) => text.split('\n'))
    .filter((line) => line.trim() !== '')
  const actor = namedOrigin(env).actor ?? 'cli-user'
  const decisions = () =>
    Promise.resolve(lines.map((line) => ({ line, actor, source: 'flag', mayOmitId: true })))
  return { url, stateKey, encryptionKey, decisions }
}

export async function originOf(workingDirectory: string, host: Host) {
  const ci = namedOrigin(host.env)
  const { commit, warning } = await checkoutCommit(workingDirectory, host, ci.commit)
  if (commit !== undefined) ci.commit = commit
  return { ci, warning }
}

function encryptionKeyOf(invocation: Invocation): string | undefined {
  const name = invocation.text('encryption-key-env')
  if (name === undefined) return undefined
  return (
    invocation.env[name]?.trim() || invocation.refuse(`--encryption-key-env names ${name}, which is not set`)
  )
}

function namedOrigin(env: Environment): Record<string, string> {
  return Object.fromEntries(
    Object.entries(originVariables).flatMap(([fact, names]) => {
      const value = names.map((name) => env[name]).find(Boolean)
      return value === undefined ? [] : [[fact, value]]
    }),
  )
}
