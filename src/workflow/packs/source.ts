import { posix, win32 } from 'node:path'
import type { Policy } from '../../kernel/policy.js'
import type { Origin } from '../../kernel/source.js'
import { at, type Faults } from '../faults.js'
import type { PackSyntax } from '../syntax.js'

const DEFAULT_MANIFEST = 'agentctl.pack.yaml'

export type RemoteSource = { manifest: string } & (
  { git: string; rev: string } | { url: string; integrity: string }
)
export type PackSource = { path: string } | RemoteSource

/** The workflow's folder, a commit or an archive. */
export interface FileTree {
  /** `path` is relative, with forward slashes and no `..`. An error's message follows the file's name. */
  read(path: string, maxMebibytes: number): Uint8Array | Promise<Uint8Array>
}

export interface FetchRequest {
  source: RemoteSource
  /** The workflow's folder, which holds the cache. Absolute. */
  folder: string
  /** Where the policy's roots start. */
  base: string
  policy: Policy
  offline: boolean
}

/** The compiler opens no connection and starts no process, so its caller lends it this. It throws a `TaskError`. */
export type PackFetcher = (request: FetchRequest) => Promise<FileTree>

const forms = ['path', 'git rev', 'git manifest rev', 'integrity url', 'integrity manifest url']

/** A `path` in a pack that is itself from a repository or an archive, `within`, stays inside that. */
export function sourceOf(
  reference: Pick<PackSyntax, 'source' | 'path' | 'integrity'>,
  origin: Origin,
  faults: Faults,
  within?: RemoteSource,
): PackSource {
  const refuse = (place: Origin, message: string): never => faults.fatal('schema_violation', place, message)
  const { source, path: olderPath, integrity: olderIntegrity } = reference
  if (!source) {
    if (olderPath === undefined || olderIntegrity === undefined)
      return refuse(origin, 'a pack needs a "source", or else "path" and "integrity"')
    return { path: innerPath(olderPath, at(origin, 'path'), faults) }
  }
  if ((olderPath ?? olderIntegrity) !== undefined)
    refuse(origin, '"path" and "integrity" belong inside "source"')
  const here = at(origin, 'source')
  if (!forms.includes(Object.keys(source).sort().join(' ')))
    refuse(here, 'a source is {path}, {git, rev} or {url, integrity}, and the last two may add "manifest"')

  const { path, git, rev = '', url = '', integrity = '' } = source
  if (path !== undefined) {
    const inner = innerPath(path, at(here, 'path'), faults)
    return within ? { ...within, manifest: inner } : { path: inner }
  }
  const manifest = innerPath(source.manifest ?? DEFAULT_MANIFEST, at(here, 'manifest'), faults)
  const fault = git === undefined ? urlFault(url, 'http:') : urlFault(git, 'file:')
  if (fault) refuse(at(here, git === undefined ? 'url' : 'git'), fault)
  return git === undefined ? { url, integrity, manifest } : { git, rev: rev.toLowerCase(), manifest }
}

export function innerPath(path: string, origin: Origin, faults: Faults): string {
  if (!staysInside(path))
    faults.fatal('schema_violation', origin, 'this must be a relative path with forward slashes and no ".."')
  return posix.normalize(path)
}

export function staysInside(path: string): boolean {
  return !win32.isAbsolute(path) && !/\\|^[a-z]:|\p{Cc}/iu.test(path) && !path.split('/').includes('..')
}

export function manifestPathOf(source: PackSource): string {
  return 'path' in source ? source.path : source.manifest
}

/** A pack travels encrypted, unless it stays on this machine. */
export function mayServeArchive({ protocol, hostname }: URL): boolean {
  const isLoopback = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname)
  return protocol === 'https:' || (protocol === 'http:' && isLoopback)
}

function urlFault(text: string, otherScheme: 'http:' | 'file:'): string | undefined {
  const url = URL.parse(text)
  const schemes = ['https:', otherScheme]
  if (!url || !schemes.includes(url.protocol) || (url.protocol === 'http:' && !mayServeArchive(url)))
    return `this must be an https URL, or ${otherScheme === 'file:' ? 'a file URL' : 'an http URL on loopback'}`
  if (url.username || url.password || /[?#]/.test(text))
    return "a pack's URL cannot hold credentials, a query or a fragment"
  return undefined
}
