import type { SuiteRequest } from '../../kernel/plan.js'
import type { LoadOptions } from '../compilation.js'
import { type LoadedWorkflow, loadWorkflow } from '../load.js'
import { findFiles, isTestFile } from './find.js'
import type { LoadedSuite } from './loaded-suite.js'
import { assertEachPicks, nothingPicked, pickShard, picksTasks, pickTasks } from './pick.js'

/** Compiles files, folders and globs to one plan. That of one file is the file's own. */
export async function loadSuite(request: SuiteRequest, options: LoadOptions): Promise<LoadedSuite> {
  const { files, isSingle } = await findFiles(request.paths, options.workingDirectory)
  if (!isSingle) return (await import('./many.js')).loadMany(files, request, options)

  const [path = ''] = pickShard(request.paths.slice(0, 1), request.shard)
  const loaded = await loadWorkflow(path, options)
  if (!picksTasks(request)) return loaded
  assertEachPicks([[loaded.plan, '']], request)
  const plan = pickTasks(loaded.plan, request, '')
  if (plan.tasks.length === 0) throw nothingPicked(request)
  return { ...loaded, plan: { ...plan, request } }
}

/** For commands that look at one file. A test file is compiled with what its set-ups hand down. */
export async function loadOne(path: string, options: LoadOptions): Promise<LoadedWorkflow> {
  const found = isTestFile(path) ? await findFiles([path], options.workingDirectory) : undefined
  if (found?.files.length !== 1 || found.isSingle) return loadWorkflow(path, options)
  const { compileMembers, faultOf } = await import('./members.js')
  const { all, tests } = await compileMembers(found.files, options)
  const loaded = tests[0]?.loaded
  if (loaded) return loaded
  throw faultOf(all) ?? new Error(`${path} was not compiled`)
}
