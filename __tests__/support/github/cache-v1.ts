import type { Blobs } from './blobs.js'
import type { Cache } from './cache.js'
import { type Answer, type Call, jsonOf, refOf, type Route } from './route.js'

/** Version 1 of the cache's protocol, which GitHub Enterprise Server speaks, over the same entries. */
export class CacheV1 {
  private readonly uploads: { key: string; version: string; archive?: Buffer }[] = []

  readonly routes: Route[] = [
    [/^GET \/_apis\/artifactcache\/cache$/, (call) => this.find(call)],
    [/^POST \/_apis\/artifactcache\/caches$/, (call) => this.reserve(call)],
    [/^PATCH \/_apis\/artifactcache\/caches\/(\d+)$/, (call) => this.upload(call)],
    [/^POST \/_apis\/artifactcache\/caches\/(\d+)$/, (call) => this.commit(call)],
  ]

  constructor(
    private readonly cache: Cache,
    private readonly blobs: Blobs,
  ) {}

  private find(call: Call): Answer {
    const { keys, version } = Object.fromEntries(call.url.searchParams)
    const match = this.cache.entries.findLast(
      (entry) => entry.version === version && keys.split(',').some((key) => entry.key.startsWith(key)),
    )
    if (!match) return { status: 204 }
    return { body: { cacheKey: match.key, archiveLocation: this.blobs.sign(call, match.archive).url } }
  }

  private reserve(call: Call): Answer {
    const { key, version } = jsonOf(call)
    if (this.uploads.some((upload) => upload.key === key && upload.version === version))
      return { status: 409, body: { message: 'Cache already exists.' } }
    return { status: 201, body: { cacheId: this.uploads.push({ key, version }) } }
  }

  private upload({ params: [id], bytes }: Call): Answer {
    this.uploads[Number(id) - 1].archive = bytes
    return { status: 204 }
  }

  private commit(call: Call): Answer {
    const { key, version, archive } = this.uploads[Number(call.params[0]) - 1]
    if (!archive || archive.length !== jsonOf(call).size) return { status: 400 }
    this.cache.entries.push({ key, version, archive, ref: refOf(call) })
    return { status: 204 }
  }
}
