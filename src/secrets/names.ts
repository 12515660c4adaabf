// Which names stand for a credential, and which values under such a name are none.
import { REDACTED } from '../kernel/secrets.js'

/** Any text without one of these has no credential's name in it. */
export const credentialHint = /token|secret|pass|pwd|key|auth|cred|cookie|jwt|pat|pw|session/i

const credentialName = new RegExp(
  `(?:^|[_.-])(?:${[
    'authorization|credentials?|passphrase|jwt|pat|pw|session[_-]?id',
    '(?:api|access|auth|refresh|id|session|bearer)?token',
    '(?:api|app|client)?secret(?:_string|_key_base)?',
    '(?:api|access|private|secret|encryption|signing|master|license|subscription)[_-]?key',
  ].join('|')})$` +
    // Tools read these from the environment: `PGPASSWORD`, `DB_PASS`, `MYSQL_PWD`.
    '|passw(?:or)?d(?:_?(?:confirm(?:ation)?|[12]))?$|[_.-]pass$|(?:mysql|mariadb|oracle|redis|db|user)_pwd$|^sshpass$|^rediscli_auth$',
  'i',
)
/** A token that marks a place in a list or names a request, a question about a credential, or a pass over data. */
const lookalike =
  /(?:^|[_.-])(?:(?:page|next|prev(?:ious)?|continuation|pagination|cursor|sync|resume|idempotency|request|forward|backward|[be]os|pad|stop)[_.-]?token|(?:has|is|use|needs|requires?|show|max|min|per|persist)[_.-]\w+|(?:first|second|last|single|multi|must|should|all|tests?)[_.-]pass)$/i
const cookieHeader = /^(?:set-)?cookie$/i

/** Whether a variable, input or field of this name holds a credential: `NPM_TOKEN`, `apiKey`, not `nextPageToken`. */
export function isCredentialName(name: string): boolean {
  if (!credentialHint.test(name)) return false
  const words = name.replace(/([a-z\d])([A-Z])/g, '$1_$2')
  return credentialName.test(words) && !lookalike.test(words)
}

export function isCookieHeader(name: string): boolean {
  return cookieHeader.test(name)
}

/** `isCredentialName`, where the name may be a header's. */
export function namesCredential(name: string): boolean {
  return isCredentialName(name) || isCookieHeader(name)
}

/** What a schema, a flag or somebody else's masking puts under a credential's name. */
const standIn =
  /^(?:true|false|null|none|undefined|string|text|optional|[*•]+|x{3,}|[<[](?:redacted|filtered|hidden|masked)[\]>])$/i
/** `${{ inputs.password }}`, `${PASSWORD}`, `{password}` and `{{uuid}}`, also after a scheme such as `Bearer`. */
const placeholder = /^(?:\w+ )?(?:\$?\{\{.*\}\}|\$?\{[\w.:-]+\})$/
const versionOrPath = /^(?:[v^~]?\d+\.\d+\.\d+|(?:\/[a-z._-]+){2,})$/
const prose = /^[\p{L}\d ,.'’()!-]+$/u
const complaint =
  /(?:^| )(?:required|invalid|expired|revoked|missing|incorrect|wrong|blank|must|should|too|not|cannot|can['’]t|already)(?:[ .!]|$)/i

/** False for what services really put under a credential's name that is none, such as `can't be blank`. */
export function couldBeSecret(value: string): boolean {
  const text = value.trim()
  if (
    text === '' ||
    text === REDACTED ||
    standIn.test(text) ||
    placeholder.test(text) ||
    versionOrPath.test(text)
  )
    return false
  return !(complaint.test(text) && prose.test(text))
}

/** `couldBeSecret` for a field, unless its name says otherwise. `token: USDC` says which coin is paid. */
export function holdsCredential(name: string, value: string): boolean {
  return isCredentialName(name) && couldBeSecret(value) && !(name === 'token' && /^[A-Z]{2,5}$/.test(value))
}

/** `credentials: include`, `authorization: pending`. Only a password may well be any word. */
export function isOrdinaryWord(name: string, value: string): boolean {
  return /pass|pw/i.test(name)
    ? /^(?:(?:un)?changed|updated|reset|valid|weak|strong)$/.test(value)
    : /^[a-z]{1,8}$/.test(value)
}

/** `tokens`, `api_keys`: what is inside may be credentials, or their names and counts. */
export function namesCredentials(name: string): boolean {
  return isCredentialName(name) || (name.endsWith('s') && isCredentialName(name.slice(0, -1)))
}
