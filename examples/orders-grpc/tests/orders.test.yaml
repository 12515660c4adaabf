policy: { ephemeralHosts: [localhost] } # the broker, the registry and the database
steps:
  - name: places an order
    id: order
    uses: grpc.call
    with: { template: place-order, params: { card: valid } }
    expect:
      message.status: PAID
      message.total_cents: 2500

  - name: charges the card once
    uses: mock.assert
    with: { stub: charge, within: 1 } # watches for a second charge that long
    expect:
      count: 1
      calls[0].body.reference: ${{ steps.order.message.id }}
      calls[0].body.amount: 2500

  - name: stores it
    uses: db.query
    with:
      sql: select total, charge_id from orders where id = :id
      params: { id: '${{ steps.order.message.id }}' }
    expect:
      rows: [{ total: 25.00, charge_id: ch-1 }]

  - name: announces it
    uses: kafka.assert
    with:
      topic: orders.placed
      contains: { orderId: '${{ steps.order.message.id }}', quantity: 2 }

  - name: passes on that a card was declined
    uses: grpc.call
    with: { template: place-order, params: { card: expired } }
    expect: { status.name: FAILED_PRECONDITION }
