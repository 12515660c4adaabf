// A credential's name with any words after it, such as `API_KEY_ACME`. Such a name proves less, so the value counts too.
import { isLiteral, looksGenerated } from './finding.js'
import { isCredentialName, separated } from './names.js'

/** How the credential's own name ends. */
export const suffixable = 'token|secret|passw(?:or)?d|passphrase|(?<=[\\w-])key'
const hint = new RegExp(`(?:${suffixable})[\\w-]`, 'i')
const stemEnd = new RegExp(`(?:${suffixable})(?=[_-])`, 'gi')
/** These say something about a credential, or where it is. */
const describing = `
  id uuid guid sid kid name type kind length len size count limit min max file filename path dir folder url uri endpoint
  host port address addr arn ref version prefix suffix hint preview last4 hash hasher digest sha sha1 sha256 fingerprint
  thumbprint checksum algorithm alg method mode format encoding policy pattern regex rule strength header field param
  var env label title description message error status state scope audience issuer subject owner user username email
  account project region bucket store provider source manager backend location command cmd helper at on by date time
  timestamp timeout ttl age lifetime duration interval expiry expire expiration expired created updated enabled
  required symbol contract usage`
const describes = new RegExp(`[_-](?:${describing.trim().replace(/\s+/g, '|')})(?:e?s)?(?:$|[_-])`, 'i')
const urlOrPath = /^(?:[a-z][a-z\d+.-]*:\/\/|arn:|[.~]*\/[a-z._-]+\/|[A-Za-z]:\\)/

export function isSuffixedCredentialName(name: string): boolean {
  if (!hint.test(name)) return false
  const words = separated(name)
  return [...words.matchAll(stemEnd)].some(({ index, 0: ending }) => {
    const stem = words.slice(0, index + ending.length)
    // In a field, `token_in` and `tokenMint` are about coins or words.
    return !/^[Tt]oken$/.test(stem) && isCredentialName(stem) && !describes.test(words.slice(stem.length))
  })
}

export function holdsSuffixedCredential(name: string, value: string): boolean {
  if (!isSuffixedCredentialName(name) || /\s/.test(value) || urlOrPath.test(value)) return false
  // People choose passwords, so one in a variable need not look generated.
  return isLiteral(value) && (looksGenerated(value) || (name.includes('PASS') && value.length >= 8))
}
