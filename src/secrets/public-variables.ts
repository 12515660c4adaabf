// Which values of the environment anyone may see.
import { existsSync } from 'node:fs'
import { isCredentialName } from './names.js'

/** `GITHUB_*` and `CI_*` are spelt out, because people name their own secrets so too: `GITHUB_BOT`, `CI_HOOK`. */
const runnerNames = `
  GITHUB_ACTION GITHUB_ACTION_* GITHUB_ACTOR GITHUB_ACTOR_ID GITHUB_TRIGGERING_ACTOR GITHUB_API_URL GITHUB_GRAPHQL_URL
  GITHUB_SERVER_URL GITHUB_BASE_REF GITHUB_HEAD_REF GITHUB_EVENT_* GITHUB_JOB GITHUB_REF GITHUB_REF_* GITHUB_REPOSITORY
  GITHUB_REPOSITORY_* GITHUB_RUN_* GITHUB_SHA GITHUB_WORKFLOW GITHUB_WORKFLOW_* GITHUB_WORKSPACE GITHUB_ENV
  GITHUB_OUTPUT GITHUB_PATH GITHUB_STATE GITHUB_STEP_SUMMARY RUNNER_* ACTIONS_CACHE_* ACTIONS_RESULTS_URL
  ACTIONS_RUNNER_* ACTIONS_ORCHESTRATION_ID

  IMAGEOS IMAGEVERSION AGENT_TOOLSDIRECTORY DEBIAN_FRONTEND INVOCATION_ID JOURNAL_STREAM MEMORY_PRESSURE_* HOMEBREW_NO_*
  HOMEBREW_CLEANUP_* POWERSHELL_DISTRIBUTION_CHANNEL PSMODULEPATH XPC_* __CF_USER_TEXT_ENCODING PROCESSOR_* COMPUTERNAME
  USERDOMAIN USERDOMAIN_* LOGONSERVER PATHEXT

  CI_COMMIT_* CI_PIPELINE_* CI_PROJECT_* CI_MERGE_REQUEST_* CI_OPEN_MERGE_REQUESTS CI_SERVER_* CI_RUNNER_* CI_API_*_URL
  CI_PAGES_* CI_ENVIRONMENT_* CI_JOB_* CI_CONFIG_PATH CI_DEFAULT_BRANCH CI_DEFAULT_BRANCH_SLUG CI_REGISTRY
  CI_REGISTRY_IMAGE CI_REGISTRY_USER GITLAB_FEATURES GITLAB_USER_*
  BUILDKITE_COMMIT BUILDKITE_BRANCH BUILDKITE_BUILD_* BUILDKITE_LABEL BUILDKITE_PIPELINE_* CIRCLE_SHA1 CIRCLE_BRANCH
  CIRCLE_JOB CIRCLE_PROJECT_* CIRCLE_USERNAME CIRCLE_WORKFLOW_* GIT_COMMIT GIT_BRANCH JOB_NAME BUILD_TAG BUILD_URL

  PATH HOME PWD OLDPWD USER USERNAME LOGNAME HOSTNAME SHELL TERM TERM_PROGRAM TZ LANG LANGUAGE LC_* XDG_* NODE_ENV
  NODE_OPTIONS NPM_PACKAGE_* NPM_LIFECYCLE_* AGENTCTL_CODE_CACHE
`
const runnerName = new RegExp(`^(?:${runnerNames.trim().replace(/\s+/g, '|').replaceAll('*', '.*')})$`, 'i')

const version = /^v?\d+\.\d+(?:\.\d+)?(?:[-+][\w.+-]{1,24})?$/
const commitName = /(?:^|[_.])(?:sha|commit|rev|revision|ref)(?:$|_)|[a-z](?:Sha|Commit)$/i
const commitHash = /^[\da-f]{7,40}$/
/** A key in Base64 and a webhook's path may start with a slash too, so that alone makes no path. */
const usualPath =
  /^(?:[A-Za-z]:[\\/]|(?:\.{1,2}|~|\$HOME)\/|\/(?:home|usr|opt|tmp|var|etc|run|mnt|root|builds|github|__[a-z]|Users|Library|Applications)\/)/

/** Whether the runner, its image or the CI system sets the variable, and not to a credential. */
export function isRunnerVariable(name: string): boolean {
  return runnerName.test(name) && !isCredentialName(name) && !/_jwt/i.test(name)
}

/** A version, a commit or a path of this machine. */
export function isPlainlyPublic(name: string, value: string): boolean {
  if (isCredentialName(name)) return false
  if (version.test(value) || (commitName.test(name) && commitHash.test(value))) return true
  // Two slashes would have Windows ask another host.
  return usualPath.test(value) || (/^\/[^\\/]/.test(value) && existsSync(value))
}
