version: '3'

services:
  orders:
    base_url: http://localhost:${ORDERS_PORT:-50051}
    run: node service.mjs
    env:
      PORT: ${ORDERS_PORT:-50051}
      PAYMENTS_URL: http://127.0.0.1:${PAYMENTS_PORT:-18080}
      DATABASE_URL: ${DATABASE_URL}
      KAFKA_BROKERS: ${KAFKA_BROKERS:-localhost:9092}
      REGISTRY_URL: ${REGISTRY_URL}

grpc:
  targets:
    orders: { address: 'localhost:${ORDERS_PORT:-50051}' }
  descriptors:
    - proto: orders.proto
  templates:
    place-order:
      description: Orders two widgets, and pays with a card.
      target: orders
      service: shop.Orders
      method: PlaceOrder
      message: { sku: WIDGET-001, quantity: 2, card: '{card}' }

mocks:
  http:
    listen: 127.0.0.1:${PAYMENTS_PORT:-18080}
    stubs:
      decline:
        description: The payment provider refuses this card.
        method: POST
        path: /charges
        match: { body: { card: expired } }
        response: { status: 402 }
      charge:
        description: It accepts any other.
        method: POST
        path: /charges
        response: { status: 201, body: { id: ch-1 } }

database:
  connections:
    main: { type: mysql, url: '${DATABASE_URL}', default: true }

kafka:
  clusters:
    main:
      brokers: ['${KAFKA_BROKERS:-localhost:9092}']
      schema_registry_url: ${REGISTRY_URL}
      timeout_seconds: 10
  topics:
    orders.placed: { value_format: avro }
