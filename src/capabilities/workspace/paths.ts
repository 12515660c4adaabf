import { readlink, realpath } from 'node:fs/promises'
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path'
import type { RunContext } from '../../kernel/capability.js'
import { codeOf } from '../../kernel/errors.js'
import { TaskError } from '../../kernel/failure.js'
import { isInGitFolder, isInside } from '../../kernel/is-inside.js'

const MOST_LINKS = 40

/** Less than a run's context, since packs are fetched before there is a plan. */
export type PathContext = {
  plan: Pick<RunContext['plan'], 'policy'>
  place: Pick<RunContext['place'], 'base'>
}
type RootsSetting = 'workspaceRoot' | 'writableRoots' | 'secretFileRoots'

export function workspaceRootOf({ plan, place }: PathContext): Promise<string> {
  return followLinks(resolve(place.base, plan.policy.workspaceRoot))
}

/** Where `path` really leads, provided that this is inside the roots of `setting`. It need not exist. */
export async function grantedPath(
  path: string,
  setting: RootsSetting,
  context: PathContext,
): Promise<string> {
  if (path.split(/[\\/]/).includes('..')) {
    throw refusal(`${path} contains "..", which no path may`, `Give a path inside policy.${setting}.`)
  }
  const workspace = await workspaceRootOf(context)
  const written = resolve(workspace, path)
  const target = await followLinks(written)
  const roots = setting === 'workspaceRoot' ? [workspace] : context.plan.policy[setting]
  for (const root of roots) {
    const writtenRoot = resolve(workspace, root)
    const realRoot = await followLinks(writtenRoot)
    // A checkout can turn `out` into a link to anywhere, and that must not widen the grant.
    const escapes = !isAbsolute(root) && isInside(workspace, writtenRoot) && !isInside(workspace, realRoot)
    if (!escapes && isInside(realRoot, target)) return target
  }
  const subject = target === written ? path : `${path} leads through a symbolic link to ${target}, which`
  throw refusal(
    `${subject} is outside policy.${setting} (${roots.join(', ') || 'empty'})`,
    setting === 'workspaceRoot'
      ? 'Move the file into the workspace, or change policy.workspaceRoot.'
      : `Add its folder to policy.${setting}.`,
  )
}

/** What a model or a pack may read. A checkout keeps its token in `.git`, where the masker has never seen it. */
export async function pathForUntrustedReader(path: string, context: PathContext): Promise<string> {
  const target = await grantedPath(path, 'workspaceRoot', context)
  if (!isInGitFolder(relative(await workspaceRootOf(context), target))) return target
  throw refusal(
    `${path} leads into .git, which may hold credentials and is closed to agents and packs`,
    'Use repo.diff or repo.read, or read the file in a task of the workflow itself.',
  )
}

function refusal(message: string, hint: string): TaskError {
  return new TaskError('policy', message, { hint, outcome: 'not_applied' })
}

/** Like `realpath`, but the end of the path may be missing, and a dangling link counts as its target. */
async function followLinks(path: string, linksLeft = MOST_LINKS): Promise<string> {
  if (linksLeft < 0) throw new Error('too many symbolic links')
  try {
    return await realpath(path)
  } catch (error) {
    if (codeOf(error) !== 'ENOENT' || dirname(path) === path) throw error
  }
  const parent = await followLinks(dirname(path), linksLeft)
  const entry = join(parent, basename(path))
  try {
    return await followLinks(resolve(parent, await readlink(entry)), linksLeft - 1)
  } catch (error) {
    const isNoLink = codeOf(error) === 'ENOENT' || codeOf(error) === 'EINVAL'
    if (isNoLink) return entry
    throw error
  }
}
