// A checkout service whose payment gateway is down. With HEALTHY=1, it is up.
import { createServer } from 'node:http'

const isHealthy = Boolean(process.env.HEALTHY)
const payments = isHealthy ? { state: 'up' } : { state: 'down', lastError: 'certificate has expired' }
const routes = {
  'GET /health': [200, { status: 'up' }],
  'GET /dependencies': [200, { database: { state: 'up' }, payments }],
  'POST /checkouts': isHealthy ? [201, { id: 'chk-1' }] : [422, { error: 'the payment was not taken' }],
}

const server = createServer(({ method, url }, response) => {
  const [status, body] = routes[`${method} ${url}`] ?? [404, { error: 'not found' }]
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
})
server.listen(Number(process.env.PORT ?? 8080), '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${server.address().port}`)
})
