// The service of "Test events and data". With BUGGY, it breaks every promise that the guide checks.
import { randomUUID } from 'node:crypto'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import kafkajs from 'kafkajs'
import pg from 'pg'

const { BROKER, BUGGY, DATABASE_URL, PAYMENTS_URL, PORT, TOPICS } = process.env
const database = new pg.Pool({ connectionString: DATABASE_URL })
const kafka = new kafkajs.Kafka({ brokers: [BROKER], logLevel: kafkajs.logLevel.NOTHING })
const producer = kafka.producer()
await producer.connect()

createServer(async (request, response) => {
  const { sku, quantity } = await json(request)
  const { rows } = await database.query('select cents from articles where sku = $1', [sku])
  const [id, cents] = [randomUUID(), rows[0].cents * quantity]
  const charge = () =>
    fetch(`${PAYMENTS_URL}/charges`, { method: 'POST', body: JSON.stringify({ amount: cents }) })
  await charge()
  if (BUGGY) await charge()
  await database.query('insert into orders values ($1, $2, $3)', [id, BUGGY ? 'FAILED' : 'PAID', cents])
  const messages = [{ value: JSON.stringify({ orderId: id, cents }) }]
  await producer.send({ topic: `${TOPICS}.${BUGGY ? 'cancelled' : 'created'}`, messages })
  console.log(BUGGY ? 'ERROR order lost' : 'INFO order placed')
  response.writeHead(201, { 'content-type': 'application/json' }).end(JSON.stringify({ id }))
}).listen(PORT, '127.0.0.1')
