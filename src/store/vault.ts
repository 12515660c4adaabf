import { createHmac } from 'node:crypto'
import type { Environment } from '../kernel/capability.js'
import { AgentctlError } from '../kernel/errors.js'
import type { StoredEvent } from '../kernel/events.js'
import { decrypt, encrypt, KEY_BYTES } from './cipher.js'
import type { Database } from './database.js'

const ENVELOPE = 'agentctl.encrypted.v1:'

export interface KeyReference {
  keyId: string
  /** The variable that holds the key. */
  keyEnv: string
}

export function isCiphertext(text: string): boolean {
  return text.startsWith(ENVELOPE)
}

/** Turns protected text into its stored form and back. Without a key the two are the same. */
export class Vault {
  private constructor(private readonly key?: KeyReference & { bytes: Buffer }) {}

  static readonly plain = new Vault()

  static withKey(reference: KeyReference, env: Environment): Vault {
    const { keyId, keyEnv } = reference
    const text = env[keyEnv]?.trim() ?? ''
    const bytes = Buffer.from(text, 'base64')
    if (bytes.length === KEY_BYTES && /^[\w+/-]+=?$/.test(text)) return new Vault({ keyId, keyEnv, bytes })
    const fault = text ? `does not hold ${KEY_BYTES} bytes in base64` : 'is not set'
    throw new AgentctlError('storage', `the encryption key "${keyId}" is needed, but ${keyEnv} ${fault}`, {
      hint: `Set ${keyEnv} to that key. Keys are made with: openssl rand -base64 ${KEY_BYTES}`,
    })
  }

  /** Fails unless the environment holds the key that the database was encrypted with. */
  static of(database: Database, env: Environment): Vault {
    const [row] = database.rows<KeyReference & { keyCheck: string }>(
      'SELECT key_id AS keyId, key_env AS keyEnv, key_check AS keyCheck FROM encryption',
    )
    if (!row) return Vault.plain
    const vault = Vault.withKey(row, env)
    if (vault.keyCheck() === row.keyCheck) return vault
    throw new AgentctlError(
      'storage',
      `${database.name} is encrypted with the key "${row.keyId}", but ${row.keyEnv} holds another key`,
      { hint: `Set ${row.keyEnv} to the key that was given to "agentctl db encryption".` },
    )
  }

  get reference(): KeyReference | undefined {
    return this.key && { keyId: this.key.keyId, keyEnv: this.key.keyEnv }
  }

  /** Makes this the database's key. Its values must be encrypted with it in the same transaction. */
  register(database: Database): void {
    if (!this.key) return
    database.run('DELETE FROM encryption')
    database.run('INSERT INTO encryption VALUES (?, ?, ?)', [
      this.key.keyId,
      this.key.keyEnv,
      this.keyCheck(),
    ])
  }

  /** `place` ties the result to its row, so that it cannot be moved to another. */
  encrypt(text: string, place: string): string {
    if (!this.key) return text
    return `${ENVELOPE}${this.key.keyId}:${encrypt(this.key.bytes, Buffer.from(text), place).toString('base64')}`
  }

  /** `undefined` when the text is damaged, or was not encrypted with this key for this place. */
  tryOpen(stored: string, place: string): string | undefined {
    if (!this.key) return isCiphertext(stored) ? undefined : stored
    const prefix = `${ENVELOPE}${this.key.keyId}:`
    if (!stored.startsWith(prefix)) return undefined
    try {
      return decrypt(this.key.bytes, Buffer.from(stored.slice(prefix.length), 'base64'), place).toString()
    } catch {
      return undefined
    }
  }

  /** `what` names the value in the error. */
  open(stored: string, place: string, what: string): string {
    const text = this.tryOpen(stored, place)
    if (text !== undefined) return text
    throw new AgentctlError('storage', `${what} is damaged, or is not encrypted with this database's key`)
  }

  encryptEvent(event: StoredEvent): StoredEvent {
    if (!this.key || event.values === null) return event
    return { ...event, values: this.encrypt(event.values, eventPlace(event.hash)) }
  }

  openEvent(event: StoredEvent, where: string): StoredEvent {
    if (event.values === null) return event
    return {
      ...event,
      values: this.open(event.values, eventPlace(event.hash), `event ${event.seq} of ${where}`),
    }
  }

  private keyCheck(): string {
    return this.key ? createHmac('sha256', this.key.bytes).update('agentctl key check').digest('hex') : ''
  }
}

export function eventPlace(hash: string): string {
  return `events.values:${hash}`
}

export function embeddingPlace(namespace: string, key: string): string {
  return `memory.embedding:${JSON.stringify([namespace, key])}`
}

export function memoryPlace(namespace: string, key: string): string {
  return `memory.entry:${JSON.stringify([namespace, key])}`
}
