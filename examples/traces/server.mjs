// Plays both the service and the collector.
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

const server = createServer(async (request, response) => {
  if (request.url === '/v1/traces') {
    const [{ scopeSpans }] = (await json(request)).resourceSpans
    for (const { traceId, spanId, name } of scopeSpans[0].spans)
      console.log(`span ${traceId}-${spanId} ${name}`)
  } else console.log(`${request.method} ${request.url} with traceparent ${request.headers.traceparent}`)
  response.setHeader('content-type', 'application/json')
  response.end('{}')
})
server.listen(Number(process.env.PORT ?? 8767), '127.0.0.1', () =>
  console.log(`port ${server.address().port}`),
)
