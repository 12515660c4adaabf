// What the command line and the Action share of reading a request for many files.
import { resolve } from 'node:path'
import type { SuiteRequest } from '../../kernel/plan.js'
import { displayPath } from '../../text/files.js'

export const MOST_JOBS = 256
export const SHARD_FORM = 'must be like 2/4, for the second of four'

export function parseShard(text: string): SuiteRequest['shard'] {
  const [, index = 0, count = 0] = (/^(\d{1,6}) *\/ *(\d{1,6})$/.exec(text.trim()) ?? []).map(Number)
  return index >= 1 && index <= count ? { index, count } : undefined
}

export function parseTags(texts: string[]): string[] {
  return texts.flatMap((text) => text.split(/[,\n]/).map((tag) => tag.trim())).filter(Boolean)
}

/** The parts of a state's identity that keep shards and selections apart. A run of everything has none. */
export function selectionIdentityOf({ shard, only = [], tags = [] }: Omit<SuiteRequest, 'paths'>) {
  const parts: Record<string, string> = {}
  if (shard) parts.shard = `${shard.index}/${shard.count}`
  if (only.length > 0) parts.only = only.join(', ')
  if (tags.length > 0) parts.tags = tags.join(', ')
  return parts
}

/** What stands for the files in a state's identity and in reports. Adding a file to a folder does not change it. */
export function subjectOf(paths: string[], workingDirectory: string): string {
  const [first = [], ...others] = paths.map((path) =>
    displayPath(workingDirectory, resolve(workingDirectory, path)).split('/'),
  )
  const end = first.findIndex((part, index) => others.some((other) => other[index] !== part))
  return first.slice(0, end < 0 ? undefined : end).join('/') || '.'
}
