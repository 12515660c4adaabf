// How a request is shown when its URL, or a part of its query, comes from a secret reference.
import type { Call } from '../../kernel/call.js'
import { type JsonObject, withValueAt } from '../../kernel/json.js'
import { configError } from '../../kernel/operation-error.js'
import { standInFor } from '../../kernel/policy.js'
import type { Secrets } from '../../kernel/secrets.js'
import type { HttpArguments } from './arguments.js'
import { isAbsolute, requestedUrl, withQuery } from './url.js'

/** A shorter path, such as `/graphql`, is no key, and masking it would garble every other request. */
const SHORTEST_SECRET_PART = 12

/** Such as `${SLACK_WEBHOOK}`, if the whole URL is a reference. */
export function nameOfSecretUrl({ references }: Call): string | undefined {
  const entry = references.find(({ at }) => at[0] === 'url')
  return entry && standInFor(entry.reference)
}

/** A server may repeat a part of the URL, as in "Cannot POST /services/…", so those are secrets too. */
export function learnSecretUrl(text: string, name: string, secrets: Secrets): void {
  const url = isAbsolute(text) ? URL.parse(text) : null
  if (!url) throw configError(`the url ${name} must be an http:// or https:// URL`, { at: 'url' })
  const { pathname, search, searchParams } = url
  const keys = [...pathname.split('/'), ...searchParams.values()].filter((part) => /[\dA-Z]/.test(part))
  for (const part of [pathname + search, pathname, ...keys])
    if (part.length >= SHORTEST_SECRET_PART) secrets.add(part)
}

/** The request's URL, with each reference standing as its name. `target` is the URL without `args.query`. */
export function shownUrl(target: URL, args: HttpArguments, call: Call): string {
  let query: JsonObject = args.query ?? {}
  const names = new Map<string, string>()
  for (const { at, reference } of call.references.filter((entry) => entry.at[0] === 'query')) {
    const name = standInFor(reference)
    query = withValueAt(query, at.slice(1), name) as JsonObject
    names.set(encodeURIComponent(name), name)
  }
  const text = withQuery(nameOfSecretUrl(call) ?? requestedUrl(target), query)
  return [...names].reduce((shown, [encoded, name]) => shown.replaceAll(encoded, () => name), text)
}
