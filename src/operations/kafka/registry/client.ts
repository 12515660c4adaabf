// https://docs.confluent.io/platform/current/schema-registry/develop/api.html
import type { ConnectionOptions } from 'node:tls'
import { isJsonObject, jsonOrText, valueAt } from '../../../kernel/json.js'
import { NetworkError } from '../../../kernel/network-error.js'
import { configError, OperationError } from '../../../kernel/operation-error.js'
import type { Connector } from '../../../net/connector.js'
import { type HttpRequest, sendHttp, streamHttp } from '../../../net/http.js'
import { isTransientStatus } from '../../../net/status-outcome.js'
import type { OperationContext } from '../../context.js'
import { preview } from '../../preview.js'
import type { Schema } from './codec.js'
import type { RegistrySettings } from './settings.js'

const TIMEOUT_MS = 5000
const SHOWN_ANSWER_LENGTH = 200
const ACCEPT = 'application/vnd.schemaregistry.v1+json, application/json'

interface Entry {
  id?: number
  schema: string
  schemaType?: string | null
  references?: { name: string; subject: string; version: number }[] | null
}

/** It only reads: no schema is ever registered. */
export class Registry {
  private readonly tls: ConnectionOptions | undefined
  private readonly name: string

  constructor(
    private readonly settings: RegistrySettings,
    private readonly context: OperationContext,
  ) {
    this.tls = settings.tls?.()
    this.name = `the schema registry at ${new URL(settings.root).origin}`
  }

  /** Shows a dead registry or a wrong password before any message needs it. */
  async check(): Promise<void> {
    const { status, discard } = await this.ask(streamHttp, 'subjects')
    discard()
    // A user who may not list the subjects may still read schemas.
    if (status !== 200 && status !== 403) throw this.refusal(status, 'its subjects')
  }

  /** `owner` says what has the id. */
  async schemaWithId(id: number, owner: string): Promise<Schema> {
    const entry = await this.entryAt(`schemas/ids/${id}`, `schema ${id}`)
    if (entry) return this.resolved(entry)
    throw this.fault(`${this.name} has no schema with id ${id}, which ${owner} names`, {
      hint: 'Its producer may use another registry.',
    })
  }

  async latestOf(subject: string): Promise<Schema & { id: number }> {
    const entry = await this.versionOf(subject, 'latest')
    if (entry?.id !== undefined) return { ...(await this.resolved(entry)), id: entry.id }
    throw configError(`${this.name} has no subject "${subject}"`, {
      detail: { subject },
      hint: "Producing never registers a schema. Register it first, or check the topic's subject_strategy.",
    })
  }

  private versionOf(subject: string, version: string, query = ''): Promise<Entry | undefined> {
    const path = `subjects/${encodeURIComponent(subject)}/versions/${encodeURIComponent(version)}${query}`
    return this.entryAt(path, `the subject "${subject}"`)
  }

  private async resolved(entry: Entry): Promise<Schema> {
    const references = new Map<string, string>()
    const seen = new Set<string>()
    const follow = async (from: Entry) => {
      for (const { name, subject, version } of from.references ?? []) {
        if (seen.has(name)) continue
        seen.add(name)
        // Old messages may need a version that has since been deleted softly.
        const target = await this.versionOf(
          subject,
          version === -1 ? 'latest' : String(version),
          '?deleted=true',
        )
        if (!target)
          throw this.fault(`${this.name} has no version ${version} of "${subject}", which a schema refers to`)
        await follow(target)
        references.set(name, target.schema)
      }
    }
    await follow(entry)
    return { type: entry.schemaType ?? 'AVRO', text: entry.schema, references }
  }

  private async entryAt(path: string, what: string): Promise<Entry | undefined> {
    const { status, body } = await this.ask(sendHttp, path)
    const answer = jsonOrText(Buffer.from(body).toString())
    if (status === 404 && isJsonObject(answer)) return undefined
    if (status === 200 && typeof valueAt(answer, ['schema']) === 'string') return answer as unknown as Entry
    throw this.refusal(status, what, `: ${preview(answer, this.context.secrets, SHOWN_ANSWER_LENGTH)}`)
  }

  private async ask<Response>(
    send: (connector: Connector, request: HttpRequest) => Promise<Response>,
    path: string,
  ): Promise<Response> {
    const { root, login } = this.settings
    const { tls, context } = this
    const request = {
      url: root + path,
      method: 'GET',
      headers: { accept: ACCEPT, ...login },
      tls,
      timeoutMs: TIMEOUT_MS,
    }
    try {
      return await send(await context.connector(), { ...request, signal: context.signal })
    } catch (cause) {
      if (!(cause instanceof NetworkError)) throw cause
      const { transient } = OperationError.from(cause).details
      throw this.fault(`cannot reach ${this.name}: ${cause.message}`, { transient, cause })
    }
  }

  private refusal(status: number, what: string, answer = ''): OperationError {
    if (status === 401) {
      const problem = this.settings.login.authorization ? 'refuses the user or the password' : 'wants a login'
      return this.fault(`${this.name} ${problem} (401)`, {
        hint: "See the cluster's schema_registry.basic_auth.",
      })
    }
    const transient = isTransientStatus(status)
    return this.fault(`${this.name} answered ${status} when asked for ${what}${answer}`, {
      transient,
      hint:
        transient || status === 403
          ? undefined
          : "Is schema_registry_url the root of a registry with Confluent's API?",
    })
  }

  private fault(message: string, details?: OperationError['details']): OperationError {
    const detail = { cluster: this.settings.cluster }
    return new OperationError('ConnectionError', message, { detail, outcome: 'not_applied', ...details })
  }
}
