import { existsSync, statSync } from 'node:fs'
import { relative, resolve } from 'node:path'
import type { Place } from '../../kernel/capability.js'
import type { Run } from '../../kernel/run.js'
import type { Invocation } from './invocation.js'

export function workspaceOf(invocation: Invocation): string | undefined {
  const folder = invocation.text('workspace')
  if (folder === undefined) return undefined
  if (existsSync(folder) && statSync(folder).isDirectory()) return resolve(folder)
  return invocation.refuse(`--workspace ${folder} is not a folder`)
}

/**
 * Where a file that a run's plan names is now. `--workspace` may stand for the run's first working directory or
 * for its base, so the file can be in two places. If it is in neither, it has stayed where it was.
 */
export function whereNow(file: string, { attempts }: Run, place: Place): [string, ...string[]] {
  const first = attempts[0]?.place ?? place
  const former = resolve(first.workingDirectory, file)
  const paths = [resolve(place.workingDirectory, file), resolve(place.base, relative(first.base, former))]
  const [path = former, ...others] = new Set(paths.filter((each) => existsSync(each)))
  return [path, ...others]
}
