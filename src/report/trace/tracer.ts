import { defaultTextMapGetter, ROOT_CONTEXT, SpanStatusCode, trace, TraceFlags } from '@opentelemetry/api'
import { W3CTraceContextPropagator } from '@opentelemetry/core'
import {
  defaultResource,
  detectResources,
  envDetector,
  resourceFromAttributes,
} from '@opentelemetry/resources'
import { BatchSpanProcessor, TraceIdRatioBasedSampler, TracerProvider } from '@opentelemetry/sdk-trace'
import type { Environment } from '../../kernel/capability.js'
import type { LedgerListener } from '../../kernel/ledger.js'
import { otelSetting, traceIdOf } from '../../kernel/trace.js'
import { version } from '../../kernel/version.js'
import { ConnectorExporter } from './exporter.js'
import { spanEndedBy } from './spans.js'

/** However steadily a collector answers, the exit waits no longer than this. */
const LONGEST_FLUSH_MS = 30_000
/** Pure tasks end faster than any collector takes them in. */
const MOST_WAITING_SPANS = 200_000

/** Sends a span for each event that ends one. `finish` says why any were lost. */
export function openTracer(env: Environment): {
  listen: LedgerListener
  finish(): Promise<string | undefined>
} {
  const exporter = new ConnectorExporter(env)
  // The ids come from the ledger, since requests have already carried them.
  const next = { traceId: '', spanId: '' }
  const provider = new TracerProvider({
    resource: defaultResource()
      .merge(resourceFromAttributes({ 'service.name': 'agentctl', 'service.version': version }))
      .merge(detectResources({ detectors: [envDetector] })),
    sampler: new TraceIdRatioBasedSampler(sampledShare(env)),
    idGenerator: { generateTraceId: () => next.traceId, generateSpanId: () => next.spanId },
    spanProcessors: [
      new BatchSpanProcessor({
        exporter,
        maxQueueSize: MOST_WAITING_SPANS,
        exportTimeoutMillis: LONGEST_FLUSH_MS,
      }),
    ],
  })
  const tracer = provider.getTracer('agentctl', version)
  const carrier = { traceparent: env.TRACEPARENT }
  const caller = trace.getSpanContext(
    new W3CTraceContextPropagator().extract(ROOT_CONTEXT, carrier, defaultTextMapGetter),
  )

  return {
    listen(event, run) {
      const record = spanEndedBy(event, run)
      if (!record) return
      const { id, parentId, name, kind, attributes, error } = record
      const { traceId } = Object.assign(next, { traceId: traceIdOf(run), spanId: id })
      const parent = parentId && { traceId, spanId: parentId, traceFlags: TraceFlags.SAMPLED }
      const links = caller && !parent ? [{ context: caller }] : []
      const span = tracer.startSpan(
        name,
        { kind, attributes, links, startTime: new Date(record.startedAt) },
        parent ? trace.setSpanContext(ROOT_CONTEXT, parent) : ROOT_CONTEXT,
      )
      if (error !== undefined)
        span.setAttribute('error.type', error).setStatus({ code: SpanStatusCode.ERROR })
      span.end(new Date(event.time))
    },

    async finish() {
      exporter.hurry()
      const late = await provider.shutdown().then(
        () => undefined,
        () => `the collector had not taken every span ${LONGEST_FLUSH_MS / 1000} s after the end`,
      )
      const fault = exporter.fault ?? late
      exporter.hangUp()
      return fault
    },
  }
}

/** A run starts its own trace, so the samplers that follow a parent are the same as the plain ones. */
function sampledShare(env: Environment): number {
  const sampler = otelSetting(env, 'TRACES_SAMPLER') ?? ''
  if (sampler.endsWith('always_off')) return 0
  const ratio = Number(otelSetting(env, 'TRACES_SAMPLER_ARG'))
  return sampler.endsWith('traceidratio') && ratio >= 0 ? ratio : 1
}
