// The toolkit's own client also loads Octokit and an unzipper, for calls that are never made here.
import { dirname } from 'node:path'
import { isGhes } from '../../../node_modules/@actions/artifact/lib/internal/shared/config.js'
import { GHESNotSupportedError } from '../../../node_modules/@actions/artifact/lib/internal/shared/errors.js'
import { uploadArtifact } from '../../../node_modules/@actions/artifact/lib/internal/upload/upload-artifact.js'

/** The files are in one folder. */
export async function uploadFiles(name: string, files: string[]): Promise<void> {
  if (isGhes()) throw new GHESNotSupportedError()
  await uploadArtifact(name, files, dirname(files[0] ?? ''))
}
