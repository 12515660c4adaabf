import { realpath } from 'node:fs/promises'
import { sep } from 'node:path'
import type { RunContext } from '../kernel/capability.js'
import { fileDigestOf } from '../kernel/digest.js'
import type { StoredFile } from '../kernel/files.js'
import { displayPath } from '../text/files.js'

/** Stores what a task wrote. A file that holds a secret is not stored, so it can never reach a checkpoint. */
export async function keepFile(
  { files, secrets, place }: Pick<RunContext, 'files' | 'secrets' | 'place'>,
  absolutePath: string,
  content: Uint8Array,
  executable = false,
): Promise<StoredFile> {
  // The working directory may be named through a link, as all of /tmp is on macOS, and the file by its real path.
  const realRoot = await realpath(place.workingDirectory)
  const root = absolutePath.startsWith(place.workingDirectory + sep) ? place.workingDirectory : realRoot
  const path = displayPath(root, absolutePath)
  // A path is a fact, which the ledger does not mask.
  const isNameSecret = secrets.occurInBytes(Buffer.from(path))
  const file = {
    path: isNameSecret ? secrets.redactText(path) : path,
    sizeBytes: content.byteLength,
    ...(executable && { executable }),
  }
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength)
  if (!isNameSecret && !secrets.occurInBytes(bytes)) return { ...file, digest: await files.put(content) }
  return { ...file, digest: fileDigestOf(secrets.redactText(bytes.toString())), withheld: true }
}
