// Which names stand for a credential, and which values under such a name are none.
import { REDACTED } from '../kernel/secrets.js'

/** Any text without one of these has no credential's name in it. */
export const credentialHint = /token|secret|pass|pwd|key|auth|cred|cookie|jwt|pat|pw|session|dsn/i

const credentialName = new RegExp(
  `(?:^|[_.-])(?:${[
    'authorization|credentials?|passphrase|jwt|pat|pw|session[_-]?id',
    '(?:api|access|auth|refresh|id|session|bearer|[cx]srf)?token(?:_value)?',
    '(?:api|app|client)?secret(?:_string|_value|_key_base)?',
    '(?:api|access|auth|private|secret|encryption|signing|master|license|subscription|service_role)[_-]?key',
    '(?:app|application|deploy|deployment|admin|consumer|ssh|gpg|pgp|hmac|jwt|webhook|decryption)[_-]?key',
    '(?:anthropic|openai|gemini|stripe|sendgrid|mailgun|datadog)[_-]?key',
    'client-key-data',
  ].join('|')})$` +
    // A bare `DSN` is the name of an ODBC source.
    '|[_.-]dsn$' +
    // Tools read these from the environment: `PGPASSWORD`, `DB_PASS`, `MYSQL_PWD`.
    '|passw(?:or)?d(?:_?(?:confirm(?:ation)?|[12]))?$|[_.-]pass$|(?:mysql|mariadb|oracle|redis|db|user)_pwd$|^sshpass$|^rediscli_auth$',
  'i',
)
/** Words after a credential's name that say which one it is, or how it is encoded: `API_KEY_PROD`, `TOKEN_2`. */
export const qualifier =
  'prod(?:uction)?|prd|stag(?:e|ing)|stg|preprod|dev(?:elopment)?|test(?:ing)?|qa|uat|live|sandbox|preview|ci|local|' +
  'old|new|primary|secondary|backup|admin|read_?only|r[ow]|eu|us|b(?:ase)?64|hex|pem|v?\\d{1,2}'
const qualifiers = new RegExp(`(?:[_-](?:${qualifier})){1,3}$`, 'i')
/** A token that marks a place in a list or in a model's text, a question about a credential, or a pass over data. */
const lookalike =
  /(?:^|[_.-])(?:(?:(?:next|prev(?:ious)?)(?:[_.-]?page)?|^page|continuation|pagination|cursor|idempotency|[be]os|pad|stop|to_first|max|min|per)[_.-]?token|(?:has|is|use|needs|requires?|show|persist)[_.-]\w+|(?:first|second|last|single|multi|must|should|all|tests?)[_.-]pass)$/i
/** These mark a place or name a request in a field, and are credentials in a variable: `REPO_SYNC_TOKEN`. */
const lookalikeField =
  /(?:^|[_.-])(?:(?:page|sync|resume|request|forward|backward)[_.-]?token|(?:max|min|per)[_.-]\w+)$/i
const passwordName = /pass|pw/i
const cookieHeader = /^(?:set-)?cookie$/i

/** Whether a variable, input or field of this name holds a credential: `NPM_TOKEN`, `apiKey`, not `nextPageToken`. */
export function isCredentialName(name: string): boolean {
  if (!credentialHint.test(name)) return false
  const words = separated(name).replace(qualifiers, '')
  return (
    credentialName.test(words) &&
    !lookalike.test(words) &&
    !(/[a-z]/.test(name) && lookalikeField.test(words))
  )
}

/** `apiKey` as `api_Key`. */
export function separated(name: string): string {
  return name.replace(/([a-z\d](?=[A-Z])|[A-Z](?=[A-Z][a-z]))/g, '$1_')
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
const versionOrPath =
  /^(?:[v^~]?\d+\.\d+\.\d+(?:[-+][\w.+-]+)?|[\^~]\d+(?:\.[\dx]+)?|workspace:[*^~]|(?:\/[a-z._-]+){2,})$/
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

/** `couldBeSecret` for a field, unless its name says otherwise. */
export function holdsCredential(name: string, value: string): boolean {
  return isCredentialName(name) && couldBeSecret(value) && !isData(name, value)
}

/** `token: USDC` says which coin is paid, and `session_id: 1042` is the key of a row. */
export function isData(name: string, value: string): boolean {
  return name === 'token'
    ? /^[A-Z]{2,5}$/.test(value)
    : /session.?id$/i.test(name) && /^\d{1,11}$/.test(value)
}

/** A word that many texts and files hold by chance. */
export function isPlainWord(value: string): boolean {
  return /^[A-Za-z][a-z]{0,9}$/.test(value)
}

/** `credentials: include`, or a label. It is masked only where it stands. A password may well be any word. */
export function isOrdinaryWord(name: string, value: string): boolean {
  if (passwordName.test(name))
    return /^(?:(?:un)?changed|updated|reset|valid|weak|strong)$|^(?:[A-Za-z]+ )+password[.?]?$/.test(value)
  return isPlainWord(value) || value === 'same-origin'
}

/** `tokens`, `api_keys`: what is inside may be credentials, or their names and counts. */
export function namesCredentials(name: string): boolean {
  return isCredentialName(name) || (name.endsWith('s') && isCredentialName(name.slice(0, -1)))
}
