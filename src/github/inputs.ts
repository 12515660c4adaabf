import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { getInput, getMultilineInput } from '@actions/core'
import { resumeFromOf } from '../checkpoint/state-name.js'
import { credentialsIn } from '../checkpoint/stores/open.js'
import { AgentctlError } from '../kernel/errors.js'
import { isJsonObject, type JsonObject, parseJson } from '../kernel/json.js'
import type { SuiteRequest } from '../kernel/plan.js'
import { didYouMean } from '../text/suggest.js'
import { MOST_JOBS, parseShard, parseTags, SHARD_FORM, subjectOf } from '../workflow/suite/request.js'
import { commands } from './command-names.js'

/** The inputs of action.yml. Paths are absolute. */
export interface Inputs {
  /** A script stands in place of a workflow. It may hold secrets, so its text is no part of this. */
  isOnce: boolean
  /** The file or, of many, the folder or glob that stands for them. */
  workflow: string
  /** Its paths start at the working directory. */
  suite: SuiteRequest
  command: (typeof commands)[number]
  workingDirectory: string
  agctlConfig?: string
  decisions: string
  resumeFrom?: string
  stateKey?: string
  stateUrl?: string
  encryptionKey?: string
  checkName?: string
  comment: boolean
  matrix: JsonObject
  job: JsonObject
}

export function readInputs(workspace: string): Inputs {
  const workingDirectory = resolve(workspace, getInput('working-directory'))
  if (!statSync(workingDirectory, { throwIfNoEntry: false })?.isDirectory()) {
    throw refusal(
      'working-directory',
      `is not a folder: ${workingDirectory}`,
      'Check out the repository first.',
    )
  }
  const paths = getMultilineInput('workflow').filter(Boolean)
  const isOnce = optional('once') !== undefined
  checkForm(isOnce, paths.length > 0)
  const agctlConfig = optional('agctl-config')
  return {
    isOnce,
    workflow: isOnce ? workspace : resolve(workingDirectory, subjectOf(paths, workingDirectory)),
    suite: { paths, ...readSelection() },
    command: choice('command', commands, 'run'),
    workingDirectory,
    agctlConfig: agctlConfig && resolve(workingDirectory, agctlConfig),
    decisions: getInput('decisions'),
    // `getInput` does not tell an empty input from an absent one.
    resumeFrom: resumeFromOf(process.env['INPUT_RESUME-FROM']),
    stateKey: optional('state-key'),
    ...readStoreInputs(),
    checkName: optional('check-name'),
    comment: choice('comment', ['true', 'false'], 'false') === 'true',
    matrix: context('matrix'),
    job: context('job'),
  }
}

/** The inputs that mean nothing to a script, with their defaults. */
const ofWorkflows = {
  ...{ workflow: '', command: 'run', inputs: '', jobs: '', only: '', tags: '', shard: '' },
  ...{ 'agctl-config': '', 'resume-from': 'none' },
}

function checkForm(isOnce: boolean, hasWorkflow: boolean): void {
  if (optional('probe') && !isOnce)
    throw refusal('probe', 'needs the input "once"', 'In a workflow file, a task has "reconcile" for that.')
  if (optional('not-applied') && !optional('probe'))
    throw refusal('not-applied', 'needs the input "probe"', 'It is text that the probe prints.')
  if (!isOnce && !hasWorkflow) {
    const hint =
      'Name a workflow file, as in "workflow: ci/gate.yaml", or a script, as in "once: npm publish".'
    throw refusal('workflow', 'is required, unless "once" is given', hint)
  }
  for (const [name, fallback] of isOnce ? Object.entries(ofWorkflows) : []) {
    if ((optional(name) ?? fallback) !== fallback)
      throw refusal(name, 'cannot be given together with "once"', 'Remove one of the two.')
  }
}

function readSelection(): Omit<SuiteRequest, 'paths'> {
  const [shardText, jobsText] = [optional('shard'), optional('jobs')]
  const shard = shardText === undefined ? undefined : parseShard(shardText)
  if (shardText !== undefined && !shard) throw refusal('shard', `${SHARD_FORM}, not "${shardText}"`)
  const jobs = jobsText === undefined ? undefined : Number(jobsText)
  if (jobs !== undefined && !(Number.isInteger(jobs) && jobs >= 1 && jobs <= MOST_JOBS))
    throw refusal('jobs', `must be a whole number from 1 to ${MOST_JOBS}, not "${String(jobsText)}"`)
  return { only: getMultilineInput('only').filter(Boolean), tags: parseTags([getInput('tags')]), shard, jobs }
}

/** The text of a YAML or JSON map. It may hold secrets, so it is no part of `Inputs`. */
export function workflowInputsText(): string {
  // Trimming would break the indentation of a map whose lines are all indented.
  return getInput('inputs', { trimWhitespace: false })
}

export function readStoreInputs(): Pick<Inputs, 'stateUrl' | 'encryptionKey'> {
  return { stateUrl: optional('state-url'), encryptionKey: optional('encryption-key') }
}

/** The credentials among the inputs. They are read apart, so that they are masked even if another input is bad. */
export function readCredentials(): { token?: string; all: string[] } {
  const token = optional('github-token')
  const all = [token, optional('encryption-key'), ...credentialsIn(getInput('state-url'))]
  return { token, all: all.filter((value) => value !== undefined) }
}

function optional(name: string): string | undefined {
  return getInput(name) || undefined
}

function choice<Word extends string>(name: string, words: readonly Word[], fallback: Word): Word {
  const given = optional(name) ?? fallback
  const word = words.find((candidate) => candidate === given.toLowerCase())
  if (word) return word
  const nearest = didYouMean(given, words)
  throw refusal(
    name,
    `must be one of ${words.join(', ')}, not "${given}"`,
    nearest && `Did you mean "${nearest}"?`,
  )
}

function context(name: string): JsonObject {
  const hint = `Remove the input. Its default is the runner's "${name}" context.`
  try {
    const value = parseJson(optional(name) ?? 'null') ?? {}
    if (isJsonObject(value)) return value
  } catch (cause) {
    throw refusal(name, 'is not JSON', hint, cause)
  }
  throw refusal(name, 'is not a JSON object', hint)
}

function refusal(name: string, problem: string, hint?: string, cause?: unknown): AgentctlError {
  return new AgentctlError('usage', `the input "${name}" ${problem}`, { hint, cause })
}
