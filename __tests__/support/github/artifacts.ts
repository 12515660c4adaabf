import { unzipSync } from 'fflate'
import type { Blobs } from './blobs.js'
import { type Answer, type Call, jsonOf, type Route, twirp, twirpError } from './route.js'

export class Artifacts {
  /** Oldest first. */
  readonly uploaded: { name: string; runId: number; zip: Buffer }[] = []
  /** `down`: every request gets a 503. */
  fault: 'down' | undefined
  private readonly reservations = new Map<string, string>()

  readonly routes: Route[] = [
    [twirp('ArtifactService', 'CreateArtifact'), (call) => this.create(call)],
    [twirp('ArtifactService', 'FinalizeArtifact'), (call) => this.finalize(call)],
  ]

  constructor(private readonly blobs: Blobs) {}

  /** The files of every artifact, by `ARTIFACT/NAME`. */
  unpack(): Record<string, Buffer> {
    return Object.fromEntries(
      this.uploaded.flatMap(({ name, zip }) =>
        Object.entries(unzipSync(zip)).map(([file, bytes]) => [`${name}/${file}`, Buffer.from(bytes)]),
      ),
    )
  }

  private create(call: Call): Answer {
    if (this.fault) return twirpError(503, 'unavailable', 'service unavailable')
    const { name, workflow_run_backend_id: runId } = jsonOf(call)
    if (this.reservations.has(`${runId} ${name}`)) {
      return twirpError(
        409,
        'already_exists',
        'an artifact with this name already exists on the workflow run',
      )
    }
    const { id, url } = this.blobs.sign(call)
    this.reservations.set(`${runId} ${name}`, id)
    return { body: { ok: true, signed_upload_url: url } }
  }

  private finalize(call: Call): Answer {
    const { name, size, workflow_run_backend_id: runId } = jsonOf(call)
    const zip = this.blobs.take(this.reservations.get(`${runId} ${name}`) ?? '')
    if (zip?.length !== Number(size)) return twirpError(404, 'not_found', 'no such upload')
    this.uploaded.push({ name, runId: Number(runId), zip })
    return { body: { ok: true, artifact_id: String(this.uploaded.length) } }
  }
}
