import { dirname } from 'node:path'
import type { StoredFile } from '../../../kernel/files.js'
import type { WorkspaceContext } from '../../../kernel/host.js'
import {
  imageEntry,
  type KeptRefs,
  type KeptTag,
  refEntry,
  refsOf,
  type RefWatch,
  type Survey,
  type Workspace,
} from '../../../kernel/workspace.js'
import { FolderFileStore } from '../../../store/file-store.js'
import { LIVE_SUFFIX } from '../../../store/state-folder.js'
import { displayPath } from '../../../text/files.js'
import { inheritedEnvironment } from '../../process/environment.js'
import { findOnPath } from '../../process/program.js'
import { Checkout, stdoutOf } from './checkout.js'
import { FileDigests, shortDigest } from './file-digests.js'
import { FileWalk } from './file-walk.js'
import { watchRefs } from './found-tags.js'
import { packCommits, restoreCommits, revisionsOf } from './kept-commits.js'
import { keepTag, type MadeRef, restoreTags } from './kept-tags.js'

export class LocalWorkspace implements Workspace {
  private readonly digests: FileDigests
  private readonly images = new Set<string>()
  /** A later mutation may have tagged a commit that came back with an earlier one. */
  private readonly restoredTips = new Set<string>()

  constructor(private readonly context: WorkspaceContext) {
    this.digests = new FileDigests(context.secrets)
  }

  async survey(images: readonly string[] = []): Promise<Survey> {
    const { place, env, secrets } = this.context
    for (const image of images) this.images.add(image)
    const walk = new FileWalk({
      root: place.workingDirectory,
      env,
      digests: this.digests,
      ownPaths: this.ownPaths(),
    })
    const checkout = await this.checkout()
    const [refs, imageEntries] = await Promise.all([
      checkout?.refs(),
      Promise.all([...this.images].map((image) => this.inspect(image))),
      walk.addCheckout(checkout),
    ])
    if (!refs) await walk.addLooseRefs()
    const refEntries = [...(refs ?? [])].map(([ref, { commit }]) => [refEntry(ref), commit] as const)
    const entries = [...walk.entries, ...refEntries, ...imageEntries.flat()]
    return new Map(entries.filter(([entry]) => !secrets.occurIn(entry)).sort(([a], [b]) => (a < b ? -1 : 1)))
  }

  async keepRefs(
    earlier: Survey,
    later: Survey,
    { withCommits }: { withCommits: boolean },
  ): Promise<KeptRefs | undefined> {
    const [before, after] = [refsOf(earlier), refsOf(later)]
    const moved = [...after].filter(([ref, commit]) => before.get(ref) !== commit)
    const checkout = moved.length > 0 ? (await this.checkout())?.top() : undefined
    if (!checkout) return undefined
    const current = await checkout.refs()
    // Another task may have moved a ref again since the survey.
    const made = moved.flatMap(([ref, commit]): MadeRef[] => {
      const now = current.get(ref)
      if (now?.commit === commit) return [{ ref, ...now }]
      return ref.startsWith('refs/tags/') ? [] : [{ ref, id: commit, commit }]
    })
    const revisions = revisionsOf(
      made.map(({ commit }) => commit),
      before.values(),
    )
    const newCommits = await checkout.lines(['rev-list', '--stdin'], revisions)
    if (!newCommits) return undefined
    const isNew = new Set(newCommits)
    const needsCommits = ({ ref, commit }: MadeRef) => !ref.startsWith('refs/tags/') || isNew.has(commit)

    const tags: KeptTag[] = []
    for (const ref of made.filter((other) => !needsCommits(other))) {
      const tag = await keepTag(checkout, ref, this.context.secrets)
      if (tag) tags.push(tag)
    }
    const rest = { made: made.filter(needsCommits), before, head: after.get('HEAD') }
    const pack =
      withCommits && rest.made.length > 0 && (await packCommits(checkout, rest, this.context.secrets))
    if (pack) return { tags, commits: await this.store(pack) }
    return tags.length > 0 ? { tags } : undefined
  }

  async restoreRefs({ tags, commits }: KeptRefs): Promise<void> {
    const checkout = (await this.checkout())?.top()
    if (!checkout) return
    // Damaged content is like absent content: the next survey shows that the commits did not come back.
    const content = commits && (await this.context.files.get(commits.digest).catch(() => undefined))
    if (content)
      for (const tip of await restoreCommits(checkout, Buffer.from(content))) this.restoredTips.add(tip)
    await restoreTags(checkout, tags, ['HEAD', ...this.restoredTips])
  }

  async watchRefs(): Promise<RefWatch | undefined> {
    const checkout = await this.checkout()
    return checkout && watchRefs(checkout, this.context.env)
  }

  /** Looked for each time, since a task may make the checkout, or tell git to trust it. */
  private checkout(): Promise<Checkout | undefined> {
    return Checkout.at(this.context.place.workingDirectory, this.context.env)
  }

  private async store(pack: Buffer): Promise<StoredFile> {
    const digest = await this.context.files.put(pack)
    return { path: 'git-commits', digest, sizeBytes: pack.length, detached: true }
  }

  private async inspect(image: string): Promise<[string, string][]> {
    const { env, place } = this.context
    const docker = findOnPath('docker', env)
    if (docker === undefined) return []
    const options = { cwd: place.workingDirectory, env: inheritedEnvironment(env) }
    const id = await stdoutOf(docker, ['image', 'inspect', '--format', '{{.Id}}', '--', image], options)
    return id ? [[imageEntry(image), shortDigest(id.toString().trim())]] : []
  }

  private ownPaths(): Set<string> {
    const { databasePath, place } = this.context
    const paths = [
      databasePath,
      databasePath + LIVE_SUFFIX,
      new FolderFileStore(dirname(databasePath)).folder,
    ]
    return new Set(paths.map((path) => displayPath(place.workingDirectory, path)))
  }
}
