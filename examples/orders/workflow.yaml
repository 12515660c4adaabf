# A pull request gate: an order is accepted, announced on Kafka and stored in PostgreSQL.
apiVersion: agentctl.dev/v1
kind: Workflow
metadata: { name: orders }
spec:
  policy: { ephemeralHosts: [localhost] }
  tasks:
    - id: ready
      uses: check.ready
      with: { within: 60 }

    - id: create
      needs: [ready]
      uses: http.call
      with:
        template: create-order
        params: { customer_id: c-42, sku: WIDGET-001 }
        status: 201

    - id: event
      needs: [create]
      uses: kafka.assert
      with:
        pattern: order-created
        params: { orderId: '${{ tasks.create.output.body.id }}' }

    - id: row
      needs: [create]
      uses: db.assert
      with:
        template: find-order
        params: { orderId: '${{ tasks.create.output.body.id }}' }
        path: .status
        equals: PENDING
        within: 10
