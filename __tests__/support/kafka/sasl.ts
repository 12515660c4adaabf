// The server's side of SASL PLAIN (RFC 4616) and SCRAM (RFC 5802), as Kafka carries them.
import { createHash, createHmac, pbkdf2Sync, randomBytes } from 'node:crypto'
import { keys, type Request, write } from './wire.js'

const ITERATIONS = 4096
const UNSUPPORTED_MECHANISM = 33
const AUTHENTICATION_FAILED = 58

export interface Account {
  username: string
  password: string
  mechanisms: string[]
}

/** Gets each of the client's messages, and gives the reply. It returns the last one, or nothing to refuse. */
type Conversation = Generator<string, string | undefined, string>

function plain(message: string, { username, password }: Account) {
  const [, name, secret] = message.split('\0')
  return { done: true, value: name === username && secret === password ? '' : undefined }
}

function* scram(first: string, { username, password }: Account, digest: string): Conversation {
  const hmac = (key: Buffer, text: string) => createHmac(digest, key).update(text).digest()
  const [, bare, name, nonce] = /^n,,(n=([^,]*),r=([^,]*))/.exec(first)!
  const salt = randomBytes(16)
  const challenge = `r=${nonce}${randomBytes(8).toString('hex')},s=${salt.toString('base64')},i=${ITERATIONS}`
  const [withoutProof, proof] = (yield challenge).split(',p=')
  const transcript = [bare, challenge, withoutProof].join(',')
  const salted = pbkdf2Sync(password, salt, ITERATIONS, digest === 'sha256' ? 32 : 64, digest)
  const clientKey = hmac(salted, 'Client Key')
  const signature = hmac(createHash(digest).update(clientKey).digest(), transcript)
  const expected = Buffer.from(clientKey.map((byte, index) => byte ^ signature[index])).toString('base64')
  if (name !== username || proof !== expected) return undefined
  return `v=${hmac(hmac(salted, 'Server Key'), transcript).toString('base64')}`
}

/** One connection's login. */
export class Login {
  isDone = false
  private mechanism = ''
  private conversation: Conversation | undefined

  constructor(private readonly account: Account) {}

  /** Nothing but a login is answered. */
  respond({ key, version, body }: Request): Buffer | undefined {
    const { mechanisms } = this.account
    if (key === keys.saslHandshake) {
      this.mechanism = body.readString()
      return write()
        .writeInt16(mechanisms.includes(this.mechanism) ? 0 : UNSUPPORTED_MECHANISM)
        .writeArray(mechanisms).buffer
    }
    if (key !== keys.saslAuthenticate) return undefined
    const message = String(body.readBytes())
    const { done = false, value: reply } =
      this.mechanism === 'PLAIN'
        ? plain(message, this.account)
        : (this.conversation ??= scram(message, this.account, `sha${this.mechanism.slice(-3)}`)).next(message)
    const isRefused = reply === undefined
    this.isDone = done && !isRefused
    const response = write()
      .writeInt16(isRefused ? AUTHENTICATION_FAILED : 0)
      .writeString(isRefused ? 'Authentication failed: Invalid username or password' : null)
      .writeBytes(reply ?? '')
    return (version >= 1 ? response.writeInt64(0) : response).buffer
  }
}
