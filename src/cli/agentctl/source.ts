import { resolve } from 'node:path'
import { createHost, packFetcherOf } from '../../capabilities/host.js'
import { secretsKnownTo } from '../../engine/known-secrets.js'
import type { Place } from '../../kernel/capability.js'
import type { LoadOptions } from '../../workflow/compilation.js'
import { loadWorkflow } from '../../workflow/load.js'
import { assignmentsOf } from './inputs.js'
import type { Invocation } from './invocation.js'
import { workspaceOf } from './workspace.js'

/** Compiles the command's FILE. `stored` is the place of a run whose workflow is compiled again. */
export async function compile(invocation: Invocation, file = invocation.operand('FILE'), stored?: Place) {
  const { options, host } = loadOptionsOf(invocation, stored)
  const loaded = await loadWorkflow(
    options.workingDirectory === process.cwd() ? file : resolve(file),
    options,
  )
  const place: Place = { workingDirectory: options.workingDirectory, base: loaded.base }
  return { ...loaded, host, place }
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
