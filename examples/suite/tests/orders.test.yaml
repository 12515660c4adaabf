policy: { ephemeralHosts: [localhost] } # the broker and the database
services:
  app:
    baseUrl: http://localhost:${{ inputs.port }}
    run: npm start
    env:
      PORT: ${{ inputs.port }}
      DATABASE_URL: { env: DATABASE_URL } # it holds a password, so the service gets it only if it is named
    healthPath: /health
    openapi: openapi.yaml
inputs: { port: 3000 }
steps:
  - name: places an order
    id: order
    http: POST /orders
    with:
      body: { sku: WIDGET-001, quantity: 2 }
    expect:
      status: 201
      headers.Location: { matches: ^/orders/ }
      body.id: { type: string }
      body.margin: { exists: false }
      body.lines[*].price: { gt: 0 }

  - name: announces it
    uses: kafka.assert
    with: { topic: orders.created, contains: { orderId: '${{ steps.order.body.id }}' } }

  - name: stores it
    uses: db.query
    with:
      sql: select status from orders where id = :id
      params: { id: '${{ steps.order.body.id }}' }
      within: 10
    expect:
      rows: [{ status: PENDING }]

  - name: refuses a quantity of ${{ vars.item }}
    foreach: { items: [0, many] }
    http: POST /orders
    with:
      body: { sku: WIDGET-001, quantity: '${{ vars.item }}' }
    expect: { status: 422 }
