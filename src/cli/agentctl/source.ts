import { resolve } from 'node:path'
import { createHost, packFetcherOf } from '../../capabilities/host.js'
import { secretsKnownTo } from '../../engine/known-secrets.js'
import type { Place } from '../../kernel/capability.js'
import type { Plan, SuiteRequest } from '../../kernel/plan.js'
import type { LoadOptions } from '../../workflow/compilation.js'
import { loadOne, loadSuite } from '../../workflow/suite/load.js'
import { MOST_JOBS, parseShard, parseTags, SHARD_FORM } from '../../workflow/suite/request.js'
import { assignmentsOf } from './inputs.js'
import type { Invocation } from './invocation.js'
import { workspaceOf } from './workspace.js'

/** Compiles the command's FILE. `stored` is the place of a run whose workflow is compiled again. */
export async function compile(invocation: Invocation, file = invocation.operand('FILE'), stored?: Place) {
  const { options, host } = loadOptionsOf(invocation, stored)
  const loaded = await loadOne(options.workingDirectory === process.cwd() ? file : resolve(file), options)
  const place: Place = { workingDirectory: options.workingDirectory, base: loaded.base }
  return { ...loaded, host, place }
}

/** Compiles the command's files, folders and globs or, for a stored run, those that it was asked to run. */
export async function compileSuite(
  invocation: Invocation,
  stored?: Pick<Plan, 'request' | 'files'> & { place: Place },
) {
  const { options, host } = loadOptionsOf(invocation, stored?.place)
  const { workingDirectory } = options
  // Files whose bases differ were not given a --workspace, so the run's base does not stand for one.
  const workspace = stored?.files?.some(({ base }) => base !== '')
    ? workspaceOf(invocation)
    : options.workspace
  const request = stored?.request ?? requestOf(invocation, workingDirectory)
  const loaded = await loadSuite(request, { ...options, workspace })
  const place: Place = { workingDirectory, base: loaded.base }
  return { ...loaded, host, place, request }
}

function requestOf(invocation: Invocation, workingDirectory: string): SuiteRequest {
  const { operands } = invocation.line
  const [only, tags, shard] = [
    invocation.list('only'),
    parseTags(invocation.list('tag')),
    invocation.text('shard'),
  ]
  // An unset shell variable must not turn into "run everything".
  if (operands.includes('')) invocation.refuse('one FILE is empty')
  if (only.some((text) => text.trim() === '')) invocation.refuse('--only is empty')
  if (invocation.has('tag') && tags.length === 0) invocation.refuse('--tag is empty')
  return {
    paths: operands.map((path) => (workingDirectory === process.cwd() ? path : resolve(path))),
    ...{ only, tags },
    shard:
      shard === undefined ? undefined : (parseShard(shard) ?? invocation.refuse(`--shard ${SHARD_FORM}`)),
    jobs: invocation.integer('jobs', { min: 1, max: MOST_JOBS }),
  }
}

export function loadOptionsOf(invocation: Invocation, stored?: Place) {
  const workspace = workspaceOf(invocation)
  const workingDirectory = workspace ?? stored?.workingDirectory ?? process.cwd()
  const host = createHost(invocation.env, invocation.secrets)
  const options: LoadOptions = {
    kinds: host.kinds,
    workingDirectory,
    workspace: workspace ?? stored?.base,
    varsFiles: invocation.list('vars-file').map((path) => resolve(path)),
    vars: assignmentsOf(invocation, 'var'),
    offline: invocation.has('offline'),
    locked: invocation.has('locked'),
    fetchPack: packFetcherOf(host),
    secretsOf: (plan) => secretsKnownTo(host, plan),
  }
  return { options, host }
}
