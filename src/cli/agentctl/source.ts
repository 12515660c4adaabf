import { resolve } from 'node:path'
import { createHost } from '../../capabilities/host.js'
import type { Place } from '../../kernel/capability.js'
import { loadWorkflow } from '../../workflow/load.js'
import { assignmentsOf } from './inputs.js'
import type { Invocation } from './invocation.js'
import { workspaceOf } from './workspace.js'

/** Compiles the command's FILE. `stored` is the place of a run whose workflow is compiled again. */
export async function compile(invocation: Invocation, file = invocation.operand('FILE'), stored?: Place) {
  const workspace = workspaceOf(invocation)
  const workingDirectory = workspace ?? stored?.workingDirectory ?? process.cwd()
  const host = createHost(invocation.env, invocation.secrets)
  const loaded = await loadWorkflow(resolve(file), {
    kinds: host.kinds,
    workingDirectory,
    workspace: workspace ?? stored?.base,
    varsFiles: invocation.list('vars-file').map((path) => resolve(path)),
    vars: await assignmentsOf(invocation, 'var'),
    offline: invocation.has('offline'),
    locked: invocation.has('locked'),
  })
  const place: Place = { workingDirectory, base: loaded.base }
  return { ...loaded, host, place }
}
