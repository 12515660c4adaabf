version: '3'
services:
  orders:
    base_url: ${ORDERS_URL:-http://127.0.0.1:8080}
    health_path: /health
templates:
  create-order:
    description: Places an order for two of one article.
    method: POST
    service: orders
    path: /orders
    body: { sku: '{sku}', quantity: 2 }
  get-order:
    description: Reads one order.
    method: GET
    service: orders
    path: /orders/{id}
