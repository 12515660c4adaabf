import { startHttpServer } from './http-server.js'

/** Receives OTLP as JSON on loopback. `env` points a program at it. */
export async function startCollector(handler?: Parameters<typeof startHttpServer>[0]) {
  const server = await startHttpServer(handler)
  return {
    ...server,
    env: { OTEL_EXPORTER_OTLP_ENDPOINT: server.url },
    spans: () =>
      server.requests
        .flatMap(({ body }) => JSON.parse(body).resourceSpans)
        .flatMap(({ scopeSpans }) => scopeSpans)
        .flatMap(({ spans }) => spans),
  }
}

export function attributesOf({ attributes }) {
  return Object.fromEntries(attributes.map(({ key, value }) => [key, Object.values(value)[0]]))
}
