// The service that tests/ starts and checks. Set BUG to one of the names below to see a test fail.
import { randomUUID } from 'node:crypto'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import kafkajs from 'kafkajs'
import pg from 'pg'

const { BUG, DATABASE_URL, KAFKA_BROKERS = 'localhost:9092', PORT = '3000' } = process.env
const unlessBug = (name, right, wrong) => (BUG === name ? wrong : right)
const prices = new Map([['WIDGET-001', 12.5]])

const database = new pg.Pool({ connectionString: DATABASE_URL })
await database.query('CREATE TABLE IF NOT EXISTS orders (id text PRIMARY KEY, status text NOT NULL)')
const kafka = new kafkajs.Kafka({ brokers: KAFKA_BROKERS.split(','), logLevel: kafkajs.logLevel.NOTHING })
const producer = kafka.producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner })
await producer.connect()

async function placeOrder({ sku, quantity }) {
  if (!prices.has(sku) || !Number.isInteger(quantity) || quantity < unlessBug('validation', 1, 0))
    return [422, { error: 'give a known sku and a quantity of 1 or more' }]
  if (BUG === 'crash') process.nextTick(() => prices.get('SHIPPING').toFixed(2))
  const id = `ord-${randomUUID()}`
  const table = unlessBug('table', 'orders', 'purchases')
  await database.query(`INSERT INTO ${table} VALUES ($1, $2)`, [id, unlessBug('row', 'PENDING', 'REJECTED')])
  const value = JSON.stringify(unlessBug('event', { orderId: id }, { order_id: id }))
  await producer.send({ topic: 'orders.created', messages: [{ key: id, value }] })
  const line = {
    sku,
    quantity: unlessBug('contract', quantity, String(quantity)),
    price: unlessBug('price', prices.get(sku), 0),
  }
  const location = unlessBug('location', `/orders/${id}`, `/order/${id}`)
  const order = { id, status: 'PENDING', lines: [line], ...unlessBug('leak', {}, { margin: 0.4 }) }
  return [unlessBug('status', 201, 200), order, { location }]
}

async function answer(request) {
  if (request.url === '/health') return [200, { status: 'up' }]
  if (request.method === 'POST' && request.url === '/orders') return placeOrder(await json(request))
  return [404, { error: 'not found' }]
}

createServer(async (request, response) => {
  const [status, body, headers] = await answer(request).catch((error) => {
    console.error(error.message)
    return [500, { error: 'internal error' }]
  })
  console.log(`${request.method} ${request.url} ${status}`)
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body))
}).listen(Number(PORT), '127.0.0.1')
