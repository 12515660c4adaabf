import { type Dirent, existsSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Environment } from '../../../kernel/capability.js'
import { codeOf } from '../../../kernel/errors.js'
import { Checkout } from './checkout.js'
import { DELETED, type FileDigests, UNREADABLE } from './file-digests.js'
import { isVirtualEnvironment, skipsFile, skipsFolder } from './skipped.js'
import { nothingTracked, type Tracked, trackedIn } from './tracked.js'

export interface WalkOptions {
  root: string
  env: Environment
  digests: FileDigests
  /** The history database and what belongs to it, from `root`. */
  ownPaths: Set<string>
}

/** One pass over the working directory. It walks by itself, because git would also look into dependency folders. */
export class FileWalk {
  readonly entries = new Map<string, string>()

  constructor(private readonly options: WalkOptions) {}

  /** `top` is the folder of `checkout` from the root: empty, or with a slash at its end. */
  async addCheckout(checkout: Checkout | undefined, top = ''): Promise<void> {
    const tracked = checkout ? await trackedIn(checkout) : nothingTracked
    for (const path of tracked.changed) await this.addFile(top + path, { mayBeDeleted: true })
    await this.addFolder(top, top, tracked)
  }

  /** Where git cannot be asked, the files that hold new refs still show that some were made. */
  async addLooseRefs(): Promise<void> {
    let top = this.options.root
    while (!existsSync(join(top, '.git')) && dirname(top) !== top) top = dirname(top)
    const add = async (entry: string): Promise<void> => {
      const path = join(top, entry)
      const digest = await this.options.digests.of(path)
      if (digest === undefined) for (const { name } of listingOf(path) ?? []) await add(`${entry}/${name}`)
      else if (digest !== DELETED) this.entries.set(entry, digest)
    }
    for (const entry of ['.git/HEAD', '.git/refs/heads', '.git/refs/tags']) await add(entry)
  }

  private async addFolder(folder: string, top: string, tracked: Tracked): Promise<void> {
    await this.options.digests.pause()
    const listing = listingOf(join(this.options.root, folder))
    if (!listing) return void this.entries.set(folder.slice(0, -1) || '.', UNREADABLE)
    const siblings = listing.map(({ name }) => name)
    const isInSource = folder === top || tracked.folders.has(folder.slice(top.length, -1))
    if (!isInSource && isVirtualEnvironment(siblings)) return
    if (folder !== top && siblings.includes('.git') && (await this.addInnerCheckout(folder))) return
    for (const item of listing) {
      const path = folder + item.name
      const inCheckout = path.slice(top.length)
      if (!item.isDirectory()) {
        // A dependency folder may be a link to a cache.
        if (item.isSymbolicLink() && skipsFolder(path, { siblings, isInSource, holdsSource: false })) continue
        if (!tracked.files.has(inCheckout)) await this.addFile(path)
      } else if (!this.options.ownPaths.has(path)) {
        const holdsSource = tracked.folders.has(inCheckout)
        if (!skipsFolder(path, { siblings, isInSource, holdsSource }))
          await this.addFolder(`${path}/`, top, tracked)
      }
    }
  }

  /** A submodule or a clone. Its commit stands for its files, and its other refs are the remote's business. */
  private async addInnerCheckout(folder: string): Promise<boolean> {
    const checkout = await Checkout.at(join(this.options.root, folder), this.options.env)
    if (checkout?.prefix !== '') return false
    const refs = await checkout.refs()
    for (const [ref, { commit }] of refs) {
      const isAtHead = commit === refs.get('HEAD')?.commit && !ref.startsWith('refs/heads/')
      if (isAtHead) this.entries.set(`${folder}.git/${ref}`, commit)
    }
    await this.addCheckout(checkout, folder)
    return true
  }

  private async addFile(path: string, { mayBeDeleted = false } = {}): Promise<void> {
    const { root, digests, ownPaths } = this.options
    if (skipsFile(path) || ownPaths.has(path)) return
    const digest = await digests.of(join(root, path))
    if (digest !== undefined && (mayBeDeleted || digest !== DELETED)) this.entries.set(path, digest)
  }
}

/** `undefined` if it cannot be read. */
function listingOf(folder: string): Dirent[] | undefined {
  try {
    return readdirSync(folder, { withFileTypes: true })
  } catch (error) {
    return codeOf(error) === 'ENOENT' ? [] : undefined
  }
}
