// The service that the API guide tests. It notes each request, and the status that it gave, in the file `requests`.
import { appendFileSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

const [port, price] = process.argv.slice(2)
const { password, token } = JSON.parse(readFileSync('account.json', 'utf8'))
let order

async function answer(request, route) {
  if (request.headers['x-tenant'] !== 'acme') return [400]
  if (route === 'POST /login') return (await json(request)).password === password ? [200, { token }] : [401]
  if (request.headers.authorization !== `Bearer ${token}`) return [401]
  if (route === 'POST /orders') {
    const { email, quantity } = await json(request)
    if (!(quantity > 0)) return [422]
    order = { id: 'ord-1', email, status: 'PENDING', lines: [{ price: Number(price) }] }
    return [201, order]
  }
  if (route === 'GET /orders/ord-1') {
    // Only the second look finds it shipped.
    const seen = { ...order }
    order.status = 'SHIPPED'
    return [200, seen]
  }
  return [['DELETE /orders', 'POST /logout'].includes(route) ? 200 : 404]
}

createServer(async (request, response) => {
  const route = `${request.method} ${request.url}`
  if (route === 'GET /health') return response.end()
  const [status, body = {}] = await answer(request, route)
  appendFileSync('requests', `${route} ${status}\n`)
  console.log(`answered ${route}`)
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
}).listen(Number(port), '127.0.0.1')
