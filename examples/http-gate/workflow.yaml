# A pull request gate for an HTTP service that runs beside the job.
#   node service.mjs &
#   agentctl run workflow.yaml
apiVersion: agentctl.dev/v1
kind: Workflow
metadata: { name: http-gate }
spec:
  policy: { ephemeralHosts: [localhost] }
  tasks:
    - id: ready
      uses: check.ready
      with: { within: 30 }

    - id: create
      needs: [ready]
      uses: http.call
      with:
        template: create-order
        params: { sku: WIDGET-001 }
        status: 201
        contains: { sku: WIDGET-001, quantity: 2 }

    - id: pending
      needs: [create]
      uses: http.call
      with:
        template: get-order
        params: { id: '${{ tasks.create.output.body.id }}' }
        jqPath: .status
        equals: PENDING

    - id: refuses-zero
      needs: [ready]
      uses: http.call
      with:
        template: create-order
        params: { sku: WIDGET-001 }
        body: { quantity: 0 }
        status: 422
  outputs:
    order: ${{ tasks.create.output.body.id }}
