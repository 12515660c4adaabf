version: '3'

services:
  orders:
    base_url: ${ORDERS_URL:-http://localhost:8081}
    health_path: /health

templates:
  create-order:
    description: Places an order for one article.
    method: POST
    service: orders
    path: /orders
    body: { customer_id: '{customer_id}', sku: '{sku}' }

kafka:
  clusters:
    main:
      brokers: ['${KAFKA_BROKERS:-localhost:9092}']
      timeout_seconds: 10
  patterns:
    order-created:
      description: The event that announces one new order.
      topic: orders.created
      match: .value.eventType == "ORDER_CREATED" and .value.payload.orderId == "{orderId}"

database:
  connections:
    main-db:
      type: postgresql
      url: ${DATABASE_URL}
      default: true
  templates:
    find-order:
      description: One order, by its id.
      sql: SELECT id, customer_id, sku, status FROM orders WHERE id = :orderId
