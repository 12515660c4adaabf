// What the workflow file's own commands inherit.
import type { Environment } from '../../kernel/capability.js'
import { starred } from '../../secrets/masker.js'
import { isCredentialName } from '../../secrets/names.js'
import { bareLogin, credentialInValue } from './environment.js'

export interface StepEnvironment {
  inherited: Environment
  heldBack: string[]
}

/** What is written there passes no redaction, and would silently be missing when a re-run reuses the task. */
const commandFile = /^GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$/i
/** The runner gives these to an action, and `AGENTCTL_IDEMPOTENCY_KEY` belongs to the run that started this one. */
const ownName = /^(?:INPUT_|STATE_[a-z]|ACTIONS_(?!RUNNER_|STEP_DEBUG$)|AGENTCTL_IDEMPOTENCY_KEY$)/
/** Too loose for masking, where a wrong guess garbles text. Here it costs a line of `env`. */
const likelyCredential =
  /(?:^|_)(?:(?<!(?:^|_)(?:cache|public|project|partition|sort|primary|routing|object|issue)_)key|webhook(?:_url)?|hook_url|auth|auth_config|otp|secrets|tokens|creds)$|(?:^|_)(?:secret|password|private_key|jwt)_(?!.*(?:name|id|arn|file|path|length|url|issuer|audience)$)|^TF_TOKEN_/i
/** The `.npmrc` of actions/setup-node names NODE_AUTH_TOKEN, and Yarn fails unless that is set, if only to this. */
const noCredential = /^(?:|true|false|XXXXX-XXXXX-XXXXX-XXXXX)$/
/** A variable such as `BUILD_KEY` may be a copy of one of these, which does not make it a secret. */
const publicName = /^GITHUB_(?:SHA|REF|REF_NAME|HEAD_REF|REPOSITORY)$/
/** A shorter password, such as `postgres`, is in other variables by chance. */
const SHORTEST_COPIED = 16

export function stepEnvironment(env: Environment): StepEnvironment {
  const variables = Object.entries(env).flatMap(([name, value]) =>
    value === undefined ? [] : [{ name, value }],
  )
  const credentials = variables.filter(
    ({ name, value }) => (isCredentialName(name) || likelyCredential.test(name)) && !noCredential.test(value),
  )
  const copied = credentials.filter(({ value }) => value.length >= SHORTEST_COPIED && !value.startsWith('/'))
  const held = variables.filter(
    ({ name, value }) =>
      commandFile.test(name) ||
      ownName.test(name) ||
      credentials.some((credential) => credential.name === name) ||
      (!publicName.test(name) && copied.some((credential) => credential.value === value)) ||
      credentialInValue.test(value) ||
      (/proxy$/i.test(name) && bareLogin.test(value)) ||
      starred(value) !== value,
  )
  const passed = variables.filter((variable) => !held.includes(variable))
  return {
    inherited: Object.fromEntries(passed.map(({ name, value }) => [name, value])),
    heldBack: held.map(({ name }) => name).sort(),
  }
}
