import { unescape } from 'node:querystring'

/** The header that carries a URL's user name and password, if it has any. */
export function basicAuthorization(header: string, { username, password }: URL): Record<string, string> {
  if (!username && !password) return {}
  const credentials = Buffer.from(`${unescape(username)}:${unescape(password)}`)
  return { [header]: `Basic ${credentials.toString('base64')}` }
}
