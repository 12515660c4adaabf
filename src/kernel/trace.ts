import type { Environment } from './capability.js'
import type { Run } from './run.js'

/** The run's `traceId` as W3C Trace Context spells it. */
export function traceIdOf({ created }: Run): string {
  return created.traceId.slice(-36).replaceAll('-', '')
}

export function spanIdOf(effectId: string): string {
  return effectId.slice(0, 16)
}

/** An `OTEL_*` variable. By OpenTelemetry's rule, an empty one is not set. */
export function otelSetting(env: Environment, name: string): string | undefined {
  const value = env[`OTEL_${name}`]?.trim()
  return value === '' ? undefined : value
}

/** Spans are sent only to an endpoint that the environment names, never to a default one. */
export function exportsTraces(env: Environment): boolean {
  const endpoint =
    otelSetting(env, 'EXPORTER_OTLP_TRACES_ENDPOINT') ?? otelSetting(env, 'EXPORTER_OTLP_ENDPOINT')
  const exporters = otelSetting(env, 'TRACES_EXPORTER') ?? 'otlp'
  const isDisabled = otelSetting(env, 'SDK_DISABLED')?.toLowerCase() === 'true'
  return endpoint !== undefined && /\botlp\b/i.test(exporters) && !isDisabled
}
