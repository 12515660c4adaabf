// Tells the tags that a command found, in the checkout or by fetching, from those that it made.
import { stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import type { Environment } from '../../../kernel/capability.js'
import type { RefWatch } from '../../../kernel/workspace.js'
import type { Checkout } from './checkout.js'

export async function watchRefs(checkout: Checkout, env: Environment): Promise<RefWatch | undefined> {
  const startMs = Date.now()
  const before = await checkout.refs()
  const head = before.get('HEAD')?.commit
  if (head === undefined) return undefined
  const writtenMsOf = async (name: string) => {
    const path = await checkout.text(['rev-parse', '--git-path', name])
    const file = path && (await stat(resolve(checkout.folder, path)).catch(() => undefined))
    return file ? file.mtimeMs : undefined
  }
  const lastFetchMs = await writtenMsOf('FETCH_HEAD')
  const trigger = env.CI_COMMIT_TAG ? `refs/tags/${env.CI_COMMIT_TAG}` : env.GITHUB_REF

  return async () => {
    const after = await checkout.refs()
    const isNew = (ref: string) => before.get(ref)?.id !== after.get(ref)?.id
    const hasFetched = (await writtenMsOf('FETCH_HEAD')) !== lastFetchMs
    const format = '--format=%(refname) %(creatordate:unix)'
    const rows = (await checkout.lines(['for-each-ref', format, `--contains=${head}`, 'refs/tags'])) ?? []
    const found = rows.flatMap((row) => {
      const [ref = '', seconds] = row.split(' ')
      // A lightweight tag has its commit's date. So after a fetch, one on an older commit may be either.
      const isMade = isNew(ref) && (!hasFetched || Number(seconds) * 1000 >= startMs)
      return isMade || ref === trigger ? [] : ref
    })
    return {
      haveMoved: [...after.keys()].some(isNew),
      foundTags: await Promise.all(found.map(async (ref) => ({ ref, writtenMs: await writtenMsOf(ref) }))),
    }
  }
}
