import { createHash } from 'node:crypto'
import { type Answer, type Call, jsonOf, type Route } from './route.js'

interface Release {
  id: number
  repository: string
  tag_name: string
  draft: boolean
  assets: { name: string; size: number; state: string; digest: string }[]
}

const notFound: Answer = { status: 404, body: { message: 'Not Found' } }
const found = (body: object | undefined): Answer => (body ? { body } : notFound)

/** What `gh release create`, `view` and `list` call. A draft has no tag yet, so only GraphQL finds it by one. */
export class Releases {
  private all: Release[] = []
  private count = 0

  readonly routes: Route[] = [
    [/^POST \/repos\/([^/]+\/[^/]+)\/releases$/, (call) => this.create(call)],
    [
      /^(?:GET|HEAD) \/repos\/([^/]+\/[^/]+)\/releases\/tags\/(.+)$/,
      ({ params: [repository, tag] }) => found(this.published(repository, tag)),
    ],
    [/^(?:GET|PATCH|DELETE) \/repos\/.*\/releases\/(\d+)$/, (call) => this.change(call)],
    [/^POST \/repos\/.*\/releases\/(\d+)\/assets$/, (call) => this.upload(call)],
  ]

  of(repository: string): Release[] {
    return this.all.filter((release) => release.repository === repository)
  }

  private published(repository: string, tag: string) {
    return this.of(repository).find(({ tag_name, draft }) => tag_name === tag && !draft)
  }

  private numbered({ params: [id] }: Call) {
    return this.all.find((release) => release.id === Number(id))
  }

  private create(call: Call): Answer {
    const [repository] = call.params
    const fields = jsonOf(call)
    if (!fields.draft && this.published(repository, fields.tag_name))
      return { status: 422, body: { message: 'Validation Failed' } }
    const id = ++this.count
    const url = `http://${call.headers.host}/repos/${repository}/releases/${id}`
    const html_url = `https://github.com/${repository}/releases/tag/${fields.tag_name}`
    const release = {
      ...fields,
      id,
      repository,
      url,
      html_url,
      upload_url: `${url}/assets{?name,label}`,
      assets: [],
    }
    this.all.push(release)
    return { status: 201, body: release }
  }

  private change(call: Call): Answer {
    const release = this.numbered(call)
    if (!release || call.method === 'GET') return found(release)
    if (call.method === 'PATCH') return { body: Object.assign(release, jsonOf(call)) }
    this.all = this.all.filter((other) => other !== release)
    return { status: 204 }
  }

  private upload(call: Call): Answer {
    const release = this.numbered(call)
    if (!release) return notFound
    const asset = {
      name: call.url.searchParams.get('name')!.replaceAll(' ', '.'),
      size: call.bytes.length,
      state: 'uploaded',
      digest: `sha256:${createHash('sha256').update(call.bytes).digest('hex')}`,
    }
    release.assets.push(asset)
    return { status: 201, body: asset }
  }

  query(call: Call): Answer {
    const { query, variables = {} } = jsonOf(call)
    const releases = this.of(`${variables.owner}/${variables.name}`)
    if (query.includes('RepositoryReleaseByTag')) {
      const match = releases.find(({ tag_name }) => tag_name === variables.tagName)
      const release = match ? { databaseId: match.id, isDraft: match.draft } : null
      return { body: { data: { repository: { release } } } }
    }
    if (query.includes('RepositoryReleaseList')) {
      const nodes = releases.map(({ tag_name, draft }) => ({ tagName: tag_name, isDraft: draft }))
      return { body: { data: { repository: { releases: { nodes, pageInfo: { hasNextPage: false } } } } } }
    }
    return query.includes('Release_fields') ? { body: { data: { Release: { fields: [] } } } } : notFound
  }
}
