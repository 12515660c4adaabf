// A gRPC service on grpc-js. Started as a program, it listens on PORT.
const { join } = require('node:path')
const grpc = require('@grpc/grpc-js')
const { loadSync } = require('@grpc/proto-loader')
const { ReflectionService } = require('@grpc/reflection')

const protoFile = join(__dirname, 'shop.proto')
const definition = loadSync(protoFile, { keepCase: true, longs: String })
const asIs = (bytes) => bytes
const health = {
  Check: { path: '/grpc.health.v1.Health/Check', requestDeserialize: asIs, responseSerialize: asIs },
}

/**
 * `calls` are those that reached a handler. Each ends as `ending` says: with a status code, or with 'hang'.
 * `reflection` lists the versions that it serves.
 */
async function startShop({ reflection = ['v1', 'v1alpha'], credentials, port = 0 } = {}) {
  const server = new grpc.Server()
  const shop = { calls: [], ending: 0, health: 1, protoFile, close: () => server.forceShutdown() }
  const note = (method, call) =>
    shop.calls.push({ method, metadata: call.metadata.getMap(), request: call.request })
  const trailers = grpc.Metadata.fromHttp2Headers({ 'served-by': 'shop' })
  const refusal = () => (shop.ending ? { code: shop.ending, details: 'not today, café' } : null)
  const answer = (reply, order) => shop.ending !== 'hang' && reply(refusal(), order, trailers)
  const end = (call) =>
    shop.ending !== 'hang' && (refusal() ? call.emit('error', refusal()) : call.end(trailers))
  const unary = (method) => (call, reply) => {
    note(method, call)
    answer(reply, call.request)
  }
  server.addService(definition['shop.v1.Orders'], {
    Place: unary('Place'),
    Get: unary('Get'),
    Import(call, reply) {
      note('Import', call)
      const tags = []
      call.on('data', (order) => tags.push(order.order_id)).on('end', () => answer(reply, { tags }))
    },
    List(call) {
      note('List', call)
      for (let count = 1; count <= call.request.count; count++) call.write({ count })
      end(call)
    },
    Echo(call) {
      note('Echo', call)
      call.on('data', (order) => call.write(order)).on('end', () => end(call))
    },
  })
  server.addService(health, {
    Check: (_, reply) => shop.health !== 'hang' && reply(null, Buffer.from([8, shop.health])),
  })
  new ReflectionService(definition).addToServer({
    addService(service, handlers) {
      const { path } = service.ServerReflectionInfo
      if (reflection === 'hang') server.addService(service, { ServerReflectionInfo: () => undefined })
      else if (reflection.includes(path.split('.')[2])) server.addService(service, handlers)
    },
  })
  const bound = await new Promise((resolve, reject) =>
    server.bindAsync(
      `127.0.0.1:${port}`,
      credentials ?? grpc.ServerCredentials.createInsecure(),
      (error, number) => (error ? reject(error) : resolve(number)),
    ),
  )
  return Object.assign(shop, { port: bound, address: `127.0.0.1:${bound}` })
}

module.exports = { startShop }
if (require.main === module) startShop({ port: process.env.PORT })
