// A small orders service to test. BUG=status, BUG=event or BUG=row breaks one of its three promises.
import { randomUUID } from 'node:crypto'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import kafkajs from 'kafkajs'
import pg from 'pg'

const { BUG, DATABASE_URL, KAFKA_BROKERS = 'localhost:9092', PORT = '8081' } = process.env

const database = new pg.Pool({ connectionString: DATABASE_URL })
await database.query(
  'CREATE TABLE IF NOT EXISTS orders (id text PRIMARY KEY, customer_id text NOT NULL, sku text NOT NULL, status text NOT NULL)',
)
const kafka = new kafkajs.Kafka({ brokers: KAFKA_BROKERS.split(','), logLevel: kafkajs.logLevel.NOTHING })
const producer = kafka.producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner })
await producer.connect()

async function createOrder({ customer_id, sku }) {
  const id = `ord-${randomUUID()}`
  const status = BUG === 'row' ? 'REJECTED' : 'PENDING'
  await database.query('INSERT INTO orders VALUES ($1, $2, $3, $4)', [id, customer_id, sku, status])
  if (BUG !== 'event') {
    const value = JSON.stringify({ eventType: 'ORDER_CREATED', payload: { orderId: id, sku } })
    await producer.send({ topic: 'orders.created', messages: [{ key: id, value }] })
  }
  return [BUG === 'status' ? 200 : 201, { id }]
}

async function answer(request) {
  if (request.url === '/health') return [200, { status: 'up' }]
  if (request.method === 'POST' && request.url === '/orders') return createOrder(await json(request))
  return [404, { error: 'not found' }]
}

const server = createServer(async (request, response) => {
  const [status, body] = await answer(request).catch((error) => [500, { error: error.message }])
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
})
server.listen(Number(PORT), '127.0.0.1', () => console.log(`http://localhost:${server.address().port}`))
