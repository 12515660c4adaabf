"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
// src/config/sample.ts
const sampleConfig = `# agctl.yaml: what agctl and workflow tasks can call and assert on.
# \${NAME} and \${NAME:-default} come from the environment, or from a .env file beside this one.
version: "3"

services:
  order-service:
    base_url: \${ORDER_SERVICE_URL:-http://localhost:8081}
    health_path: /actuator/health
  payment-service:
    base_url: \${PAYMENT_SERVICE_URL:-http://localhost:8082}
    health_path: /health

# agctl http call get-order --param order_id=ord-789 --status 200
templates:
  create-order:
    description: Place an order for one item
    method: POST
    service: order-service
    path: /api/v1/orders
    body:
      customer_id: "{customer_id}"
      items:
        - sku: "{sku}"
          quantity: 1
  get-order:
    description: Read one order
    method: GET
    service: order-service
    path: /api/v1/orders/{order_id}
  charge-payment:
    description: Take the payment for an order
    method: POST
    service: payment-service
    path: /api/v1/payments
    body:
      order_id: "{order_id}"
      amount_cents: "{amount_cents}"
  get-payment-status:
    description: Read the state of an order's payment
    method: GET
    service: payment-service
    path: /api/v1/payments/{order_id}/status

kafka:
  clusters:
    default:
      brokers: ["\${KAFKA_BROKER:-localhost:9092}"]
      # schema_registry_url: http://localhost:8081
      # value_format: avro
  # agctl kafka assert --pattern order-created --param orderId=ord-789 --timeout 10
  patterns:
    order-created:
      description: The event that announces a new order
      topic: orders.created
      match: '.value.eventType == "ORDER_CREATED" and .value.payload.orderId == "{orderId}"'
    payment-failed:
      description: Any failed payment
      topic: payments.events
      match: '.value.eventType == "PAYMENT_FAILED"'

database:
  connections:
    main-db:
      type: postgresql
      host: \${DB_HOST:-localhost}
      port: \${DB_PORT:-5432}
      dbname: \${DB_NAME:-app}
      user: \${DB_USER:-app}
      password: \${DB_PASSWORD:-}
    analytics-db:
      type: postgresql
      host: \${ANALYTICS_DB_HOST:-localhost}
      dbname: analytics
      user: \${ANALYTICS_DB_USER:-analytics}
      password: \${ANALYTICS_DB_PASSWORD:-}
  # agctl db assert --template find-order --param orderId=ord-789 --expect-rows 1
  templates:
    find-order:
      description: One order, by its id
      sql: SELECT id, status, total_cents, created_at FROM orders WHERE id = :orderId
    orders-by-status:
      description: A customer's orders in one status
      sql: SELECT id, status FROM orders WHERE status = :status AND customer_id = :customerId
    count-failed-payments:
      description: How many payments have failed since a given time
      sql: SELECT COUNT(*) AS cnt FROM payments WHERE status = 'FAILED' AND created_at > :since

grpc:
  targets:
    inventory:
      address: \${INVENTORY_GRPC_ADDRESS:-localhost:50051}
  # agctl grpc call get-stock --param sku=WIDGET-001 --match '.message.available > 0'
  templates:
    get-stock:
      description: How many of one item are in stock
      target: inventory
      service: shop.v1.Inventory
      method: GetStock
      message:
        sku: "{sku}"

# agctl logs assert --source order-service --level ERROR --since 5m --not
logs:
  sources:
    order-service:
      path: logs/order-service.log

# Served by "agctl mock start", and by any run that starts a service.
# mocks:
#   http:
#     listen: 127.0.0.1:18080
#     stubs:
#       charge:
#         description: A payment provider that accepts every charge
#         method: POST
#         path: /charges
#         response: { status: 201, body: { paid: true } }

defaults:
  timeout_seconds: 10
  database_connection: main-db
`;

exports.sampleConfig = sampleConfig;