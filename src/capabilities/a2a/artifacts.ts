import { join } from 'node:path'
import type { Artifact, Part } from '@a2a-js/sdk'
import type { RunContext } from '../../kernel/capability.js'
import { TaskError } from '../../kernel/failure.js'
import type { StoredFile } from '../../kernel/files.js'
import { keepFile } from '../../store/kept-file.js'

const MOST_PARTS = 1024
const MOST_BYTES = 64 * 2 ** 20
const extensions = { text: 'txt', data: 'json', raw: 'bin', url: 'bin' }

/** Puts each part in the file store as `a2a/<artifact>/<file>`. Nothing is written to the workspace. */
export async function storeArtifacts(
  artifacts: Artifact[],
  context: RunContext,
  download: (url: string) => Promise<Buffer>,
): Promise<StoredFile[]> {
  // A file's path is in the manifest, and a secret is no longer found once its signs are replaced.
  const nameOf = (text: string) => plainName(context.secrets.redactText(text))
  const parts = artifacts.flatMap(({ artifactId, parts }) =>
    parts.map((part, index) => ({ ...part, folder: nameOf(artifactId), index })),
  )
  if (parts.length > MOST_PARTS) throw refusal(`has more than ${MOST_PARTS} parts`)
  const files = new Map<string, StoredFile>()
  let totalBytes = 0
  for (const { folder, index, filename, content } of parts) {
    if (!content) throw refusal(`has a part in ${folder} with no text, raw, data or url`)
    const bytes = content.$case === 'url' ? await download(content.value) : bytesOf(content)
    if ((totalBytes += bytes.length) > MOST_BYTES) throw refusal(`is larger than ${MOST_BYTES / 2 ** 20} MiB`)
    let name = filename ? nameOf(filename) : `${folder}-${index}.${extensions[content.$case]}`
    while (files.has(join(folder, name))) name = `${index}-${name}`
    const file = await keepFile(context, join(context.place.workingDirectory, 'a2a', folder, name), bytes)
    files.set(join(folder, name), { ...file, detached: true })
  }
  return [...files.values()]
}

function bytesOf(content: NonNullable<Part['content']>): Buffer {
  return Buffer.from(content.$case === 'data' ? JSON.stringify(content.value) : content.value)
}

function plainName(name: string): string {
  return name.replace(/[^\p{L}\p{N} ._-]|^\.*$/gu, '_').slice(0, 200)
}

function refusal(problem: string): TaskError {
  return new TaskError('provider', `the result of the remote task ${problem}`)
}
