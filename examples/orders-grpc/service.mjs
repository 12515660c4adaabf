// An orders service to test. BUG=reply, BUG=charge, BUG=row or BUG=event breaks one of its four promises.
import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import grpc from '@grpc/grpc-js'
import { loadSync } from '@grpc/proto-loader'
import avro from 'avsc'
import kafkajs from 'kafkajs'
import mysql from 'mysql2/promise'

const { BUG, DATABASE_URL, KAFKA_BROKERS, PAYMENTS_URL, PORT, REGISTRY_URL } = process.env
const PRICE_CENTS = 1250
const topic = 'orders.placed'

const post = (url, body) =>
  fetch(url, { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) })

// Without TLS, the login needs the server's key. Trusting it unseen is for a throwaway database only.
const database = mysql.createPool({ uri: DATABASE_URL, allowPublicKeyRetrieval: true })
await database.query(
  'CREATE TABLE IF NOT EXISTS orders (id varchar(40) PRIMARY KEY, total decimal(10, 2) NOT NULL, charge_id text NOT NULL)',
)

const schema = readFileSync('order-placed.avsc', 'utf8')
const orderPlaced = avro.Type.forSchema(JSON.parse(schema))
const registered = await post(`${REGISTRY_URL}/subjects/${topic}-value/versions`, { schema })
if (!registered.ok) throw new Error(`the registry refused the schema: ${await registered.text()}`)
// Each message starts with a zero byte and the id of its schema.
const header = Buffer.alloc(5)
header.writeInt32BE((await registered.json()).id, 1)

const kafka = new kafkajs.Kafka({ brokers: KAFKA_BROKERS.split(','), logLevel: kafkajs.logLevel.NOTHING })
const producer = kafka.producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner })
await producer.connect()

async function placeOrder({ sku, quantity, card }) {
  const id = `ord-${randomUUID()}`
  const cents = PRICE_CENTS * quantity

  const amount = BUG === 'charge' ? PRICE_CENTS : cents
  const payment = await post(`${PAYMENTS_URL}/charges`, { reference: id, amount, card })
  if (payment.status === 402)
    throw { code: grpc.status.FAILED_PRECONDITION, details: 'the card was declined' }
  if (!payment.ok) throw { code: grpc.status.UNAVAILABLE, details: 'the payment provider is down' }
  const charge = await payment.json()

  const total = BUG === 'row' ? cents : cents / 100
  await database.execute('INSERT INTO orders VALUES (?, ?, ?)', [id, total, charge.id])

  const event = orderPlaced.toBuffer({ orderId: id, sku, quantity: BUG === 'event' ? 1 : quantity })
  await producer.send({ topic, messages: [{ key: id, value: Buffer.concat([header, event]) }] })

  return { id, status: BUG === 'reply' ? 'PENDING' : 'PAID', totalCents: cents }
}

const server = new grpc.Server()
server.addService(loadSync('orders.proto', { defaults: true })['shop.Orders'], {
  PlaceOrder: ({ request }, reply) => placeOrder(request).then((order) => reply(null, order), reply),
})
server.bindAsync(`127.0.0.1:${PORT}`, grpc.ServerCredentials.createInsecure(), (error) => {
  if (error) throw error
})
