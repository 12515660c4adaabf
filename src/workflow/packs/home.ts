import { join } from 'node:path'
import { AgentctlError } from '../../kernel/errors.js'
import { failureCategories, TaskError } from '../../kernel/failure.js'
import type { Origin } from '../../kernel/source.js'
import { displayPath, readFileBytes, unreadableMessage } from '../../text/files.js'
import type { Compilation, LoadOptions } from '../compilation.js'
import { policyOf } from '../definitions/settings.js'
import { refuseEscape } from '../side-files.js'
import type { RemoteSource } from './source.js'

/** Where the paths of a workflow or of a pack start. */
export interface Home {
  remote?: RemoteSource
  /** What faults call the file. */
  nameOf(path: string): string
  /** A fault is fatal, and is reported at `usedAt`. */
  read(path: string, maxMebibytes: number, usedAt: Origin): Promise<Uint8Array>
}

export function workflowHome({ source: { folder }, faults }: Compilation, options: LoadOptions): Home {
  const nameOf = (path: string) => displayPath(options.workingDirectory, join(folder, path))
  return {
    nameOf,
    read(path, maxMebibytes, usedAt) {
      try {
        refuseEscape(path, join(folder, path), folder, "the workflow's folder")
        return Promise.resolve(readFileBytes(join(folder, path), maxMebibytes))
      } catch (error) {
        return faults.fatal('missing_reference', usedAt, unreadableMessage(nameOf(path), error))
      }
    },
  }
}

export async function remoteHome(
  name: string,
  source: RemoteSource,
  origin: Origin,
  compilation: Compilation,
  { fetchPack, offline = false }: LoadOptions,
): Promise<Home> {
  const { faults } = compilation
  const { folder, root: base } = compilation.source
  const policy = policyOf(compilation)
  faults.throwIfAny()
  if (!fetchPack)
    return faults.fatal('unsupported_capability', origin, 'only packs with a "path" can be loaded here')
  const tree = await fetchPack({ source, folder, base, policy, offline }).catch((error: unknown) => {
    const { kind, message, details } = TaskError.from(error)
    const code = kind === 'policy' ? 'policy_denied' : 'missing_reference'
    faults.error(code, origin, `the pack ${name} cannot be loaded: ${message}`, details.hint)
    const category = kind === 'error' ? 'usage' : failureCategories[kind]
    throw new AgentctlError(category, faults.toError().message, {
      diagnostics: faults.diagnostics(),
      cause: error,
    })
  })
  const nameOf = (path: string) => `${name}:${path}`
  return {
    remote: source,
    nameOf,
    async read(path, maxMebibytes, usedAt) {
      try {
        return await tree.read(path, maxMebibytes)
      } catch (error) {
        return faults.fatal('missing_reference', usedAt, unreadableMessage(nameOf(path), error))
      }
    },
  }
}
