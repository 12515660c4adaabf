import type { JsonObject } from '../../kernel/json.js'
import { configError } from '../../kernel/operation-error.js'
import type { Splice } from '../../kernel/template.js'
import { escapeHint } from '../../matching/generators.js'
import { asText, type Bindings, fillText, paramNames, wellFormed } from '../../matching/params.js'
import { starred } from '../../secrets/masker.js'

/** A segment that a server, or the URL parser, takes for "here" or "up". */
const movingSegment = /^(?:\.|%2e){0,2}$/i

/** These hold `owner/name`, which every URL of GitHub takes as two segments. */
const repositoryName = /^(?:github\.repository|github\.event\..*\.full_name|env\.GITHUB_REPOSITORY)$/

const encode = (text: string) => encodeURIComponent(wellFormed(text))

/** Fills a path or a URL so that each value stays inside its own segment or query field. */
export function fillUrl(template: string, bindings: Bindings): string {
  const fill = (text: string) => fillText(text, bindings, encode)
  const queryStart = template.search(/[?#]|$/)
  const segments = template
    .slice(0, queryStart)
    .split('/')
    .map((segment) => {
      const filled = fill(segment)
      const [param] = paramNames(segment)
      if (param === undefined || !movingSegment.test(filled)) return filled
      const message = `the parameter "${param}" is ${filled ? `"${filled}"` : 'empty'}, which would ask for another path`
      throw configError(message, { at: 'params', detail: { param } })
    })
  return segments.join('/') + fill(template.slice(queryStart))
}

/** For a URL without params. In a query only a whole value counts, since GraphQL and its like use braces there. */
export function refuseUnfilled(text: string, at: string): void {
  const [path = '', query = ''] = text.split(/[?#]/)
  const misnamed = /(?<=\/)\{[A-Za-z_]\w*[.-][\w.-]+\}(?=\/|$)/.exec(path)?.[0]
  if (misnamed) {
    const message = `${misnamed} cannot be filled: a parameter's name has only letters, digits and "_"`
    throw configError(message, { at, hint: escapeHint(misnamed) })
  }
  const [param] = paramNames([path, ...(query.match(/(?<==)\{\w+\}(?=&|$)/g) ?? [])])
  if (param === undefined) return
  throw configError(`the parameter "${param}" has no value`, {
    at,
    detail: { param },
    hint: escapeHint(`{${param}}`),
  })
}

/** `fillUrl` for a workflow's placeholder. One that comes before the path gives the start of the URL, as it is. */
export const spliceUrl: Splice = (value, before, after, source) => {
  if (!/[/?#]/.test(before.replace(/^[a-z]*:\/\//i, ''))) return value
  const encoded = encode(value)
  if (/[?#]/.test(before)) return encoded
  const text = repositoryName.test(source.join('.')) ? encoded.replace('%2F', '/') : encoded
  const segments = (before.replace(/^[^]*\//, '') + text + after.replace(/[/?#][^]*/, '')).split('/')
  const moves = segments.some((segment) => movingSegment.test(segment))
  return moves ? { refusal: `would ask for another path, since it is "${value}"` } : text
}

export function parseUrl(text: string, subject: string, at?: string): URL {
  const parsed = isAbsolute(text) && URL.parse(text)
  if (parsed) return parsed
  const url = starred(text).replace(/^[^/]*@/, '***@')
  throw configError(`${subject} must be an http:// or https:// URL, not "${url}"`, { at, detail: { url } })
}

/** Keeps the base's own path and query. A path that is a whole URL replaces the base. */
export function joinUrl(base: URL, path: string): URL {
  if (isAbsolute(path)) return parseUrl(path, 'the path')
  const folder = new URL(base)
  folder.search = folder.hash = ''
  const url = new URL(`${folder.href.replace(/\/$/, '')}/${path.replace(/^\/+/, '')}`)
  if (base.search) url.search = [base.search, url.search.slice(1)].filter(Boolean).join('&')
  return url
}

/** Adds fields after those that the URL has. A list repeats its name. */
export function withQuery(url: string, query: JsonObject): string {
  const fields = Object.entries(query).flatMap(([name, value]) =>
    [value].flat().map((item) => `${encode(name)}=${encode(asText(item))}`),
  )
  return fields.length === 0 ? url : `${url}${url.includes('?') ? '&' : '?'}${fields.join('&')}`
}

export function isUnder(base: URL, { origin, pathname }: URL): boolean {
  return origin === base.origin && `${pathname}/`.startsWith(base.pathname.replace(/\/?$/, '/'))
}

/** As it goes over the wire: without a user, a password or a fragment. */
export function requestedUrl({ origin, pathname, search }: URL): string {
  return origin + pathname + search
}

export function isAbsolute(text: string): boolean {
  return /^\s*https?:\/\//i.test(text)
}
