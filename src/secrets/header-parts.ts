// The secrets inside the value of a credential header, which a service may echo by themselves.

/** A shorter cookie is a setting, such as `lang=en-GB`. */
const SHORTEST_COOKIE = 12

export function cookieValues(header: string): string[] {
  return [...header.matchAll(/(?<![^\s;,])([^\s;,=]+)="?([^\s;,"]+)/g)]
    .filter(([, name = '']) => !/^(?:domain|path|expires|max-age|samesite)$/i.test(name))
    .map(([, , value = '']) => value)
    .filter((value) => value.length >= SHORTEST_COOKIE)
}

/** The token after a scheme, and the password inside `Basic`. Any other value is given back whole. */
export function credentialParts(value: string): string[] {
  const [, scheme = '', token = value] =
    /^(basic|bearer|token|bot|apikey|jwt|ssws|oauth|key|dpop|negotiate) +(\S+)$/i.exec(value) ?? []
  if (scheme.toLowerCase() !== 'basic') return [token]
  const userAndPassword = Buffer.from(token, 'base64').toString()
  return [token, userAndPassword.slice(userAndPassword.indexOf(':') + 1)]
}
