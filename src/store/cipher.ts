import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto'
import { AgentctlError } from '../kernel/errors.js'

export const KEY_BYTES = 32
const NONCE_BYTES = 12
const TAG_BYTES = 16

/** AES-256-GCM. The result is nonce, ciphertext, tag. */
export function encrypt(key: Uint8Array, bytes: Uint8Array, associatedData: string): Buffer {
  return Buffer.concat(encryptPieces(key, [bytes], associatedData))
}

/** `encrypt`, for bytes that are too many to copy. The caller joins the result. */
export function encryptPieces(
  key: Uint8Array,
  pieces: Iterable<Uint8Array>,
  associatedData: string,
): Buffer[] {
  const nonce = randomBytes(NONCE_BYTES)
  const cipher = createCipheriv('aes-256-gcm', key, nonce).setAAD(Buffer.from(associatedData))
  return [nonce, ...Array.from(pieces, (piece) => cipher.update(piece)), cipher.final(), cipher.getAuthTag()]
}

/** Throws a storage error unless key, bytes and associated data are all as they were. */
export function decrypt(key: Uint8Array, bytes: Uint8Array, associatedData: string): Buffer {
  try {
    const decipher = createDecipheriv('aes-256-gcm', key, bytes.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    })
    decipher.setAAD(Buffer.from(associatedData)).setAuthTag(bytes.subarray(-TAG_BYTES))
    return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()])
  } catch (cause) {
    throw new AgentctlError('storage', 'cannot decrypt: the key is wrong or the data is damaged', { cause })
  }
}
