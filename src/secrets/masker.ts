import {
  isJsonNumber,
  isJsonObject,
  type Json,
  type JsonObject,
  setOwn,
  stringifyJson,
} from '../kernel/json.js'
import { REDACTED, type Secrets } from '../kernel/secrets.js'
import { maskCurlArguments } from './curl-logins.js'
import { looksGenerated } from './finding.js'
import { cookieValues, credentialParts } from './header-parts.js'
import { maskInText } from './in-text.js'
import { KnownSecrets } from './known.js'
import {
  couldBeSecret,
  holdsCredential,
  isCookieHeader,
  isCredentialName,
  isOrdinaryWord,
  isPlainWord,
  namesCredentials,
} from './names.js'
import { holdsSuffixedCredential, isSuffixedCredentialName } from './suffixed-names.js'
import { SHORTEST_PHRASE } from './phrases.js'
import { plainText } from './plain-text.js'

/** Goes up when the rules change what is masked, and so what a digest covers. */
export const DIGEST_VERSION = 2

/** A shorter value that nobody named is masked only where it was found. */
const SHORTEST_FOUND = 4
const SHORTEST_AMONG = 16
const description = /(?:id|name|type|at|ur[il]|file|path|env|user|host|region)$/i
/** A runner slows down with each value that it masks, and a query may return a million tokens. */
const MOST_ANNOUNCED = 1000
/** A log may have a new session on every line. Past this many secrets, those in text are masked only where found. */
const MOST_LEARNT = 20_000
/** The same for short ones, such as a column of codes. Each has the search for all of them compiled anew. */
const MOST_SHORT = 100

/** The one masker. docs/reference/security.md lists its rules. */
export class Masker implements Secrets {
  private readonly known = new KnownSecrets()
  /** Searching for a password that is also a user's name would garble messages, and give it away. */
  private readonly userNames = new Set(['postgres', 'root', 'admin', 'test', 'user'])

  /** `announce` hears each new secret once, so that a CI runner can mask it too. */
  constructor(private readonly announce?: (secret: string) => void) {}

  add(value: string, { isForRunner = false, isFoundWord = false } = {}): void {
    const secret = value.trim()
    if (secret === '' || secret === REDACTED) return
    if (!this.known.add(secret, isFoundWord) && !isForRunner) return
    // A runner masks inside words too, so a short secret would garble the whole log.
    const isWorthIt = secret.length >= SHORTEST_PHRASE && this.known.size <= MOST_ANNOUNCED
    if (isWorthIt || isForRunner) this.announce?.(secret)
    // Output is redacted line by line, so each line of a key file is a secret by itself.
    if (!secret.includes('\n')) return
    for (const line of secret.split('\n')) if (line.trim().length >= SHORTEST_PHRASE) this.add(line)
  }

  addAll(value: Json | undefined): void {
    const visit = (part: Json | undefined, add: (secret: string) => void): void => {
      if (typeof part === 'string' || isJsonNumber(part)) add(String(part))
      else if (typeof part === 'object' && part !== null)
        for (const item of Object.values(part)) visit(item, this.given)
    }
    visit(value, (secret) => this.add(secret))
  }

  learn(value: Json | undefined): void {
    if (value !== undefined) this.mask(value)
  }

  addEnvironment(env: Readonly<Partial<Record<string, string>>>): void {
    const variables = Object.entries(env)
    for (const [name, value = ''] of variables) if (/user(?:name)?$/i.test(name)) this.userNames.add(value)
    for (const [name, value = ''] of variables) {
      // Nothing need read it, so a short one is not worth the words that it would take out of every log.
      const isCredential = isCredentialName(name) || holdsSuffixedCredential(name, value)
      if (isCredential && value.trim().length >= SHORTEST_PHRASE)
        credentialParts(plainText(value)).forEach(this.given)
      // A connection string holds a password, which may be printed by itself.
      maskInText(value, this.found)
    }
  }

  occurIn(text: string): boolean {
    const plain = plainText(text)
    return this.known.replace(text) !== text || (plain !== text && this.known.replace(plain) !== plain)
  }

  occurInBytes(bytes: Uint8Array): boolean {
    return this.known.occurInBytes(bytes)
  }

  redactText(text: string): string {
    const plain = plainText(text)
    if (plain === text) return this.maskText(text)
    // Colours stay unless they stand in text with a secret, which they may have split.
    const masked = this.maskText(plain)
    return masked === plain ? this.known.replace(text) : masked
  }

  redact(value: Json): Json {
    const before = this.known.size
    const masked = this.mask(value)
    // What was found late in the value may also stand early in it.
    return this.known.size === before ? masked : this.mask(value)
  }

  redactWritten(value: Json): Json {
    const { long } = this.known
    if (long.isEmpty || !long.find(stringifyJson(value))) return value
    const inText = (text: string) => long.replace(text, REDACTED)
    const visit = (part: Json): Json => {
      if (typeof part === 'string') return inText(part)
      if (isJsonNumber(part)) return long.find(String(part)) ? REDACTED : part
      if (Array.isArray(part)) return part.map(visit)
      if (!isJsonObject(part)) return part
      return Object.fromEntries(Object.entries(part).map(([key, item]) => [inText(key), visit(item)]))
    }
    return visit(value)
  }

  /** A part of what `secrets` names, or the value of a credential's variable. */
  private readonly given = (value: string): void => {
    if (this.isWorthSeeking(value.trim())) this.add(value)
  }

  /** A secret that nobody named. */
  private readonly found = (value: string): void => {
    const secret = value.trim()
    if (secret.length < SHORTEST_PHRASE && this.known.shortCount >= MOST_SHORT) return
    if (this.isWorthSeeking(secret)) this.add(secret, { isFoundWord: isPlainWord(secret) })
  }

  /** One that is itself a name, as in `password: password`, is not searched for. */
  private isWorthSeeking(secret: string): boolean {
    const isName = this.userNames.has(secret) || /^(?:pass(?:w(?:or)?d|phrase)?|secret|token)$/i.test(secret)
    return secret.length >= SHORTEST_FOUND && !isName && couldBeSecret(secret)
  }

  private maskText(text: string): string {
    const before = this.known.size
    // Known secrets go first, since a rule of shape may take only a part of one.
    const masked = maskInText(this.known.replace(text), before < MOST_LEARNT ? this.found : () => undefined)
    return this.known.size === before ? masked : this.known.replace(masked)
  }

  /** `outer` is the name of the map that holds the field `name`. */
  private mask(value: Json, name = '', outer = ''): Json {
    if (typeof value === 'string' || isJsonNumber(value)) {
      const text = String(value)
      if (outer === 'headers' && isCookieHeader(name)) return this.maskCredential(text, cookieValues)
      if (holdsCredential(name, text) || holdsSuffixedCredential(name, text))
        return isOrdinaryWord(name, text) ? REDACTED : this.maskCredential(text)
      if (isAmongCredentials(text, name, outer)) return this.maskCredential(text)
      const masked = typeof value === 'string' ? this.redactText(text) : this.known.replace(text)
      return masked === text ? value : masked
    }
    if (isJsonObject(value)) return this.maskMap(value, name)
    if (!Array.isArray(value)) return value
    const items = maskCurlArguments(value, this.found).map((item) => this.mask(item, name, outer))
    return items.every((item, index) => item === value[index]) ? value : items
  }

  private maskMap(map: JsonObject, ownName: string): JsonObject {
    const user = map.user ?? map.username
    if (typeof user === 'string' && user === (map.password ?? map.pass)) this.userNames.add(user)
    // Most maps hold no secret, so the copy starts only at the first.
    let masked: JsonObject | undefined
    for (const key in map) {
      const value = map[key] as Json
      const safeKey = this.known.long.replace(key, REDACTED)
      const safe = this.mask(value, nameOfField(map, key, ownName), ownName)
      if (safeKey !== key || safe !== value) masked ??= fieldsBefore(key, map)
      if (masked) setOwn(masked, safeKey, safe)
    }
    return masked ?? map
  }

  private maskCredential(value: string, partsOf = credentialParts): string {
    for (const part of partsOf(plainText(value))) this.found(part)
    maskInText(value, this.found)
    return REDACTED
  }
}

function fieldsBefore(key: string, map: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(map).slice(0, Object.keys(map).indexOf(key)))
}

/** What a field is really called, as in `{name: DB_PASSWORD, value: …}` and `token: {value: …}`. */
function nameOfField(map: JsonObject, key: string, ownName: string): string {
  if (key === 'pass') return 'user' in map || 'username' in map ? 'password' : key
  if (key !== 'value' && key !== 'Value') return key
  if (map.sensitive === true || map.Type === 'SecureString') return 'secret'
  const label = map.name ?? map.Name ?? map.key ?? map.Key
  return typeof label === 'string' && (isCredentialName(label) || isSuffixedCredentialName(label))
    ? label
    : ownName
}

/** In `api_keys: [...]` or `tokens: {access: …}`, only its look tells a credential from what describes one. */
function isAmongCredentials(text: string, name: string, outer: string): boolean {
  return (
    text.length >= SHORTEST_AMONG &&
    (namesCredentials(name) || (namesCredentials(outer) && !description.test(name))) &&
    /^[\w+/=.~-]+$/.test(text) &&
    looksGenerated(text)
  )
}

/** The text with only what its own shape gives away masked, as `agctl` shows a URL: `postgres://app:***@db`. */
export function starred(text: string): string {
  return maskInText(text, () => undefined).replaceAll(REDACTED, '***')
}
