import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { type ExportResult, ExportResultCode, parseKeyPairsIntoRecord } from '@opentelemetry/core'
import {
  type IExportTraceServiceResponse,
  JsonTraceSerializer,
  ProtobufTraceSerializer,
} from '@opentelemetry/otlp-transformer'
import type { ReadableSpan, SpanExporter } from '@opentelemetry/sdk-trace'
import type { Environment } from '../../kernel/capability.js'
import { messageOf } from '../../kernel/errors.js'
import { NetworkError } from '../../kernel/network-error.js'
import { otelSetting } from '../../kernel/trace.js'
import { Connector } from '../../net/connector.js'
import { type HttpRequest, sendHttp } from '../../net/http.js'
import { defuseLine } from '../untrusted.js'
import { clip } from '../wording.js'

const DEFAULT_TIMEOUT_MS = 10_000
/** Once the run has ended, somebody is waiting for the exit. */
const DEFAULT_LAST_TIMEOUT_MS = 1000
const LONGEST_REASON = 200

const encodings = new Map([
  ['http/json', { serializer: JsonTraceSerializer, type: 'application/json' }],
  ['http/protobuf', { serializer: ProtobufTraceSerializer, type: 'application/x-protobuf' }],
])

/** A collector's gRPC port hangs up without an answer. */
function explained(error: unknown): string {
  if (!(error instanceof NetworkError) || error.reason !== 'lost') return messageOf(error)
  return `${error.message}. If that is the collector's gRPC port, name its HTTP port instead, which is usually 4318`
}

/** OTLP over the connector. The library's exporter keeps retrying a dead collector, and cannot be stopped. */
export class ConnectorExporter implements SpanExporter {
  /** Why spans were lost, if any were. */
  fault: string | undefined
  private readonly connector: Connector
  private readonly request: HttpRequest
  private readonly encode: (spans: ReadableSpan[]) => Uint8Array
  private readonly decode: (reply: Uint8Array) => IExportTraceServiceResponse | null
  private readonly lastTimeoutMs: number
  private readonly connection = new AbortController()
  /** Batches go one at a time, so that a timeout measures the collector and not the queue before it. */
  private queue = Promise.resolve()
  /** Set when the run has ended: the batch that was on its way then. */
  private straggler: Promise<void> | undefined

  /** Throws when a variable is at fault. The collector is the operator's choice, so no workflow's policy applies. */
  constructor(env: Environment) {
    const own = (name: string) => otelSetting(env, `EXPORTER_OTLP_TRACES_${name}`)
    const general = (name: string) => otelSetting(env, `EXPORTER_OTLP_${name}`)
    const setting = (name: string) => own(name) ?? general(name)
    const protocol = setting('PROTOCOL') ?? 'http/json'
    const encoding = encodings.get(protocol)
    if (!encoding)
      throw new Error(`the protocol ${protocol} is not supported: use http/json or http/protobuf`)
    const compresses = setting('COMPRESSION') === 'gzip'
    this.encode = (spans) => {
      const body = encoding.serializer.serializeRequest(spans) ?? new Uint8Array()
      return compresses ? gzipSync(body) : body
    }
    this.decode = (reply) => encoding.serializer.deserializeResponse(reply)
    const certificate = setting('CERTIFICATE')
    this.connector = new Connector({ env, customCa: certificate && readFileSync(certificate, 'utf8') })
    const url = own('ENDPOINT') ?? `${String(general('ENDPOINT')).replace(/\/$/, '')}/v1/traces`
    const timeoutMs = Number(setting('TIMEOUT'))
    this.lastTimeoutMs = timeoutMs > 0 ? timeoutMs : DEFAULT_LAST_TIMEOUT_MS
    this.request = {
      url,
      method: 'POST',
      headers: {
        ...parseKeyPairsIntoRecord(general('HEADERS')),
        ...parseKeyPairsIntoRecord(own('HEADERS')),
        'content-type': encoding.type,
        ...(compresses && { 'content-encoding': 'gzip' }),
      },
      timeoutMs: timeoutMs > 0 ? timeoutMs : DEFAULT_TIMEOUT_MS,
      signal: this.connection.signal,
    }
    // The refusal quotes the URL, whose query may hold a key.
    this.connector.checkUrl(url.replace(/\?.*/s, ''))
  }

  export(spans: ReadableSpan[], done: (result: ExportResult) => void): void {
    this.queue = this.queue
      .then(() => this.send(spans))
      .catch((error: unknown) => {
        this.fault ??= explained(error)
        if (this.straggler && error instanceof NetworkError) this.hangUp()
      })
      .then(() => done({ code: ExportResultCode.SUCCESS }))
  }

  /** From now on each wait is short, and the first one that runs out is the last. */
  hurry(): void {
    this.request.timeoutMs = this.lastTimeoutMs
    this.straggler = this.queue
    this.queue = Promise.resolve()
  }

  async shutdown(): Promise<void> {
    const silence = `the collector did not answer within ${this.lastTimeoutMs / 1000} s`
    const late = await Promise.race([this.straggler, sleep(this.lastTimeoutMs, silence, { ref: false })])
    if (late) this.fault ??= late
  }

  hangUp(): void {
    this.connection.abort()
    this.connector.close()
  }

  private async send(spans: ReadableSpan[]): Promise<void> {
    if (this.connection.signal.aborted) return
    const { status, headers, body } = await sendHttp(this.connector, {
      ...this.request,
      body: this.encode(spans),
    })
    if (status >= 300) throw new Error(`the collector answered HTTP ${status}`)
    if (!/json|protobuf/.test(headers['content-type'] ?? '')) return
    const { rejectedSpans = 0, errorMessage } = this.decode(body)?.partialSuccess ?? {}
    if (rejectedSpans > 0) {
      const reason = errorMessage ? `: ${defuseLine(clip(errorMessage, LONGEST_REASON))}` : ''
      throw new Error(`the collector rejected ${rejectedSpans} of the spans${reason}`)
    }
  }
}
