// A small orders service to test. With BUG=1, new orders get the wrong status.
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

const orders = new Map()

async function answer(request) {
  if (request.url === '/health') return [200, { status: 'up' }]
  if (request.method === 'POST' && request.url === '/orders') {
    const { sku, quantity } = await json(request)
    if (!(quantity > 0)) return [422, { error: 'quantity must be positive' }]
    const order = {
      id: `ord-${orders.size + 1}`,
      sku,
      quantity,
      status: process.env.BUG ? 'REJECTED' : 'PENDING',
    }
    orders.set(`/orders/${order.id}`, order)
    return [201, order]
  }
  return orders.has(request.url) ? [200, orders.get(request.url)] : [404, { error: 'not found' }]
}

const server = createServer(async (request, response) => {
  const [status, body] = await answer(request).catch((error) => [400, { error: error.message }])
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
})
server.listen(Number(process.env.PORT ?? 8080), '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${server.address().port}`)
})
