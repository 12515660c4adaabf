import { isJsonNumber, isJsonObject, type Json, type JsonObject, mapValues, stringifyJson } from './json.js'
import { Phrases, SHORTEST_PHRASE } from './phrases.js'

export const REDACTED = '[REDACTED]'

/** Shorter secrets are masked only in their own field: the password `app` must not garble `happy`. */
const SHORTEST_SEARCHED = SHORTEST_PHRASE
const SHORTEST_COOKIE = 12

const wholeHeaders = '(?:proxy-)?authorization|(?:set-)?cookie'
const headerEndings = 'api-?key|-token|-secret|password|subscription-key'
const credentialHeader = new RegExp(`(?:^(?:${wholeHeaders})|${headerEndings})$`, 'i')
const credentialKey = new RegExp(`(?:${wholeHeaders}|${headerEndings})":`, 'i')
const credentialName =
  /(?:^|[_.-])(?:authorization|token|secret|passw(?:or)?d|passphrase|credentials?|(?:api|access|private|secret|encryption)_?key)$/i
/** Variables that tools read a password from, and that `credentialName` misses: `PGPASSWORD`, `MYSQL_PWD`. */
const passwordVariable =
  /(?:passw(?:or)?d|_pass|(?:mysql|mariadb|oracle|redis|db)_pwd|^sshpass|^rediscli_auth)$/i

export function isCredentialHeader(name: string): boolean {
  return credentialHeader.test(name)
}

/** False only if `redact` would find no credential header in this compact JSON. */
export function mayHoldCredentialHeader(json: string): boolean {
  return json.includes('"headers":{') && credentialKey.test(json)
}

/** Whether a variable, input or field of this name holds a credential: `NPM_TOKEN`, `apiKey`. */
export function isCredentialName(name: string): boolean {
  return credentialName.test(name.replace(/([a-z])([A-Z])/g, '$1_$2'))
}

export function isTooShortToSearch(secret: string): boolean {
  const { length } = secret.trim()
  return length > 0 && length < SHORTEST_SEARCHED
}

/** Whether redaction has taken something out of the value. */
export function isMasked(value: Json | undefined): boolean {
  return stringifyJson(value).includes(REDACTED)
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
}

/** The secrets that a process knows, and their removal from text and values. */
export class Secrets {
  private readonly known = new Set<string>()
  private readonly spellings = new Phrases()
  private readonly guessed = new Set<string>()
  private isAscii = true
  private withoutGuesses: Secrets | undefined

  /** `onAdd` hears each new secret once, so that a CI runner can mask it too. */
  constructor(private readonly onAdd?: (secret: string) => void) {}

  /** A guess is redacted like any secret, but changes no digest: see `forDigests`. */
  add(value: string, { isGuess = false } = {}): void {
    const secret = value.trim()
    if (secret.length < SHORTEST_SEARCHED || secret === REDACTED) return
    if (!isGuess && this.guessed.delete(secret)) this.withoutGuesses = undefined
    if (this.known.has(secret)) return
    this.known.add(secret)
    if (isGuess) this.guessed.add(secret)
    else this.withoutGuesses?.add(secret)
    for (const spelling of spellingsOf(secret)) this.spellings.add(spelling)
    this.isAscii &&= !/\P{ASCII}/u.test(secret)
    this.onAdd?.(secret)
    // Output is redacted line by line, so each line of a key file is a secret by itself.
    if (secret.includes('\n')) for (const line of secret.split('\n')) this.add(line, { isGuess })
  }

  /** Adds every string and number inside `value`. */
  addAll(value: Json | undefined): void {
    if (typeof value === 'string' || isJsonNumber(value)) this.add(String(value))
    else if (typeof value === 'object' && value !== null)
      for (const item of Object.values(value)) this.addAll(item)
  }

  /** Variables named like credentials count as secrets, whether or not anything reads them. */
  addEnvironment(env: Readonly<Partial<Record<string, string>>>): void {
    // Masking a password that is also a user's name would garble messages, and give it away.
    const users = [
      'postgres',
      ...Object.keys(env).flatMap((name) => (/user(?:name)?$/i.test(name) ? env[name] : [])),
    ]
    for (const [name, value = ''] of Object.entries(env)) {
      if (isCredentialName(name)) this.add(value)
      else if (passwordVariable.test(name) && !users.includes(value)) this.add(value, { isGuess: true })
    }
  }

  /** What is taken out of a value before it is digested. Stored runs hold such digests, so its rules cannot grow. */
  forDigests(): Secrets {
    if (this.guessed.size === 0) return this
    if (this.withoutGuesses) return this.withoutGuesses
    const certain = new Secrets()
    for (const secret of this.known) if (!this.guessed.has(secret)) certain.add(secret)
    return (this.withoutGuesses = certain)
  }

  /** Adds the values of credential headers, and the tokens inside them. */
  addHeaders(headers: Readonly<Record<string, Json | undefined>>): void {
    for (const [name, value] of Object.entries(headers)) {
      if (typeof value !== 'string' || !isCredentialHeader(name)) continue
      for (const secret of /cookie$/i.test(name) ? cookieValues(value) : credentialParts(value))
        this.add(secret)
    }
  }

  /** Whether `text` holds a secret in any spelling. */
  occurIn(text: string): boolean {
    return this.spellings.find(text) !== undefined
  }

  /** The same for a file, read as UTF-8. Decoding binary data is slow, and only a secret outside ASCII needs it. */
  occurInBytes({ buffer, byteOffset, length }: Uint8Array): boolean {
    if (this.spellings.isEmpty) return false
    return this.occurIn(Buffer.from(buffer, byteOffset, length).toString(this.isAscii ? 'latin1' : 'utf8'))
  }

  redactText(text: string): string {
    return this.spellings.replace(text, REDACTED)
  }

  /** Masks known secrets at any depth, and the credentials in any map called `headers`. */
  redact(value: Json): Json {
    if (typeof value === 'string') return this.redactText(value)
    if (isJsonNumber(value)) return this.occurIn(String(value)) ? REDACTED : value
    if (Array.isArray(value)) return value.map((item) => this.redact(item))
    if (!isJsonObject(value)) return value
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [
        this.redactText(key),
        this.redact(key === 'headers' && isJsonObject(item) ? maskFields(item, isCredentialHeader) : item),
      ]),
    )
  }
}

/** Masks the fields that `isSecret` names, in nested maps too. It leaves lists, since stored digests rest on that. */
export function maskFields(object: JsonObject, isSecret: (name: string) => boolean): JsonObject {
  return mapValues(object, (value, name) => {
    if (isJsonObject(value)) return maskFields(value, isSecret)
    return isSecret(name) && value !== null ? REDACTED : value
  })
}

/** The ways in which services and programs commonly echo a value. */
export function spellingsOf(secret: string): string[] {
  const inJson = JSON.stringify(secret).slice(1, -1)
  const bytes = Buffer.from(secret)
  const inForm = new URLSearchParams({ v: secret }).toString().slice(2)
  // Base64 depends on where the secret starts within a group of three bytes.
  const inBase64 = [0, 1, 2]
    .map((skip) => bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3)).toString('base64'))
    .filter((text) => text.length >= 8)
  return [
    secret,
    inJson,
    JSON.stringify(inJson).slice(1, -1),
    inJson.replaceAll('/', '\\/'),
    encodeURIComponent(bytes.toString()),
    inForm,
    bytes.toString('base64'),
    ...inBase64,
    ...inBase64.map((text) => text.replaceAll('+', '-').replaceAll('/', '_')),
  ]
}

function cookieValues(header: string): string[] {
  return [...header.matchAll(/([^\s;,=]+)="?([^\s;,"]+)/g)]
    .filter(([, name = '']) => !/^(?:domain|path|expires|max-age|samesite)$/i.test(name))
    .map(([, , value = '']) => value)
    .filter((value) => value.length >= SHORTEST_COOKIE)
}

function credentialParts(header: string): string[] {
  const [, scheme = '', token = header] = /^(\w+) +(\S+)$/.exec(header) ?? []
  if (scheme.toLowerCase() !== 'basic') return [token]
  const userAndPassword = Buffer.from(token, 'base64').toString()
  return [token, userAndPassword.slice(userAndPassword.indexOf(':') + 1)]
}
