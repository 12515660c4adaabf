import { createHash } from 'node:crypto'
import type { KeptRefs, Survey, Workspace } from '../../src/kernel/workspace.js'

const CHECKOUT = 'the checkout'
const HEAD = '.git/HEAD'

export const tagEntry = (taskId: string) => `.git/refs/tags/${taskId}`

/** One machine's working directory. */
export class ModelWorkspace {
  /** The content of each file, and the commit of each ref. */
  readonly entries = new Map([[HEAD, CHECKOUT]])

  commit(commit: string): void {
    this.entries.set(HEAD, commit)
  }

  tag(taskId: string, isOnNewCommit: boolean): void {
    this.entries.set(tagEntry(taskId), isOnNewCommit ? this.entries.get(HEAD) : CHECKOUT)
  }

  /** As the engine sees it. `step` is where its process may die. */
  open(files, step: () => Promise<void>): Workspace {
    const { entries } = this
    const shortDigest = (content: string) => createHash('sha256').update(content).digest('hex').slice(0, 16)
    return {
      async survey() {
        await step()
        return new Map([...entries].map(([entry, held]) => [entry, isRef(entry) ? held : shortDigest(held)]))
      },
      async keepRefs(before: Survey, after: Survey, { withCommits }) {
        const moved = [...after].filter(([entry, commit]) => isRef(entry) && before.get(entry) !== commit)
        const tags = moved
          .filter(([entry, commit]) => entry !== HEAD && commit === CHECKOUT)
          .map(([entry, commit]) => ({ ref: entry.replace('.git/', ''), commit }))
        const onNewCommits = moved.filter(([, commit]) => commit !== CHECKOUT)
        if (!withCommits || onNewCommits.length === 0) return tags.length > 0 ? { tags } : undefined
        const bytes = Buffer.from(JSON.stringify(onNewCommits))
        const digest = await files.put(bytes)
        return { tags, commits: { path: 'commits', digest, sizeBytes: bytes.length, detached: true } }
      },
      async restoreRefs({ tags, commits }: KeptRefs) {
        await step()
        for (const { ref, commit } of tags) entries.set(`.git/${ref}`, commit)
        const bytes = commits && (await files.get(commits.digest))
        for (const [entry, commit] of bytes ? JSON.parse(Buffer.from(bytes).toString()) : [])
          entries.set(entry, commit)
      },
    }
  }
}

function isRef(entry: string): boolean {
  return entry.startsWith('.git/')
}
