import { hkdfSync, randomBytes } from 'node:crypto'
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib'
import { AgentctlError } from '../kernel/errors.js'
import { decrypt, encryptPieces, KEY_BYTES } from '../store/cipher.js'

const FORMAT = 'agentctl-encrypted-1'
const SALT_BYTES = 16
/** Tells a wrong key from damaged bytes. */
const CHECK_BYTES = 8
const SHORTEST_KEY = 32
/** Larger checkpoints are mostly built files, which are slow to deflate and often packed already. */
const LARGEST_DEFLATED_BYTES = 16 * 2 ** 20
const SLICE_BYTES = 2 ** 20

/** Anyone may get hold of the ciphertext and guess at leisure, so a short key would only look safe. */
export function assertStrongKey(encryptionKey: string | undefined): void {
  if (encryptionKey === undefined || encryptionKey.length >= SHORTEST_KEY) return
  throw new AgentctlError('usage', `the encryption key is too short: it needs ${SHORTEST_KEY} characters`, {
    hint: 'Make one with: openssl rand -base64 32',
  })
}

/** With a key: the format's name, salt, key check, then the deflated bytes under AES-256-GCM. Without: the bytes. */
export function wrap(bytes: Uint8Array, encryptionKey: string | undefined): Uint8Array {
  if (encryptionKey === undefined) return bytes
  const salt = randomBytes(SALT_BYTES)
  const { key, check } = derive(encryptionKey, salt)
  return Buffer.concat([Buffer.from(FORMAT), salt, check, ...encryptPieces(key, deflated(bytes), FORMAT)])
}

/** One stream, a slice at a time, so that it is never in memory whole. */
function* deflated(bytes: Uint8Array): Generator<Uint8Array> {
  const level = bytes.length > LARGEST_DEFLATED_BYTES ? 0 : 1
  let start = 0
  for (; start + SLICE_BYTES < bytes.length; start += SLICE_BYTES) {
    yield deflateRawSync(bytes.subarray(start, start + SLICE_BYTES), {
      level,
      finishFlush: constants.Z_SYNC_FLUSH,
    })
  }
  yield deflateRawSync(bytes.subarray(start), { level })
}

export function isEncrypted(bytes: Uint8Array): boolean {
  return Buffer.from(FORMAT).equals(bytes.subarray(0, FORMAT.length))
}

/** `what` names the bytes in an error. */
export function unwrap(bytes: Uint8Array, encryptionKey: string | undefined, what: string): Uint8Array {
  if (!isEncrypted(bytes)) return bytes
  const hint = 'Give every attempt, and every job that continues it, the same encryption-key.'
  if (encryptionKey === undefined) {
    throw new AgentctlError('storage', `${what} is encrypted, and no encryption key is set`, { hint })
  }
  const rest = bytes.subarray(FORMAT.length)
  const { key, check } = derive(encryptionKey, rest.subarray(0, SALT_BYTES))
  if (!check.equals(rest.subarray(SALT_BYTES, SALT_BYTES + CHECK_BYTES))) {
    throw new AgentctlError('storage', `${what} was saved with another encryption key`, { hint })
  }
  try {
    return inflateRawSync(decrypt(key, rest.subarray(SALT_BYTES + CHECK_BYTES), FORMAT))
  } catch (cause) {
    throw new AgentctlError('storage', `${what} is damaged: it does not decrypt`, { cause })
  }
}

function derive(encryptionKey: string, salt: Uint8Array): { key: Buffer; check: Buffer } {
  const material = Buffer.from(hkdfSync('sha256', encryptionKey, salt, FORMAT, KEY_BYTES + CHECK_BYTES))
  return { key: material.subarray(0, KEY_BYTES), check: material.subarray(KEY_BYTES) }
}
