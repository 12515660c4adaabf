const MOST_REDIRECTS = 20
export const redirectStatuses = new Set([301, 302, 303, 307, 308])

interface Answer {
  url: URL
  status: number
  location: string | undefined
}

/**
 * Where an answer sends its request next, if it is a redirect. `followed` counts the redirects before it.
 * The policy judges the target when it is requested.
 */
export function redirectTarget(
  { url, status, location }: Answer,
  followed: number,
  refusal: (reason: string) => Error,
): URL | undefined {
  if (location === undefined || !redirectStatuses.has(status)) return undefined
  const target = URL.parse(location, url.href)
  if (target?.protocol !== 'http:' && target?.protocol !== 'https:')
    throw refusal('its Location is not an http or https URL')
  if (followed >= MOST_REDIRECTS) throw refusal(`${MOST_REDIRECTS} have been followed already`)
  return target
}
